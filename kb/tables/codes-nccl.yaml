# NCCL 2.32, from nccl.h and ncclGetErrorString, without the advice that follows the text.
table: nccl-codes
rows:
  - {number: 0, name: ncclSuccess, text: "no error",
     meaning: "The call worked."}
  - {number: 1, name: ncclUnhandledCudaError, text: "unhandled cuda error",
     meaning: 'A CUDA call inside NCCL failed. The "Cuda failure" line, shown with NCCL_DEBUG=WARN, names the real error; out of memory is a common one.'}
  - {number: 2, name: ncclSystemError, text: "unhandled system error",
     meaning: 'A system call failed: a socket, InfiniBand or /dev/shm. The "Last error" or NCCL WARN line says which.'}
  - {number: 3, name: ncclInternalError, text: "internal error",
     meaning: "One of NCCL's own checks failed. Ranks with different versions or settings, or no usable network interface, can cause it."}
  - {number: 4, name: ncclInvalidArgument, text: "invalid argument",
     meaning: "An argument is not valid, such as a null pointer or a rank out of range."}
  - {number: 5, name: ncclInvalidUsage, text: "invalid usage",
     meaning: "NCCL was used wrongly, most often by two ranks on one GPU."}
  - {number: 6, name: ncclRemoteError, text: "remote process exited or there was a network error",
     meaning: "Another rank exited, or the network to it failed. Look for that rank's own error first."}
  - {number: 7, name: ncclInProgress, text: "NCCL operation in progress",
     meaning: "Not a failure: a non-blocking operation has not finished yet."}
  - {number: 8, name: ncclTimeout, text: "timeout", common_text: yes,
     meaning: "An operation did not finish in the time that it was given."}
