# Compute capabilities, and the toolkits that can build for each; last_cuda is absent while the
# newest still can. integrated marks Jetson modules, which before CUDA 13.2 run only machine code of
# their own. superchip marks the other GPUs that always have an Arm host and use its memory.
# first_cuda is from the PTX ISA's release history, except that 10.0 is listed there under 12.7,
# which was never released. gpus is from NVIDIA's lists of GPUs by compute capability.
table: capabilities
rows:
  - {capability: '2.0', architecture: Fermi, first_cuda: '3.0', last_cuda: '8.0', gpus: 'Tesla C2050, M2090, GTX 480, GTX 580'}
  - {capability: '3.0', architecture: Kepler, first_cuda: '4.2', last_cuda: '10.2', gpus: 'K10, GTX 680'}
  - {capability: '3.5', architecture: Kepler, first_cuda: '5.0', last_cuda: '11.8', gpus: 'K20, K40'}
  - {capability: '3.7', architecture: Kepler, first_cuda: '6.5', last_cuda: '11.8', gpus: 'K80'}
  - {capability: '5.0', architecture: Maxwell, first_cuda: '6.0', last_cuda: '12.9', gpus: 'GTX 750'}
  - {capability: '5.2', architecture: Maxwell, first_cuda: '6.5', last_cuda: '12.9', gpus: 'GTX 970, GTX 980, M40'}
  - {capability: '5.3', architecture: Maxwell, first_cuda: '7.0', last_cuda: '12.9', integrated: yes, gpus: 'Jetson Nano, Jetson TX1'}
  - {capability: '6.0', architecture: Pascal, first_cuda: '8.0', last_cuda: '12.9', gpus: 'P100'}
  - {capability: '6.1', architecture: Pascal, first_cuda: '8.0', last_cuda: '12.9', gpus: 'GTX 1060, GTX 1070, GTX 1080, P4, P40'}
  - {capability: '6.2', architecture: Pascal, first_cuda: '8.0', last_cuda: '12.9', integrated: yes, gpus: 'Jetson TX2'}
  - {capability: '7.0', architecture: Volta, first_cuda: '9.0', last_cuda: '12.9', gpus: 'V100, Titan V'}
  - {capability: '7.2', architecture: Volta, first_cuda: '9.1', last_cuda: '12.9', integrated: yes, gpus: 'Jetson Xavier'}
  - {capability: '7.5', architecture: Turing, first_cuda: '10.0', gpus: 'T4, GTX 1650, GTX 1660, RTX 2060, RTX 2070, RTX 2080'}
  - {capability: '8.0', architecture: Ampere, first_cuda: '11.0', gpus: 'A100, A30'}
  - {capability: '8.6', architecture: Ampere, first_cuda: '11.1', gpus: 'A10, A40, RTX A6000, RTX 3060, RTX 3070, RTX 3080, RTX 3090'}
  - {capability: '8.7', architecture: Ampere, first_cuda: '11.4', integrated: yes, gpus: 'Jetson Orin'}
  - {capability: '8.8', architecture: Ampere or Ada, first_cuda: '13.0', gpus: 'No GPU is known to have it'}
  - {capability: '8.9', architecture: Ada, first_cuda: '11.8', gpus: 'L4, L40, L40S, RTX 4060, RTX 4070, RTX 4080, RTX 4090'}
  - {capability: '9.0', architecture: Hopper, first_cuda: '11.8', gpus: 'H100, H200, GH200'}
  - {capability: '10.0', architecture: Blackwell, first_cuda: '12.8', gpus: 'B200, GB200'}
  - {capability: '10.1', architecture: Blackwell, first_cuda: '12.8', last_cuda: '12.9', integrated: yes, gpus: 'Jetson Thor before CUDA 13'}
  - {capability: '10.3', architecture: Blackwell, first_cuda: '12.9', gpus: 'B300, GB300'}
  - {capability: '10.7', architecture: Rubin, first_cuda: '13.4', gpus: 'Rubin'}
  - {capability: '11.0', architecture: Blackwell, first_cuda: '13.0', integrated: yes, gpus: 'Jetson Thor'}
  - {capability: '12.0', architecture: Blackwell, first_cuda: '12.8', gpus: 'RTX 5060, RTX 5070, RTX 5080, RTX 5090, RTX PRO 6000'}
  - {capability: '12.1', architecture: Blackwell, first_cuda: '12.9', superchip: yes, gpus: 'GB10, DGX Spark'}
