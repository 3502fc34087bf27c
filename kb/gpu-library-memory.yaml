# Statuses of cuBLAS and cuDNN that most often mean a full GPU, though they do not say so.

- id: cublas-alloc-failed
  category: gpu-oom
  title: cuBLAS could not get memory to start
  match:
    - 'CUBLAS_STATUS_ALLOC_FAILED|HIPBLAS_STATUS_ALLOC_FAILED|rocblas_status_memory_error'
    - 'cublas runtime error : resource allocation failed|CUDA error: the resource allocation failed'
  specificity: 56
  traits: [standalone, gpu-status, vague]
  explains: [tf-blas-launch-failed]
  confidence: medium
  what: >-
    cuBLAS allocates its own memory at the first matrix product. That fails on a full GPU, and also when an earlier
    kernel, typically an embedding, has already broken the context.
  causes: &full-or-echo
    - id: full
      text: The GPU is full, with the job's own tensors or another process.
      fix: Lower the batch or choose a free GPU. With TensorFlow, set TF_FORCE_GPU_ALLOW_GROWTH=true.
      likely_when: {finding: memory-held-by-others}
    - id: echo
      text: An earlier kernel failed, most often on an index out of range.
      fix: Mend the error that CUDA_LAUNCH_BLOCKING=1 or the CPU shows; check ids against embeddings and labels against classes.
    - id: install
      text: The library does not suit this framework or GPU.
      fix: Run with LD_LIBRARY_PATH unset, so that the framework loads its own copy, or install a build for this GPU.
      likely_when: {finding: build-mismatch}
  steps: &full-or-echo-steps
    - title: watch the GPU's memory
      text: The library allocates outside the framework's pool, so it can starve while the framework has room.
      command: nvidia-smi --query-gpu=index,memory.used,memory.total --format=csv -lms 500
      ask: Is the GPU nearly full when the job fails?
      yes_when: {finding: memory-held-by-others}
      yes: [+full, -install]
      no: [-full]
    - title: look for an earlier failure
      text: With this variable an earlier kernel's failure is reported at its own line.
      command: CUDA_LAUNCH_BLOCKING=1 {your_command}
      ask: Does the error change, or an "Assertion" line appear?
      yes: [+echo, -full, -install]
      no: [-echo]
    - title: try the libraries alone
      when: {not_frame: '(?:tensorflow|keras|paddle|jax|mxnet|cupy|onnxruntime)\w*[/\\]', not_message: 'create cu(?:dnn|blas) handle|run cuBLAS routine|tensorflow|Xla|Jax|[Pp]addle|\(External\)|MXNet|cupy|ONNXRuntime'}
      text: This uses cuBLAS and cuDNN with almost no memory.
      command: python -c "import torch; x = torch.ones(1, 1, 8, 8).cuda(); print(x @ x, torch.conv2d(x, x))"
      ask: Does it fail on an idle GPU?
      yes: [+install, -full, -echo]
      no: [-install]
  lookalikes: [embedding-index-out-of-range, cublas-not-initialized]
  aliases: [cublasCreate]
  sources: [CUDA 13.0 cublas_api.h, torch 1.4.0 libtorch.so]
  samples:
    - 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`'
    - 'RuntimeError: cublas runtime error : resource allocation failed at /pytorch/aten/src/THC/THCGeneral.cpp:216'

- id: cublas-not-initialized
  category: gpu-oom
  title: cuBLAS could not start
  headline: cuBLAS could not start, most often because the GPU is full
  match:
    - 'CUBLAS_STATUS_NOT_INITIALIZED|HIPBLAS_STATUS_NOT_INITIALIZED'
    - 'cublas runtime error : library not initialized|CUBLAS: not initialized'
  specificity: 54
  traits: [standalone, gpu-status, vague]
  explains: [tf-blas-launch-failed]
  confidence: low
  what: >-
    Your code did not forget to initialise anything. cuBLAS starts at the first matrix product and says this whatever
    stopped it: no memory, an earlier kernel's failure, or a library that does not fit.
  causes: *full-or-echo
  steps: *full-or-echo-steps
  lookalikes: [embedding-index-out-of-range, no-kernel-image, cublas-alloc-failed]
  aliases: [cublasCreate, 未初始化]
  sources: [CUDA 13.0 cublas_api.h, torch 1.4.0 libtorch.so]
  samples:
    - 'RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`'
    - 'RuntimeError: cublas runtime error : library not initialized at /pytorch/aten/src/THC/THCGeneral.cpp:216'

