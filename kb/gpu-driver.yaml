# The driver is missing, too old or not working, or it shows no GPU.

- id: driver-too-old
  category: driver
  title: The NVIDIA driver is older than this build's CUDA needs
  match: ['The NVIDIA driver on your system is too old(?: \(found version (?<driver_version>\d+)\))?']
  specificity: 62
  owner: environment
  retry: elsewhere
  what: >-
    The framework brings its own CUDA, but the driver belongs to the machine. "Found version" is the newest CUDA that
    the driver knows: 11040 means 11.4. Installing another toolkit changes nothing.
  fixes:
    - &older-build Install a build for the CUDA major version that nvidia-smi shows, or update the NVIDIA driver. CUDA 11 needs driver 450, 12 needs 525, 13 needs 580.
  lookalikes: [driver-insufficient]
  aliases: [驱动版本过低, 驱动太旧]
  sources: [torch 2.5.1 libc10_cuda.so]
  samples: ['RuntimeError: The NVIDIA driver on your system is too old (found version 11040).']

- id: driver-insufficient
  category: driver
  title: The NVIDIA driver is missing, or too old for this program's CUDA
  match:
    - 'CUDA driver version is insufficient'
    - '\bcudaErrorInsufficientDriver(?!''[. ])|API call is not supported in the installed CUDA driver'
  specificity: 70
  traits: [standalone]
  explains: [nccl-unhandled-cuda-error]
  owner: environment
  retry: elsewhere
  what: CUDA says "insufficient" both when the driver is too old and when it finds none at all, as on a login node or in a container without GPUs.
  causes:
    - id: old
      text: The driver is older than the program's CUDA.
      fix: Update the NVIDIA driver, or without root install a build for the older CUDA version that nvidia-smi shows. CUDA 11 needs driver 450, 12 needs 525, 13 needs 580.
      likely_when: {finding: driver-too-old}
    - id: absent
      text: No driver is visible where the job runs.
      fix: Run on a GPU node, and start containers with --gpus all (Docker) or --nv (Apptainer).
      evidence:
        - {finding: no-driver, because: The machine shows no driver.}
        - {log: 'NVIDIA Driver was not detected|nvidia-smi: (?:command )?not found', because: The log says that there is no driver.}
  steps:
    - title: ask the driver
      text: Run this where the job runs, inside its container and allocation.
      command: nvidia-smi
      ask: Does it print a table of GPUs?
      yes_when: {finding: driver-too-old}
      no_when: {finding: no-driver}
      yes: [+old, -absent]
      no: [+absent, -old]
  lookalikes: [driver-too-old, no-driver]
  aliases: [驱动版本过低, 驱动不匹配]
  sources: [libcudart 13.0 cudaGetErrorString]
  samples:
    - 'RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version'
    - 'std::bad_alloc: cudaErrorInsufficientDriver: CUDA driver version is insufficient for CUDA runtime version'

- id: unsupported-ptx-version
  category: driver
  title: The driver is too old to compile this library's GPU code
  match:
    - 'PTX was compiled with an unsupported toolchain'
    - '\bcudaErrorUnsupportedPtxVersion(?!''[. ])|CUDA_ERROR_UNSUPPORTED_PTX_VERSION'
  specificity: 64
  traits: [standalone, gpu-status]
  confidence: medium
  owner: environment
  retry: elsewhere
  what: >-
    The library has no finished code for this GPU, so the driver had to compile its PTX. That PTX comes from a newer
    CUDA than the driver. Here the minor version counts too.
  fixes:
    - Update the NVIDIA driver until nvidia-smi shows a CUDA version at least as new as the one that built the library.
    - Without root, install or compile the library with a CUDA toolkit no newer than the one in nvidia-smi.
  lookalikes: [no-kernel-image, driver-too-old]
  sources:
    - libcudart 13.0 cudaGetErrorString
    - 'https://github.com/BachiLi/diffvg/issues/84'
    - 'https://github.com/WasmEdge/WasmEdge/issues/3125'
  samples: ['RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.', '[222] Call to cuLinkAddData results in CUDA_ERROR_UNSUPPORTED_PTX_VERSION']

