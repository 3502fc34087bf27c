# What people see a job do, the words that they use for it, and the entries behind it, commonest first.
# A query's words go to the first row and the first phrase that has them, so longer phrases come first.
table: symptoms
rows:
  - name: Stuck
    gist: it runs, and nothing happens
    check: >-
      Run `py-spy dump --pid PID` for each process. Where most ranks wait in a collective, the one that is somewhere
      else is the cause. If all wait in the first collective, rerun with NCCL_DEBUG=INFO, and then with
      NCCL_P2P_DISABLE=1.
    words: >-
      hang, hung, freeze, training frozen, job frozen, process frozen, stall, deadlock, no progress, not progressing, no output, never finishes,
      never ends, never starts, waits forever, not responding, stops responding, unresponsive,
      卡住不动, 卡住, 卡死, 卡在, 不动, 挂起, 死锁, 无响应, 没反应, 没有反应, 假死
    entries: >-
      collective-timeout, ranks-never-joined, collective-mismatch, store-connect-timeout, dataloader-timeout,
      nccl-cannot-connect, gloo-timeout, watchdog-stuck, engine-step-timeout, file-lock-failed, waiting-for-input,
      hub-unreachable, file-server-lost, old-torch-first-call-warning, horovod-stalled, xla-rendezvous-timeout
  - name: Slow
    gist: it works, but takes too long
    check: >-
      Watch `nvidia-smi -l 1`. No memory in use means that the job is on the CPU. Memory in use with little load means
      that the GPU waits for data, for offloaded weights or for other ranks.
    words: >-
      slower, slowly, slowdown, sluggish, takes forever, takes too long, low throughput, poor performance,
      low gpu utilization, low gpu utilisation, low gpu usage, gpu utilization low, gpu utilisation low, gpu usage low,
      利用率低, 速度慢, 太慢, 变慢, 缓慢, 慢
    entries: >-
      torch-without-gpu, weights-offloaded, slower-kernel-used, loader-worker-count, dynamo-recompile-limit,
      nccl-no-infiniband, kv-cache-pressure, tensorflow-without-gpu, onnxruntime-without-gpu, jax-without-gpu,
      allocator-pool-retry, dynamo-fell-back, ddp-performance-notes, old-torch-first-call-warning
  - name: Killed
    gist: it ended without a traceback
    check: >-
      Look up the exit status, as in `inquest explain exit 137`. Under Slurm, `sacct -j JOB -o State,ExitCode,MaxRSS`
      tells a memory limit from a time limit. A bare "Killed" is nearly always the host's memory, not the GPU's.
    words: >-
      died, dies, disappeared, vanished, no traceback, without traceback, no error message, without error,
      without any error, exits silently, silently exits, stops silently,
      被杀死, 被杀掉, 被杀, 杀死, 被 kill, 自动退出, 突然退出, 闪退, 没有报错, 无报错, 挂掉
    entries: >-
      shell-killed, child-sigkill, slurm-oom-kill, dataloader-worker-killed, kernel-died, slurm-time-limit,
      terminal-hangup, container-oom-killed, kernel-oom-kill, shell-segfault, slurm-preempted, job-cancelled,
      launcher-signalled, ray-node-out-of-memory, slurm-node-failure
  - name: NaN
    gist: the loss or the output blows up
    check: >-
      Read the loss before the first NaN. A climb means too high a learning rate. A jump from a normal value means a
      bad batch or an overflow of float16, and NaN from the first step means the data or the loss's formula.
    words: >-
      nans, not a number, explode, explosion, diverge, divergence, blows up, blew up, loss spike, loss inf,
      loss infinite, loss increases, loss goes up, black image, 梯度爆炸, 损失爆炸, 爆炸, 发散, 不收敛, 黑图
    entries: >-
      loss-not-finite, loss-diverged, loss-stays-nan, stopped-on-nan, loss-scale-floor,
      sampling-from-nan, backward-returned-nan, check-numerics,
      bce-input-out-of-range, distribution-parameter-invalid, nan-reached-host-code, loss-scale-lowered,
      rank-found-nan, simulation-unstable
  - name: Memory grows
    gist: it fills up as the job goes on
    check: >-
      On the GPU, look for a loss or an output that is kept without .item() or .detach(), and for evaluation outside
      torch.no_grad(). On the host, try num_workers=0: each worker slowly copies a dataset that is held in Python lists.
    words: >-
      memory leak, leaks memory, leak, memory increases, memory usage grows, memory usage increases, memory climbs,
      ram grows, ram increases, vram grows, vram increases, 内存泄漏, 内存泄露, 显存泄漏, 显存泄露, 泄漏, 泄露,
      内存一直涨, 显存一直涨, 内存增长, 显存增长, 越来越大, 不断增加, 不断增长, 持续增长, 一直增加
    entries: >-
      gpu-out-of-memory, shell-killed, dataloader-worker-killed, slurm-oom-kill, child-sigkill, shared-memory-full,
      ray-node-out-of-memory, too-many-open-files
  - name: Out of memory
    gist: on the GPU or on the host
    check: >-
      First tell which memory. A message that names CUDA or a GPU means the card's. "Killed", exit status 137 and
      MemoryError mean the host's, and a bus error means /dev/shm.
    words: >-
      oom, not enough memory, insufficient memory, memory full, out of vram, not enough vram, vram full, out of ram,
      not enough ram, ram full, 显存不足, 显存不够, 显存溢出, 显存爆, 显存满, 爆显存, 内存不足, 内存不够, 内存溢出, 内存爆, 内存满, 爆内存
    entries: >-
      gpu-out-of-memory, cuda-out-of-memory, shell-killed, slurm-oom-kill, vllm-kv-cache-too-small, tf-out-of-memory,
      xla-out-of-memory, ggml-out-of-memory, paddle-out-of-memory, cpu-allocation-failed, memory-error,
      dataloader-worker-killed, shared-memory-full, cublas-alloc-failed, nccl-out-of-gpu-memory, paging-file-too-small,
      container-oom-killed, ray-node-out-of-memory, onnxruntime-arena-full, tensorrt-out-of-memory, cupy-out-of-memory,
      sglang-static-memory, mxnet-out-of-memory
  - name: GPU not used
    gist: the job runs on the CPU
    check: >-
      Run `nvidia-smi` where the job runs. If it fails, the driver or the container is at fault. If it lists the GPU,
      the framework is a build for the CPU or for a newer driver, or CUDA_VISIBLE_DEVICES hides the card.
    words: >-
      not using gpu, not use gpu, t use gpu, t using gpu, gpu t used, gpu unused, gpu idle, gpu not detected,
      gpu not found, gpu not available, gpu not recognized, gpu not recognised, not detect gpu, t detect gpu, not see gpu,
      t see gpu, cannot see gpu, cannot find gpu, t find gpu, no gpu, cuda not available, cuda unavailable, available false,
      available returns false, runs on cpu, running on cpu, uses cpu, using cpu, falls back to cpu,
      没有使用 GPU, 没有用 GPU, 没用 GPU, 不使用 GPU, 无法使用 GPU, 用不 GPU, 不能用 GPU, 找不到 GPU, 检测不到 GPU, 识别不到 GPU,
      GPU 不可用, 找不到显卡, 检测不到显卡, 识别不到显卡, 用不显卡, 没有用显卡, 只用 CPU
    entries: >-
      torch-without-gpu, torch-cpu-build, no-gpu-visible, driver-too-old, tensorflow-without-gpu,
      ollama-without-gpu, llama-without-gpu,
      onnxruntime-without-gpu, jax-without-gpu, no-driver, torch-cuda-init-warning, nvml-version-mismatch,
      container-gpu-runtime, container-lost-gpu, lightning-without-gpu, bitsandbytes-without-gpu, paddle-without-gpu,
      cuda-init-fallback, built-without-gpu
  - name: Disk full
    gist: nothing more can be written
    check: >-
      Run `df -h PATH` and `df -i PATH` on the path that failed, and `quota -s`. Caches under ~/.cache, /tmp and
      /dev/shm fill up although the output folder has room.
    words: >-
      out of disk space, out of disk, out of space, no disk space, no space, not enough space, not enough disk, storage full,
      磁盘已满, 磁盘满, 硬盘满, 盘满, 磁盘空间不足, 空间不足, 空间不够, 没有空间
    entries: >-
      disk-full, disk-quota, checkpoint-write-failed, shared-memory-full, no-temporary-folder,
      ephemeral-storage-evicted, write-cut-short
  - name: Wrong versions
    gist: the GPU, driver and builds do not fit
    check: >-
      Compare the GPU and the CUDA version that `nvidia-smi` prints with the framework's build. `inquest explain RTX 5090`
      or `inquest explain torch 2.5` lists what goes together.
    words: >-
      wrong cuda version, cuda version mismatch, cuda version incompatible, incompatible version, gpu not supported,
      unsupported gpu, gpu too new, gpu too old, new gpu, 5090, 5080, 5070, 5060, 版本不匹配, 版本不兼容, 版本不对, 显卡不支持, 不支持显卡
    entries: >-
      no-kernel-image, torch-architecture-warning, driver-too-old, driver-insufficient, toolkit-differs-from-torch,
      cuda-library-not-found, undefined-symbol, torchvision-mismatch, cudnn-version-conflict, unsupported-ptx-version,
      nvcc-unknown-architecture, nvml-version-mismatch, numpy-abi, import-name-missing
