# What a frame shows its process to be doing, for docs/hangs.md. A pattern sees "file function
# source", and the first row that matches counts. py-spy's paths start at the package.
table: stances
rows:
  - {kind: child, pattern: 'multiprocessing/process\.py (?:\w+\.)?_bootstrap ', sample: 'multiprocessing/process.py _bootstrap '}
  - {kind: worker, pattern: 'data/_utils/worker\.py _worker_loop ', sample: 'torch/utils/data/_utils/worker.py _worker_loop '}
  - kind: helper
    pattern: 'elastic/agent/server/api\.py |torch/multiprocessing/spawn\.py (?:\w+\.)?join |accelerate/commands/launch\.py |deepspeed/launcher/|multiprocessing/(?:resource_tracker|forkserver)\.py main |_inductor/compile_worker/|wandb/sdk/service/'
    sample: 'torch/distributed/elastic/agent/server/api.py _invoke_run '
  - kind: barrier
    pattern: 'distributed_c10d\.py (?:(?:monitored_)?barrier|destroy_process_group) |\b(?:dist(?:ributed)?|comm)\.[bB]arrier\(| P?MPI_(?:Barrier|Finalize) |c10d::\w+::barrier '
    sample: 'torch/distributed/distributed_c10d.py barrier '
  - kind: collective
    pattern: 'distributed/(?:distributed_c10d|_functional_collectives|rendezvous)\.py |torch/distributed/utils\.py (?:_sync_|_verify_param)|parallel/distributed\.py (?:\w+\.)?(?:_distributed_broadcast|_sync_|_pre_forward )|deepspeed/comm/|horovod/\w+/mpi_ops\.py |device_communicators/| P?MPI_[A-Z]\w+ | p?nccl[A-Z]\w+ | c10d::(?!Reducer)'
    sample: 'torch/distributed/distributed_c10d.py all_reduce '
  - kind: backward
    pattern: 'torch/(?:autograd/(?:graph|__init__)|_tensor|tensor)\.py (?:\w+\.)?(?:_engine_run_)?backward | c10d::Reducer::| THPEngine_run_backward '
    sample: 'torch/_tensor.py Tensor.backward '
  - kind: device
    pattern: 'torch/cuda/(?:__init__|streams)\.py (?:\w+\.)?synchronize | (?:cu|cuda|hip)(?:Stream|Device|Ctx|Event)Synchronize\w* |\.py \S+ .*\.(?:item|cpu|tolist)\(\)'
    sample: 'torch/cuda/__init__.py synchronize '
  - kind: loading
    pattern: 'utils/data/(?:dataloader\.py (?:\w+\.)?(?:__next__|_next_data|_get_data|_try_get_data)|_utils/fetch\.py (?:\w+\.)?fetch) '
    sample: 'torch/utils/data/dataloader.py _try_get_data '
  - kind: saving
    pattern: 'torch/serialization\.py _?save |safetensors/torch\.py save|\.py (?:\w+\.)?save_pretrained '
    sample: 'torch/serialization.py save '
  - kind: blocked
    pattern: '(?:threading|selectors|queue|socket|ssl|subprocess|multiprocessing/\w+)\.py |filelock/|\btime\.sleep\(| \w*(?:futex\w*|nanosleep|sched_yield|cond_(?:timed)?wait\w*|lock_wait|sem_wait\w*|epoll_wait|_poll|_read|_recv|_wait4|_pause) '
    sample: 'threading.py wait '