- id: driver-lacks-function
  category: driver
  title: The driver's libraries lack a function that PyTorch looks up
  match: ['INTERNAL ASSERT FAILED at \S*c10/cuda/driver_api\.cpp']
  specificity: 60
  confidence: medium
  owner: environment
  retry: elsewhere
  what: PyTorch loads libcuda and NVML for expandable segments, and also to write an out-of-memory message. So an old driver can hide a full GPU behind this assertion.
  fixes:
    - Remove expandable_segments from PYTORCH_CUDA_ALLOC_CONF, or update the NVIDIA driver.
    - If it was not set, the GPU ran out of memory, so lower the batch size.
  lookalikes: [gpu-out-of-memory]
  sources: [torch 2.5.1 libc10_cuda.so]
  samples: ['RuntimeError: r.nvmlDeviceGetNvLinkRemoteDeviceType_ INTERNAL ASSERT FAILED at "../c10/cuda/driver_api.cpp":33']

- id: no-driver
  category: driver
  title: No NVIDIA driver is visible to the job
  match:
    - 'Found no NVIDIA driver on your system'
    - 'libcuda\.so(?:\.1)?: cannot open shared object file'
    - 'libnvidia-ml\.so(?:\.1)?: cannot open shared object file'
    - 'CUDA driver library cannot be found'
    - 'NVML Shared Library Not Found|NVMLError_DriverNotLoaded'
  specificity: 70
  owner: environment
  retry: elsewhere
  what: libcuda.so.1 and libnvidia-ml.so.1 come with the machine's driver. pip, conda and the CUDA toolkit do not supply them.
  causes:
    - id: node
      text: The job ran on a machine without an NVIDIA GPU, such as a login node.
      fix: Run where there is an NVIDIA GPU with its driver installed (under Slurm, ask with --gres=gpu:1), or set the program's device to "cpu".
      variants:
        - {when: {fact: platform = colab|kaggle}, fix: &notebook-gpu 'Give the notebook a GPU: in Colab under Runtime, Change runtime type; in Kaggle under Accelerator.'}
    - id: container
      text: The container was started without the GPUs.
      fix: Start the container with --gpus all (Docker, with the NVIDIA Container Toolkit) or --nv (Apptainer). A docker build step has no GPU.
      evidence:
        - {fact: platform = container, because: The job ran in a container.}
        - {frame: '^/(?:opt/conda|app|workspace)/', weight: hint, because: The paths are those of a container image.}
    - id: install
      text: The machine has a GPU but no driver.
      fix: Install the NVIDIA driver, or ask the administrator to.
      evidence: [{fact: os = windows, because: This is a Windows machine.}]
      variants:
        - {when: {fact: platform = wsl}, fix: 'Install the NVIDIA driver in Windows, not inside WSL, and put /usr/lib/wsl/lib on LD_LIBRARY_PATH.'}
        - {when: {fact: os = windows}, fix: 'Install the NVIDIA driver. An AMD or Intel GPU needs the program''s DirectML, ROCm or CPU mode instead.'}
  steps:
    - title: look for the card
      text: This works without a driver.
      command: lspci | grep -i nvidia
      ask: Is a card listed?
      yes: [-node]
      no: [+node, -container, -install]
    - title: ask outside the container
      text: A container gets the driver's libraries only when it is started with GPUs.
      command: nvidia-smi
      ask: Does it work on the host itself?
      yes: [+container, -install]
      no: [+install, -container]
  lookalikes: [no-gpu-visible, driver-not-responding]
  aliases: [没有驱动, 找不到驱动]
  sources: [torch 2.5.1 libc10_cuda.so, numba 0.60.0 cuda/cudadrv/driver.py, nvidia-ml-py pynvml.py]
  samples:
    - 'RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver'
    - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
    - 'OSError: libnvidia-ml.so.1: cannot open shared object file: No such file or directory'
    - 'CUDA driver library cannot be found.'
    - 'pynvml.NVMLError_LibraryNotFound: NVML Shared Library Not Found'

