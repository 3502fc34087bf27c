# Commands that belong to one framework or system. Where `unless` holds, the guide leaves such a command out.
table: commands
rows:
  - {pattern: '\btorch\b|PYTORCH_|\bTORCH|torchrun', unless: framework != pytorch, sample: "python -c 'import torch'"}
  - {pattern: '\btensorflow\b|\btf\.|\bTF_(?!CPP)', unless: framework != tensorflow, sample: TF_FORCE_GPU_ALLOW_GROWTH=true}
  - {pattern: '\bjax\b|\bJAX_|XLA_PYTHON_', unless: framework != jax, sample: XLA_PYTHON_CLIENT_PREALLOCATE=false}
  - {pattern: '\bpaddle|\bFLAGS_', unless: framework != paddle, sample: FLAGS_allocator_strategy=auto_growth}
  - {pattern: '\bpython\b|\bpip\b', unless: tool = ollama && !python, sample: python -m pip list}
  - {pattern: '\b(?:dmesg|ldconfig|ldd|ulimit|journalctl|systemctl|modprobe|lspci|sacct|scontrol|sbatch|strace|gdb|apt(?:-get)?|nm|readelf|strings|lsof|fuser)\b|LD_(?:LIBRARY_PATH|PRELOAD)|/dev/(?:shm|nvidia)|/proc/|/sys/|\b(?:df|du|free) -', unless: os = windows, sample: dmesg -T}