- id: cudnn-not-initialized
  category: gpu-oom
  title: cuDNN could not start
  headline: cuDNN could not start, most often because the GPU is full
  match: ['CUDNN_STATUS_NOT_INITIALIZED']
  specificity: 54
  traits: [standalone, gpu-status, vague]
  explains: [dnn-library-missing, tf-no-convolution-algorithm]
  confidence: low
  what: >-
    cuDNN starts at the first convolution or RNN, and says this whatever stopped it: no memory, an earlier kernel's
    failure, or a library that does not fit. It rarely means that cuDNN needs reinstalling.
  causes: *full-or-echo
  steps: *full-or-echo-steps
  lookalikes: [embedding-index-out-of-range, no-kernel-image, driver-too-old]
  aliases: [cudnnCreate, 未初始化]
  sources: [tensorflow 2.15.1 libtensorflow_cc.so, torch 2.5.1 libtorch_cuda.so]
  samples: ['RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED', 'Could not create cudnn handle: CUDNN_STATUS_NOT_INITIALIZED']

- id: cudnn-internal-error
  category: gpu-oom
  title: A CUDA call inside cuDNN failed
  headline: cuDNN failed inside, most often for lack of GPU memory
  match: ['CUDNN_STATUS_INTERNAL_ERROR']
  specificity: 52
  traits: [standalone, gpu-status, vague]
  explains: [dnn-library-missing, tf-no-convolution-algorithm]
  confidence: low
  what: >-
    A CUDA call inside cuDNN failed, and cuDNN does not say which. A GPU with no room for its handle or workspace
    is the usual reason, and an earlier kernel's fault the next.
  causes: *full-or-echo
  steps: *full-or-echo-steps
  lookalikes: [illegal-access, cudnn-not-initialized]
  aliases: [allow_growth]
  sources: [tensorflow 2.15.1 libtensorflow_cc.so]
  samples: ['RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR', 'Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR']

- id: cudnn-no-algorithm
  category: gpu-oom
  title: cuDNN found no way to run a convolution
  headline: cuDNN found no way to run a convolution, most often for lack of memory
  match:
    - 'Unable to find a valid cuDNN algorithm to run convolution'
    - 'No algorithm worked!'
    - 'Failed to determine best cudnn convolution algorithm'
  specificity: 50
  traits: [gpu-status, vague]
  confidence: medium
  what: The framework tries one algorithm after another and hides each failure. On a full GPU none can get its workspace.
  causes: *full-or-echo
  steps: *full-or-echo-steps
  lookalikes: [cudnn-no-engine, no-kernel-image]
  sources: [torch 2.5.1 libtorch_cuda.so, tensorflow 2.15.1 libtensorflow_cc.so]
  samples:
    - 'RuntimeError: Unable to find a valid cuDNN algorithm to run convolution'
    - 'tensorflow.python.framework.errors_impl.NotFoundError: No algorithm worked!'
    - 'UNKNOWN: Failed to determine best cudnn convolution algorithm for:'