- id: no-gpu-visible
  category: driver
  title: The job can see no GPU
  match:
    - 'No (?:CUDA|HIP) GPUs are available'
    - 'no (?:CUDA|ROCm)-capable device is detected|Cuda driver error 100\b'
    - '\bcudaErrorNoDevice(?!''[. ])|CUDA_ERROR_NO_DEVICE|hipErrorNoDevice(?!''[. ])'
    - 'call to cuInit returned error 100\b'
  specificity: 62
  traits: [standalone]
  owner: environment
  retry: elsewhere
  what: The driver's library loaded, but it offers this process no GPU.
  causes:
    - &hidden
      id: hidden
      text: CUDA_VISIBLE_DEVICES is empty or names a GPU that is not there.
      fix: Set CUDA_VISIBLE_DEVICES=0, also where the script or its GPU option sets it to the number of its author's GPU.
      evidence: [{finding: devices-hidden, because: The variable hides every GPU.}]
    - &allocation
      id: allocation
      text: The job or container was given no GPU.
      fix: Ask for a GPU, with --gres=gpu:1 under Slurm or --gpus all for Docker.
      evidence:
        - {finding: no-device, because: The machine shows no GPU.}
        - {fact: platform = colab|kaggle, because: A hosted notebook starts without one.}
        - {fact: launcher = slurm|ray || platform = container, weight: hint, because: The job gets only the GPUs that it asks for.}
      variants:
        - {when: {fact: platform = colab|kaggle}, fix: *notebook-gpu}
        - {when: {fact: launcher = ray}, fix: 'Give the Ray task or actor a GPU with num_gpus=1; Ray empties CUDA_VISIBLE_DEVICES for the others.'}
    - &software
      id: software
      text: The framework is a CPU build, or needs a newer driver.
      fix: Install a GPU build of the framework for the CUDA major version that nvidia-smi shows.
      evidence:
        - {finding: driver-too-old, because: The driver is older than the build needs.}
        - {fact: torch_version ~ cpu, weight: certain, because: This PyTorch is a build for the CPU.}
      variants:
        - {when: {fact: framework = jax}, fix: Install JAX with its CUDA plug-in., command: "python -m pip install -U 'jax[cuda12]'"}
        - {when: {fact: framework = tensorflow}, fix: Install TensorFlow with its CUDA libraries., command: "python -m pip install 'tensorflow[and-cuda]'"}
        - {when: {fact: framework = paddle}, fix: Install paddlepaddle-gpu for the CUDA version that nvidia-smi shows.}
        - when: {message: 'Torch is not able to use GPU'}
          fix: Update the NVIDIA driver, then delete the venv folder so that a CUDA build of PyTorch is installed again. An AMD card needs --use-directml or --use-zluda, in the amdgpu fork.
        - when: {fact: framework = pytorch}
          fix: Reinstall PyTorch as a CUDA build, from its index for the CUDA major version that nvidia-smi shows; torch.version.cuda is None in a CPU build.
    - &broken
      id: broken
      text: The driver or the GPU has stopped working.
      fix: Restart the container if it had a GPU before, or else reboot the machine or use another node.
      likely_when: {finding: gpu-lost}
  steps: &no-gpu-steps
    - title: list the GPUs
      text: Run this where the job runs, inside its container and allocation.
      command: nvidia-smi -L
      ask: Is a GPU listed?
      no_when: {finding: no-driver}
      yes: [-allocation, -broken]
      no: [-hidden, -software]
    - title: look at the variable
      text: Scripts often set it themselves, to the number of their author's GPU.
      command: echo "[$CUDA_VISIBLE_DEVICES]"; grep -rn CUDA_VISIBLE_DEVICES --include='*.py' --include='*.sh' .
      ask: Is it set to nothing, or to a number that nvidia-smi does not list?
      yes_when: {finding: devices-hidden}
      yes: [+hidden, -software]
      no: [-hidden]
    - title: check the request
      text: Under Slurm, `scontrol show job ID` shows the GPUs among the job's TRES.
      ask: Was the job given a GPU?
      yes: [-allocation]
      no: [+allocation, -broken]
  lookalikes: [invalid-device-ordinal, no-driver]
  aliases: [torch.cuda.is_available, 找不到GPU, 没有可用的GPU, 检测不到显卡]
  sources:
    - torch 2.5.1 libc10_cuda.so
    - libcudart 13.0 cudaGetErrorString
    - 'https://github.com/xianlin7/SAMUS/issues/39'
    - 'https://github.com/thuml/Anomaly-Transformer/issues/74'
  samples:
    - 'RuntimeError: No CUDA GPUs are available'
    - 'RuntimeError: cuda runtime error (38) : no CUDA-capable device is detected at /pytorch/aten/src/THC/THCGeneral.cpp:50'
    - 'Call to cuInit results in CUDA_ERROR_NO_DEVICE (100)'
    - 'call to cuInit returned error 100: No device'

