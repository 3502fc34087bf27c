# GPU memory running out in training frameworks, whether or not the message says so.

- id: gpu-out-of-memory
  category: gpu-oom
  title: The GPU ran out of memory
  headline: The GPU ran out of memory when asked for {request}
  match:
    - ' out of memory\. Tried to allocate (?<request>[\d.]+ (?:bytes|[KMGT]iB))'
    - 'Allocation on device \d+ would exceed allowed memory'
    - 'OutOfMemoryError: (?:Allocation on device|(?:CUDA|HIP|XPU) out of memory)'
  specificity: 66
  traits: [standalone]
  owner: code
  retry: no
  what: >-
    PyTorch needed {request|more memory} on the GPU and could not get it, even after emptying its cache. The line
    that asked is only the last straw.
  why: >-
    The advice about fragmentation is printed whatever the numbers are. empty_cache() does not help either: PyTorch
    has already done that before it gives up.
  causes:
    - id: full
      text: The model, its optimizer state and the batch's activations do not fit.
      fix: >-
        Halve the batch and accumulate gradients, or turn on gradient checkpointing and mixed precision. If batch 1
        fails too, shard or quantise the model: Adam training takes about 16 bytes a parameter.
      likely_when: {finding: oom-full}
    - id: neighbour
      text: Another process holds much of this GPU.
      fix: >-
        End the other process or choose a free GPU. If it is one of your own ranks, call torch.cuda.set_device(local_rank) first and
        load checkpoints with map_location="cpu".
      command: nvidia-smi --query-compute-apps=pid,process_name,used_memory --format=csv
      owner: environment
      retry: elsewhere
      evidence:
        - {finding: oom-other-process|memory-held-by-others, because: Without what others hold the request would fit.}
    - id: graph
      text: The code keeps tensors together with their autograd graphs.
      fix: Store loss.item() or x.detach() in running totals and lists, and evaluate under torch.no_grad().
    - id: fragments
      text: Enough memory is reserved, but in pieces too small for the request.
      fix: Let the allocator grow its segments in place. This helps most when shapes vary between batches.
      command: export PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True
      likely_when: {finding: oom-fragmentation}
    - id: giant
      text: One tensor is larger than the whole GPU.
      fix: >-
        Print the shapes at that line. Look for a broadcast of (N, 1) against (N,), or attention over a very long
        input; use scaled_dot_product_attention or work in chunks.
      likely_when: {finding: oom-request-too-large}
    - id: cap
      text: The process is held to a fraction of the GPU.
      fix: Raise or remove torch.cuda.set_per_process_memory_fraction.
      likely_when: {finding: oom-cap}
  steps:
    - title: compare the request with the GPU
      text: No setting can fit a single tensor that is larger than the card.
      ask: Is "Tried to allocate" more than the total capacity?
      yes_when: {finding: oom-request-too-large}
      no_when: {message: 'total capac', not_finding: oom-request-too-large}
      yes: [+giant, -full, -neighbour, -graph, -fragments, -cap]
      no: [-giant]
    - title: look for a cap
      text: A cap shows in the message as a size followed by "allowed".
      ask: Did the process reach its cap?
      yes_when: {finding: oom-cap}
      no_when: {message: 'total capac', not_finding: oom-cap}
      yes: [+cap, -full, -neighbour, -graph, -fragments]
      no: [-cap]
    - title: see who else is on the GPU
      text: Look while the job runs. In a container, other people's processes are hidden but their memory still counts.
      command: nvidia-smi
      ask: Does another process hold much of the memory?
      yes_when: {finding: oom-other-process}
      no_when: {message: 'total capac', not_finding: oom-other-process}
      yes: [+neighbour, -full, -fragments, -graph]
      no: [-neighbour]
    - title: look at the reserved memory
      text: Reserved but unallocated memory is PyTorch's cache of freed blocks.
      ask: Is it larger than the request?
      yes_when: {finding: oom-fragmentation}
      no_when: {finding: oom-full}
      yes: [+fragments]
      no: [-fragments]
    - title: see whether memory grows
      text: Print this after each step. It should be level from the second step on, and lower during evaluation.
      command: print(torch.cuda.memory_allocated() >> 20, "MiB")
      ask: Does it keep rising?
      yes: [+graph, -full, -fragments]
      no: [-graph]
    - title: try expandable segments
      text: This costs one run, and settles whether fragmentation was the whole problem.
      command: PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True {your_command}
      ask: Does it fit now?
      yes: [+fragments, -full]
      no: [+full, -fragments]
  lookalikes: [cuda-out-of-memory]
  aliases: [OOM, VRAM, OutOfMemoryError, max_split_size_mb, expandable_segments, 显存不足, 显存溢出, 爆显存, 显存不够]
  sources: [torch 2.5.1 libc10_cuda.so, torch 1.4.0 libc10_cuda.so]
  samples:
    - 'RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB (GPU 0; 7.93 GiB total capacity; 7.31 GiB already allocated; 9.56 MiB free; 7.36 GiB reserved in total by PyTorch)'
    - 'torch.OutOfMemoryError: HIP out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 63.98 GiB of which 1.10 GiB is free.'
    - 'torch.cuda.OutOfMemoryError: Allocation on device 0 would exceed allowed memory. (out of memory)'
    - 'torch.OutOfMemoryError: Allocation on device'

