# What the frames of a failure tell. A pattern sees "file function source", with forward slashes in the file.
# Where a fact takes one value, the first row that matches gives it.
table: facts
rows:
  - {in: frame, fact: os, value: windows, pattern: '^[A-Za-z]:/|/Lib/site-packages/', sample: 'C:/work/run.py main x'}
  - {in: frame, fact: os, value: macos, pattern: '^/(?:Users|opt/homebrew|Library|Applications)/', sample: /Users/ada/run.py main x}
  - {in: frame, fact: os, value: linux, pattern: '^/(?!tmp/ipy)[a-z]', sample: /home/ada/run.py main x}
  - {in: frame, pattern: '/lib(?:64)?/python(?<python>\d\.\d+)', sample: /venv/lib/python3.11/site-packages/torch/x.py f x}
  - {in: frame, pattern: '\.cpython-\d+m?-(?<cpu>x86_64|aarch64)', sample: /x/_C.cpython-310-x86_64-linux-gnu.so f x}
  - {in: frame, fact: package, pattern: '-packages/(?<value>\w+)[/.]', sample: /venv/lib/python3.11/site-packages/peft/x.py f x}

  - {in: frame, fact: framework, value: pytorch, pattern: '(?:^|/)(?:torch(?:vision|audio)?|vllm|sglang|deepspeed|pytorch_lightning|lightning|diffusers|peft|bitsandbytes|flash_attn|xformers|comfy)/|/lib(?:c10|torch)|\btorch\.\w', sample: /x/site-packages/torch/nn/modules/module.py f x}
  - {in: frame, fact: framework, value: tensorflow, pattern: '/tensorflow(?:_core)?/|/keras/(?:src/)?engine/|\btf\.\w', sample: /x/site-packages/tensorflow/python/eager/execute.py f x}
  - {in: frame, fact: framework, value: jax, pattern: '/(?:jax|jaxlib|flax)/|\b(?:jax|jnp)\.\w', sample: /x/site-packages/jax/_src/api.py f x}
  - {in: frame, fact: framework, value: paddle, pattern: '/paddle(?:ocr|nlp|x|seg)?/|\bpaddle\.\w', sample: /x/site-packages/paddle/base/executor.py f x}
  - {in: frame, fact: framework, value: mxnet, pattern: '/mxnet/', sample: /x/site-packages/mxnet/base.py f x}
  - {in: frame, fact: framework, value: onnxruntime, pattern: '/onnxruntime/', sample: /x/site-packages/onnxruntime/capi/x.py f x}
  - {in: frame, fact: framework, value: cupy, pattern: '(?:^|/)cupy(?:_backends)?/', sample: cupy/cuda/memory.pyx f x}
  - {in: frame, fact: framework, value: numba, pattern: '/numba/cuda/', sample: /x/site-packages/numba/cuda/api.py f x}
  - {in: frame, fact: framework, value: ggml, pattern: '/llama_cpp/|libggml|/ggml[-/]', sample: /x/site-packages/llama_cpp/llama.py f x}

  - {in: frame, fact: tool, pattern: '(?:^|/)(?<value>vllm|sglang|deepspeed|transformers|diffusers|accelerate|peft|trl|unsloth|ultralytics|megatron|llamafactory|lmdeploy|mmcv|mmengine|detectron2|gradio|keras|verl)/', sample: /x/site-packages/vllm/engine/core.py f x}
  - {in: frame, fact: tool, value: lightning, pattern: '/(?:pytorch_lightning|lightning/pytorch)/', sample: /x/site-packages/pytorch_lightning/trainer/trainer.py f x}
  - {in: frame, fact: tool, value: hf-trainer, pattern: '/transformers/trainer\.py', sample: /x/site-packages/transformers/trainer.py train x}
  - {in: frame, fact: tool, value: comfyui, pattern: '(?i:/comfyui[^/]*/)|/comfy/|/custom_nodes/', sample: 'D:/ComfyUI/execution.py execute x'}
  - {in: frame, fact: tool, value: sd-webui, pattern: '/(?:stable-diffusion-webui|sd-webui)[^/]*/|/modules/(?:call_queue|sd_models|launch_utils)\.py', sample: /x/stable-diffusion-webui/modules/processing.py f x}
  - {in: frame, fact: tool, value: ddp, pattern: '/torch/nn/parallel/distributed\.py', sample: /x/torch/nn/parallel/distributed.py forward x}
  - {in: frame, fact: tool, value: data-parallel, pattern: '/torch/nn/parallel/(?:data_parallel|parallel_apply)\.py', sample: /x/torch/nn/parallel/data_parallel.py forward x}
  - {in: frame, fact: tool, value: fsdp, pattern: '/torch/distributed/(?:_composable/)?fsdp/', sample: /x/torch/distributed/fsdp/_runtime_utils.py f x}
  - {in: frame, fact: tool, value: torch-compile, pattern: '/torch/_inductor/|/torchinductor_|/torch/_dynamo/(?:convert_frame|output_graph)', sample: /x/torch/_inductor/compile_fx.py f x}

  - {in: frame, fact: launcher, value: accelerate, pattern: '/accelerate/commands/launch\.py', sample: /x/accelerate/commands/launch.py main x}
  - {in: frame, fact: launcher, value: torchrun, pattern: '/torch/distributed/(?:run|launch)\.py', sample: /x/torch/distributed/run.py main x}
  - {in: frame, fact: launcher, value: spawn, pattern: '/torch/multiprocessing/spawn\.py', sample: /x/torch/multiprocessing/spawn.py join x}
  - {in: frame, fact: launcher, value: ray, pattern: '/ray/(?:_private|train|util)/', sample: /x/ray/_private/worker.py get x}
  - {in: frame, fact: launcher, value: notebook, pattern: '^<ipython-input|/ipykernel[_/]|^(?:Cell|Input) In|^In ?\[', sample: '<ipython-input-3-1a> <module> x'}
  - {in: frame, fact: platform, value: colab, pattern: '^/content/', sample: /content/run.py f x}
  - {in: frame, fact: platform, value: kaggle, pattern: '^/kaggle/', sample: /kaggle/working/run.py f x}
  - {in: frame, fact: platform, value: wsl, pattern: '^/mnt/[cd]/|^/usr/lib/wsl/', sample: /mnt/c/work/run.py f x}
  - {in: frame, fact: platform, value: conda, pattern: '(?i)/\.?(?:(?:ana|mini)?conda\d?|miniforge\d?|mambaforge|micromamba)/', sample: /opt/conda/lib/x.py f x}

  - {in: frame, fact: phase, value: build, pattern: '/(?:setuptools|pyproject_hooks|distutils)/|/cpp_extension\.py|(?:^|/)setup\.py ', sample: /x/torch/utils/cpp_extension.py _run_ninja_build x}
  - {in: frame, fact: phase, value: import, pattern: ' <module> (?:import \w|from \S+ import )', sample: run.py <module> import torch}
  - {in: frame, fact: phase, value: saving, pattern: ' (?:_?save(?:_checkpoint|_pretrained|_model|_file|_state)?) |\btorch\.save\(', sample: /x/torch/serialization.py save x}
  - {in: frame, fact: phase, value: loading, pattern: ' (?:from_pretrained|load_state_dict|_?load_(?:model|weights|checkpoint)\w*|_apply) |\btorch\.load\(|/serialization\.py load ', sample: /x/transformers/modeling_utils.py from_pretrained x}

  - {in: frame, fact: activity, value: backward, pattern: '\.backward\(| backward ', sample: run.py main loss.backward()}
  - {in: frame, fact: activity, value: optimizer, pattern: '/torch/optim/|\boptim\w*\.step\(', sample: run.py main optimizer.step()}
  - {in: frame, fact: activity, value: forward, pattern: ' forward ', sample: model.py forward x}
  - {in: frame, fact: activity, value: data, pattern: '/utils/data/| __getitem__ | \w*collate\w* ', sample: /x/torch/utils/data/dataloader.py __next__ x}
  - {in: frame, fact: activity, value: evaluation, pattern: ' _?(?:eval(?:uate|uation)|validat(?:e|ion)|val|test)(?:_(?:step|loop|epoch|model|one_epoch))? ', sample: run.py evaluate x}
  - {in: frame, fact: activity, value: inference, pattern: ' _?(?:generate|predict|infer(?:ence)?|sample|transcribe)\w* |/(?:vllm|sglang|comfy|pipelines)/', sample: /x/transformers/generation/utils.py generate x}
  - {in: frame, fact: activity, value: training, pattern: ' _?(?:train\w*|inner_training_loop|fit) |\.backward\(|/torch/optim/', sample: run.py train_one_epoch x}
