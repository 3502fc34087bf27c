# How the files of a folder are told apart into jobs; docs/jobs.md says what each kind means. Patterns on
# paths see the part below the folder that was named, after a slash. A folder's path ends in one too.
table: jobs
rows:
  - {kind: skip, pattern: '/(?:\.(?:git|hg|svn|cache|local|config|conda|venv|tox|vscode[\w-]*|ipynb_checkpoints|\w+_cache|snapshots?|earlier)|venv|node_modules|site-packages|__pycache__)/$|/\._[^/]*$', sample: /.git/}
  - {kind: skip, pattern: '/debug(?:-internal|-core|-cli[^/]*)\.log$|(?:^|/wandb)/(?:run-[^/]+/)?(?:logs/)?debug\.log$', sample: /wandb/debug-internal.log}

  - {kind: run, name: wandb, pattern: '/(?:offline-)?run-\d{8}_\d{6}-[^/]+/$', sample: /wandb/run-20250314_080000-k3x9a1bq/}
  - {kind: run, name: wandb, holds: files/wandb-metadata.json}
  - {kind: run, name: Hydra, holds: .hydra}
  - {kind: run, name: Ray Tune, holds: params.json result.json}
  - {kind: run, name: Ray Tune, holds: params.json error.txt}
  - {kind: run, name: Ray, holds: logs/raylet.out}

  - {kind: beside, pattern: '(?i)\.json$|/[^/]*(?:dmesg|nvidia-smi|journal|syslog|kern\.log|collect.env|pip.(?:list|freeze))[^/]*$', sample: /node01.snapshot.json}
  - {kind: log, pattern: '(?i)(?:\.(?:log|out|err|stdout|stderr|output|error|OU|ER|[oe]\d*)|/(?:[^/]*(?<![a-z]))?(?:logs?|workerlog|std(?:out|err)|out(?:put)?|err(?:or)?s?|slurm|rank\d+|traceback)(?:(?![a-z])[^/.]*)?(?:\.txt)?)(?:[.-](?:rank)?\d+)?(?:\.(?:gz|xz|zst))?$', sample: /train.log.gz}

  - {kind: id, name: Slurm, pattern: '/slurm[-_.](?<id>\d+)(?:_(?<task>\d+))?(?:[-.][^/]*)?$', sample: /slurm-812_3.out}
  - {kind: id, name: inquest run, pattern: '/inquest-(?<id>\d+)(?:_(?<task>\d+))?/', sample: /inquest-812/}
  - {kind: id, name: submitit, pattern: '/(?<id>\d+)(?:_(?<task>\d+))?_\d+_log\.(?:out|err)(?:\.\w+)?$', sample: /812_3_0_log.err}
  - {kind: id, name: PBS and Grid Engine, pattern: '\.[oe](?<id>\d+)(?:[-.](?<task>\d+))?(?:\.(?:gz|xz|zst))?$', sample: /train.sh.o812.3}
  - {kind: id, name: PBS, pattern: '/(?<id>\d+)(?:\[(?<task>\d+)\])?\.[^/]+\.(?:OU|ER)$', sample: '/812[3].head01.OU'}
  - {kind: id, name: LSF, pattern: '/lsf[-_.](?<id>\d+)(?:[._](?<task>\d+))?(?:\.[^/]*)?$', sample: /lsf.812.3.out}
  # A number is no id when it is round, as steps are, padded, a date, or that of a process, a node or a seed.
  - kind: id
    name: any scheduler
    doubt: task
    pattern: '(?<![a-zA-Z\d]|seed.|step.|worker.|rank.|node.|host.|task.|proc.|pid.|20\d{6}.)(?:job|j)?(?!20[12]\d[01]\d[0-3]\d|\d*000\D|0)(?<id>\d{4,9})(?<!\D20[12]\d)(?:_(?<task>\d{1,5})|[-.]\d{1,4}|[-_.][a-zA-Z][\w-]*)?\.(?:out|err|stdout|stderr|o|e)(?:\.(?:gz|xz|zst))?$'
    sample: /train-81234_3.err
  - {kind: id, name: a folder for each job, pattern: '/(?:(?:job|slurm)[-_]?(?=\d{3})|(?=\d{5}))(?!20[12]\d[01]\d[0-3]\d|\d*000\D|0)(?<id>\d{3,9})(?:_(?<task>\d{1,5}))?/', sample: /81234/rank0.log}
  - kind: id
    name: any scheduler, or a process
    doubt: id
    pattern: '^(?!.*/[^/]*(?:nccl|worker|pid|seed|step|(?:rank|node|host)[-_.]?\d)[^/]*$).*?(?<![a-zA-Z\d]|20\d{6}.|-\d\d-\d\d.)(?!20[12]\d[01]\d[0-3]\d|\d*000\D|0)(?<id>\d{5,9})(?:_(?<task>\d{1,9})|[-.][a-zA-Z][\w-]*)?\.(?:log|txt|json|snapshot\.json)(?:\.(?:gz|xz|zst))?$'
    sample: /train_81234.log

  - {kind: part, pattern: '(?i)^(?<job>.*?)(?<![a-z])(?:(?:local_?)?rank|node|host|worker(?:log)?|task|proc|replica|master|launcher|inquest-run)[-_.]?\d', sample: /exp1/workerlog.2}
  - {kind: part, name: torchrun, pattern: '^(?<job>.*/(?:none_\w+|[^/]+(?=_\w{8}/)|[^/]*))[^/]*/attempt_\d+/', sample: /logs/none_k3x9a1bq/attempt_0/2/stderr.log}
  - {kind: part, pattern: '^(?<job>.*/)(?:\d{1,4}/std(?:out|err)[^/]*|(?:\d{1,3}|0\d+|master|head|worker|launch(?:er)?|server|client|endpoints|default\.\w+)\.[a-z.]+)$', sample: /exp1/master.log}

  - {kind: stream, pattern: '(?i)(?<![a-z])(?:(?:std)?(?:out(?:put)?|err(?:or)?)s?|logs?(?:\.\d+$)?|txt|gz|xz|zst|snapshot|json|(?<=\.)[oe]$)(?![a-z])', sample: /errors/train.err}
  - {kind: day, pattern: '(?<!\d)(?<day>20[12]\d-?[01]\d-?[0-3]\d)', sample: /train_20250314_080000.log}

  - {kind: id in text, pattern: '\*\*\* (?:JOB|STEP) (?<id>\d+)[. ]', sample: 'slurmstepd: error: *** JOB 812 ON node01 CANCELLED AT 2025-03-14T08:00:00 ***'}
  - {kind: id in text, pattern: '(?:SLURM_JOB_?ID|PBS_JOBID|LSB_JOBID) ?[=:] ?(?<id>\d+)', sample: SLURM_JOB_ID=812}
  - {kind: id in text, pattern: 'Subject: Job (?<id>\d+):', sample: 'Subject: Job 812: <train> in cluster <lab> Exited'}
  - {kind: rank in text, pattern: '(?m)^\[rank(?<rank>\d{1,6})\]', sample: '[rank3]: Traceback (most recent call last):'}

  - {kind: host in text, pattern: 'srun: error: (?<host>[A-Za-z][\w.-]*): tasks? \d', sample: 'srun: error: node01: task 0: Exited with exit code 1'}
  - {kind: host in text, pattern: '\*\*\* (?:JOB|STEP) [\d.]+ ON (?<host>[\w.-]+) ', sample: '*** JOB 812 ON node01 CANCELLED AT 2025-03-14T08:00:00 ***'}
  - {kind: host in text, pattern: 'Job was executed on host\(s\) <(?:\d+\*)?(?<host>[\w.-]+)>', sample: 'Job was executed on host(s) <4*node01>, in queue <gpu>'}
  - {kind: host in text, pattern: '(?m)^(?<host>[A-Za-z][\w.-]*):\d+:\d+ \[\d+\] NCCL ', sample: 'node01:4121:4121 [0] NCCL INFO Bootstrap : Using eth0'}
  # What job scripts echo. A digit in the name tells a node from the words of a sentence.
  - {kind: host in text, pattern: '(?mi)^\W{0,4}(?:host(?:name)?|node(?:s|list| list|name)?|SLURM\w*_NODE(?:LIST|NAME)|(?:job (?:\d+ )?)?(?:running|start(?:ed|ing)) on(?: host| node)?)(?: *[:=] *| )(?!cuda|gpu:|\w+ \w+ +\d+ \d\d:)(?<host>[a-z][a-z_.-]*\d[\w.-]*+)(?![\[,:])', sample: 'Running on node01'}

  - {kind: step, pattern: '(?i)(?<![a-z/])(?<unit>step|iter|epoch|episode|round|update)(?:ation)?s?\b["'':=# \[(]+(?<step>\d+)(?: ?/ ?(?<steps>\d+))?', sample: 'step 120/5000 | loss 2.0692'}
  - {kind: step, pattern: '(?<![\w/.])(?<step>\d+)/(?<steps>\d+)(?![\w/.])', sample: ' 45%|####5     | 9/20 [02:30<03:03, 16.67s/it]'}