- id: cuda-out-of-memory
  category: gpu-oom
  title: CUDA could not get GPU memory
  match:
    - '(?:CUDA|Cuda|cuda|HIP|ROCm|hip)\b.{0,24}[Ee]rror.{0,160}?out of memory'
    - '(?:GPUassert:|vs\.? 0\)|CUDA:|\[CUDA\]:|\[HIP\]:|error=2 :|CUDA failure 2:|(?:cu|hip)\w+ failed:) +out of memory'
    - '\bcudaErrorMemoryAllocation(?!''[. ])|hipErrorOutOfMemory(?!''[. ])|CUDA_ERROR_OUT_OF_MEMORY'
    - 'Error out of memory at line \d+|parallel_for failed: out of memory|Cuda driver error 2\b|cuda execution failed with error 2\b'
    - 'implicit initialization on GPU:\d+ failed\. Status: out of memory|(?:GpuLaunch|CudaLaunch)Kernel.{0,400}: out of memory'
    - 'Out of memory in cu[A-Z]\w+\(|out of memory in \S+ at line \d+ \(error-code 2\)'
    - 'call to cuMemAlloc(?:Managed)? returned error 2\b'
    - '\bcudaMalloc\(.{0,200} failed with out of memory'
    - '\b(?:Cuda|HIP) memory space failed to allocate \d'
  specificity: 58
  traits: [standalone, gpu-status]
  owner: environment
  what: >-
    The driver refused an allocation and gave no figures. In PyTorch this form comes from outside the tensor
    allocator: creating the context, loading kernels or pinning host memory.
  why: Merely opening a GPU takes some hundreds of MiB, so a card that others have filled fails on the very first call.
  causes:
    - id: neighbour
      text: The GPU was already full, often GPU 0 while you meant to use another.
      fix: Choose a free GPU with CUDA_VISIBLE_DEVICES, and load checkpoints with map_location="cpu".
      retry: elsewhere
      evidence: [{finding: memory-held-by-others, because: Other processes hold much of its memory.}]
    - id: full
      text: The job itself filled the GPU.
      fix: Lower the batch, input or context size.
      owner: code
      retry: no
    - id: pinned
      text: Page-locked host memory ran out, which CUDA reports in the same words.
      fix: Set pin_memory=False or use fewer workers. WSL allows little pinned memory.
      likely_when: {frame: 'pin_memory'}
  steps:
    - title: look at the GPU before the job starts
      text: A crashed run can leave workers behind that still hold their memory.
      command: nvidia-smi
      ask: Is the job's GPU, or GPU 0, nearly full already?
      yes_when: {finding: memory-held-by-others}
      yes: [+neighbour, -full, -pinned]
      no: [-neighbour]
    - title: watch it while the job runs
      text: This prints the memory in use twice a second.
      command: nvidia-smi --query-gpu=index,memory.used,memory.total --format=csv -lms 500
      ask: Does it fill up before the failure?
      yes: [+full, -pinned]
      no: [+pinned, -full]
  lookalikes: [gpu-out-of-memory]
  aliases: [cudaMalloc, Caffe, syncedmem, 显存不足]
  sources:
    - libcudart 13.0 cudaGetErrorString
    - torch 1.4.0 libtorch.so
    - 'https://github.com/weiliu89/caffe/issues/803'
    - public logs and code that quote the message
  samples:
    - 'Out of memory in cuStreamCreate(&cuda_stream_, CU_STREAM_NON_BLOCKING)'
    - 'RuntimeError: CUDA error: out of memory'
    - 'RuntimeError: cuda runtime error (2) : out of memory at /pytorch/aten/src/THC/generic/THCStorage.cu:58'
    - 'syncedmem.cpp:56] Check failed: error == cudaSuccess (2 vs. 0)  out of memory'
    - 'RuntimeError: Triton Error [CUDA]: out of memory'
    - 'numba.cuda.cudadrv.driver.CudaAPIError: [2] Call to cuMemAlloc results in CUDA_ERROR_OUT_OF_MEMORY'
    - 'Error out of memory at line 380 in file /src/csrc/pythonInterface.cpp'
    - 'InternalError: CUDA runtime implicit initialization on GPU:0 failed. Status: out of memory'
    - 'call to cuMemAlloc returned error 2: Out of memory'
    - 'CUDA RT call "cudaMalloc(&a, bytes)" in line 37 of file main.cpp failed with out of memory (2).'
    - 'Kokkos ERROR: Cuda memory space failed to allocate 4.254 GiB (label="field").'
  near_misses: ['| WARNING: ran out of memory on GPU #0, skipping batch', 'Out of memory: Killed process 4242 (python)']

