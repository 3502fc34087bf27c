# cuDNN 9.29, from cudnn_graph.h. old_number and old_name are those of cuDNN 8 and earlier.
table: cudnn-codes
rows:
  - {number: 0, name: CUDNN_STATUS_SUCCESS,
     meaning: "The call worked."}
  - {number: 1001, name: CUDNN_STATUS_NOT_INITIALIZED, old_number: 1,
     meaning: "cuDNN could not create its handle. It usually follows an earlier kernel fault or a full GPU, or a cuDNN that does not suit the driver."}
  - {number: 1002, name: CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH, old_number: 14, old_name: CUDNN_STATUS_VERSION_MISMATCH,
     meaning: "The cuDNN sub-libraries that were loaded come from different versions, so two installations are mixed."}
  - {number: 1003, name: CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH,
     meaning: "A saved execution plan was made by another version of cuDNN."}
  - {number: 1004, name: CUDNN_STATUS_DEPRECATED,
     meaning: "A deprecated feature was used."}
  - {number: 1005, name: CUDNN_STATUS_LICENSE_ERROR, old_number: 10,
     meaning: "A licence check failed."}
  - {number: 1006, name: CUDNN_STATUS_RUNTIME_IN_PROGRESS, old_number: 12,
     meaning: "Not a failure: the kernels asked about are still running."}
  - {number: 1007, name: CUDNN_STATUS_RUNTIME_FP_OVERFLOW, old_number: 13,
     meaning: "A number overflowed while the kernels ran."}
  - {number: 1008, name: CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED,
     meaning: "One of cuDNN's sub-libraries could not be loaded."}
  - {number: 2000, name: CUDNN_STATUS_BAD_PARAM, old_number: 3,
     meaning: "An argument is not valid: shapes, strides or types that do not agree, or a dimension of zero."}
  - {number: 2001, name: CUDNN_STATUS_INVALID_VALUE, old_number: 5,
     meaning: "Retired: an argument was not valid."}
  - {number: 2002, name: CUDNN_STATUS_BAD_PARAM_NULL_POINTER,
     meaning: "A required pointer is null."}
  - {number: 2003, name: CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER,
     meaning: "A pointer is not aligned as the kernel needs."}
  - {number: 2004, name: CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED,
     meaning: "A descriptor was used before it was finalised."}
  - {number: 2005, name: CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND,
     meaning: "A value or index is outside its allowed range."}
  - {number: 2006, name: CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT,
     meaning: "A buffer or workspace is too small."}
  - {number: 2007, name: CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH,
     meaning: "The stream does not belong with the handle."}
  - {number: 2008, name: CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH,
     meaning: "The shapes of the tensors do not agree."}
  - {number: 2009, name: CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES,
     meaning: "Something that must be unique was given twice."}
  - {number: 2010, name: CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE,
     meaning: "An attribute was given with the wrong type."}
  - {number: 2011, name: CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH,
     meaning: "The CUDA graph to update is not the one that this plan filled."}
  - {number: 2012, name: CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE,
     meaning: "A descriptor is of the wrong kind."}
  - {number: 3000, name: CUDNN_STATUS_NOT_SUPPORTED, old_number: 9,
     meaning: "cuDNN has no way to do this. Besides odd layouts and types, a tensor of 2^31 or more elements is a common cause."}
  - {number: 3001, name: CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN,
     meaning: "No engine supports this pattern of operations."}
  - {number: 3002, name: CUDNN_STATUS_NOT_SUPPORTED_SHAPE,
     meaning: "No engine supports these shapes."}
  - {number: 3003, name: CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE,
     meaning: "No engine supports these data types."}
  - {number: 3004, name: CUDNN_STATUS_NOT_SUPPORTED_LAYOUT,
     meaning: "No engine supports this memory layout."}
  - {number: 3005, name: CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER,
     meaning: "The driver is too old for this feature."}
  - {number: 3006, name: CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART,
     meaning: "The CUDA runtime does not suit this feature."}
  - {number: 3007, name: CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH, old_number: 6, old_name: CUDNN_STATUS_ARCH_MISMATCH,
     meaning: "This build of cuDNN, or this feature, does not support the GPU's architecture."}
  - {number: 3008, name: CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING, old_number: 11, old_name: CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING,
     meaning: "A library that cuDNN needs at run time, such as NVRTC, was not found."}
  - {number: 3009, name: CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE,
     meaning: "The sub-library that has this feature is not installed."}
  - {number: 3010, name: CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT,
     meaning: "The kernel needs more shared memory than this GPU has."}
  - {number: 3011, name: CUDNN_STATUS_NOT_SUPPORTED_PADDING,
     meaning: "This padding is not supported."}
  - {number: 3012, name: CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM,
     meaning: "The sizes would need a launch that the GPU cannot take."}
  - {number: 3013, name: CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API,
     meaning: "The engine cannot fill a CUDA graph directly."}
  - {number: 3014, name: CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE,
     meaning: "The engine cannot take this dynamic shape."}
  - {number: 4000, name: CUDNN_STATUS_INTERNAL_ERROR, old_number: 4,
     meaning: "Something failed inside cuDNN. Too little free GPU memory and an earlier kernel fault are the usual causes."}
  - {number: 4001, name: CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED,
     meaning: "A kernel that cuDNN compiles at run time did not compile."}
  - {number: 4002, name: CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE,
     meaning: "cuDNN met a value of its own that it did not expect."}
  - {number: 4003, name: CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED, old_number: 2, old_name: CUDNN_STATUS_ALLOC_FAILED,
     meaning: "An allocation failed: of host memory in cuDNN 9, and of host or GPU memory under the older name."}
  - {number: 4004, name: CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED,
     meaning: "cuDNN could not get GPU memory."}
  - {number: 4005, name: CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM,
     meaning: "cuDNN computed launch parameters that are not valid."}
  - {number: 4006, name: CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED, old_number: 7, old_name: CUDNN_STATUS_MAPPING_ERROR,
     meaning: "A texture could not be created or bound, usually after an earlier kernel fault."}
  - {number: 5000, name: CUDNN_STATUS_EXECUTION_FAILED, old_number: 8,
     meaning: "The GPU did not run the routine. An earlier kernel fault, a full GPU or a cuDNN older than the GPU are the usual causes."}
  - {number: 5001, name: CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER,
     meaning: "A driver call inside cuDNN failed."}
  - {number: 5002, name: CUDNN_STATUS_EXECUTION_FAILED_CUBLAS,
     meaning: "A cuBLAS call inside cuDNN failed."}
  - {number: 5003, name: CUDNN_STATUS_EXECUTION_FAILED_CUDART,
     meaning: "A runtime call inside cuDNN failed."}
  - {number: 5004, name: CUDNN_STATUS_EXECUTION_FAILED_CURAND,
     meaning: "A cuRAND call inside cuDNN failed."}
