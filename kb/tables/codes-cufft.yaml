# cuFFT 12.5, from cufft.h.
table: cufft-codes
rows:
  - {number: 0, name: CUFFT_SUCCESS,
     meaning: "The call worked."}
  - {number: 1, name: CUFFT_INVALID_PLAN,
     meaning: "The plan's handle is not valid."}
  - {number: 2, name: CUFFT_ALLOC_FAILED,
     meaning: "cuFFT could not get GPU or host memory. Cached plans hold memory too."}
  - {number: 3, name: CUFFT_INVALID_TYPE,
     meaning: "The type of transform is not valid."}
  - {number: 4, name: CUFFT_INVALID_VALUE,
     meaning: "A pointer or parameter is not valid."}
  - {number: 5, name: CUFFT_INTERNAL_ERROR,
     meaning: "Something failed inside cuFFT or the driver. A full GPU, or a cuFFT older than the GPU, can cause it."}
  - {number: 6, name: CUFFT_EXEC_FAILED,
     meaning: "The GPU did not run the transform."}
  - {number: 7, name: CUFFT_SETUP_FAILED,
     meaning: "The library could not start."}
  - {number: 8, name: CUFFT_INVALID_SIZE,
     meaning: "The transform's size is not valid: zero, too large, or no power of two in half precision."}
  - {number: 9, name: CUFFT_UNALIGNED_DATA,
     meaning: "The data is not aligned as cuFFT needs."}
  - {number: 11, name: CUFFT_INVALID_DEVICE,
     meaning: "The plan was made for another GPU, or the GPU given is not valid."}
  - {number: 13, name: CUFFT_NO_WORKSPACE,
     meaning: "The plan was run without a workspace."}
  - {number: 14, name: CUFFT_NOT_IMPLEMENTED,
     meaning: "cuFFT does not implement this combination of parameters."}
  - {number: 16, name: CUFFT_NOT_SUPPORTED,
     meaning: "The operation is not supported for these parameters."}
  - {number: 17, name: CUFFT_MISSING_DEPENDENCY,
     meaning: "A library that cuFFT needs at run time was not found."}
  - {number: 18, name: CUFFT_NVRTC_FAILURE,
     meaning: "NVRTC could not compile a kernel for the plan."}
  - {number: 19, name: CUFFT_NVJITLINK_FAILURE,
     meaning: "nvJitLink could not link a kernel for the plan."}
  - {number: 20, name: CUFFT_NVSHMEM_FAILURE,
     meaning: "An NVSHMEM call failed."}