- id: nccl-out-of-gpu-memory
  category: gpu-oom
  title: NCCL found no GPU memory left for its buffers
  match:
    - 'Cuda failure (?:2 )?.{1,6}out of memory|HIP failure:? .{0,6}out of memory'
    - 'Failed to CUDA calloc (?:async )?\d+ bytes'
  specificity: 76
  traits: [standalone]
  explains: [nccl-unhandled-cuda-error, nccl-system-error, nccl-remote-error, peer-connection-closed, 'category:network', 'category:collective-hang', 'category:unknown']
  owner: code
  retry: no
  what: >-
    NCCL allocates buffers on the GPU the first time that a group or a pair of ranks communicates. The GPU was full
    by then. The "unhandled cuda error" and the peers' socket errors follow from this.
  why: NCCL cannot use memory that PyTorch has cached, so it can fail while PyTorch still has room.
  fixes:
    - Leave a GiB or two free with a smaller batch, or call torch.cuda.empty_cache() before the collective.
    - Check with nvidia-smi that each GPU has one rank and no stranger on it.
  lookalikes: [nccl-unhandled-cuda-error]
  aliases: [显存不足]
  sources: [nvidia-nccl-cu12 libnccl.so.2, public logs and code that quote the message]
  samples: ["NCCL WARN Cuda failure 'out of memory'", "Cuda failure 2 'out of memory'", 'NCCL WARN Failed to CUDA calloc 10485760 bytes']

- id: garbage-size-from-collective
  category: collective-hang
  title: A collective that had gone wrong returned an absurd size
  match: ['Tried to allocate more than 1EB memory']
  when: {frame: 'all_gather|(?:gather|broadcast|scatter|recv)_object|distributed_c10d'}
  specificity: 72
  traits: [victim, vague]
  confidence: medium
  owner: code
  retry: no
  what: >-
    Memory is not the problem. Object collectives first exchange sizes, and this rank read garbage as a size because
    that exchange timed out or was paired with a different collective.
  fixes: ['Make every rank call the same collectives in the same order. TORCH_DISTRIBUTED_DEBUG=DETAIL reports the first mismatch.']
  lookalikes: [absurd-allocation, collective-timeout]
  sources: [torch 2.5.1 libc10_cuda.so]
  samples: ['torch.OutOfMemoryError: CUDA out of memory. Tried to allocate more than 1EB memory.']

