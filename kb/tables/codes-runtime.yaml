# The CUDA runtime, from driver_types.h and cudaGetErrorString of toolkit 13.5.
# old_number: in CUDA 10.0 and earlier, where it differed. sticky: the process cannot use CUDA again.
# common_text: other software prints the same words, so they count only after a mention of CUDA.
table: runtime-codes
rows:
  - {number: 0, name: cudaSuccess, text: "no error", common_text: yes,
     meaning: "The call worked."}
  - {number: 1, name: cudaErrorInvalidValue, old_number: 11, text: "invalid argument", common_text: yes,
     meaning: "An argument was out of range: a bad pointer or size, more dynamic shared memory than a kernel may have, or a grid too large for the launch call."}
  - {number: 2, name: cudaErrorMemoryAllocation, text: "out of memory", common_text: yes,
     meaning: "The runtime itself could not get memory, for a context, a module, pinned host memory or an allocation outside the framework's allocator. It carries no figures; often another process fills the GPU."}
  - {number: 3, name: cudaErrorInitializationError, text: "initialization error", common_text: yes,
     meaning: "CUDA could not start in this process. The usual cause is a child made by fork after the parent had used CUDA, such as a DataLoader worker."}
  - {number: 4, name: cudaErrorCudartUnloading, old_number: 29, text: "driver shutting down",
     meaning: "A CUDA call was made while the process was already exiting, typically from a destructor. The work was over by then."}
  - {number: 5, name: cudaErrorProfilerDisabled, old_number: 55, text: "profiler disabled while using external profiling tool",
     meaning: "The profiler cannot be controlled from the program while an outside profiler is attached."}
  - {number: 6, name: cudaErrorProfilerNotInitialized, old_number: 56, text: "profiler not initialized: call cudaProfilerInitialize()",
     meaning: "Retired: profiling was started before it was set up."}
  - {number: 7, name: cudaErrorProfilerAlreadyStarted, old_number: 57, text: "profiler already started",
     meaning: "Retired: profiling was started twice."}
  - {number: 8, name: cudaErrorProfilerAlreadyStopped, old_number: 58, text: "profiler already stopped",
     meaning: "Retired: profiling was stopped twice."}
  - {number: 9, name: cudaErrorInvalidConfiguration, text: "invalid configuration argument",
     meaning: "A kernel was launched with a grid or block that the GPU cannot take: zero blocks for an empty tensor, over 1,024 threads a block, or over 65,535 blocks in y or z."}
  - {number: 10, name: cudaErrorVersionTranslation, text: "Driver is newer than runtime and returned parameters the runtime cannot process",
     meaning: "A newer driver described a graph's node in a form that this runtime does not know. A newer runtime can read it."}
  - {number: 12, name: cudaErrorInvalidPitchValue, text: "invalid pitch argument",
     meaning: "The row pitch of a 2D or 3D copy or array is out of range."}
  - {number: 13, name: cudaErrorInvalidSymbol, text: "invalid device symbol",
     meaning: "The name or address given is not that of a device variable in this program."}
  - {number: 16, name: cudaErrorInvalidHostPointer, text: "invalid host pointer",
     meaning: "Retired: a host pointer was not valid."}
  - {number: 17, name: cudaErrorInvalidDevicePointer, text: "invalid device pointer",
     meaning: "Retired: a device pointer was not valid."}
  - {number: 18, name: cudaErrorInvalidTexture, text: "invalid texture reference",
     meaning: "The texture given is not a texture."}
  - {number: 19, name: cudaErrorInvalidTextureBinding, text: "texture is not bound to a pointer",
     meaning: "The texture was queried while bound to no memory."}
  - {number: 20, name: cudaErrorInvalidChannelDescriptor, text: "invalid channel descriptor",
     meaning: "The channel format is not one that CUDA supports."}
  - {number: 21, name: cudaErrorInvalidMemcpyDirection, text: "invalid copy direction for memcpy",
     meaning: "The direction given to a copy is none of the cudaMemcpyKind values."}
  - {number: 22, name: cudaErrorAddressOfConstant, text: "invalid address of constant",
     meaning: "Retired: the address of a constant variable was taken."}
  - {number: 23, name: cudaErrorTextureFetchFailed, text: "fetch from texture failed",
     meaning: "Retired: a texture read failed in device emulation."}
  - {number: 24, name: cudaErrorTextureNotBound, text: "cannot fetch from a texture that is not bound",
     meaning: "Retired: an unbound texture was read in device emulation."}
  - {number: 25, name: cudaErrorSynchronizationError, text: "incorrect use of __syncthreads()",
     meaning: "Retired: threads synchronised wrongly in device emulation."}
  - {number: 26, name: cudaErrorInvalidFilterSetting, text: "linear filtering not supported for non-float type",
     meaning: "Linear filtering was asked of a texture that is not read as floats."}
  - {number: 27, name: cudaErrorInvalidNormSetting, text: "read as normalized float not supported for data type",
     meaning: "Normalised reads were asked of a texture whose type does not allow them."}
  - {number: 28, name: cudaErrorMixedDeviceExecution, text: "device emulation mode and device execution mode cannot be mixed",
     meaning: "Retired: device emulation was mixed with real execution."}
  - {number: 31, name: cudaErrorNotYetImplemented, text: "feature not yet implemented", common_text: yes,
     meaning: "Retired: the call was not implemented."}
  - {number: 32, name: cudaErrorMemoryValueTooLarge, text: "memory size or pointer value too large to fit in 32 bit",
     meaning: "Retired: an emulated pointer did not fit in 32 bits."}
  - {number: 34, name: cudaErrorStubLibrary, text: "CUDA driver is a stub library",
     meaning: "The libcuda that was loaded is the toolkit's link-time stub, not the driver. Take the stubs folder out of LD_LIBRARY_PATH."}
  - {number: 35, name: cudaErrorInsufficientDriver, text: "CUDA driver version is insufficient for CUDA runtime version",
     meaning: "The driver is older than this runtime needs, or there is no driver at all: the runtime says the same for both. A driver version of 0 means none."}
  - {number: 36, name: cudaErrorCallRequiresNewerDriver, text: "API call is not supported in the installed CUDA driver",
     meaning: "The driver runs this runtime, but is too old for this one call."}
  - {number: 37, name: cudaErrorInvalidSurface, text: "invalid surface reference",
     meaning: "The surface given is not a surface."}
  - {number: 43, name: cudaErrorDuplicateVariableName, text: "duplicate global variable looked up by string name",
     meaning: "Two device variables in different files share the name that was looked up."}
  - {number: 44, name: cudaErrorDuplicateTextureName, text: "duplicate texture looked up by string name",
     meaning: "Two textures in different files share the name that was looked up."}
  - {number: 45, name: cudaErrorDuplicateSurfaceName, text: "duplicate surface looked up by string name",
     meaning: "Two surfaces in different files share the name that was looked up."}
  - {number: 46, name: cudaErrorDevicesUnavailable, text: "CUDA-capable device(s) is/are busy or unavailable", old_text: "all CUDA-capable devices are busy or unavailable",
     meaning: "The GPU exists but will not take this process: it is in exclusive mode and in use, or is prohibited, or is left in a bad state by an earlier fault."}
  - {number: 49, name: cudaErrorIncompatibleDriverContext, text: "incompatible driver context",
     meaning: "The current context was made through the driver API in a way that the runtime cannot use."}
  - {number: 52, name: cudaErrorMissingConfiguration, old_number: 1, text: "__global__ function call is not configured",
     meaning: "A kernel was launched without a launch configuration, for instance by calling its host stub directly."}
  - {number: 53, name: cudaErrorPriorLaunchFailure, old_number: 5, text: "unspecified launch failure in prior launch",
     meaning: "Retired: an earlier launch had failed in device emulation."}
  - {number: 65, name: cudaErrorLaunchMaxDepthExceeded, text: "launch would exceed maximum depth of nested launches",
     meaning: "Kernels launched kernels more deeply than the GPU allows."}
  - {number: 66, name: cudaErrorLaunchFileScopedTex, text: "launch failed because kernel uses unsupported, file-scoped textures (texture objects are supported)",
     meaning: "A kernel launched from a kernel uses a file-scope texture, where only texture objects work."}
  - {number: 67, name: cudaErrorLaunchFileScopedSurf, text: "launch failed because kernel uses unsupported, file-scoped surfaces (surface objects are supported)",
     meaning: "A kernel launched from a kernel uses a file-scope surface, where only surface objects work."}
  - {number: 68, name: cudaErrorSyncDepthExceeded, text: "cudaDeviceSynchronize failed because caller's grid depth exceeds cudaLimitDevRuntimeSyncDepth",
     meaning: "A nested kernel synchronised at a depth above cudaLimitDevRuntimeSyncDepth."}
  - {number: 69, name: cudaErrorLaunchPendingCountExceeded, text: "launch failed because launch would exceed cudaLimitDevRuntimePendingLaunchCount",
     meaning: "More launches from kernels are waiting than cudaLimitDevRuntimePendingLaunchCount allows."}
  - {number: 98, name: cudaErrorInvalidDeviceFunction, old_number: 8, text: "invalid device function",
     meaning: "The kernel is missing from the loaded code, usually because its library was built for other GPUs or with another CUDA version than the framework."}
  - {number: 100, name: cudaErrorNoDevice, old_number: 38, text: "no CUDA-capable device is detected",
     meaning: "The driver works but shows this process no GPU: CUDA_VISIBLE_DEVICES is empty or wrong, the job asked for none, or the container was started without them."}
  - {number: 101, name: cudaErrorInvalidDevice, old_number: 10, text: "invalid device ordinal",
     meaning: "The GPU number is not among those this process sees. They always count from 0, whatever CUDA_VISIBLE_DEVICES lists."}
  - {number: 102, name: cudaErrorDeviceNotLicensed, text: "device doesn't have valid Grid license",
     meaning: "This virtual GPU has no valid licence."}
  - {number: 103, name: cudaErrorSoftwareValidityNotEstablished, text: "integrity checks failed", common_text: yes,
     meaning: "The runtime's or driver's self-test of its own code failed."}
  - {number: 127, name: cudaErrorStartupFailure, text: "startup failure in cuda runtime",
     meaning: "The runtime failed internally while starting."}
  - {number: 200, name: cudaErrorInvalidKernelImage, old_number: 47, text: "device kernel image is invalid",
     meaning: "The compiled GPU code is damaged, or is in a form that this driver cannot load."}
  - {number: 201, name: cudaErrorDeviceUninitialized, text: "invalid device context",
     meaning: "This thread has no current context, or its context was destroyed."}
  - {number: 205, name: cudaErrorMapBufferObjectFailed, old_number: 14, text: "mapping of buffer object failed",
     meaning: "A graphics buffer could not be mapped."}
  - {number: 206, name: cudaErrorUnmapBufferObjectFailed, old_number: 15, text: "unmapping of buffer object failed",
     meaning: "A graphics buffer could not be unmapped."}
  - {number: 207, name: cudaErrorArrayIsMapped, text: "array is mapped",
     meaning: "The array is mapped, so it cannot be destroyed."}
  - {number: 208, name: cudaErrorAlreadyMapped, text: "resource already mapped", common_text: yes,
     meaning: "The resource is mapped already."}
  - {number: 209, name: cudaErrorNoKernelImageForDevice, old_number: 48, text: "no kernel image is available for execution on the device",
     meaning: "A library holds no code for this GPU's compute capability. It may be an extension and not the framework; the context stays usable."}
  - {number: 210, name: cudaErrorAlreadyAcquired, text: "resource already acquired", common_text: yes,
     meaning: "The resource is acquired already."}
  - {number: 211, name: cudaErrorNotMapped, text: "resource not mapped", common_text: yes,
     meaning: "The resource is not mapped."}
  - {number: 212, name: cudaErrorNotMappedAsArray, text: "resource not mapped as array",
     meaning: "The resource is mapped, but not as an array."}
  - {number: 213, name: cudaErrorNotMappedAsPointer, text: "resource not mapped as pointer",
     meaning: "The resource is mapped, but not as a pointer."}
  - {number: 214, name: cudaErrorECCUncorrectable, old_number: 39, text: "uncorrectable ECC error encountered",
     meaning: "GPU memory returned data that error correction could not repair. It is a hardware fault: run elsewhere and report the GPU."}
  - {number: 215, name: cudaErrorUnsupportedLimit, old_number: 42, text: "limit is not supported on this architecture",
     meaning: "This GPU does not have the limit that was read or set."}
  - {number: 216, name: cudaErrorDeviceAlreadyInUse, old_number: 54, text: "exclusive-thread device already in use by a different thread",
     meaning: "Another thread holds the GPU exclusively."}
  - {number: 217, name: cudaErrorPeerAccessUnsupported, old_number: 64, text: "peer access is not supported between these two devices",
     meaning: "These two GPUs cannot reach each other's memory directly."}
  - {number: 218, name: cudaErrorInvalidPtx, old_number: 78, text: "a PTX JIT compilation failed",
     meaning: "The driver could not compile the PTX that it fell back on for this GPU."}
  - {number: 219, name: cudaErrorInvalidGraphicsContext, old_number: 79, text: "invalid OpenGL or DirectX context",
     meaning: "The OpenGL or DirectX context is not valid."}
  - {number: 220, name: cudaErrorNvlinkUncorrectable, old_number: 80, text: "uncorrectable NVLink error detected during the execution",
     meaning: "An NVLink connection had an error that could not be corrected. It is a hardware or fabric fault, perhaps at the far end."}
  - {number: 221, name: cudaErrorJitCompilerNotFound, old_number: 81, text: "PTX JIT compiler library not found",
     meaning: "The driver's PTX compiler, libnvidia-ptxjitcompiler, is missing, as in a container that was given only part of the driver."}
  - {number: 222, name: cudaErrorUnsupportedPtxVersion, text: "the provided PTX was compiled with an unsupported toolchain.",
     meaning: "The PTX comes from a newer toolkit than the driver knows. Update the driver, or build machine code for this GPU."}
  - {number: 223, name: cudaErrorJitCompilationDisabled, text: "PTX JIT compilation was disabled",
     meaning: "The code needs compiling from PTX, and CUDA_DISABLE_PTX_JIT forbids it."}
  - {number: 224, name: cudaErrorUnsupportedExecAffinity, text: "the provided execution affinity is not supported",
     meaning: "The GPU cannot restrict a context to the resources asked for."}
  - {number: 225, name: cudaErrorUnsupportedDevSideSync, text: "the provided PTX contains unsupported call to cudaDeviceSynchronize",
     meaning: "The PTX calls cudaDeviceSynchronize from a kernel, which this GPU no longer supports."}
  - {number: 226, name: cudaErrorContained, sticky: yes, text: "Invalid access of peer GPU memory over nvlink or a hardware error",
     meaning: "The GPU contained a fault, such as a bad access to a peer's memory over NVLink or a hardware error."}
  - {number: 227, name: cudaErrorInsufficientLoaderVersion, text: "Loader version is insufficient for fatbin",
     meaning: "The library's GPU code is packed in a form that this driver is too old to load."}
  - {number: 300, name: cudaErrorInvalidSource, text: "device kernel image is invalid",
     meaning: "The source or image of a kernel is not valid for this GPU and driver."}
  - {number: 301, name: cudaErrorFileNotFound, text: "file not found", common_text: yes,
     meaning: "The file of a module was not found."}
  - {number: 302, name: cudaErrorSharedObjectSymbolNotFound, old_number: 40, text: "shared object symbol not found",
     meaning: "A symbol could not be resolved while linking GPU code."}
  - {number: 303, name: cudaErrorSharedObjectInitFailed, old_number: 41, text: "shared object initialization failed",
     meaning: "A shared object could not be initialised."}
  - {number: 304, name: cudaErrorOperatingSystem, old_number: 63, text: "OS call failed or operation not supported on this OS",
     meaning: "A system call inside CUDA failed, for instance in a sandbox, under a low memory limit or where IPC is not supported."}
  - {number: 400, name: cudaErrorInvalidResourceHandle, old_number: 33, text: "invalid resource handle",
     meaning: "A stream, event or other handle is not valid here: it was destroyed, or belongs to another GPU or context."}
  - {number: 401, name: cudaErrorIllegalState, old_number: 84, text: "the operation cannot be performed in the present state", common_text: yes,
     meaning: "The object is not in a state that allows this call."}
  - {number: 402, name: cudaErrorLossyQuery, text: "attempted introspection would be semantically lossy",
     meaning: "The query was refused because its answer would drop information, as with an older call on a newer graph."}
  - {number: 500, name: cudaErrorSymbolNotFound, text: "named symbol not found", common_text: yes,
     meaning: "No kernel or variable has that name in the loaded code, often because the library holds none for this GPU."}
  - {number: 600, name: cudaErrorNotReady, old_number: 34, text: "device not ready", common_text: yes,
     meaning: "Not a failure: the stream or event that was queried has not finished yet."}
  - {number: 700, name: cudaErrorIllegalAddress, old_number: 77, sticky: yes, text: "an illegal memory access was encountered",
     meaning: "A kernel read or wrote an address that it does not own. Kernels run asynchronously, so the call that reports this is rarely the one that did it."}
  - {number: 701, name: cudaErrorLaunchOutOfResources, old_number: 7, text: "too many resources requested for launch",
     meaning: "The kernel needs more registers or other resources per block than the GPU has at this block size. Use fewer threads a block."}
  - {number: 702, name: cudaErrorLaunchTimeout, old_number: 6, sticky: yes, text: "the launch timed out and was terminated",
     meaning: "A kernel ran longer than the watchdog allows, which applies when the GPU also drives a display."}
  - {number: 703, name: cudaErrorLaunchIncompatibleTexturing, text: "launch uses incompatible texturing mode",
     meaning: "The kernel uses a texturing mode that the launch does not allow."}
  - {number: 704, name: cudaErrorPeerAccessAlreadyEnabled, old_number: 50, text: "peer access is already enabled",
     meaning: "Peer access was enabled twice. It is usually harmless."}
  - {number: 705, name: cudaErrorPeerAccessNotEnabled, old_number: 51, text: "peer access has not been enabled",
     meaning: "Peer access was disabled without having been enabled."}
  - {number: 708, name: cudaErrorSetOnActiveProcess, old_number: 36, text: "cannot set while device is active in this process",
     meaning: "Device flags were set after the device had been initialised."}
  - {number: 709, name: cudaErrorContextIsDestroyed, text: "context is destroyed", common_text: yes,
     meaning: "The context was destroyed, for instance by cudaDeviceReset, and is still being used."}
  - {number: 710, name: cudaErrorAssert, old_number: 59, sticky: yes, text: "device-side assert triggered",
     meaning: "An assertion failed inside a kernel, usually on an index or label out of range. The kernel's own line, printed earlier, says which."}
  - {number: 711, name: cudaErrorTooManyPeers, old_number: 60, text: "peer mapping resources exhausted",
     meaning: "The GPU has no room for another peer mapping."}
  - {number: 712, name: cudaErrorHostMemoryAlreadyRegistered, old_number: 61, text: "part or all of the requested memory range is already mapped",
     meaning: "This host memory is pinned already."}
  - {number: 713, name: cudaErrorHostMemoryNotRegistered, old_number: 62, text: "pointer does not correspond to a registered memory region",
     meaning: "This host memory was never pinned, so it cannot be unpinned."}
  - {number: 714, name: cudaErrorHardwareStackError, old_number: 72, sticky: yes, text: "hardware stack error",
     meaning: "A kernel overflowed or damaged its call stack."}
  - {number: 715, name: cudaErrorIllegalInstruction, old_number: 73, sticky: yes, text: "an illegal instruction was encountered",
     meaning: "A kernel ran an instruction that is not valid, from a kernel bug, code built for another architecture or faulty hardware."}
  - {number: 716, name: cudaErrorMisalignedAddress, old_number: 74, sticky: yes, text: "misaligned address", common_text: yes,
     meaning: "A kernel accessed memory at an address that is not a multiple of the access's size, as a vector load from an odd offset does."}
  - {number: 717, name: cudaErrorInvalidAddressSpace, old_number: 75, sticky: yes, text: "operation not supported on global/shared address space",
     meaning: "A kernel used an instruction, such as an atomic, on a kind of memory that it does not work on."}
  - {number: 718, name: cudaErrorInvalidPc, old_number: 76, sticky: yes, text: "invalid program counter",
     meaning: "A kernel jumped to an address that holds no code."}
  - {number: 719, name: cudaErrorLaunchFailure, old_number: 4, sticky: yes, text: "unspecified launch failure",
     meaning: "A kernel faulted, and the GPU does not say how. A bad pointer or an overrun of shared memory is the usual cause, and faulty hardware a rarer one."}
  - {number: 720, name: cudaErrorCooperativeLaunchTooLarge, old_number: 82, text: "too many blocks in cooperative launch",
     meaning: "A cooperative launch has more blocks than can be resident at once."}
  - {number: 721, name: cudaErrorTensorMemoryLeak, sticky: yes, text: "tensor memory not completely freed",
     meaning: "A kernel ended without freeing the tensor memory that it had allocated."}
  - {number: 800, name: cudaErrorNotPermitted, old_number: 70, text: "operation not permitted", common_text: yes,
     meaning: "The operation is not permitted to this process, or at this point, as inside a stream callback."}
  - {number: 801, name: cudaErrorNotSupported, old_number: 71, text: "operation not supported", common_text: yes,
     meaning: "This GPU, driver or platform lacks the feature. Virtual GPUs, MIG and WSL each lack some."}
  - {number: 802, name: cudaErrorSystemNotReady, old_number: 83, text: "system not yet initialized", common_text: yes,
     meaning: "The machine is not ready for CUDA. On NVSwitch systems, Fabric Manager is not running or does not match the driver."}
  - {number: 803, name: cudaErrorSystemDriverMismatch, text: "system has unsupported display driver / cuda driver combination",
     meaning: "The libcuda that was loaded does not match the kernel module, after an update without a reboot or through a stray cuda-compat library."}
  - {number: 804, name: cudaErrorCompatNotSupportedOnDevice, text: "forward compatibility was attempted on non supported HW",
     meaning: "A forward-compatibility libcuda was loaded on a GPU that does not support it, such as a GeForce. Remove cuda-compat, or reboot after a driver update."}
  - {number: 805, name: cudaErrorMpsConnectionFailed, text: "MPS client failed to connect to the MPS control daemon or the MPS server",
     meaning: "The process could not reach the MPS daemon or server."}
  - {number: 806, name: cudaErrorMpsRpcFailure, text: "the remote procedural call between the MPS server and the MPS client failed",
     meaning: "A request from this process to the MPS server failed."}
  - {number: 807, name: cudaErrorMpsServerNotReady, text: "MPS server is not ready to accept new MPS client requests",
     meaning: "The MPS server is recovering from a fault and takes no new clients."}
  - {number: 808, name: cudaErrorMpsMaxClientsReached, text: "the hardware resources required to create MPS client have been exhausted",
     meaning: "The MPS server has as many clients as it can take."}
  - {number: 809, name: cudaErrorMpsMaxConnectionsReached, text: "the hardware resources required to support device connections have been exhausted",
     meaning: "The MPS server has no device connections left."}
  - {number: 810, name: cudaErrorMpsClientTerminated, sticky: yes, text: "the MPS client has been terminated by the server",
     meaning: "The MPS server ended this client."}
  - {number: 811, name: cudaErrorCdpNotSupported, text: "is using CUDA Dynamic Parallelism, but the current configuration, like MPS, does not support it",
     meaning: "The program launches kernels from kernels, which this configuration does not allow."}
  - {number: 812, name: cudaErrorCdpVersionMismatch, text: "unsupported interaction between different versions of CUDA Dynamic Parallelism",
     meaning: "The program mixes the old and the new way of launching kernels from kernels."}
  - {number: 900, name: cudaErrorStreamCaptureUnsupported, text: "operation not permitted when stream is capturing",
     meaning: "A call that cannot be recorded, such as a synchronisation, .item() or an allocation, was made during CUDA graph capture."}
  - {number: 901, name: cudaErrorStreamCaptureInvalidated, text: "operation failed due to a previous error during capture",
     meaning: "An earlier call spoiled this graph capture. That first error is the one to fix."}
  - {number: 902, name: cudaErrorStreamCaptureMerge, text: "operation would result in a merge of separate capture sequences",
     meaning: "The call would join two separate graph captures."}
  - {number: 903, name: cudaErrorStreamCaptureUnmatched, text: "capture was not ended in the same stream as it began",
     meaning: "A graph capture was ended on another stream than it began on."}
  - {number: 904, name: cudaErrorStreamCaptureUnjoined, text: "capturing stream has unjoined work",
     meaning: "A stream that joined the graph capture was not joined back before its end."}
  - {number: 905, name: cudaErrorStreamCaptureIsolation, text: "dependency created on uncaptured work in another stream",
     meaning: "A captured stream was made to wait for work outside the capture."}
  - {number: 906, name: cudaErrorStreamCaptureImplicit, text: "operation would make the legacy stream depend on a capturing blocking stream",
     meaning: "The default stream was used while a blocking stream was being captured."}
  - {number: 907, name: cudaErrorCapturedEvent, text: "operation not permitted on an event last recorded in a capturing stream",
     meaning: "An event recorded during graph capture was queried or waited for from outside it."}
  - {number: 908, name: cudaErrorStreamCaptureWrongThread, text: "attempt to terminate a thread-local capture sequence from another thread",
     meaning: "A graph capture was ended by another thread than began it."}
  - {number: 909, name: cudaErrorTimeout, text: "wait operation timed out", common_text: yes,
     meaning: "A wait ran out of time."}
  - {number: 910, name: cudaErrorGraphExecUpdateFailure, text: "the graph update was not performed because it included changes which violated constraints specific to instantiated graph update",
     meaning: "The graph changed too much to be updated in place, and must be instantiated again."}
  - {number: 911, name: cudaErrorExternalDevice, sticky: yes, text: "an async error has occured in external entity outside of CUDA",
     meaning: "A device outside CUDA that the GPU was waiting for reported an error."}
  - {number: 912, name: cudaErrorInvalidClusterSize, text: "a kernel launch error has occurred due to cluster misconfiguration",
     meaning: "The size of the thread block cluster is not valid for this grid or GPU."}
  - {number: 913, name: cudaErrorFunctionNotLoaded, text: "the function handle is not loaded when calling an API that requires a loaded function",
     meaning: "The call needs a kernel that lazy loading has not loaded yet."}
  - {number: 914, name: cudaErrorInvalidResourceType, text: "one or more resources passed in are not valid resource types for the operation",
     meaning: "A resource of the wrong type was passed."}
  - {number: 915, name: cudaErrorInvalidResourceConfiguration, text: "one or more resources are insufficient or non-applicable for the operation",
     meaning: "The resources passed are too few for the operation, or do not suit it."}
  - {number: 917, name: cudaErrorStreamDetached, text: "API call not permitted since the green context associated with the stream has been destroyed",
     meaning: "The stream was used after its green context had been destroyed."}
  - {number: 918, name: cudaErrorGraphRecaptureFailure, text: "recapturing to the source graph failed and had to be terminated",
     meaning: "Capturing again into an existing CUDA graph failed, and the capture was ended."}
  - {number: 919, name: cudaErrorFabricNotReady, text: "GPU fabric is not ready within the probe wait budget; application may retry (see CUDA_FABRIC_INIT_TIMEOUT_MS)",
     meaning: "Fabric Manager was still setting up NVLink when the wait for it ran out. Starting again a little later can work."}
  - {number: 999, name: cudaErrorUnknown, old_number: 30, text: "unknown error", common_text: yes,
     meaning: "The driver failed without a reason. At start-up it usually means a GPU or nvidia_uvm module in a bad state, as after a suspend; the kernel log may say more."}
  - {number: 10000, name: cudaErrorApiFailureBase, text: "api failure base",
     meaning: "Retired: driver errors were once reported as this number plus their own."}
