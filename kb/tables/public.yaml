# What redaction leaves alone, since it gives nobody away. By kind:
#   account  users and hosts that images and clouds come with
#   site     public hosts
#   tree     a path or URL is kept from the start of this match on; it has forward slashes
#   folder   a whole folder's name, but for a capture "private"
#   owners   a folder below which the first private one is probably a user's
#   file     a file's name; likely-file: one too, when it ends a private path
#   value    a value that only stands for one
#   token    an identifier, which a plain `key` may hold
#   password a value of known words that is a secret after a plain `key` all the same
#   id       text that ends in a harmless random-looking value; version: in four harmless numbers
# A name that is a word of the knowledge base is replaced only where it stands as a name. The
# columns "essential" and "everyday" add words: those that no user's name, and no folder's, displaces.
table: public
rows:
  - kind: account
    pattern: '^(?:root|ubuntu|admin|user|users|ec2-user|jovyan|runner|conda|nobody|git|Public|Shared|localhost|localdomain|0\.0\.0\.0|127\.0\.[01]\.1|255\.255\.\d+\.\d+|base|default|unknown|(?:eth|en[ops]|ib|docker|f|top|(?i:gpu|cpu|cuda|rank))\d)$'
    sample: root
  - kind: site
    pattern: >-
      (?x) (?:^|\.) (?: (?:github|githubusercontent|gitlab|nvidia|amd|intel|anaconda|stackoverflow|gmail|outlook|comet|microsoft|google|openai|ubuntu|schedmd|docker)\.com |
      (?:pytorch|python|pypi|pythonhosted|tensorflow|numpy|scipy|scikit-learn|pydata|matplotlib|arxiv|apache|open-mpi|gnu|llvm|kernel|w3|mlflow|conda-forge|anaconda|opencv|paddlepaddle)\.org |
      (?:wandb|vllm|lightning|deepspeed|unsloth|sglang)\.ai | (?:readthedocs|ray|keras|nvcr|docker|ghcr|pypa|conda)\.io | (?:jax|pydantic)\.dev | hydra\.cc | wandb\.me | huggingface\.co | hf\.co | hooks\.slack\.com )$
    sample: docs.nvidia.com

  - kind: tree
    pattern: >-
      (?x) (?<![^/]) (?: (?:site|dist)-packages/ | lib(?:64)?/(?:python|pypy)[\d.]+t?/ | (?i:python)[\d.-]*/(?:[Ll]ib|Modules|Objects|Python|Include)/ | node_modules/ | conda-bld/ | feedstock_root/ |
      aten/src/ | c10/(?:core|cuda|util|hip|xpu)/ | third_party/(?:gloo|nccl|cutlass|tensorpipe|kineto|fbgemm|ideep)/ | external/(?:local_)?(?:xla|tsl|org_tensorflow)/ |
      torch/(?:csrc|nn|autograd|cuda|distributed|utils|optim|lib|include|jit|fx|amp|_\w+)/ | tensorflow/(?:core|python|compiler|stream_executor|tsl)/ |
      paddle/(?:fluid|phi|utils)/ | python/(?:mxnet|sglang|paddle|ray)/ | src/(?:transformers|diffusers|accelerate|peft|ray)/ | vllm/(?:v1|engine|model_executor|entrypoints|worker|executor|distributed)/ |
      megatron/(?:core|training)/ | deepspeed/(?:runtime|ops|launcher)/ | NVIDIA\x20GPU\x20Computing\x20Toolkit/ | Microsoft\x20Visual\x20Studio/ | helpers/pydev/ | \.vscode[\w-]*/extensions/ | sysdeps/ )
    sample: /venv/lib/python3.11/site-packages/torch/a.py
  - kind: tree
    pattern: >-
      (?x) ^/(?: usr/(?:local/)?(?:lib\w*|s?bin|include|cuda[\d.-]*|nvidia|src/conda) | lib(?:64)? | s?bin | proc | sys | dev(?!/shm/) | etc |
      opt/(?:rocm[\d.-]*|nvidia|hpcx|amazon|intel|rh|cray|pytorch|tritonserver) | v\d ) (?:/|$) | ^/Windows/
    sample: /usr/lib/x86_64-linux-gnu/libc.so.6
  - kind: tree
    pattern: >-
      (?x) ^(?: (?:[\w-]+\.)*(?:(?:nvidia|amd|intel|stackoverflow|schedmd|microsoft)\.com|
      (?:pytorch|python|pypi|pythonhosted|tensorflow|numpy|scipy|scikit-learn|pydata|matplotlib|arxiv|apache|open-mpi|gnu|llvm|kernel|w3|mlflow|opencv)\.org|
      (?:vllm|deepspeed|unsloth|sglang)\.ai|(?:readthedocs|ray|keras|pypa|conda)\.io|(?:jax|pydantic)\.dev|hydra\.cc)/ | docs\.wandb\.ai/ | wandb\.me/ | (?:huggingface|hf)\.co/(?:docs|settings|blog)\b | lightning\.ai/docs )
    sample: pytorch.org/docs/stable/notes/cuda.html
  - kind: tree
    pattern: >-
      (?xi) (?: ^(?:github\.com|nvcr\.io|(?:huggingface|hf)\.co(?:/api)?(?:/models|/datasets)?)/ | ^ | (?<=/)(?:models|datasets)-- )
      (?: pytorch|torch|torchvision|tensorflow|keras(?:-team)?|xla|jax(?:-ml)?|numpy|pandas|scipy|h5py|pyarrow|nvidia|rocm|huggingface\w*|transformers|microsoft|deepspeedai|google(?:-[a-z\d]+)?|
      facebook(?:research|ai)?|meta-llama|openai(?:-community)?|qwen|mistralai|deepseek-ai|eleutherai|bigscience|bigcode|allenai|thudm|baai|tiiuae|stabilityai|runwayml|compvis|black-forest-labs|
      sentence-transformers|unsloth(?:ai)?|vllm(?:-project)?|sgl-project|ray-project|lightning-ai|pytorchlightning|dao-ailab|triton(?:-lang)?|open-mmlab|paddlepaddle|pypa|wandb(?=/wandb)|
      bitsandbytes-foundation|ultralytics|multiprocessing|asyncio|importlib|concurrent|uvloop|gloo|nptl|transport|misc ) (?:/|--)
    sample: github.com/pytorch/pytorch/issues/1

  - kind: folder
    pattern: >-
      (?xi) ^[._]{0,2}(?: homes?|users?|u|usr|var|tmp|temp|opt|mnt|media|srv|run|dev|shm|net|nfs|afs|gpfs|lustre|beegfs|cephfs|ceph|efs|fsx|raid|ssd|hdd|nvme|disk|storage|volumes?|exports?|
      p?scratch|work|workspaces?|working|workdir|projects?|proj|groups?|u?grads?|students?|staff|faculty|phd|guests?|people|cluster|global|local|shared?|public|private|common|apps?|software|sw|modules?|packages?|pkgs|spack|system|library|frameworks?|
      lib|lib64|libs|bin|sbin|include|etc|src|source|csrc|code|codes|repos?|git|github|build|dist|install|scripts?|tools?|utils?|util|core|cli|api|examples?|tests?|docs?|notebooks?|third_party|external|
      data|datasets?|dataloaders?|raw|processed|images?|imgs?|videos?|audio|labels?|annotations?|features?|inputs?|outputs?|out|results?|runs?|logs?|log|err|exps?|experiments?|work_dirs?|jobs?|spool|
      train|training|trainers?|val|valid|validation|eval|evaluation|inference|finetune|pretrain|pretrained|models?|modeling|networks?|nets?|nn|layers?|ops|kernels?|loss|losses|optim|metrics?|engine|
      checkpoints?|ckpts?|weights|saved?|saved_models?|snapshots?|blobs|configs?|conf|cfgs?|hub|cache|default|latest|best|last|final|main|master|resolve|blob|tree|issues|pull|files|artifacts?|services|
      conda|(?:ana|mini)conda|miniforge|mambaforge|mamba|micromamba|envs?|venvs?|virtualenvs?|pyenv|versions|uv|pip|python|cuda|cudnn|nccl|torch|pytorch|torch_extensions|triton|tensorflow|keras|
      huggingface|transformers|transformers_modules|deepspeed|megatron|megatron-lm|vllm|sglang|verl|nemo|fairseq|detectron|mmdet|mmdetection|mmcv|diffusers|comfyui|custom_nodes|ray|wandb|mlruns|tensorboard|lightning_logs|slurm|slurmd|slurm_script|singularity|docker|
      torch_compile_cache|unsloth_compiled_cache|pip_prebundle|sgl-workspace|vllm-workspace|pycache__|ssh|aws|netrc|bashrc|token|content|drive|mydrive|my\x20drive|kaggle|ml|folders|
      desktop|documents|downloads|appdata|roaming|programs|program\x20files(?:\x20\(x86\))?|programdata|windows|x86_64|aarch64|x86_64-linux-gnu|aarch64-linux-gnu|linux|targets|stubs|gcc|openmpi|stdout|stderr )\d{0,2}$
    sample: scratch
  - kind: folder
    pattern: >-
      (?x) ^(?: \.++ | \.nfs[[:xdigit:]]++ | [A-Za-z]:? | \d{1,4}+ | v?\d++(?:\.\d++){1,2}+ | (?:run-|offline-run-|session_)?(?:19|20)\d\d[-_.]?\d\d[-_.]?\d\d[\dT_:.-]*+(?:(?<=-)(?<private>\w++))? | \d\d-\d\d-\d\d |
      (?i:checkpoint|ckpt|(?:global_)?step|epoch|iter|rank|attempt|version|fold|seed|trial|shard|part|job|ipykernel|python|py|cuda|cu|cudnn|gcc|torch|openmpi|slurm|v)[-_=]?\d[\d._-]*+(?:_?cu\d++)? |
      (?:torchinductor_|pytest-of-|hsperfdata_|pip-(?:req-build|install|build-env)-|torchelastic_|models--|datasets--|__autograph_generated_)(?<private>.+?)(?:\.py)? | (?<private>.+)\.(?:egg|runfiles|git) )$
    sample: checkpoint-500
  - kind: owners
    pattern: '^(?:homes?|users?|u|p?scratch|nfs|afs|gpfs|lustre|beegfs|fsx|raid|ssd|hdd|nvme|disk|storage|work|data|media|projects?|groups?)\d{0,2}$'
    sample: scratch
  - kind: file
    pattern: >-
      (?x) \.(?: pyc?|pyx|pxi|pxd|ipynb|sh|slurm|sbatch|c|cc|cpp|cxx|cu|cuh|h|hpp|inl|go|rs|jl|lua|java|js|f90|o|a|so(?:\.\d++)*+|dll|dylib|pyd|exe|whl|sif|sqsh|
      pth?|ckpt|bin|safetensors|gguf|onnx|engine|pb|h5|hdf5|keras|pkl|pickle|np[yz]|pdparams|distcp|model|arrow|parquet|tfrecords?|lmdb|db|idx|csv|tsv|jsonl?|ya?ml|toml|cfg|conf|ini|xml|
      txt|md|html|log|out|err|lock|tmp|tar|gz|tgz|xz|zst|zip|png|jpe?g|JPE?G|tiff?|pdf|mp[34]|wav|flac|[oe]\d++ )(?:\.\d++)?$ | ^(?:workerlog\.\d|events\.out\.|core\.\d)
    sample: train.py
  - {kind: likely-file, pattern: '\w\.[a-z][a-z\d]{0,3}$', sample: scan.nii}

  - kind: value
    pattern: >-
      (?x) ^(?: (?i:none|null|nil|true|false|yes|no|n/a|na|not|unset|empty|required|missing|invalid|expired|redacted|hidden|auto|all|the|a|an|is|to|str|string|optional|bearer|basic|token|\(null\)?) |
      \W++ | x{3,}+ | \d | <.*+ | \[[A-Z]++\]? | \$\{?[A-Z_]++\}? | \$[({].*+ | \{.*+ | %s | (?:self|args|cfg|config|os|opt|opts|settings|kwargs|process|tokenizer)[.[].*+ | 
      [a-z_.]{3,}+(?:\(|\[|\([a-z_.)]++) | (?:~|\.)?/[a-z]++(?:/.*+)? | \d++m[\d.]++s | \[?(?:[A-Z]++_)++(?:TOKEN|KEY|NAME|SECRET|PASSWORD|ID|ORGANIZATION) )$
    sample: None
  - kind: token
    pattern: '^(?:[a-z_]++(?:\.(?:[a-z_]++\d?|\d++))++|[a-z]++(?:_[a-z]++\d?)++|(?:[A-Z]{1,4}[a-z]{1,12}+){2,}+|[A-Z][a-z]{3,}+[A-Z]{3,5}|.{1,5}|https?://.++)$'
    sample: encoder.layers.0.qkv
  - kind: password
    pattern: '^(?:\d{10,}+|(?=.*\d.*\d|.*[!@#$%&])(?=.*[A-Za-z])[^_.:,]{8,}+)$'
    sample: '1234567890'
  - kind: id
    pattern: >-
      (?x) (?: (?<![A-Za-z\d])(?:0x[[:xdigit:]]{1,16}+|0000[[:xdigit:]]{12}|(?:\d++x){2,}+\w++) | (?<![A-Za-z\d-])_Z(?:N|St|L|T[VIS]|ZN|\d)\w++ | ipython-input-\d++-\w++ | \.nfs[[:xdigit:]]++ | [+.]g(?:it)?[[:xdigit:]]++ |
      \d\.\d++(?:e|E)?\d*+ | (?i:commit|revision|sha1?|sha256|md5|checksum|digest|git[\x20_]hash|commId|BuildId)(?:[\x20_]?(?i:hash|id))?["']?[\x20:=/]{1,4}+["']?[[:xdigit:]]++ |
      (?<![A-Za-z\d])(?:sm\d\d|cutlass\d?|ampere|volta|turing|hopper|nvjet|triton|cudnn|cublas|nccl\w+?|Cijk)_\w++ )$
    sample: 'commit 0123456789abcdef0123'
  - kind: version
    pattern: '(?i)(?:(?:version|release|==|\.so|(?:nvidia|cuda|cudnn|cublas|cufft|curand|cusolver|cusparse|tensorrt|opencv|firmware)[\w-]*+)[^\w/@]*+[\d.]++|(?<![\d.])0\.[\d.]++|[a-z](?:-| {2,}+)\d\.[\d.]++|\+[\d.]++)$'
    sample: 'nvidia-curand-cu12==10.3.5.147'

  - kind: words
    essential: >-
      app base bin call code cuda data dataset datasets dev dist env envs epoch error eval file forward gpu home host grad info job last lib line local log logs loss main master max
      mean min mnt model models module most name new node none null nvidia opt output packages path python rank recent return run schema self server shared site src status step sum task
      test text time tmp torch train true false usr val value version will work worker workspace traceback during handling above exception occurred another direct cause following
      admin debug warning head login compute client service demo guest public system
    everyday: >-
      accuracy action activation adam adamw adapter agent alpha analysis anchor argmax attention attn augment augmentation backbone baseline benchmark bert beta bias block boolean bottleneck
      bucket callback caption chat classification classifier clip cluster coco cifar collate configuration conv convolution criterion critic actor decoder deepseek demo dense depth detection detector
      diffusion diffusers discriminator distill dropout embed embedding encoder entropy environment episode evaluate evaluator experiment extractor feature filter fusion gamma gemma generate generation generative
      generator gpt graph head helper hidden hook imagenet instruct interface keypoint lambda language latent learning linear llama llava loader logger logging logits lora mask medium mistral mlp mnist
      multimodal network neural norm normalize optimizer parallel parser patch peft pipeline pixel policy pooling predict prediction predictor preprocess preprocessing processor projection prompt proposal
      quantization quantize query qwen recognition reconstruction regression reinforcement render report research residual resnet retrieval reward rollout runner runtime sample sampler sampling scene scheduler score
      search segment segmentation semantic sequence server simulation small softmax solver sparse speech stable strategy summary supervised temporal tensor thesis tokenizer tracking transform transformer
      translation tuning unet vae vector vision visual visualization vit vocab warmup whisper wrapper yolo
      monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat
      accelerate apex bitsandbytes colossalai comfyui detectron fairseq fastapi flax gradio gymnasium hydra jupyter lightning matplotlib mmcv mmdet mmdetection mmengine nemo omegaconf opencv optuna
      pandas pydantic scipy sklearn timm torchaudio torchvision tqdm trl ultralytics unsloth uvicorn verl xformers