- id: absurd-allocation
  category: gpu-oom
  title: A corrupt size asked for more than an exabyte of GPU memory
  match: ['Tried to allocate more than 1EB memory']
  specificity: 70
  traits: [vague]
  confidence: medium
  owner: code
  retry: no
  what: No real tensor is this large. The size was computed from an overflowed, uninitialised or corrupted value.
  fixes: ['Print the sizes at {place|the failing line}, and look for an earlier fault or time-out. A smaller batch will not help.']
  lookalikes: [garbage-size-from-collective, illegal-access]
  sources: [torch 2.5.1 libc10_cuda.so]
  samples: ['RuntimeError: CUDA out of memory. Tried to allocate more than 1EB memory.']

- id: out-of-memory-behind-nvml-assert
  category: gpu-oom
  title: The GPU ran out of memory, and PyTorch failed while saying so
  match: ['NVML_SUCCESS == .{0,120}INTERNAL ASSERT FAILED at .{0,80}CUDACachingAllocator']
  specificity: 70
  confidence: medium
  owner: code
  retry: no
  what: >-
    To write its out-of-memory message, PyTorch asks NVML which processes are on the GPU. On a MIG slice, a Jetson or
    a restricted container that call fails, and this assertion replaces the message.
  fixes:
    - Treat it as out of memory. `nvidia-smi -L` shows the size of a MIG slice.
    - If it comes with the first tensor, unset expandable_segments, which also needs NVML.
  lookalikes: [nvml-version-mismatch, gpu-out-of-memory]
  aliases: [MIG]
  sources: [torch 2.5.1 libc10_cuda.so]
  samples: ['RuntimeError: NVML_SUCCESS == r INTERNAL ASSERT FAILED at "../c10/cuda/CUDACachingAllocator.cpp":995, please report a bug to PyTorch.']

- id: no-executable-batch-size
  category: gpu-oom
  title: Even the smallest batch ran out of GPU memory
  match: ['No executable batch size found']
  specificity: 66
  owner: code
  retry: no
  what: The automatic search lowered the batch after each out-of-memory error until it reached zero, and hid those errors.
  fixes: ['Turn off auto_find_batch_size to see the figures. Then shorten the inputs, or shard or quantise the model.']
  lookalikes: [gpu-out-of-memory]
  sources: [accelerate utils/memory.py]
  samples: ['RuntimeError: No executable batch size found, reached zero.']

- id: model-does-not-fit-device-map
  category: gpu-oom
  title: The model does not fit in the GPUs' free memory
  match:
    - 'Some modules are dispatched on the CPU or the disk'
    - 'trying to offload the whole model to the disk'
  specificity: 60
  confidence: medium
  owner: environment
  retry: elsewhere
  what: device_map="auto" measured the free GPU memory and put layers on the CPU or the disk, where this model cannot run.
  fixes: ['Free the GPU (in a notebook, an earlier copy of the model may hold it), add a GPU, or load in 4 bits.']
  sources: [transformers quantizers/quantizer_bnb_4bit.py, public job logs on GitHub]
  samples:
    - 'ValueError: Some modules are dispatched on the CPU or the disk. Make sure you have enough GPU RAM to fit the quantized model.'
    - 'ValueError: You are trying to offload the whole model to the disk. Please use the `disk_offload` function instead.'

