# What single lines of a log tell: banners, messages and paths. Each capture is a fact of its name.
table: facts
rows:
  - {in: line, fact: framework, value: pytorch, pattern: '\btorch\.[a-z_A-Z]|PyTorch|PYTORCH_|/aten/src/|\bc10::|ProcessGroupNCCL', sample: 'torch.OutOfMemoryError: CUDA out of memory.'}
  - {in: line, fact: framework, value: tensorflow, pattern: 'tensorflow[/.](?:core|python|stream_executor|compiler)', sample: 'E tensorflow/stream_executor/cuda/cuda_dnn.cc:329] x'}
  - {in: line, fact: framework, value: jax, pattern: 'jaxlib|jax\._src|jax\.errors', sample: 'jaxlib.xla_extension.XlaRuntimeError: INTERNAL'}
  - {in: line, fact: framework, value: paddle, pattern: '/paddle/(?:fluid|phi)/|paddle::', sample: '(at /paddle/paddle/phi/backends/gpu/cuda/cuda_info.cc:66)'}
  - {in: line, fact: framework, value: onnxruntime, pattern: 'ONNXRuntimeError|onnxruntime::', sample: '[ONNXRuntimeError] : 1 : FAIL'}
  - {in: line, fact: framework, value: ggml, pattern: 'ggml_|ggml-|llama_model_load', sample: 'ggml_cuda_init: found 1 CUDA devices:'}
  - {in: line, fact: tool, value: ollama, pattern: '[/\\]ollama[/\\]|OLLAMA_|llama runner', sample: 'Error: llama runner process has terminated'}
  - {in: line, fact: os, value: windows, pattern: 'WinError |\\site-packages\\|\\Users\\|\\Program Files', sample: 'OSError: [WinError 126] The specified module could not be found'}
