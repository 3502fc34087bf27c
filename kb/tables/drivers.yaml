# The Linux driver that came with each toolkit's first release (paired), and the oldest that runs it
# (minimum). From CUDA 11 a driver runs every runtime of its major version, short of newer PTX and
# newer calls. ptx is the version of PTX that the toolkit brought, if it brought one. From 13.4 no
# driver comes with the toolkit, and paired is the branch that knows it. From the toolkit's release
# notes, NVIDIA's compatibility guide and its lists of driver packages; ptx from the release history
# in the PTX manual, and from 11.0 on from nvidia-cuda-cccl 13.3.5.0.6 cuda/std/__cccl/ptx_isa.h.
table: drivers
rows:
  - {cuda: '8.0', paired: '367.48', minimum: '367.48', ptx: '5.0'}
  - {cuda: '9.0', paired: '384.81', minimum: '384.81', ptx: '6.0'}
  - {cuda: '9.1', paired: '390.46', minimum: '390.46', ptx: '6.1'}
  - {cuda: '9.2', paired: '396.26', minimum: '396.26', ptx: '6.2'}
  - {cuda: '10.0', paired: '410.48', minimum: '410.48', ptx: '6.3'}
  - {cuda: '10.1', paired: '418.39', minimum: '418.39', ptx: '6.4'}
  - {cuda: '10.2', paired: '440.33', minimum: '440.33', ptx: '6.5'}
  - {cuda: '11.0', paired: '450.51.05', minimum: '450.36.06', ptx: '7.0'}
  - {cuda: '11.1', paired: '455.23', minimum: '450.80.02', ptx: '7.1'}
  - {cuda: '11.2', paired: '460.27.03', minimum: '450.80.02', ptx: '7.2'}
  - {cuda: '11.3', paired: '465.19.01', minimum: '450.80.02', ptx: '7.3'}
  - {cuda: '11.4', paired: '470.42.01', minimum: '450.80.02', ptx: '7.4'}
  - {cuda: '11.5', paired: '495.29.05', minimum: '450.80.02', ptx: '7.5'}
  - {cuda: '11.6', paired: '510.39.01', minimum: '450.80.02', ptx: '7.6'}
  - {cuda: '11.7', paired: '515.43.04', minimum: '450.80.02', ptx: '7.7'}
  - {cuda: '11.8', paired: '520.61.05', minimum: '450.80.02', ptx: '7.8'}
  - {cuda: '12.0', paired: '525.60.13', minimum: '525.60.13', ptx: '8.0'}
  - {cuda: '12.1', paired: '530.30.02', minimum: '525.60.13', ptx: '8.1'}
  - {cuda: '12.2', paired: '535.54.03', minimum: '525.60.13', ptx: '8.2'}
  - {cuda: '12.3', paired: '545.23.06', minimum: '525.60.13', ptx: '8.3'}
  - {cuda: '12.4', paired: '550.54.14', minimum: '525.60.13', ptx: '8.4'}
  - {cuda: '12.5', paired: '555.42.02', minimum: '525.60.13', ptx: '8.5'}
  - {cuda: '12.6', paired: '560.28.03', minimum: '525.60.13'}
  - {cuda: '12.8', paired: '570.26', minimum: '525.60.13', ptx: '8.7'}
  - {cuda: '12.9', paired: '575.51.03', minimum: '525.60.13', ptx: '8.8'}
  - {cuda: '13.0', paired: '580.65.06', minimum: '580.65.06', ptx: '9.0'}
  - {cuda: '13.1', paired: '590.44.01', minimum: '580.65.06', ptx: '9.1'}
  - {cuda: '13.2', paired: '595.45.04', minimum: '580.65.06', ptx: '9.2'}
  - {cuda: '13.3', paired: '610.43.02', minimum: '580.65.06', ptx: '9.3'}
  - {cuda: '13.4', paired: '615', minimum: '580.65.06', ptx: '9.4'}
  - {cuda: '13.5', paired: '620', minimum: '580.65.06', ptx: '9.5'}