- id: tf-out-of-memory
  category: gpu-oom
  title: TensorFlow ran out of GPU memory
  headline: TensorFlow ran out of GPU memory for a tensor of shape [{shape}]
  match:
    - 'OOM when allocating (?:temporary )?tensor (?:with|of) shape ?\[(?<shape>[\d, ]*)\](?!.*by allocator (?:cpu|mklcpu))'
    - 'ResourceExhaustedError.{0,160}failed to allocate memory|RESOURCE_EXHAUSTED: +failed to allocate memory|^failed to allocate memory$'
  specificity: 64
  owner: code
  retry: no
  what: TensorFlow's pool on the GPU had no room for this tensor. nvidia-smi cannot show this, since the pool is reserved whole at start-up.
  causes:
    - {id: batch, text: The batch's activations do not fit., fix: 'Lower the batch or image size, and evaluate in batches too.'}
    - {id: weights, text: 'One layer is huge, typically a Dense after Flatten.', fix: 'Pool before the Dense layer; model.summary() shows the parameter counts.'}
    - id: neighbour
      text: Another process held the GPU, so the pool is small.
      fix: End it, or set TF_FORCE_GPU_ALLOW_GROWTH=true in both.
      likely_when: {finding: memory-held-by-others}
  steps:
    - title: read the pool's size
      text: TensorFlow prints it at start-up, as "Created device ... with N MB memory".
      ask: Is it far below the size of the card?
      yes: [+neighbour, -batch, -weights]
      no: [-neighbour]
    - title: read the tensor's shape
      text: An activation starts with the batch size; a weight does not.
      inputs: [{name: dimensions, label: shape, initial: '{shape|}'}]
      results: [{label: size in float32, value: '{= ceil(product(dimensions) * 4 / 2^20)} MiB'}]
      ask: Is the first number your batch size, or the size of your data set?
      yes: [+batch, -weights]
      no: [+weights, -batch]
  lookalikes: [xla-out-of-memory]
  aliases: [ResourceExhaustedError, Keras, 显存不足]
  sources: [tensorflow-gpu 1.15.0, tensorflow 2.15.1 libtensorflow_cc.so]
  samples:
    - 'OOM when allocating tensor with shape[32,64,512,512] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc'
    - 'tensorflow.python.framework.errors_impl.ResourceExhaustedError: failed to allocate memory [Op:AddV2]'
  near_misses:
    - 'OOM when allocating tensor with shape[90000,90000] and type float on /job:localhost/replica:0/task:0/device:CPU:0 by allocator cpu'
    - 'Hint: If you want to see a list of allocated tensors when OOM happens, add report_tensor_allocations_upon_oom to RunOptions for current allocation info.'

- id: tf-copy-to-full-gpu
  category: gpu-oom
  title: TensorFlow had no GPU memory to copy an input into
  match: ['Dst tensor is not initialized']
  specificity: 64
  owner: code
  retry: no
  what: The destination is "not initialized" because allocating it failed. Passing a whole NumPy array to fit() copies all of it to the GPU.
  fixes: ['Feed batches from a generator, or build the tf.data.Dataset under `with tf.device("CPU")`.']
  lookalikes: [tf-out-of-memory]
  sources: [tensorflow 2.15.1 libtensorflow_cc.so]
  samples: ['InternalError: Dst tensor is not initialized.']

- id: xla-out-of-memory
  category: gpu-oom
  title: XLA ran out of GPU memory
  match:
    - 'Out of memory while trying to allocate'
    - 'Failed to allocate request for [\d.]+\w+ \(\d+B\) on device ordinal'
  specificity: 64
  owner: code
  retry: no
  what: A compiled function needs all its temporary buffers at once, and they did not fit in XLA's pool.
  why: JAX reserves 75% of the GPU at start-up and never goes beyond it, so this can happen with a quarter of the card free.
  causes:
    - {id: program, text: The computation is too large., fix: 'Lower the batch, use jax.checkpoint, donate the state buffers, or replace vmap with lax.map.'}
    - {id: pool, text: The pool is only a little too small., fix: Set XLA_PYTHON_CLIENT_MEM_FRACTION=0.95.}
    - {id: shared, text: Another framework or process took the GPU first., fix: 'If TensorFlow only loads data, call tf.config.set_visible_devices([], "GPU") before anything else.'}
  steps:
    - title: see who else reserves the GPU
      text: tf.data in the same process takes the GPU unless it is told not to.
      ask: Does TensorFlow, PyTorch or a second JAX process use this GPU?
      yes: [+shared, -program, -pool]
      no: [-shared]
    - title: try a larger pool
      text: Leave a little for cuDNN and NCCL, which allocate outside the pool.
      command: XLA_PYTHON_CLIENT_MEM_FRACTION=0.95 {your_command}
      ask: Does it run now?
      yes: [+pool, -program, -shared]
      no: [-pool, +program]
  lookalikes: [tf-out-of-memory]
  aliases: [JAX, RESOURCE_EXHAUSTED, XlaRuntimeError, 显存不足]
  sources: [jax-cuda12-pjrt 0.4.30]
  samples:
    - 'jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 8589934592 bytes.'
    - 'RESOURCE_EXHAUSTED: Failed to allocate request for 1.00GiB (1073741824B) on device ordinal 0'

- id: paddle-out-of-memory
  category: gpu-oom
  title: Paddle ran out of GPU memory
  headline: Paddle ran out of GPU memory when asked for {request}
  match:
    - 'Out of memory error on GPU (?:Virtual Memory )?\d+(?:\. Cannot allocate (?<request>[\d.]+ ?\w+))?'
  specificity: 66
  traits: [standalone]
  owner: code
  retry: no
  what: Paddle needed {request|more memory} on the GPU. The figure that "has been allocated" counts every process on the card.
  causes:
    - {id: full, text: The batch does not fit., fix: 'Lower the batch or input size. Evaluation often uses whole images, and needs a smaller batch than training.'}
    - {id: neighbour, text: Another process holds the GPU., fix: Choose a free GPU with CUDA_VISIBLE_DEVICES., likely_when: {finding: memory-held-by-others}}
  steps:
    - title: look at the GPU before the job starts
      text: A crashed run can leave workers behind that still hold their memory.
      command: nvidia-smi
      ask: Is much of it in use already?
      yes_when: {finding: memory-held-by-others}
      yes: [+neighbour, -full]
      no: [+full, -neighbour]
  lookalikes: [cudnn-tensor-too-large]
  aliases: [ResourceExhaustedError, 飞桨, 显存不足]
  sources: [paddlepaddle-gpu 2.6.2 libpaddle.so]
  samples:
    - 'Out of memory error on GPU 0. Cannot allocate 4.005859GB memory on GPU 0, 14.102GB memory has been allocated and available memory is only 1.68GB.'

- id: cupy-out-of-memory
  category: gpu-oom
  title: CuPy ran out of GPU memory
  match: ['Out of memory allocating [\d,]+ bytes \(allocated so far', 'OutOfMemoryError: out of memory to allocate \d+ bytes']
  specificity: 64
  owner: code
  retry: no
  what: '"Allocated so far" counts only CuPy''s own pool. If it is far below the card''s size, another library or process holds the rest.'
  fixes: ['Work in chunks or in float32. Each operator in an array expression makes a full temporary, so use out= or cupy.fuse.']
  aliases: [Chainer]
  sources: [public job logs on GitHub]
  samples:
    - 'cupy.cuda.memory.OutOfMemoryError: Out of memory allocating 8,000,000,000 bytes (allocated so far: 8,000,000,000 bytes).'
    - 'cupy.cuda.memory.OutOfMemoryError: out of memory to allocate 1048576 bytes (total 4194304 bytes)'

- id: device-bad-alloc
  category: gpu-oom
  title: This bad_alloc is GPU memory, not host memory
  match:
    - 'bad_alloc.{0,200}?(?:cudaErrorMemoryAllocation|out_of_memory)'
    - 'Memory allocation error on worker \d+'
  specificity: 67
  traits: [standalone]
  owner: code
  retry: no
  what: Thrust, RMM and XGBoost throw std::bad_alloc when cudaMalloc fails. More host RAM will not help.
  fixes:
    - In XGBoost, use QuantileDMatrix, or lower max_bin and max_depth.
    - In cuDF, read fewer columns, split the data into partitions, or set CUDF_SPILL=on.
  aliases: [RAPIDS, cuDF, thrust, XGBoost]
  sources: ['https://github.com/dmlc/xgboost/issues/8484', 'https://github.com/dmlc/xgboost/issues/8292']
  samples:
    - 'std::bad_alloc: cudaErrorMemoryAllocation: out of memory'
    - 'Memory allocation error on worker 0: Caching allocator'

- id: mxnet-out-of-memory
  category: gpu-oom
  title: MXNet ran out of GPU memory
  match: ['pooled_storage_manager\.h:\d+: (?:cudaMalloc|Memory allocation) (?:retry )?failed.{1,2}out of memory']
  specificity: 68
  traits: [standalone, asynchronous]
  owner: code
  retry: no
  what: MXNet queues operations, so the error comes out of a later asnumpy() or wait. A loop that never waits can queue many batches at once.
  fixes: ['Lower the batch, and wait once a step with mx.nd.waitall(). For varying shapes, set MXNET_GPU_MEM_POOL_TYPE=Round.']
  sources: [mxnet-cu112 libmxnet.so]
  samples: ['mxnet.base.MXNetError: [12:00:00] src/storage/./pooled_storage_manager.h:108: cudaMalloc failed: out of memory']

- id: other-accelerator-out-of-memory
  category: gpu-oom
  title: The accelerator ran out of memory
  match:
    - 'MPS backend out of memory'
    - 'ErrorOutOfDeviceMemory|CL_MEM_OBJECT_ALLOCATION_FAILURE|HSA_STATUS_ERROR_OUT_OF_RESOURCES'
    - 'not enough GPU video memory available|Ran out of memory in memory space hbm'
  specificity: 56
  traits: [standalone]
  confidence: medium
  owner: code
  retry: no
  what: Metal, DirectML, Vulkan, OpenCL, ROCm or a TPU refused an allocation. On an integrated GPU the memory is shared with everything else that runs.
  fixes: ['Lower the batch, image or context size, and close other programs that use the GPU.']
  sources: [Debian libhsa-runtime64 5.2, public bug reports on GitHub]
  samples:
    - 'RuntimeError: MPS backend out of memory (MPS allocated: 17.05 GB, other allocations: 1.02 GB, max allowed: 18.13 GB).'
    - 'HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.'
    - 'RuntimeError: Could not allocate tensor with 113246208 bytes. There is not enough GPU video memory available!'

- id: gpu-memory-exhausted
  category: gpu-oom
  title: The program says that GPU memory ran out
  match:
    - '(?i)\b(?:cuda|gpu|hip|vram|device)\w*\b.{0,60}\b(?:out of memory|OOM\b)'
    - '(?i)(?:not enough|insufficient|out of|ran out of|failed to allocate|cannot allocate) (?:free |available )?(?:gpu|cuda|device|video|v)[ -]?(?:memory|ram)'
    - '(?i)cudaMalloc\w*.{0,40}(?:fail|error)|显存不足'
    - '\bResourceExhaustedError\b|RESOURCE_EXHAUSTED: .*(?:allocat|memory)'
    - '(?i)\b(?:gpu|cuda|device|vram) memory allocation fail|UR_RESULT_ERROR_OUT_OF_(?:RESOURCES|DEVICE_MEMORY)|exceeds available Mamba cache blocks'
  specificity: 26
  confidence: medium
  what: The wording is the program's own, so it may be a guess made by a handler that catches every CUDA error.
  fixes: ['Watch nvidia-smi during a run. If the GPU fills, lower the batch or input size; if not, look at the error before this one.']
  lookalikes: [device-assert-triggered, gpu-out-of-memory]
  sources:
    - 'libcudart 13.0 cudaGetErrorString'
    - 'tensorflow 2.15.1 python/framework/errors_impl.py'
    - public logs and code that quote the message
  samples:
    - 'RuntimeError: CUDA failed with error out of memory'
    - 'RuntimeError: not enough GPU memory'
    - 'RuntimeError: cudaMalloc failed'
    - 'tensorflow.python.framework.errors_impl.ResourceExhaustedError: Graph execution error:'
    - 'RuntimeError: level_zero backend failed with error: 40 (UR_RESULT_ERROR_OUT_OF_RESOURCES)'