- id: tf-no-convolution-algorithm
  category: gpu-oom
  title: TensorFlow could not start cuDNN
  match: ['Failed to get convolution algorithm']
  specificity: 48
  traits: [gpu-status, vague]
  confidence: low
  what: >-
    The reason is in an earlier line from cuda_dnn.cc. Either the framework took nearly all GPU memory at start-up
    and left none for cuDNN, or the cuDNN that it loaded is not the version it was built for.
  causes:
    - {id: full, text: No memory was left for cuDNN., fix: 'Set TF_FORCE_GPU_ALLOW_GROWTH=true, and end other processes on the GPU.'}
    - {id: version, text: The wrong cuDNN was loaded., fix: 'Install the version that the message asks for, and take other copies off LD_LIBRARY_PATH.'}
  steps:
    - title: read the earlier message
      text: A notebook prints it on the server's terminal.
      command: TF_CPP_MIN_LOG_LEVEL=0 {your_command} 2>&1 | grep -i cudnn
      ask: Does it say "Loaded runtime CuDNN library", or that libcudnn could not be loaded?
      yes_when: {log: 'Loaded runtime CuDNN library'}
      yes: [+version, -full]
      no: [+full, -version]
  lookalikes: [cudnn-no-engine, cudnn-internal-error]
  sources: [tensorflow-gpu 1.15.0, tensorflow 2.15.1 libtensorflow_cc.so]
  samples:
    - 'UnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize, so try looking to see if a warning log message was printed above.'

- id: tf-blas-launch-failed
  category: gpu-oom
  title: TensorFlow could not use cuBLAS
  headline: TensorFlow could not use cuBLAS, most often because the GPU is taken
  match:
    - 'Blas \w+ launch failed'
    - '[Aa]ttempting to perform BLAS operation using StreamExecutor without BLAS support'
    - 'Failed to initialize BLAS support'
    - 'No BLAS support (?:in|for) stream'
  specificity: 48
  traits: [gpu-status, vague]
  confidence: low
  what: The shapes in the message are not the problem. cuBLAS could not start or run at the first matrix product.
  causes:
    - {id: full, text: 'Another session holds the GPU, or this one left no room.', fix: 'Close other notebooks and processes, and set TF_FORCE_GPU_ALLOW_GROWTH=true.'}
    - {id: old, text: This TensorFlow's CUDA is older than the GPU., fix: 'RTX 30 and A100 cards need CUDA 11, which means TensorFlow 2.4 or later.'}
  steps:
    - title: look at the GPU before the job starts
      text: Each TensorFlow process reserves nearly all of the GPU by default.
      command: nvidia-smi
      ask: Is another process on it?
      yes_when: {finding: memory-held-by-others}
      yes: [+full, -old]
      no: [+old]
    - title: compare the GPU with the build
      text: A build that is too old also takes minutes to start, while the driver compiles its kernels.
      ask: Is this TensorFlow 2.3 or older on an Ampere or newer GPU?
      yes: [+old, -full]
      no: [-old]
  lookalikes: [no-kernel-image, cublas-not-initialized]
  sources:
    - 'tensorflow-gpu 1.15.0'
    - 'tensorflow 2.15.1 libtensorflow_cc.so'
    - public logs and code that quote the message
  samples:
    - 'InternalError: Blas GEMM launch failed : a.shape=(100, 784), b.shape=(784, 10), m=100, n=10, k=784'
    - 'InternalError: Attempting to perform BLAS operation using StreamExecutor without BLAS support'
    - 'INTERNAL: Failed to initialize BLAS support'
    - 'XlaRuntimeError: INTERNAL: No BLAS support in stream'

- id: library-alloc-failed
  category: gpu-oom
  title: A CUDA library could not allocate its workspace
  match:
    - 'CUDNN_STATUS_ALLOC_FAILED|CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED'
    - 'CUFFT_ALLOC_FAILED|CUSOLVER_STATUS_ALLOC_FAILED|CUSPARSE_STATUS_ALLOC_FAILED|CURAND_STATUS_ALLOCATION_FAILED|miopenStatusAllocFailed'
  specificity: 57
  traits: [standalone, gpu-status]
  explains: [dnn-library-missing, tf-no-convolution-algorithm]
  confidence: medium
  what: The library allocates outside the framework's pool, so memory that the framework has cached is of no use to it.
  fixes: ['Lower the batch, or leave room with torch.cuda.empty_cache() or TF_FORCE_GPU_ALLOW_GROWTH=true.']
  lookalikes: [device-assert-triggered, gpu-out-of-memory]
  sources: [torch 2.5.1 libtorch_cuda.so]
  samples: ['Could not create cudnn handle: CUDNN_STATUS_ALLOC_FAILED', 'RuntimeError: cuFFT error: CUFFT_ALLOC_FAILED']
