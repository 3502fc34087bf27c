# The `path` in a line that announces a checkpoint, which the marks `saved` and `saving` find. The
# first row that matches stands.
table: checkpoints
rows:
  # Transformers and DeepSpeed name each file of a checkpoint, and resume from its folder.
  - pattern: '(?:^|[\s''"])(?<path>(?:[\w./~][\w./+=@~-]*/)?(?:checkpoint-|global_step)\d+)/'
    sample: 'Model weights saved in out/checkpoint-500/model.safetensors'
  - pattern: '(?:^|[\s''"])(?<path>[\w./~][\w./+=@~-]*\.(?:pth\.tar|pth?|ckpt|safetensors|bin|h5|hdf5|keras|pdparams|pkl|npz))(?![\w/])'
    sample: 'Saved checkpoint to ck10.pt'
  - pattern: '(?:\b(?:to|at|in|into)|:) +[''"]?(?<path>(?!\d+/\d)(?:[\w.~][\w.+=@~-]*)?/(?:[\w./+=@~-]*[\w/])?)(?=[''",]|\.?(?: |$))'
    sample: 'successfully saved checkpoint at iteration 2000 to ckpt/'
