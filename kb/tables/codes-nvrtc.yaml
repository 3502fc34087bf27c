# NVRTC 13.5, from nvrtc.h.
table: nvrtc-codes
rows:
  - {number: 0, name: NVRTC_SUCCESS,
     meaning: "The call worked."}
  - {number: 1, name: NVRTC_ERROR_OUT_OF_MEMORY,
     meaning: "The compiler ran out of host memory."}
  - {number: 2, name: NVRTC_ERROR_PROGRAM_CREATION_FAILURE,
     meaning: "The program object could not be created."}
  - {number: 3, name: NVRTC_ERROR_INVALID_INPUT,
     meaning: "An argument is not valid."}
  - {number: 4, name: NVRTC_ERROR_INVALID_PROGRAM,
     meaning: "The program's handle is not valid."}
  - {number: 5, name: NVRTC_ERROR_INVALID_OPTION,
     meaning: "An option is not known, most often an architecture that is newer than this NVRTC."}
  - {number: 6, name: NVRTC_ERROR_COMPILATION,
     meaning: "The source did not compile; the compiler's log has the reason."}
  - {number: 7, name: NVRTC_ERROR_BUILTIN_OPERATION_FAILURE,
     meaning: "NVRTC could not load its built-ins, usually because libnvrtc-builtins is missing or of another version."}
  - {number: 8, name: NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION,
     meaning: "A name expression was added after compiling."}
  - {number: 9, name: NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION,
     meaning: "A lowered name was asked for before compiling."}
  - {number: 10, name: NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID,
     meaning: "The name expression was never added."}
  - {number: 11, name: NVRTC_ERROR_INTERNAL_ERROR,
     meaning: "The compiler failed internally."}
  - {number: 12, name: NVRTC_ERROR_TIME_FILE_WRITE_FAILED,
     meaning: "The file of timings could not be written."}
  - {number: 13, name: NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED,
     meaning: "The status of a precompiled header was asked for, and none was attempted."}
  - {number: 14, name: NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED,
     meaning: "The heap for a precompiled header ran out."}
  - {number: 15, name: NVRTC_ERROR_PCH_CREATE,
     meaning: "A precompiled header could not be created."}
  - {number: 16, name: NVRTC_ERROR_CANCELLED,
     meaning: "The caller cancelled the compilation."}
  - {number: 17, name: NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED,
     meaning: "The time trace could not be written."}
  - {number: 18, name: NVRTC_ERROR_BUSY,
     meaning: "Another process is installing the bundled headers, and the caller chose not to wait."}