- id: framework-found-no-gpu
  category: driver
  title: The framework found no GPU to use
  match:
    - 'No supported gpu backend found|(?:CUDA|GPU)Accelerator.? can not run on your system'
    - 'But your machine only has: \[\]'
    - 'ProcessGroupNCCL is only supported with GPUs, no GPUs found'
    - 'no GPU resources available|No GPU found\. A GPU is needed'
    - 'Failed to infer device type|No accelerator \(CUDA'
    - '\b0 active drivers'
    - 'Cannot use GPU because there is no GPU detected'
    - 'Unable to initialize backend .(?:cuda|gpu|rocm)|Unknown backend:? .?(?:gpu|cuda)|No visible GPU devices'
    - 'CUDA is required but not available'
    - 'Cannot access accelerator device when none is available'
    - 'Device id must be less than GPU count.* GPU count is: 0\b'
  specificity: 54
  traits: [vague]
  confidence: medium
  owner: environment
  retry: elsewhere
  what: The framework asked CUDA for GPUs, got none, and does not pass on the reason.
  causes: &no-gpu-causes [*software, *allocation, *hidden, *broken]
  steps: *no-gpu-steps
  lookalikes: [no-gpu-visible, driver-too-old]
  sources:
    - pytorch-lightning
    - deepspeed launcher/runner.py
    - vllm 0.35.0
    - triton 3.1.0
    - paddlepaddle-gpu 2.6.2
    - jax 0.4.30
    - torch 2.5.1 (strings)
  samples:
    - 'MisconfigurationException: No supported gpu backend found!'
    - 'But your machine only has: []'
    - 'ValueError: ProcessGroupNCCL is only supported with GPUs, no GPUs found!'
    - 'RuntimeError: Unable to proceed, no GPU resources available'
    - 'RuntimeError: Failed to infer device type, please set the environment variable `VLLM_LOGGING_LEVEL=DEBUG`'
    - 'RuntimeError: 0 active drivers ([]). There should only be one.'
    - 'Cannot use GPU because there is no GPU detected on your machine.'
    - 'RuntimeError: Unable to initialize backend ''cuda'': FAILED_PRECONDITION: No visible GPU devices.'
    - 'RuntimeError: CUDA is required but not available for bitsandbytes.'
    - 'RuntimeError: Cannot access accelerator device when none is available.'
    - 'InvalidArgumentError: Device id must be less than GPU count, but received id is: 0. GPU count is: 0.'

- id: gpu-checkpoint-without-gpu
  category: driver
  title: A GPU checkpoint was loaded where PyTorch sees no GPU
  match: ['Attempting to deserialize object on a CUDA device but']
  specificity: 56
  traits: [vague]
  confidence: medium
  owner: environment
  retry: elsewhere
  what: >-
    The checkpoint is fine. If you meant to use the CPU, pass map_location="cpu". If not, that advice only hides the
    real problem, which is that the job has no working GPU.
  causes:
    - id: cpu
      text: The checkpoint was saved from a GPU, and this machine is meant to run without one.
      fix: Load it with torch.load(path, map_location="cpu"). If you expected a GPU, find out why torch.cuda.is_available() is False instead.
      evidence: [{fact: gpu, weight: against, because: The log shows a GPU.}]
    - *software
    - *hidden
    - *allocation
    - *broken
  steps: *no-gpu-steps
  lookalikes: [checkpoint-names-missing-gpu, driver-too-old]
  sources: [torch 2.5.1 serialization.py]
  samples: ['RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.']

