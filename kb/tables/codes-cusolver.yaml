# cuSOLVER 12.4, from cusolver_common.h.
table: cusolver-codes
rows:
  - {number: 0, name: CUSOLVER_STATUS_SUCCESS,
     meaning: "The call worked."}
  - {number: 1, name: CUSOLVER_STATUS_NOT_INITIALIZED,
     meaning: "cuSOLVER could not create its handle, or was used without one."}
  - {number: 2, name: CUSOLVER_STATUS_ALLOC_FAILED,
     meaning: "cuSOLVER could not get GPU memory."}
  - {number: 3, name: CUSOLVER_STATUS_INVALID_VALUE,
     meaning: "An argument is not valid. NaN in the matrix, or a matrix or batch too large for 32-bit sizes, can cause it."}
  - {number: 4, name: CUSOLVER_STATUS_ARCH_MISMATCH,
     meaning: "The routine needs a feature that this GPU lacks."}
  - {number: 5, name: CUSOLVER_STATUS_MAPPING_ERROR,
     meaning: "Access to GPU memory failed."}
  - {number: 6, name: CUSOLVER_STATUS_EXECUTION_FAILED,
     meaning: "The GPU did not run the routine. NaN in the input and an earlier kernel fault are common causes."}
  - {number: 7, name: CUSOLVER_STATUS_INTERNAL_ERROR,
     meaning: "Something failed inside cuSOLVER. While creating the handle, it usually means that the GPU is full."}
  - {number: 8, name: CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED,
     meaning: "The routine does not take this type of matrix."}
  - {number: 9, name: CUSOLVER_STATUS_NOT_SUPPORTED,
     meaning: "This combination of parameters is not supported."}
  - {number: 10, name: CUSOLVER_STATUS_ZERO_PIVOT,
     meaning: "A pivot was zero, so the matrix is singular."}
  - {number: 11, name: CUSOLVER_STATUS_INVALID_LICENSE,
     meaning: "A licence check failed."}
  - {number: 12, name: CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED,
     meaning: "The iterative refinement solver's parameters were never created."}
  - {number: 13, name: CUSOLVER_STATUS_IRS_PARAMS_INVALID,
     meaning: "One of the iterative refinement solver's parameters is not valid."}
  - {number: 14, name: CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC,
     meaning: "The iterative refinement solver was given precisions that it cannot combine."}
  - {number: 15, name: CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE,
     meaning: "The iterative refinement solver was given an unknown method."}
  - {number: 16, name: CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER,
     meaning: "The iterative refinement solver was given an invalid limit of iterations."}
  - {number: 20, name: CUSOLVER_STATUS_IRS_INTERNAL_ERROR,
     meaning: "Something failed inside the iterative refinement solver."}
  - {number: 21, name: CUSOLVER_STATUS_IRS_NOT_SUPPORTED,
     meaning: "The iterative refinement solver does not support this configuration."}
  - {number: 22, name: CUSOLVER_STATUS_IRS_OUT_OF_RANGE,
     meaning: "Values do not fit the iterative refinement solver's lower precision."}
  - {number: 23, name: CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES,
     meaning: "Refinement by GMRES takes only one right-hand side."}
  - {number: 25, name: CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED,
     meaning: "The iterative refinement solver's information structure was never created."}
  - {number: 26, name: CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED,
     meaning: "The iterative refinement solver's information structure was not destroyed."}
  - {number: 30, name: CUSOLVER_STATUS_IRS_MATRIX_SINGULAR,
     meaning: "The iterative refinement solver found the matrix singular."}
  - {number: 31, name: CUSOLVER_STATUS_INVALID_WORKSPACE,
     meaning: "The workspace is missing or too small."}
