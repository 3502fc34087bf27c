# cuBLAS 13.11, from cublas_api.h and cublasGetStatusString.
table: cublas-codes
rows:
  - {number: 0, name: CUBLAS_STATUS_SUCCESS, text: "success",
     meaning: "The call worked."}
  - {number: 1, name: CUBLAS_STATUS_NOT_INITIALIZED, text: "the library was not initialized",
     meaning: "cuBLAS could not create its handle. It usually follows an earlier kernel fault or a full GPU, or comes from a libcublas of another version."}
  - {number: 3, name: CUBLAS_STATUS_ALLOC_FAILED, text: "the resource allocation failed",
     meaning: "cuBLAS could not get GPU memory for its handle or workspace. After a device-side assertion it is only an echo."}
  - {number: 7, name: CUBLAS_STATUS_INVALID_VALUE, text: "an unsupported value or parameter was passed to the function",
     meaning: "A size, stride or leading dimension is not valid. With sound shapes, suspect a second libcublas on LD_LIBRARY_PATH."}
  - {number: 8, name: CUBLAS_STATUS_ARCH_MISMATCH, text: "the function requires an architectural feature absent from the device",
     meaning: "The routine needs a feature that this GPU lacks."}
  - {number: 11, name: CUBLAS_STATUS_MAPPING_ERROR, text: "an access to GPU memory space failed",
     meaning: "Access to GPU memory failed, usually after an earlier kernel fault."}
  - {number: 13, name: CUBLAS_STATUS_EXECUTION_FAILED, text: "the function failed to launch on the GPU",
     meaning: "The GPU did not run the routine. Most often an earlier kernel had already faulted."}
  - {number: 14, name: CUBLAS_STATUS_INTERNAL_ERROR, text: "an internal operation failed",
     meaning: "An operation inside cuBLAS failed, often a copy after an earlier kernel fault."}
  - {number: 15, name: CUBLAS_STATUS_NOT_SUPPORTED, text: "the requested functionality is not supported",
     meaning: "cuBLAS has no kernel for this combination of types, sizes and alignment on this GPU."}
  - {number: 16, name: CUBLAS_STATUS_LICENSE_ERROR, text: "the license check failed",
     meaning: "A licence check failed."}