- id: cuda-init-failed
  category: driver
  title: The driver is installed but CUDA could not start
  match:
    - 'CUDA unknown error - this may be due to'
    - 'CUDA driver initialization failed'
    - 'Unexpected error from (?:cuda|hip)GetDeviceCount'
    - 'Error at driver init'
  specificity: 50
  owner: machine
  retry: elsewhere
  what: CUDA failed before your code did anything with it. nvidia-smi can still work, since it does not need the nvidia_uvm module that CUDA does.
  causes:
    - id: module
      text: The driver is in a bad state, as after a suspend, an update or a GPU fault.
      fix: Reboot the machine, or with root reload the module with `rmmod nvidia_uvm && modprobe nvidia_uvm`. On a cluster, use another node.
      variants: [{when: {fact: os = windows}, fix: 'Reboot the machine, and update the NVIDIA driver if that does not help.'}]
    - {id: container, text: The container lacks the driver's device files., fix: Start a new container with the GPUs attached.}
    - {id: program, text: The program forked or changed its devices after using CUDA., fix: 'Set CUDA_VISIBLE_DEVICES before it starts, and use the spawn start method.'}
  steps:
    - title: try CUDA in a fresh process
      text: This prints the driver's own status, where 0 is success. `inquest explain NUMBER` says what another means.
      command: python -c "import ctypes; print(ctypes.CDLL('libcuda.so.1').cuInit(0))"
      ask: Does it print 0?
      yes: [+program, -module, -container]
      no: [-program]
    - title: try outside the container
      text: Answer no if you use none.
      ask: Does the same command print 0 on the host?
      yes: [+container, -module]
      no: [+module, -container]
  lookalikes: [cuda-initialization-error, gpu-lost]
  aliases: [nvidia_uvm, cuInit, 初始化失败]
  sources:
    - torch 2.5.1 libc10_cuda.so
    - numba 0.60.0 cuda/cudadrv/driver.py
    - 'https://github.com/ollama/ollama/issues/5453'
  samples:
    - 'RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment, e.g. changing env variable CUDA_VISIBLE_DEVICES after program start.'
    - 'RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu.'
    - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error?'
    - 'numba.cuda.cudadrv.error.CudaSupportError: Error at driver init:'

- id: cuda-start-up-error
  category: driver
  title: CUDA failed while it was counting the GPUs
  match: ['already set an error\? Error (?:2|101|304|500|801): ']
  specificity: 66
  confidence: medium
  owner: machine
  retry: elsewhere
  what: >-
    The number at the end is the driver's status at start-up, before any tensor exists. So "out of memory" here is not
    about your model, and "invalid device ordinal" is not about your index.
  fixes:
    - &docker-desktop
      when: {message: 'Error 500: '}
      fix: Update Docker Desktop, or the NVIDIA Container Toolkit, which is too old for driver 555 and later under WSL.
    - {fix: 'Make CUDA_VISIBLE_DEVICES name only working GPUs, each once. If nvidia-smi shows an error for one, reboot.', when: {message: 'Error 101: '}}
    - {fix: 'Show the job fewer GPUs with CUDA_VISIBLE_DEVICES=0 (WSL can fail with four), and lift any address-space limit (ulimit -v).', when: {message: 'Error 2: '}}
    - {fix: 'Run outside the sandbox or seccomp profile that keeps the driver from its system calls.', when: {message: 'Error 304: '}}
    - Reboot the machine or use another node, and check that the driver fits the GPU.
  lookalikes: [invalid-device-ordinal, cuda-init-failed]
  sources:
    - torch 2.5.1 libc10_cuda.so
    - 'https://github.com/jhj0517/Whisper-WebUI/issues/279'
    - 'https://github.com/mlcommons/ck/issues/916'
  samples: ['Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 2: out of memory']

- id: operation-not-supported
  category: driver
  title: This driver or platform lacks a CUDA feature that the job uses
  match:
    - '(?:CUDA|driver|HIP) (?:runtime )?error(?: \(\d+\) )?: operation not supported(?! on)|Cuda failure (?:801 )?.operation not supported'
    - 'CUDA_ERROR_NOT_SUPPORTED|\bcudaErrorNotSupported(?!'')|have valid Grid license|OS call failed or operation not supported on this OS'
  specificity: 50
  traits: [gpu-status]
  explains: [nccl-unhandled-cuda-error]
  confidence: medium
  owner: environment
  retry: elsewhere
  what: Virtual GPUs, MIG slices, WSL and Windows each lack some features, such as virtual memory mapping or sharing GPU tensors between processes.
  fixes:
    - {fix: 'Start ComfyUI with --disable-cuda-malloc, which turns off the cudaMallocAsync allocator.', when: {fact: tool = comfyui}}
    - {fix: 'Set num_workers=0, or keep the tensors on the CPU until they have left the worker.', when: {frame: '_share_cuda_|_new_shared_cuda|[/\\]multiprocessing[/\\]reductions\.py'}}
    - {fix: 'Remove expandable_segments and backend:cudaMallocAsync from PYTORCH_CUDA_ALLOC_CONF.', unless: {fact: framework != pytorch}}
    - On a virtual GPU, check the driver and the licence in `nvidia-smi -q`.
  sources:
    - libcudart 13.0 cudaGetErrorString
    - 'https://github.com/Comfy-Org/ComfyUI/issues/1150'
    - 'https://github.com/Comfy-Org/ComfyUI/issues/940'
  samples: ['RuntimeError: CUDA error: operation not supported', 'RuntimeError: CUDA error: OS call failed or operation not supported on this OS']

- id: cuda-unknown-error
  category: driver
  title: The driver failed without giving a reason
  match:
    - '(?:CUDA|[Cc]uda)\b.{0,30}[:)''] +unknown error'
    - '\bcudaErrorUnknown(?!'')|CUDA_ERROR_UNKNOWN|vs\. 0\) +unknown error|cuInit failed: unknown error'
  specificity: 46
  traits: [standalone, gpu-status, vague]
  explains: [nccl-unhandled-cuda-error]
  confidence: low
  owner: machine
  retry: elsewhere
  what: >-
    At start-up this usually means a driver in a bad state, as after a suspend. In the middle of a run it usually
    means that the GPU was reset or lost. Under WSL and Windows it can also be memory running out.
  fixes:
    - {fix: 'Lower the batch size, since Windows and WSL report a full GPU in this way too.', when: {fact: activity = forward|backward && os = windows || activity = forward|backward && platform = wsl}}
    - Reboot the machine, or with root reload the nvidia_uvm module, and then run the job again.
    - {fix: Look for Xid lines from the time of the failure., command: dmesg -T | grep -i xid}
  lookalikes: [xid-off-the-bus, cuda-init-failed]
  aliases: [未知错误]
  sources: [libcudart 13.0 cudaGetErrorString]
  samples: ['RuntimeError: CUDA error: unknown error', 'Check failed: error == cudaSuccess (30 vs. 0)  unknown error']

- id: gpu-unavailable
  category: driver
  title: The program needs a GPU and found none
  match:
    - 'Check failed: num_(?:cuda_devices|gpus) > 0'
    - '(?i)\b(?:cuda|gpus?)(?::\d+| devices?)? (?:is |are )?(?:not available|unavailable|not (?:found|detected))'
    - '(?i)\bno (?:\w+ )?(?:cuda|gpus?)(?:[ -]capable)?(?: devices?| gpus?)? (?:is |are |was |were )?(?:found|available|detected)'
    - 'Torch is not able to use GPU|torch\.cuda\.is_available\(\)(?: should be True but)? is False'
    - '(?i)\brequires (?:a |at least one )(?:cuda[ -]\w+ )?(?:gpu|cuda device)\b|can only be used on CUDA (?:or \w+ )?devices'
    - 'GPUs requested but none are available|GPU is required to (?:quantize|run)|No GPU or Intel XPU found|no visible CUDA devices on this machine|cuda driver can.t be loaded|can only be used with a GPU'
    - '(?i)\b(?:gpu|cuda) (?:acceleration|support) (?:is )?(?:not available|unavailable)(?! for)|Error: (?:an? )?(?:cuda|gpu)(?: gpu| device)? (?:is )?required(?:$|[.,;:]| for| to| but)'
  specificity: 27
  traits: [vague]
  confidence: medium
  owner: environment
  retry: elsewhere
  what: The program's own check failed. Such a check says no for any reason, from a missing driver to a CPU-only build.
  causes: *no-gpu-causes
  steps: *no-gpu-steps
  lookalikes: [no-gpu-visible]
  sources:
    - transformers 4.46.3 quantizers/quantizer_gptq.py
    - pytorch_lightning 2.6.6
    - 'https://github.com/lshqqytiger/stable-diffusion-webui-amdgpu/issues/480'
  samples:
    - 'Check failed: num_cuda_devices > 0 (0 vs. 0)'
    - 'AssertionError: CUDA unavailable, invalid device 0 requested'
    - 'RuntimeError: No GPU found'
    - 'RuntimeError: Torch is not able to use GPU'
    - 'ValueError: fp16 mixed precision requires a GPU'
    - 'RuntimeError: GPU is required to quantize or run quantize model.'
    - 'RuntimeError: GPU acceleration not available'

- id: gpu-expected
  category: driver
  title: The program counted on a GPU, and the framework sees none
  match:
    - '^AssertionError\b'
    - '^IndexError: list index out of range'
  when:
    frame: '\bassert (?:torch\.)?cuda\.is_available\(\)|set_memory_growth\(\w+\[0\]'
  specificity: 24
  traits: [vague]
  confidence: medium
  owner: environment
  retry: elsewhere
  what: >-
    The check at {place|this line} found no GPU. The job was given none, the driver is missing, or
    the framework is a build for the CPU.
  causes: *no-gpu-causes
  steps: *no-gpu-steps
  lookalikes: [torch-cpu-build]
  sources: [output of CPython 3.11]
  samples:
    - 'AssertionError'
    - 'IndexError: list index out of range'

- id: torch-cuda-init-warning
  category: driver
  title: PyTorch could not start CUDA, and sees no GPU
  match: ['CUDA initialization: (?<reason>[^.(]{1,80})']
  specificity: 78
  traits: [clue, costly]
  explains:
    - framework-found-no-gpu
    - gpu-checkpoint-without-gpu
    - gpu-unavailable
    - bfloat16-needs-ampere
    - half-on-cpu
    - more-gpus-than-present
    - gpu-expected
  owner: environment
  retry: elsewhere
  what: >-
    torch.cuda.is_available() is False for the reason in this warning. Code that falls back to the CPU goes on, many
    times more slowly; other code fails later with a message that hides this one.
  fixes:
    - {fix: *older-build, when: {message: 'too old'}}
    - *docker-desktop
    - {fix: 'Install nvidia-fabricmanager in exactly the driver''s version, and start its service.', when: {message: 'Error 802: '}}
    - when: {message: 'Error 80[34]: '}
      fix: Reboot if nvidia-smi reports a version mismatch. In a container, update the host's driver or use an image for its older CUDA.
    - {fix: 'Run where there is an NVIDIA driver, and start containers with --gpus all.', when: {message: 'Found no NVIDIA driver'}}
    - unless: {message: 'too old|Error (?:500|80[234]): |Found no NVIDIA driver'}
      fix: Reboot the machine, or with root reload the module with `rmmod nvidia_uvm && modprobe nvidia_uvm`. On a cluster, use another node.
  lookalikes: [driver-too-old, cuda-init-failed]
  aliases: [CPU fallback, 没有用GPU]
  sources: [torch 2.5.1 libc10_cuda.so]
  samples: ['UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 11040).']

- id: cuda-init-fallback
  category: driver
  title: CUDA did not start, so the job runs on the CPU
  match:
    - 'failed call to (?:cuInit|hipInit)'
    - 'ggml_cuda_init: failed to initialize (?:CUDA|ROCm)'
    - 'does not match DSO version'
  specificity: 78
  traits: [clue, costly]
  explains:
    - framework-found-no-gpu
    - gpu-unavailable
    - tf-no-such-device
    - tensorflow-placement
    - gpu-expected
  owner: environment
  retry: elsewhere
  what: The library could not reach a GPU and carries on without one. That is harmless where it only loads data or writes logs, and many times slower where it computes.
  fixes:
    - {fix: 'Reboot the machine, so that the updated driver''s kernel module is loaded.', when: {message: 'DSO version|SYSTEM_DRIVER_MISMATCH'}}
    - {fix: 'Reload the driver''s module with `sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm`, or reboot.', when: {message: 'unknown error|CUDA_ERROR_UNKNOWN'}}
    - {fix: *older-build, when: {message: 'driver version is insufficient'}}
    - 'If you expected a GPU, make it visible: unset CUDA_VISIBLE_DEVICES, and start or restart the container with --gpus all.'
    - If a container loses its GPU after a while, set native.cgroupdriver=cgroupfs in Docker's daemon.json.
  lookalikes: [no-gpu-visible]
  aliases: [CPU fallback, 没有用GPU]
  sources:
    - tensorflow 2.15.1 libtensorflow_cc.so
    - 'https://github.com/ollama/ollama/issues/4604'
    - 'https://github.com/ollama/ollama/issues/4726'
  samples:
    - 'failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected'
    - 'ggml_cuda_init: failed to initialize CUDA: unknown error'
    - 'kernel version 470.57.2 does not match DSO version 470.82.0 -- cannot find working devices in this configuration'

- id: llama-without-gpu
  category: none
  title: llama.cpp is running on the CPU, though layers were asked for on the GPU
  match: ['(?:no usable GPU found|not compiled with GPU offload support), --(?:n-)?gpu-layers option will be ignored']
  specificity: 75
  traits: [harmless, costly]
  owner: environment
  what: This build has no GPU backend, or its backend found no device. The model runs all the same, many times more slowly.
  fixes:
    - Rebuild llama.cpp with CUDA (cmake -B build -DGGML_CUDA=ON), or reinstall llama-cpp-python with CMAKE_ARGS=-DGGML_CUDA=on and --no-cache-dir.
  lookalikes: [cuda-init-fallback]
  aliases: [CPU fallback, GPU not used, n_gpu_layers, 没有用GPU]
  sources: ['https://github.com/ggml-org/llama.cpp/issues/9153', 'https://github.com/abetlen/llama-cpp-python/issues/1723']
  samples:
    - 'warning: no usable GPU found, --gpu-layers option will be ignored'
    - 'warning: not compiled with GPU offload support, --gpu-layers option will be ignored'

- id: ollama-without-gpu
  category: none
  title: Ollama found no GPU, and runs its models on the CPU
  match: ['no compatible GPUs were discovered']
  specificity: 74
  traits: [harmless, costly]
  owner: environment
  what: Ollama looks for GPUs when its server starts. With OLLAMA_DEBUG=1 the lines before this one say why each was left out.
  fixes:
    - when: {log: 'amdgpu is not supported|no suitable rocm found'}
      fix: Install Ollama's ROCm build, and for an unsupported Radeon set HSA_OVERRIDE_GFX_VERSION (10.3.0 for RX 6000) in the server's environment.
    - unless: {fact: os = windows}
      fix: Reload the driver's module with `sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm`, and restart Ollama. In Docker, start it with --gpus all.
    - Update the GPU's driver and Ollama, and unset CUDA_VISIBLE_DEVICES in the server's environment.
  lookalikes: [cuda-init-fallback]
  aliases: [CPU fallback, GPU not used, 没有用GPU]
  sources: ['https://github.com/ollama/ollama/issues/8674', 'https://github.com/ollama/ollama/issues/5453']
  samples: ['msg="no compatible GPUs were discovered"']
