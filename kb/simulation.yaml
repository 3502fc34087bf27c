# Simulation codes, and the run-time libraries of Fortran, OpenACC and OpenMP offload.

- id: simulation-unstable
  category: numeric
  title: The simulation became unstable
  match:
    - 'ERROR.{0,16}: Lost atoms: original|^Lost atoms: original'
    - 'Non-numeric [a-z ]+ - simulation unstable'
    - 'toms moving too fast'
    - 'simulation has become unstable\. Terminating'
    - 'Too many LINCS warnings \(\d'
  when: {not_message: 'WARNING'}
  specificity: 60
  traits: [standalone]
  explains: ['category:unknown', 'category:host-crash']
  confidence: medium
  owner: data
  retry: no
  what: >-
    Forces grew until atoms left the box or their positions were no longer numbers. GPU errors after
    this line come from the shutdown or from those positions.
  fixes:
    - Minimise the structure until no atoms overlap, then equilibrate with a shorter time step.
    - If the same input runs on the CPU, try the GPU build in mixed or double precision.
  aliases: [LAMMPS, NAMD, GROMACS, molecular dynamics, blowing up]
  sources:
    - https://github.com/lammps/lammps/issues/2684
    - https://github.com/Acellera/htmd/issues/251
  samples:
    - 'ERROR: Lost atoms: original 4000 current 3950 (src/thermo.cpp:427)'
    - 'Non-numeric box dimensions - simulation unstable'
    - 'ERROR: Atoms moving too fast; simulation has become unstable (1 atoms on patch 0 pe 2).'
    - '# The simulation has become unstable. Terminating to avoid lock-up'
    - 'Too many LINCS warnings (1000)'

- id: water-not-settled
  category: numeric
  title: GROMACS could not keep a water molecule rigid
  match: ['One or more water molecules can not be settled']
  specificity: 60
  traits: [clue]
  explains: ['category:host-crash', 'category:illegal-access']
  confidence: medium
  owner: data
  retry: no
  what: >-
    Atoms moved too far in one step. A minimisation can recover from that; in dynamics the positions
    soon become so wild that mdrun crashes.
  fixes: ['Minimise again and shorten the time step. The step*.pdb files show the bad contact.']
  lookalikes: [simulation-unstable]
  sources: ['https://gitlab.com/gromacs/gromacs/-/issues/2540']
  samples: ['step 900: One or more water molecules can not be settled.']

- id: floating-point-trap
  category: numeric
  title: A floating-point operation made a NaN or infinity, and was trapped
  match:
    - 'Caught signal 8 \(Floating point exception: floating-point (?:invalid|divide|overflow)'
    - 'forrtl: error \(65\): floating invalid'
    - 'Program received signal SIGFPE: '
  specificity: 56
  traits: [standalone, fatal]
  confidence: medium
  retry: no
  what: >-
    The program was built to stop at the first invalid operation (-ffpe-trap, -fpe0, -Ktrap). The
    stack shows that operation; its input may be a bad value from a file. Without such a flag, SIGFPE
    is an integer division by zero.
  fixes:
    - Build with -g for the line. If it is inside a library that expects NaN, build without the trap.
  lookalikes: [shell-arithmetic-fault]
  aliases: [SIGFPE]
  sources: ['https://github.com/SPECFEM/specfem3d/issues/1833', libgfortran5 12.2.0 libgfortran.so.5]
  samples:
    - 'Caught signal 8 (Floating point exception: floating-point invalid operation)'
    - 'forrtl: error (65): floating invalid'
    - 'Program received signal SIGFPE: Floating-point exception - erroneous arithmetic operation.'

- id: fortran-file-missing
  category: storage
  title: A Fortran program could not open a file
  match:
    - 'forrtl: severe \(29\): file not found'
    - 'Fortran runtime error: Cannot open file'
  specificity: 50
  traits: [standalone, fatal]
  owner: data
  retry: no
  what: A relative name is looked for in the folder where the job runs. A name like fort.10 means that the unit was never opened.
  fixes: ['Put the file in the job''s working folder, or add a cd to the job script.']
  sources: [libgfortran5 12.2.0 libgfortran.so.5]
  samples:
    - 'forrtl: severe (29): file not found, unit 10, file /home/ada/run/POTCAR'
    - "Fortran runtime error: Cannot open file 'input.nml': No such file or directory"

- id: fortran-runtime-error
  category: user-code
  title: The Fortran run-time library stopped the program
  match: ['Fortran runtime error: \S', 'forrtl: severe \(\d+\): ']
  specificity: 20
  traits: [standalone, fatal]
  confidence: low
  what: A read, a write or a checked array access failed. For a read, the input file is short or in another format.
  fixes: ['Build with -g and -fbacktrace (gfortran) or -traceback (Intel) to get the line.']
  sources: [libgfortran5 12.2.0 libgfortran.so.5]
  samples: ['Fortran runtime error: End of file', 'forrtl: severe (24): end-of-file during read, unit 5']

- id: openacc-data-not-present
  category: device-placement
  title: An OpenACC kernel needs an array that is not on the GPU
  match: ['data in PRESENT clause was not found on device']
  specificity: 60
  traits: [standalone, fatal]
  owner: code
  retry: no
  what: The present clause promises that an earlier data region copied the array, and none that is still open did.
  fixes: ['Add the array that the message names to an enclosing data region or an "enter data" directive, after it is allocated.']
  sources: ['https://github.com/Nek5000/Nek5000/issues/381']
  samples: ['FATAL ERROR: data in PRESENT clause was not found on device 1: name=a host:0x273e70300']

- id: offload-failed
  category: unknown
  title: An OpenACC or OpenMP region could not run on the GPU
  match:
    - 'failure of target construct while offloading is mandatory'
    - 'call to cu[A-Z]\w+ returned error \d'
  specificity: 24
  traits: [standalone, fatal, vague]
  confidence: low
  what: The run-time library gave up on the GPU. The status in or above this line is the driver's.
  fixes:
    - Look up the number with `inquest explain`. NV_ACC_NOTIFY=1 or LIBOMPTARGET_INFO=-1 lists each launch.
  sources:
    - https://github.com/llvm/llvm-project/issues/56790
    - https://github.com/E3SM-Project/E3SM/issues/2074
    - https://github.com/UoB-HPC/performance-portability/blob/c855363673e2df348c3b2341221aed0b9364d03c/benchmarking/2020/babelstream/results/BabelStream-large-gtx2080ti_clang_omp.out
  samples:
    - 'Libomptarget fatal error 1: failure of target construct while offloading is mandatory'
    - 'call to cuMemAllocHost returned error 205: Map failed'

- id: julia-kernel-exception
  category: device-assert
  title: A Julia GPU kernel threw an exception
  match: ['KernelException: exception thrown during kernel execution']
  specificity: 60
  traits: [standalone, asynchronous]
  confidence: medium
  owner: code
  retry: no
  what: Most often it is a bounds check. The exception surfaces at the next synchronisation, not at the launch.
  fixes: [Run julia -g2 for the kernel's own stack.]
  sources: ['https://github.com/CliMA/ClimaCoupler.jl/issues/1371']
  samples: ['KernelException: exception thrown during kernel execution on device NVIDIA A100']
