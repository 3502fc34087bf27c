# What the messages of GPU libraries and servers tell of the tool and the card.
table: facts
rows:
  - {in: line, fact: framework, value: pytorch, pattern: 'TORCH_USE_CUDA_DSA|aten/src/THC|when calling .cublas|cuDNN error: CUDNN_', sample: 'Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.'}
  - {in: line, fact: tool, value: comfyui, pattern: '!!! Exception during processing|ComfyUI Error Report|Error occurred when executing [A-Z]', sample: '!!! Exception during processing !!!'}
  - {in: line, pattern: 'Found GPU\d+ (?<gpu>.{3,60}) which is of (?:compute capability \(CC\)|cuda capability) (?<gpu_capability>\d+\.\d)', sample: 'Found GPU0 NVIDIA GeForce GTX 1060 6GB which is of compute capability (CC) 6.1.'}
  - {in: line, fact: tool, value: sglang, pattern: 'Capture cuda graph failed|--mem-fraction-static', sample: 'Exception: Capture cuda graph failed: CUDA out of memory.'}
