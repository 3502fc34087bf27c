# Versions that break a model's types, devices or kernels.
table: combinations
rows:
  - pattern: 'result type Float can.t be cast to the desired output type'
    when: 'source ~ clamp_\(0, gain'
    text: This YOLO code clamps integer indices with a float bound, which PyTorch refuses from 1.12 on.
    fix: In the loss's build_targets, add .long() to each `gain = torch.ones(7, device=targets.device)`.
    source: https://github.com/WongKinYiu/yolov7/issues/35
    sample: "RuntimeError: result type Float can't be cast to the desired output type long int"
  - pattern: '"triu_tril_cuda_template" not implemented for .BFloat16'
    unless: torch_version >= 2.1
    text: PyTorch has had triu and tril for bfloat16 on the GPU only since 2.1.
    fix: Upgrade torch to 2.1 or later, or load the model in float16.
    command: python -m pip install -U 'torch>=2.1'
    source: https://github.com/pytorch/pytorch/issues/101932
    sample: "RuntimeError: \"triu_tril_cuda_template\" not implemented for 'BFloat16'"
  - pattern: '`\.to` is not supported for `4-bit` or `8-bit` bitsandbytes models'
    when: caller = accelerate
    unless: accelerate_version < 1.2
    text: accelerate 1.2 and later move a quantised model with .to(), which transformers refuses before 4.45.
    fix: Downgrade accelerate to 1.1, or upgrade transformers to 4.45 or later.
    command: python -m pip install 'accelerate<1.2'
    source: https://github.com/zai-org/GLM-4-Voice/issues/152
    sample: 'ValueError: `.to` is not supported for `4-bit` or `8-bit` bitsandbytes models.'
  - pattern: 'an illegal memory access was encountered'
    when: 'nccl >= 2.25 && nccl <= 2.26.2 && gpu ~ RTX 50\d\d|RTX PRO.*Blackwell'
    text: NCCL {nccl|2.26.2} faults in large collectives on RTX 50 and RTX PRO Blackwell cards.
    fix: Upgrade NCCL, although torch pins the older one.
    command: python -m pip install -U nvidia-nccl-cu12
    source: https://github.com/NVIDIA/nccl/issues/2418
    sample: 'RuntimeError: CUDA error: an illegal memory access was encountered'
