# The figures of PyTorch's out-of-memory message, in each of its wordings. The capture `size` is a
# number and its unit. `unused` is what is reserved and not allocated; a message without it gives
# `reserved`. `listed process` can match several times.
table: memory
rows:
  - {figure: requested, pattern: 'Tried to allocate (?<size>\d+(?:\.\d+)? ?(?:bytes|[KMGT]iB))', sample: 'Tried to allocate 2.00 GiB'}
  - {figure: total, pattern: '(?<size>\d+(?:\.\d+)? ?(?:bytes|[KMGT]iB)) total capacity', sample: '15.78 GiB total capacity'}
  - {figure: total, pattern: 'total capaci?ty of (?<size>\d+(?:\.\d+)? ?(?:bytes|[KMGT]iB))', sample: 'GPU 0 has a total capacity of 79.15 GiB'}
  - {figure: free, pattern: '(?<size>\d+(?:\.\d+)? ?(?:bytes|[KMGT]iB)) (?:is )?free', sample: 'of which 512.00 MiB is free'}
  - {figure: allocated, pattern: '(?<size>\d+(?:\.\d+)? ?(?:bytes|[KMGT]iB)) (?:already allocated|is allocated by PyTorch)', sample: '14.21 GiB already allocated'}
  - {figure: unused, pattern: '(?<size>\d+(?:\.\d+)? ?(?:bytes|[KMGT]iB)) (?:cached|is reserved by PyTorch but unallocated)', sample: '20.00 MiB cached'}
  - {figure: reserved, pattern: '(?<size>\d+(?:\.\d+)? ?(?:bytes|[KMGT]iB)) reserved in total', sample: '14.50 GiB reserved in total by PyTorch'}
  - {figure: cap, pattern: '(?<size>\d+(?:\.\d+)? ?(?:bytes|[KMGT]iB)) allowed', sample: '7.89 GiB allowed'}
  - {figure: own process, pattern: 'this process has (?<size>\d+(?:\.\d+)? ?(?:bytes|[KMGT]iB))', sample: 'this process has 78.60 GiB memory in use'}
  - {figure: listed process, pattern: 'Process \d+ has (?<size>\d+(?:\.\d+)? ?(?:bytes|[KMGT]iB))', sample: 'Process 4121 has 30.20 GiB memory in use'}
