# How much a change between two runs bears on a failure; docs/diff.md gives the columns. The first
# row that applies stands. The weights are a model's judgement, and only order the changes.
table: changes
rows:
  - kind: settings variables
    pattern: '(?i)(?:^|[_. -])(?:seeds?|time(?:stamp)?|date|elapsed|took|eta|duration|pid|port|uuid|(?:job|run|task|exp(?:eriment)?)[_ -]?(?:id|name)|(?<!lora_)rank|process_index|wandb\w*|tags?|comment|notes?)$|^(?:slurm|pbs|lsb|wandb|start|end)[_ ]|(?:out(?:put)?|log(?:ging|s)?|save|work|results?|exp|run|tensorboard|tmp|temp)[_ -]?(?:dir(?:ectory)?|path|folder|file|name|root)|^(?:out(?:put)?|name|master_addr|dist_url)$|\btime\b'
    weight: 0
    sample: output_dir

  - kind: settings
    for: gpu-oom
    pattern: '(?i)^(?!.*(?:eval|val|test|global|effective|total|accum|log|num_batch)).*(?:batch[_ -]?size|^bs$|^m?bsz$|^batch$|max_num_seqs|tokens_per_gpu|max_tokens)'
    moves: up
    weight: 100
    cause: full
    text: '{changed} went from {changed_from} to {changed_to} since the run that worked, and memory grows with it.'
    fix: Set {changed} back to {changed_from}. To keep the larger batch in training, accumulate gradients instead.
    sample: per_device_train_batch_size
  - kind: settings
    for: gpu-oom
    pattern: '(?i)seq(?:uence)?[_ -]?len|max_(?:\w+_)?len|cutoff_len|block_size|context_(?:len|size)|n_ctx|max_new_tokens|(?:im(?:age|g)?|input|crop)_?(?:size|sz)|resolution|num_frames|num_beams|num_generations'
    moves: up
    weight: 95
    cause: full
    text: '{changed} went from {changed_from} to {changed_to} since the run that worked, and memory grows with it.'
    fix: Set {changed} back to {changed_from}, or keep it and lower the batch size by at least the same factor.
    sample: seq_len
  - kind: settings
    for: gpu-oom
    pattern: '(?i)^(?!.*(?:no_|disable)).*(?:(?:gradient|grad|activation)_?checkpoint(?:ing)?$|^(?:use_)?(?:bf16|fp16|amp|lora|peft|flash_att\w+)$|load_in_[48]bit|offload)'
    moves: 'off'
    weight: 90
    cause: full
    text: '{changed} was on in the run that worked, where it saved memory.'
    fix: Turn {changed} on again.
    sample: gradient_checkpointing
  - kind: settings
    for: gpu-oom
    pattern: '(?i)hidden_(?:size|dim)|d_model|n(?:um)?_(?:hidden_)?layers?$|n_embd|embed(?:ding)?_dim|^(?:width|depth)$'
    moves: up
    weight: 88
    cause: full
    text: 'The model is larger than in the run that worked: {changed} went from {changed_from} to {changed_to}.'
    fix: Set {changed} back to {changed_from}, or make room for the larger model with a smaller batch.
    sample: hidden_size
  - kind: machine
    for: gpu-oom
    pattern: '^GPU memory'
    moves: down
    weight: 92
    cause: full
    text: The run that worked had a GPU with {changed_from} GiB, and this one has {changed_to} GiB.
    fix: Ask for a GPU with {changed_from} GiB again, or lower the batch size.
    sample: GPU memory in GiB
  - kind: settings machine variables
    for: gpu-oom
    pattern: '(?i)batch|^bs$|model(?:_name\w*|_path|_id)?$|^arch|backbone|param(?:eter)?s|dtype|precision|zero|stage|fsdp|deepspeed|parallel|quant|optim(?:izer)?$|memory_util|ALLOC_CONF|^GPU|^processes|VISIBLE_DEVICES'
    weight: 65
    sample: model_name_or_path

  - kind: settings
    for: host-oom
    pattern: '(?i)workers|prefetch|batch[_ -]?size|buffer_size|num_proc'
    moves: up
    weight: 90
    text: '{changed} went from {changed_from} to {changed_to} since the run that worked, and host memory grows with it.'
    fix: Set {changed} back to {changed_from}, or ask for more memory.
    sample: num_workers
  - kind: settings machine
    for: host-oom
    pattern: '(?i)memory|cache|offload|data|model(?:_name\w*|_path)?$|^processes'
    weight: 70
    sample: memory limit

  - kind: settings
    for: numeric
    pattern: '(?i)^(?:(?:base|max|peak|init)_)?(?:lr|learning[_ -]?rate)$'
    moves: up
    weight: 100
    text: '{changed} went from {changed_from} to {changed_to} since the run that worked.'
    fix: Set {changed} back to {changed_from}, and resume from a checkpoint from before the loss rose.
    sample: learning_rate
  - kind: settings
    for: numeric
    pattern: '(?i)^(?:use_)?(?:fp16|amp|half)$'
    moves: 'on'
    weight: 95
    text: '{changed} was off in the run that worked, and float16 overflows at 65504.'
    fix: Turn {changed} off again, or use bfloat16 if the GPU has it.
    sample: fp16
  - kind: settings
    for: numeric
    pattern: '(?i)(?:^|_)lr(?:_|$)|learning|warmup|clip|grad_norm|eps|loss|precision|dtype|[bf]+p?16|optim|temperature|data'
    weight: 70
    sample: max_grad_norm

  - kind: settings
    for: device-assert shape-dtype size-limit
    pattern: '(?i)class|label|vocab|tokenizer|len(?:gth)?$|_size$|_dim$|channels|heads|dtype|[bf]+p?16|data(?:set)?(?:_name|_path|_dir)?$|model(?:_name\w*|_path)?$'
    weight: 70
    sample: num_classes

  - kind: packages
    for: library-mismatch user-code compile
    named: 'yes'
    weight: 50
    text: '{changed} went from {changed_from} to {changed_to} since the run that worked, and the failure points at it.'
    fix: Install {changed} {changed_from} again, or adapt the code to {changed_to}.
  - kind: packages driver
    for: library-mismatch compile host-crash
    weight: 55
  - kind: driver machine packages
    for: driver arch-mismatch
    pattern: '(?i)^(?:release|newest CUDA|CUDA \w+|GPUs|host|kernel|torch|cuda|tensorflow|jax\w*)$'
    weight: 75
    sample: release
  - kind: machine variables settings
    for: device-selection
    pattern: '(?i)gpu|device|^processes|nproc'
    weight: 75
    sample: CUDA_VISIBLE_DEVICES
  - kind: machine driver
    for: hardware
    pattern: '^(?:host|GPUs|release)$'
    weight: 80
    sample: host
  - for: network collective-hang
    pattern: '(?i)nccl|gloo|^UCX|^FI_|timeout|^(?:host|nodes|processes)$|world_size|nnodes'
    weight: 75
    sample: NCCL_SOCKET_IFNAME
  - kind: settings
    for: killed
    pattern: '(?i)epochs|max_(?:steps|iter)|num_(?:examples|samples)'
    moves: up
    weight: 65
    sample: num_train_epochs

  # Results, which are printed like settings.
  - kind: settings
    pattern: '(?i)(?:^|[_ ])(?:loss|acc(?:uracy)?|score|speed|mean|std|avg|free|used|usage)(?:$|[_ ](?!weight|type|fn|func))'
    weight: 0
    sample: val_loss
  - {kind: settings, pattern: ' ', weight: 30, sample: Num examples}
  - {kind: settings, weight: 45}
  - {kind: packages driver, weight: 40}
  - {kind: machine, pattern: '^(?:host|kernel)$', weight: 25, sample: host}
  - {kind: machine variables, weight: 35}
  - {kind: warnings, weight: 28}
