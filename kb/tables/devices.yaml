# How a failure's message names its GPU: by the capture `pci`, an address, or `ordinal`, a number.
# The first row that matches counts.
table: devices
rows:
  - {pattern: '\b(?:[0-9a-fA-F]{4})?(?<pci>[0-9a-fA-F]{4}:[0-9a-fA-F]{2}:[0-9a-fA-F]{2})\b', sample: 'NVRM: Xid (PCI:0000:3b:00): 79'}
  - {pattern: '\b(?:GPU|on device) (?<ordinal>\d{1,3})\b', sample: GPU 0 has a total capacity of 79.15 GiB}
