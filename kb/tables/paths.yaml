# Which frames are not the user's code (library), and which paths only existed where a package was
# built (builder). Patterns see the path with forward slashes. py-spy prints paths from the package on,
# so its libraries are known by name (package).
table: paths
rows:
  - {kind: library, pattern: '(?:site|dist)-packages/', sample: /venv/lib/python3.11/site-packages/torch/nn/modules/module.py}
  - {kind: library, pattern: '/lib(?:64)?/(?:python|pypy)[\d.]+t?/', sample: /usr/lib/python3.12/threading.py}
  - {kind: library, pattern: '(?i)(?:python[\w.-]*|conda\d?|miniforge\d?|envs/[^/]+)/lib/', sample: 'C:/Python310/lib/runpy.py'}
  - {kind: library, pattern: '^<(?!ipython-input|stdin|python-input|command-|cell)', sample: '<frozen runpy>'}
  - {kind: library, pattern: '/(?:bin|Scripts)/[\w-]+(?:\.(?i:exe)/__main__\.py|-script\.py)?$', sample: /opt/venv/bin/torchrun}
  - {kind: library, pattern: '\.(?:pyx|pxi|pxd)$|\.egg/|\.runfiles/', sample: h5py/h5f.pyx}
  - {kind: library, pattern: '/torchinductor_|/__autograph_generated_|/\.triton/|/torch_compile_cache/|^code/__torch__', sample: /tmp/torchinductor_ada/3t/c3t.py}
  - {kind: library, pattern: '/huggingface/modules/|/torch/hub/|/\.vscode[\w-]*/extensions/|/helpers/pydev/|/pydevd', sample: /home/ada/.cache/huggingface/modules/transformers_modules/m.py}
  - {kind: library, pattern: '^(?:torch|threading\.py|multiprocessing|runpy\.py|asyncio|importlib)(?:/|$)', sample: torch/nn/modules/module.py}
  - {kind: library, pattern: '^/sgl-workspace/(?:sglang/python/sglang|aiter/aiter)/|^/vllm-workspace/vllm[\w-]*/vllm\w*/|/pip_prebundle/|/unsloth_compiled_cache/', sample: /sgl-workspace/sglang/python/sglang/srt/managers/scheduler.py}
  - {kind: library, pattern: '/python/mxnet/', sample: /home/ada/mxnet/python/mxnet/base.py}
  - {kind: builder, pattern: '/opt/conda/conda-bld/[^/\s]+/work', sample: /opt/conda/conda-bld/pytorch_1525796793591/work/torch/lib/THC/THCStorage.cu}
  - {kind: builder, pattern: '/home/conda/feedstock_root/build_artifacts', sample: /home/conda/feedstock_root/build_artifacts/libtorch_1/work/pair.cc}
  - {kind: builder, pattern: '/tmp/pip-(?:req-build|install)-[^/\s]+', sample: /tmp/pip-req-build-c2_g4c3l/torchvision/csrc/cuda/nms_cuda.cu}
  - {kind: builder, pattern: '(?<![\w.])/(?:pytorch(?=/(?:aten|torch|c10|third_party)/)|paddle(?=/paddle/))', sample: /pytorch/aten/src/THC/THCTensorIndex.cu}
  - {kind: rank, pattern: '/attempt_\d+/(?<local_rank>\d+)/std(?:err|out)\.log', sample: logs/none_x/attempt_0/2/stderr.log}
  - {kind: rank, pattern: '(?:workerlog\.|(?<![a-z])rank[-_.]?)(?<rank>\d+)(?:[^/\d][^/]*|/std(?:err|out)[^/]*)?$', sample: log/workerlog.2}
  - {kind: attempt, pattern: '/(?:inquest-run-|\.earlier/)(?<attempt>\d+)/[^/]+$', sample: inquest-77/inquest-run-2/rank0.log}
  - {kind: attempt, pattern: '/attempt_(?<attempt>\d+)/', sample: logs/none_x/attempt_1/2/stderr.log}
  - {kind: package, pattern: '^(?:transformers|accelerate|deepspeed|datasets|diffusers|trl|peft|(?:pytorch_)?lightning\w*|megatron/core|vllm|sglang|ray|horovod|jax|tensorflow|keras|triton|torch(?:vision|audio|data|metrics)|numpy|pandas|pyarrow|PIL|h5py|tqdm|wandb|fsspec|filelock|requests|urllib3|boto(?:3|core)|huggingface_hub|safetensors|webdataset|hydra|click|fire|absl)/', sample: transformers/trainer.py}
  - {kind: package, pattern: '^(?:(?:selectors|queue|socket|ssl|subprocess|contextlib|functools|pickle|shutil|pathlib|os|gzip|zipfile|tarfile)\.py$|(?:concurrent/futures|logging|http|urllib|json)/)', sample: selectors.py}
