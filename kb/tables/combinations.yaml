# Versions, GPUs and systems that are known not to work together, by the message that they give.
table: combinations
rows:
  - pattern: 'No module named .triton\.ops.'
    when: package = bitsandbytes
    text: This bitsandbytes imports triton.ops, which Triton 3.2 removed.
    fix: Upgrade bitsandbytes to 0.45.1 or later.
    command: python -m pip install -U 'bitsandbytes>=0.45.1'
    source: bitsandbytes 0.45.0 and 0.45.1 bitsandbytes/triton/int8_matmul_mixed_dequantize.py
    sample: "ModuleNotFoundError: No module named 'triton.ops'"
