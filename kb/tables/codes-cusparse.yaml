# cuSPARSE 12.9, from cusparse.h and cusparseGetErrorString.
table: cusparse-codes
rows:
  - {number: 0, name: CUSPARSE_STATUS_SUCCESS, text: "success",
     meaning: "The call worked."}
  - {number: 1, name: CUSPARSE_STATUS_NOT_INITIALIZED, text: "initialization error",
     meaning: "cuSPARSE could not create its handle, or was used without one."}
  - {number: 2, name: CUSPARSE_STATUS_ALLOC_FAILED, text: "out of memory",
     meaning: "cuSPARSE could not get GPU or host memory."}
  - {number: 3, name: CUSPARSE_STATUS_INVALID_VALUE, text: "invalid value",
     meaning: "An argument is not valid, such as a negative size or sizes that do not agree."}
  - {number: 4, name: CUSPARSE_STATUS_ARCH_MISMATCH, text: "architecture mismatch",
     meaning: "The routine needs a feature that this GPU lacks."}
  - {number: 5, name: CUSPARSE_STATUS_MAPPING_ERROR, text: "texture memory mapping error",
     meaning: "A texture could not be bound."}
  - {number: 6, name: CUSPARSE_STATUS_EXECUTION_FAILED, text: "kernel launch failure",
     meaning: "The GPU did not run the routine, perhaps because an earlier kernel had faulted."}
  - {number: 7, name: CUSPARSE_STATUS_INTERNAL_ERROR, text: "internal error",
     meaning: "An operation inside cuSPARSE failed."}
  - {number: 8, name: CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED, text: "matrix type not supported",
     meaning: "The routine does not take this type of matrix."}
  - {number: 9, name: CUSPARSE_STATUS_ZERO_PIVOT, text: "zero pivot",
     meaning: "A pivot is zero or missing, so the matrix is singular."}
  - {number: 10, name: CUSPARSE_STATUS_NOT_SUPPORTED, text: "operation not supported",
     meaning: "This combination of operation, format and types is not supported."}
  - {number: 11, name: CUSPARSE_STATUS_INSUFFICIENT_RESOURCES, text: "insufficient resources",
     meaning: "The problem is too large for this algorithm's memory or index type."}
