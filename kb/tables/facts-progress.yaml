# The phase, from the last line of progress before the failure, where the frames do not tell it.
# The first row that matches gives it.
table: facts
rows:
  - {in: progress, fact: phase, value: loading, pattern: '(?i)loading|download|fetching|shards|capturing|tokeniz|\b(?:map|filter)\b[^|]*: +\d+%|examples/s|[\d.][kMG]?i?B/s|Namespace\(', sample: 'Loading checkpoint shards: 100%|##| 4/4 [20:34<00:00, 268.72s/it]'}
  - {in: progress, fact: phase, value: first-step, pattern: '(?i)^(?!.*\bepoch\W{0,3}(?:[2-9]|\d\d)).*(?:\| *0/\d|\b0it \[)', sample: '  0%|          | 0/40 [00:00<?, ?it/s]'}
  - {in: progress, fact: phase, value: later, pattern: '(?i)(?:\b|_)(?:step|iter(?:ation)?)\W{1,3}0*[1-9]|\bepoch\W{1,3}(?:[2-9]|\d\d)|(?:loss|acc(?:uracy)?)\W{1,4}(?:\d|nan)|\| *[1-9]\d*/\d+ \[.*(?:it/s|s/it)', sample: step 5 loss 0.72}
