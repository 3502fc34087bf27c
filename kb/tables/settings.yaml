# How a job prints its settings, versions and host before its first step, for `inquest diff`. A row
# captures `value`, and `name` unless it has that column. Of the rows of kind `settings`, the first
# that matches takes the line.
table: settings
rows:
  - kind: packages
    pattern: '(?i)(?<![\w/.-])(?<!requires |have )(?<name>torch(?:vision|audio)?|transformers|accelerate|deepspeed|diffusers|datasets|peft|trl|vllm|lightning|tensorflow|jax(?:lib)?|numpy|triton|xformers|flash[-_]attn|bitsandbytes|python)(?: version)?(?:: | |==?)v?(?<value>\d+\.\d+\.\d+(?:[\w.+]*\w)?)'
    sample: 'torch 2.4.1+cu121 transformers 4.44.0'
  - kind: machine
    name: host
    pattern: '(?i)(?:^(?:host(?:name)?|node(?: ?name| ?list)?|SLURM_(?:JOB_)?NODELIST|SLURMD_NODENAME)(?: *[:=] *| )|\b(?:running|started|executed) on(?: host\(s\)| host| node)?:? <?|^inquest run: (?:the job|rank \d+) on )(?!cuda|gpu\d?\b(?!-)|python)(?<value>[a-z][\w.-]*\d(?:[\w.-]*\w)?|[a-z][\w-]*\[[\d,-]+\])(?![\w:/])'
    sample: 'host gpu-a12'
  - kind: settings
    name: commit
    pattern: '(?i)\b(?:git[ _-]?(?:commit|hash|sha|rev)\w*|commit(?:[ _](?:hash|id))?)[''"]?[:= ]+[''"]?(?<value>[\da-f]{7,40})\b'
    sample: 'git commit: 1a2b3c4d'
  # Megatron
  - kind: settings
    pattern: '^(?<name>[A-Za-z_][\w.]{0,60}) \.{3,} (?<value>\S.*)'
    sample: 'micro_batch_size ................................ 4'
  # One to a line: YAML, JSON, Transformers' arguments.
  - kind: settings
    pattern: '^(?:[-*|] *)?[''"]?(?:--)?(?!https?:|File\b|[A-Z][a-z]*(?:Warning|Error)|WARNING|INFO|ERROR|Note|args\b)(?<name>[A-Za-z_][\w.-]{0,60}(?: [A-Za-z(][\w.()&,-]*){0,7})[''"]? *[:=] *[''"]?(?<value>[\[(][^\[\]()=:]{0,200}[\])]|[^\s''"{=,\[(][^\s''"=]{0,200}?)[''"]?,?$'
    sample: 'per_device_train_batch_size=8,'
  # Several to a line: a Namespace, a dictionary.
  - kind: settings
    pattern: '(?<![\w./&?-])(?:(?:--)?(?<name>[A-Za-z_][\w.-]{0,60})=|[''"](?<name>[A-Za-z_][\w.-]{0,60})[''"]: )(?:''(?<value>[^'']{0,200})''|"(?<value>[^"]{0,200})"|(?<value>[\[(][^\[\](){}=]{0,200}[\])]|[^\s,''"(){}\[\]=<]++(?![(=])))'
    sample: "Namespace(batch_size=16, data='sets/a')"
  - kind: settings
    pattern: '(?<![\w./-])(?<name>[A-Za-z][\w.]{0,60}): (?<value>[\w./+-]+)(?=[,;|] | \| |$)'
    sample: 'lr: 0.1, batch_size: 16'
