# The places in a line that give something private away. A pattern sees the line without colours
# and escapes, and must treat alike the digits of a number that stands alone.
#   needs   texts in lower case, parted by |, of which the line must hold one (for speed)
#   opens   a name for what the next line continues; within: tried only on such a line
# Captures:
#   user, host (or a list of them), domain, project, email, address, ipv6, path, secret
#   token                   a secret, unless it reads as words
#   random                  a secret that is not looked for elsewhere
#   maybe_user, maybe_host  unless it is a known word; numbered_host: if it holds a digit, dot or hyphen
#   key                     the match ends where a value starts, and private-keys.yaml says what that is
table: private
rows:
  # Keys and their values
  - needs: '=|:|->'
    pattern: >-
      (?x) (?<![\w\x80-\xff.-]) (?<key>[\w\x80-\xff.-]{2,80}+) (?:\x20\([\w\x20]{1,24}\))? ["'`*]{0,2}+ \]? [\x20\t]{0,80}+
      (?: :\x20(?:str|bytes|Optional\[str\])\x20= | =>|(?<=\x20)->|:=|\?=|=(?!=)|:(?!:|//) ) \*{0,2}+(?<!\*\*\*) [\x20\t]{0,80}+ (?:\(str\)\x20)?
    sample: 'os.environ["WANDB_API_KEY"] = "x"'
  - needs: '：'
    pattern: '(?<![\w\x80-\xff])(?<key>(?:(?!：)[\w\x80-\xff]){2,80}+)： *+'
    sample: '密码：x'
  - needs: ' key| name| id'
    pattern: '(?<![\w.-])(?<key>[A-Za-z]{2,16}+ (?i:key|name|id))["'']? {0,40}+(?:[:=]|is:?(?= )) *+'
    sample: 'API key: x'
  - needs: '-'
    pattern: '(?<![\w.-])(?<key>--?[A-Za-z][\w.-]{1,80}+)[ \t]++(?![-=:])'
    sample: '--hub_token x'
  - needs: ','
    pattern: '(?:\(b?["''](?<key>[\w.-]{2,80}+)|["''](?<key>--?[A-Za-z][\w.-]{1,80}+|[A-Z]++_[A-Z_]{2,80}+))["''], ?(?=b?["''](?!-|[A-Z]++_[A-Z_]++["'']))'
    sample: "['train.py', '--password', 'x']"
  - needs: "..|  |\t|||│"
    pattern: '(?<![\w.-])(?<key>[A-Za-z][\w-]{1,80}+(?:\.[\w-]{1,80}+){0,8}+)(?: ?\.{3,200}+ *+| {0,80}+(?:\||│) {1,80}+(?=\S++ *+(?:\||│|$))|(?:\t| {2})[ \t]{0,80}+(?=\S++ *+$))'
    sample: 'wandb_api_key ........ x'
  - needs: '</'
    pattern: '<(?<key>[\w.:-]{2,80}+)>(?=[^<]{1,400}+</)|<name>(?<key>[\w.-]{2,80}+)</name>\s*+<value>'
    sample: '<password>x</password>'
  - needs: value
    pattern: '(?i:name|key)["'']?[=:] ?["'']?(?<key>[\w.-]{2,80}+)["'']?,? ?["'']?(?i:value)["'']?[=:] ?'
    sample: '{"name": "DB_PASS", "value": "x"}'
  - needs: 'set|env|arg|config|define'
    pattern: '\b(?:setenv|setx|set(?: -\w++)?|env|ENV|ARG|define|configure set|config(?: --global)?) (?<key>[\w.-]{2,80}+) ++(?![=-]|to |in |is |or |and |as |for |env)'
    sample: 'setenv DB_PASS x'
  - needs: 'pass|token|secret|key'
    pattern: '(?i)\b(?:pass(?:word|phrase|code)|token|secret|key)(?: for \S{1,80}+)?(?: is| was| set to)?:? ["'']?(?<token>(?=[^\s"'']*?(?:[a-z][\d!@#$%^&*]|[\d!@#$%^&*][a-z]))[^\s"''=]{6,400}?)[.,;)]?(?![^\s"''])'
    sample: 'the password is hunter2'
  - needs: ':|=|-'
    pattern: '(?:(?<![\w.-])(?<key>[\w.-]{2,80}+)["'']?(?: ?[:=](?: [|>]-?| \(| \\)?| \\)|["''](?<key>--[\w-]{2,80}+)["''],) *+$'
    opens: value
    sample: 'password:'
  - within: value
    pattern: '(?:^|\]:? )\s*+["'']?(?<token>[^\s"'':=]{4,400}+=*+)["'']?[,)\]]?(?: \\)?\s*+$'
    sample: '  hunter2'
  - needs: name
    pattern: '(?i:name)(?:["'']?: ["'']?|>)(?<key>[\w.-]{2,80}+)(?:["'']?,?|</name>)$'
    opens: named-value
    sample: '- name: DB_PASS'
  - within: named-value
    pattern: '(?i:value)(?:["'']?: ["'']?|>)(?<secret>[^"''<]{1,400}+)'
    sample: '  value: hunter2'

  # Secrets by their shape or their place
  - needs: 'hf_|gh|github_pat_|glpat-|sk-|xox|akia|asia|aiza|eyj|nvapi-'
    pattern: >-
      (?x) (?<![A-Za-z0-9]) (?<secret> (?:hf_|gh[pousr]_|github_pat_|glpat-|sk-|xox[a-z]-|AIza|nvapi-)
      (?![a-z_-]*+(?![\w-])) (?=[\w-]*?[A-Za-z0-9]{10}) [\w-]{16,400}+ | A[KS]IA[0-9A-Z]{16} | eyJ[\w-]{8,4000}+\.[\w-]{8,4000}+\.[\w-]{0,1000}+ )
    sample: AKIAIOSFODNN7EXAMPLE
  - needs: '-'
    pattern: '(?<![[:xdigit:]])(?<random>[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})|(?<![\w-])(?=[\dA-Z-]{0,14}?(?:\d[A-Z]++\d|[A-Z]\d++[A-Z]))(?<random>[A-Z\d]{4,6}+(?:-[A-Z\d]{4,6}+){3,9}+)(?![\w-])'
    sample: GPU-00000000-0000-4000-8000-000000000001
  - needs: '$'
    pattern: '(?<secret>\$(?:2[aby]|[156y]|apr1|argon2\w++)\$[\w./$=,+]{16,200}+)'
    sample: '$6$salt$abcdefghijklmnop'
  - needs: 'bearer|basic|authorization'
    pattern: '\b(?i:authorization["'']?\]? ?[:=,] ?b?["'']?[a-z-]{3,16}+) (?<secret>[^\s"'',]{4,4000}+)|\b(?:[Bb]earer|Basic) (?<token>[\w.~+/=-]{8,4000}+)'
    sample: 'Authorization: Token abcd'
  - needs: cookie
    pattern: '(?i)\bcookies?["'']?[:=] ?["'']?\w[\w.-]*+=(?<secret>[^\s"'';]++)|\G(?!^); ?[\w.-]++=(?<token>[^\s"'';]++)'
    sample: 'Cookie: a=b; c=d'
  - needs: '@'
    pattern: '(?:://|(?<![^\s"''=]))(?<user>[\w.-]{0,64}+):(?!//)(?<secret>[^\s"'']{1,400})@(?:tcp\()?(?!sha256|\d++\.\d++\])(?<host>[A-Za-z0-9][\w.-]{0,127}+)|://(?<token>[^\s/:@]{1,400}+)@'
    sample: 'redis://ada:hunter2@db7'
  - needs: ' -u|--user|--auth| -a '
    pattern: ' (?:-u|-U|--user|--proxy-user|--auth|-a)[ =]?["'']?(?<user>[A-Za-z][\w.-]{0,63}+)(?:@[\w.-]++)?[:%](?!//)(?<secret>[^\s"'']{1,400}+)'
    sample: 'curl -u ada:hunter2'
  - needs: 'login|sshpass|mysql|mongo|redis-cli|zip|7z'
    pattern: '\b(?:login|sshpass|mysql\w*+|mongo\w*+|redis-cli|(?:un)?zip|7z)\b[^|;&]{0,200}? -[pPa] ?["'']?(?<secret>[^\s"''-][^\s"'']{3,400}+)|\b(?:wandb|swanlab) login(?: --[\w-]++)*+ (?<token>[\w-]{8,400}+)'
    sample: 'docker login -p hunter2'
  - needs: 'login|mysql|psql|ssh |squeue|sacct|sudo|mongo'
    pattern: '\b(?:login|mysql\w*+|psql|ssh|squeue|sacct|sudo|mongo\w*+)\b[^|;&]{0,200}? -[uUl] ?(?<user>[A-Za-z][\w.-]{1,63}+)'
    sample: 'squeue -u ada'
  - needs: ' -h'
    pattern: '\b(?:mysql\w*+|psql|pg_\w++|mongo\w*+|redis-cli)\b[^|;&]{0,200}? -h ?(?<host>[A-Za-z][\w.-]++)'
    sample: 'psql -h db7'
  - needs: 'auth|login|credential|secret(|password(|token(|key('
    pattern: '(?:(?i:auth|credentials)=|Auth|[Ll]ogin|Credentials|(?:set|save|add|with)_?(?i:secret|password|token|api_?key))\(["''](?:(?<user>[\w.-]{1,64}+)(?:@[\w.-]++)?["''], ?["''])?(?<secret>[^"'']{1,400}+)["'']'
    sample: 'auth=("ada", "hunter2")'
  - needs: 'echo|printf'
    pattern: '\b(?:echo|printf)(?: -n)? ["'']?(?<secret>[^\s"'']{1,400}+)["'']? ?\|[^|]{0,200}?(?:sudo -S|-stdin|passwd|login|kinit)'
    sample: 'echo hunter2 | sudo -S ls'
  - needs: ' code'
    pattern: '(?i)\b(?:one-time|verification|security|access|device|authori[sz]ation|enter the) code(?: is)?:? (?<secret>(?-i)[A-Z\d-]{6,20}+)\b'
    sample: 'Your one-time code is 123456'
  - needs: 'machine '
    pattern: '\bmachine (?<host>[\w.-]++) login (?<user>[\w.-]++) password (?<secret>\S++)'
    sample: 'machine db7 login ada password hunter2'
  - needs: 'identified by'
    pattern: '(?i)identified by ["''](?<secret>[^"'']++)'
    sample: "IDENTIFIED BY 'hunter2'"
  - needs: 'private key|-begin|private-lines'
    pattern: '-BEGIN [A-Z\d ]{0,40}?(?:PRIVATE KEY|KEY BLOCK|CERTIFICATE)[A-Z ]{0,12}-++ ?(?<random>[\w+/= ]{16,}+)?|Private-Lines: \d'
    opens: key
    sample: '-----BEGIN OPENSSH PRIVATE KEY-----'
  - within: key
    opens: key
    pattern: '(?:^|[\s"'':\]|])(?:(?:Proc-Type|DEK-Info|Version|Comment): .*+|(?<random>[A-Za-z0-9+/=]++))[\s"'',\\]*+$'
    sample: 'AQIDBA=='

  # Addresses
  - needs: '.'
    pattern: '(?<![A-Za-z0-9.])(?<address>\d{1,3}+(?:\.\d{1,3}+){3})(?![A-Za-z0-9]|\.\d)'
    sample: 'eth0:10.1.2.3<0>'
  - needs: ':'
    pattern: >-
      (?x) (?<![\w.]) (?<![[:xdigit:]]{2}:) (?<random>[[:xdigit:]]{2}(?::[[:xdigit:]]{2}){5,63}+|[[:xdigit:]]{4}(?::[[:xdigit:]]{4}){3}) (?![\w:]) |
      (?<![\w.]) (?!\d++::\d++(?!:)) (?=[\dfF]|[[:xdigit:]]{4}:\d) (?<ipv6>[[:xdigit:]]{4}(?::[[:xdigit:]]{0,5}+){2,8}+) (?![\w:])
    sample: 'eth0:2001:db8::1:23<0>'
  - needs: '@'
    pattern: '(?<![\w.+\x80-\xff-])(?<email>(?<user>\w[\w.-]{1,63}+)(?:\+[\w.-]++)?@(?!self\.)(?<domain>(?:[A-Za-z0-9-]{2,63}+\.){1,8}(?:[a-z]{2,12}+|[A-Z]{2,12}+)))(?![\w(]|:[~/a-z])'
    sample: 'ada@uni.example'

  # Users
  - needs: '@'
    pattern: '(?<![\w.\x80-\xff-])(?<user>[\w\x80-\xff][\w.\x80-\xff-]{0,63}+)@(?<host>[A-Za-z0-9][\w.-]{0,127}+)(?:: ?[~/ ]|:[\w-]++[/$#]| (?<path>[^\s\]]{1,200}+)(?:\] ?[$#]| [%$] )|''s password| MINGW| [~/])'
    sample: 'ada@box7:~$ ls'
  - needs: '@'
    pattern: '(?:\b(?:ssh|scp|sftp|rsync|mosh)(?: [^\s@]{1,200}+){0,8} |\b(?:[Uu]ser|by|for|as|from|to) ["'']?)(?<user>[A-Za-z][\w.-]{1,63}+)["'']?@["'']?(?<host>[A-Za-z0-9][\w.-]{1,127}+)'
    sample: 'ssh -p 22 ada@box7'
  - needs: '@'
    pattern: '(?<![\w.@-])(?<maybe_user>[a-z][\w.-]{2,63}+)@(?!self\.)(?<maybe_host>[A-Za-z][\w.-]{2,127}+)(?![(\[])'
    sample: ada@box7
  - needs: ' r | pd | cg '
    pattern: '^ *+\d[\d_]*+ ++[\w-]++ ++(?<project>[\w.-]++) ++(?<user>[\w.-]++) ++(?:R|PD|CG) ++[\d:-]++ ++\d++ ++(?<host>[A-Za-z][\w.,[\]-]++)?'
    sample: '  123 gpu reef ada R 1:02 1 box7'
  - needs: '@'
    pattern: '(?<![\w.''\x80-\xff-])(?!(?:Contact|Ask|Email|From|To|By|Please) )(?<user>[A-Z\xc3-\xf0][a-z\x80-\xff.''-]++(?: [A-Z\xc3-\xf0][A-Za-z\x80-\xff.''-]*+){1,3}+)"? [<(][\w.+-]++@'
    sample: 'Ada Byron <ada@uni.example>'
  - needs: 'home|users'
    pattern: >-
      (?x) [/\\] (?:homes?\d{0,2}|[Uu]sers) [/\\]++
      (?: (?:u?grads?|students?|staff|faculty|phd|guests?|users?|[A-Z]{2,16}+|[a-z]|\d{1,6}+) / (?=[\w.-]++/) )?
      (?<user> [\w\x80-\xff][\w.\x80-\xff-]{0,63}+ (?:(?:\x20[\w.\x80-\xff-]++){1,3}+(?=\\))? )
    sample: /home/grad/ada/a.py
  - needs: '~|torchinductor_|pytest-of-|hsperfdata_'
    pattern: '(?<![^\s"''=:])~(?<user>[a-z][\w.-]{1,63}+)/|\b(?:torchinductor_|pytest-of-|hsperfdata_)(?<user>[\w.-]{1,64}+)(?=[/\\])'
    sample: /tmp/torchinductor_ada/a.py
  - needs: 'id=|groups='
    pattern: '(?:\b(?:e?[ug]id|groups)=|\G(?!^),)\d++\((?<user>[\w.-]++)\)'
    sample: 'uid=1000(ada)'
  - needs: 'rw|r-'
    pattern: '(?<!\S)[-dl](?:[r-][w-][xsStT-]){3}[.+@]? ++\d++ (?<user>[A-Za-z][\w.-]*+) ++(?<project>[A-Za-z][\w.-]*+)?'
    sample: '-rw-r--r-- 1 ada lab 12 a.py'
  - needs: 'user|owned by|submitted by|account|project|partition|bucket|namespace|cluster|queue'
    pattern: >-
      (?x) \b(?: (?:[Uu]ser(?:name)?|owned\x20by|[Ss]ubmitted\x20by)\x20(?:["'<](?<user>[\w.\x80-\xff-]{2,64}+)["'>]) |
      (?:(?:for|by|as|of|[Ii]nvalid)\x20user|owned\x20by|[Ss]ubmitted\x20by)\x20(?<maybe_user>[\w.\x80-\xff-]{2,64}+) | on\x20cluster\x20(?<maybe_host>[\w.-]++) |
      (?i:account|project|partition|bucket|namespace|cluster|queue)\x20["'<](?<project>[\w.\x80-\xff-]{2,64}+)["'>] )
    sample: 'by user <ada> in cluster <big>'
  - needs: '\|user/group'
    pattern: '(?<![\w\\/:.-])(?<domain>[A-Z][A-Z-]{2,15}+)\\(?<maybe_user>[a-z][\w.-]{2,32}+)(?![\\/])|(?i:user/group): ++(?<user>[\w.-]++)/(?<project>[\w.-]++)'
    sample: 'CORP\ada'
  - needs: 'in as'
    pattern: '[Ll]ogged in as:? (?:user:? )?(?<user>[\w.\x80-\xff-]{2,64}+)(?: \((?<project>[\w.-]++)\))?'
    sample: 'wandb: Currently logged in as: ada (lab)'

  # Projects
  - needs: 'syncing run|view run|setting up run'
    pattern: '(?:Syncing run|View run|setting up run) (?!at\b)(?<project>[\w\x80-\xff][\w.\x80-\xff-]++)'
    sample: 'wandb: Syncing run big-try'
  - needs: 'sbatch|srun|salloc|qsub|bsub|#pbs'
    pattern: '(?:(?i:sbatch|srun|salloc|qsub|bsub|#PBS)|\G(?!^))(?: --?[\w=:.,/%-]++(?: \d++)?){0,12}? -(?:[AJPpq] ?(?<project>[A-Za-z][\w.-]++)|[wx] ?(?<host>[A-Za-z][\w.,[\]-]++))'
    sample: '#SBATCH -A lab7'
  - needs: 'activate |) '
    pattern: '(?:conda|mamba|source) activate (?<project>\w[\w.-]++)(?!/)|^\((?<project>\w[\w.-]++)\) (?:\[?[\w.-]++@|\$ |PS |[A-Z]:\\)'
    sample: 'conda activate reef'
  - needs: 'cd |cloning into|pod/|job/|deployment/'
    pattern: '(?:(?:^|[$+;&#%] )cd |Cloning into ''|(?<![\w/])(?:pod|job|deployment)/)(?<project>\w[\w.-]++)(?!/)'
    sample: 'cd reef'
  - needs: 'arn:|.ecr.'
    pattern: '\barn:aws[\w-]*+:[\w-]++:[\w-]*+:(?<project>\d{12})?:(?:[\w-]++[/:])?(?<path>[\w./-]++)|(?<project>\d{12})\.dkr\.ecr'
    sample: 'arn:aws:iam::123456789012:user/ada'

  # Hosts
  - needs: 'inquest run: |Slurm job '
    pattern: '^inquest run: .*? on (?<host>[\w.-]++) |^Slurm job .*, nodes (?<host>[A-Za-z][\w.,[\]-]*?)(?:, |$)'
    sample: 'inquest run: the job on vm exited with status 1'
  - needs: ' ['
    pattern: '(?<![\w.-])(?<host>[A-Za-z0-9][\w.-]{0,127}+):\d{1,8}+:\d{1,8}+ \[\d'
    sample: 'box7:42:43 [0] NCCL INFO'
  - needs: 'srun: |slurmstepd| on | kernel: |host|node|server|linux '
    pattern: >-
      (?x) srun:\x20error:\x20(?<host>[\w.-]++):\x20task | slurmstepd-(?<host>[\w.-]++): | \d\x20ON\x20(?<host>[\w.-]++)\x20 |
      \d\x20(?<host>[\w.-]++)\x20kernel:\x20 | \bLinux\x20(?<host>[\w.-]++)\x20\d++\.\d++\.\d++- |
      \b(?i:host(?:name|\(s\))?|node|server)\x20(?:\d++\*)?["'<](?:\d++\*)?(?<host>[\w.-]++)["'>](?<!\.\.) |
      \b(?:(?i:host(?:name)?|node|server|machine)|(?:[Rr]unning|[Ss]tart(?:ed|ing)|[Ee]xecuting)\x20on):?\x20(?=[A-Za-z][\w.-]{0,60}?\d)(?<host>[\w.-]++(?:\[[\d,-]++\])?)(?![:=]\S) |
      \b(?:(?:on|to|resolve)\x20(?:host(?:name)?|node)|(?:[Rr]unning|[Ss]tarted|[Ee]xecuting)\x20on):?\x20(?<maybe_host>[A-Za-z][\w.-]++)(?!://)
    sample: 'srun: error: box7: task 3: Killed'
  - needs: '['
    pattern: '\[(?!cuda:|rank:)(?<host>[A-Za-z][\w.-]{0,127}+):\d{3,8}+ {0,4}+(?::\d{1,8}+){0,2}+\]|\[(?<host>[A-Za-z][\w.-]{0,127}+)\]:\d{2,5}+\b'
    sample: '[box7:01234] *** Process received signal ***'
  - needs: 'permanently added|][[|mpirun|mpiexec|horovodrun|connect('
    pattern: 'Permanently added ''\[?(?<host>[\w.,-]++)|\[(?<host>[\w.-]++)\]\[\[\d|\b(?:mpirun|mpiexec|horovodrun)\b[^|;&]{0,200}? -H (?<host>[\w.:,-]++)|\.connect\(\(?["''](?<host>[\w.-]++)["'']'
    sample: 'mpirun -H box7:4,box8:4'
  - needs: 'world info dict'
    pattern: '(?:WORLD INFO DICT: \{|\G(?!^), )''(?<host>[\w.-]++)'': \[[\d, ]*+\]'
    sample: "WORLD INFO DICT: {'box7': [0, 1]}"
  - needs: '>'
    pattern: '\b(?:peer|remote|to|from) (?<host>[A-Za-z][\w.-]++)<\d{2,5}+>'
    sample: 'Connection closed by remote peer box7<45678>'
  - needs: "the node '|connect|tfevents|ssh "
    pattern: 'The node ''(?<host>[\w.-]+?)_\d++_\d|[Cc]onnect(?:ing|ed|ion)? to \(?["'']?(?<host>[A-Za-z][\w.-]++)["'']?(?:, |:| port )\d|\.tfevents\.\d++\.(?<host>[A-Za-z\d][\w.-]*?)(?:\.\d++)*+(?:\.v2)?(?![\w.-])|\bssh (?<maybe_host>[A-Za-z][\w.-]++)'
    sample: 'connect to (box7, 29500)'
  - pattern: >-
      (?x) (?<![A-Za-z0-9]) (?<host> (?:node|nid|cn|dgx|hgx|login|compute|gpu|gpunode)(?:-[a-z]\w{0,8}+)?-?\d{2,6}+(?:-\d{1,4}+){0,3}+ (?<!gpu\d\d) |
      ip(?:-\d{1,3}+){4} | (?:DESKTOP|LAPTOP)-[A-Z\d]{7,8}+ ) (?![A-Za-z0-9]|\.\d)
    needs: 'node|nid|cn|gx|login|compute|gpu|ip-|top-'
    sample: nid001234
  - needs: '.'
    pattern: >-
      (?x) (?<![\w./\\-]) (?!self\.) (?:\d++\.(?=[a-z]))? (?<host> (?:[A-Za-z0-9][A-Za-z0-9-]{0,62}+\.){1,8}
      (?: (?:edu|gov|com|org|mil|ac|co)(?:\.[a-z]{2})?(?<!\.ac|\.co) | (?<=ec2\.|compute\.)internal | (?<=cluster\.)local | lan | corp | localdomain | example ) |
      (?=[\w.]{0,60}?[\d-]) [A-Za-z][A-Za-z0-9-]{0,62}+\. (?:[A-Za-z0-9-]{1,63}+\.){1,7}
      (?:internal|local|cluster|cloud|net|io|ai|de|fr|ch|ca|cn|jp|kr|uk|nl|se|fi|it|es|eu|au|in|ru|no|dk|at|be|il|sg|hk|tw|br) |
      [a-z]++-[a-z\d-]++\.(?:[a-z][a-z-]{2,63}+\.){1,7}(?!fc|bn|ln)[a-z]{2} )
      (?![\w(-]|\.\w) (?:(?::\d++)?(?<path>/[\w./-]++))?
    sample: 'box7.hpc.uni.edu'

  # Paths. One that holds blanks is seen whole only in quotes, or on Windows.
  - needs: '://'
    pattern: >-
      (?x) \b(?: (?:s3[an]?|gs|gcs|az|abfss?|wasbs?|oss|cos|r2|hf|obs|bos|tos):// (?:[^\s"']{1,400}@)? (?<path>(?<project>[\w.-]++)[^\s"'<>|,;)\]]*+) |
      [a-z][a-z\d+]{1,24}+:// (?:[^\s/"']{1,400}@)? (?<host>[A-Za-z0-9][\w.-]{0,127}+)? (?::\d++)? (?<path>/[^\s"'<>|,;)\]?\#`]*+)? )
    sample: 'https://mlflow.corp.example/api'
  - needs: '@'
    pattern: '\bgit@(?<host>[\w.-]++):(?<path>[\w./-]+?)(?:\.git)?(?![\w./-])'
    sample: 'git@git.corp.example:lab/reef.git'
  - needs: '/'
    pattern: >-
      (?x) \b[a-z][a-z\d+]{1,24}+://[^\s"',;]*+ (*SKIP)(*FAIL) |
      (?: (?<![\w.+@*\x80-\xff/<-]) | (?<=\s-[ILo]) | (?<=[\x80-\xff]{3}) (?=/[a-z]++/) | (?<=\.\.\.) )
      (?: (?<=[~}]) | \$\w++ | \.\.?+ | (?=/++[^\s/"']++/) | (?<=cd\x20|["'=]) (?=/\w{3}) )
      (?<path> (?: /++ (?:(?!│|，|。|：|’|”)[\w.+@=~\x80-\xff-])++ (?:(?:\x20[A-Z(][\w()-]*+){1,2}+(?=/\w) | \(\w++\)[\w-]*+(?:\.\w++|(?=/)))? )++ /? )
    sample: /scratch/gpfs/ada/a.pt
  - needs: "\"/|'/|\"~/|'~/"
    pattern: '(["''])~?(?=[^"''\s]*+ )(?<path>(?:/[\w.+@=~()&\x80-\xff-]++(?: (?!-\w)[\w.+@~()&\x80-\xff-]++){0,5}+){2,}+/?)\1'
    sample: '"/home/ada/my project/a.py"'
  - needs: '\'
    pattern: >-
      (?x) (?: \b[A-Za-z]: | (?<![\w\\])\\\\(?<host>[A-Za-z][\w.-]++) | (?<![\w.])(?:\.\.?+|~)(?=\\) )
      (?<path> (?: [\\/]++ [\w.+@=~$\x80-\xff-]++ (?:(?:\x20[\w.+@()&\x80-\xff-]++){1,5}+(?=\\))? )++ )
    sample: 'C:\Users\Ada Byron\a.py'
  - needs: '/|\'
    pattern: >-
      (?x) (?<![\w.+@=~$\x80-\xff/\\-]) (?:[\w.-]{1,80}+=)?+
      (?<path> (?:[\w.\x80-\xff][\w.+@\x80-\xff-]{0,200}+[/\\])++
      (?: (?!(?:self|np|math|torch|args|cfg|config|opt|tf|jnp|\w)\.(?!py\b|pt|ya?ml|json|txt|log)) [\w+@\x80-\xff*-][\w.+@=\x80-\xff-]{0,200}?
      \.(?!\d)(?:safetensors|parquet|pickle|tfrecords?|pdparams|sbatch|[A-Za-z\d]{1,5}+)(?![\w(/\\-]|\.\w) | (?<=\w\w/)(?=["']|$) ) )
    sample: configs/reef/a.yaml
  - needs: '/'
    pattern: >-
      (?x) (?<![\w./-]) (?<path>(?:outputs?|results?|runs|logs?|checkpoints?|ckpts?|exps?|experiments?|work_dirs?|data|datasets|models|configs?|projects?|saves)(?:/[\w.\x80-\xff-]++)++) |
      \b(?:(?:[Ss]av|[Ll]oad|[Ww]rit|[Rr]ead|[Rr]esum|[Dd]ownload)\w*+(?:\x20\w++){0,3}|[Mm]odel|[Dd]ataset|[Rr]epo(?:sitory)?|directory|folder|(?:Posix|Windows)?Path(?=\()|(?:docker|podman)\x20(?:run|pull|push)(?:\x20-[\w=-]++)*+):?[\x20(]["']?
      (?<path>[A-Za-z][\w.-]{2,}+(?:/[\w.-]{2,}+)++) | (?<![\w./-]) (?<path>\w[\w.-]*+/[\w.-]++) ["']?\x20(?:is\x20not\x20a\x20local|does\x20not\x20appear)
    sample: 'saving to outputs/reef'
