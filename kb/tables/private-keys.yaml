# What the value of a key is, in whichever syntax private.yaml finds it. A pattern sees the key in
# lower case with _ before each word: --apiKey and API-KEY are _api_key. The first row that matches
# decides. A kind is "nothing" or one of the captures of private.yaml.
table: private-keys
rows:
  - kind: nothing
    pattern: >-
      (?x) _(?:pad|eos|bos|unk|sep|cls|mask|start|end|stop|special|image|video|audio|next|last|first|per|max|min|num|new|input|output|
      prompt|dispatch|sort|cache|primary|foreign|monitor|metric|label|text|missing|unexpected|query|public)_(?:token|key)s?$ |
      _(?:forward|backward|first|second|single|one|two|multi|low|high|band|per)_pass$ | _(?:per|num|n|max|min|is|use|no)_(?:node|host|user|worker)s?$ |
      _(?:help|error|exception|warning)$
    sample: _eos_token
  - kind: secret
    pattern: >-
      (?x) (?: pass_?(?:w(?:or)?d|wort|phrase|code) | ._pass | _(?:pwd|pw|psk|pswd|totp|otp|creds?) | secret | credentials? | _authorization | _bearer |
      (?:api|access|secret|private|account|auth|app|license|licence|master|signing|encryption|subscription|service|client|wandb|openai|ssh|storage|shared|admin)_?key(?:_id|_data|_base)? |
      (?:api|access|auth|hf|hub|refresh|session|security|bot|github|gitlab|gh|slack|bearer|private|sas|oauth|vault|user|ci|job)_?token |
      _(?:connection_string|conn_str|dsn|webhook|webhook_url|cookie|sessionid|pat|pin_code) | contrase.{1,2}a | senha | mot_de_passe | kennwort |
      密码 | 密钥 | 秘钥 | 令牌 | 口令 | 密碼 | パスワード | 비밀번호 | [Пп]{2}ароль ) (?:_?\d{1,2}|_(?:value|str|string|hash|b64|base64|prod|dev|old|new))?$
    sample: _db_pass
  - kind: token
    pattern: '(?:key|token|_pass|_auth|_sig|signature|_salt|_pin|_sk|_ak|_jwt|_license|_session|_session_id|secrets|passwords|_api_keys|_api_tokens)(?:_?\d{1,2}|_value)?$|_(?:password|passwd|secret|api_key)_(?!file|path|dir)'
    sample: _key
  - kind: user
    pattern: '(?:_user(?:_?name|_?id)?|_logname|_whoami|_login|_owner|_author|_author_name|_committer_name|_full_name|_maintainer|_netid|_submitter|_created_by|_submitted_by|_uid|用户名?|作者)$'
    sample: _slurm_job_user
  - kind: host
    pattern: '(?:_(?:host(?:_?name)?s?|node_?(?:name|list)s?|computername|fqdn)|_(?:master|head|main|server|host)_(?:addr|address|ip))$'
    sample: _master_addr
  - kind: numbered_host
    pattern: '_(?:nodes?|server|endpoint|exclude|machine|peer|addr|address|instance|pod|pod_name)$'
    sample: _rdzv_endpoint
  - kind: project
    pattern: >-
      (?x) _(?: project(?:_?name|_id)? | account(?:_name|_id)? | entity | team | org(?:ani[sz]ation)?(?:_id|_name)? | tenant(?:_id)? | customer | bucket(?:_name)? |
      (?:job|run|exp|experiment|cluster|workspace|study|group)_?name | experiment | partition | reservation | qos | cluster | workspace | namespace | group_id |
      wandb_(?:name|group|run_group) | conda_default_env | userdomain )$
    sample: _wandb_project
  - kind: path
    pattern: '(?:_(?:path|dir|directory|folder|root|repo|repo_id|model|model_id|model_name|dataset|dataset_name|tokenizer|image|output|ckpt|checkpoint|cwd)|dir)$'
    sample: _hub_model_id
