# The driver's Xid messages in the kernel log. From nverror.h of NVIDIA's open kernel modules 595, and
# its Xid catalogue and debugging guidelines; blame and action are this project's reading of them.
# confined: it ends one program's work at once, and leaves the others on the GPU alone.
table: xids
rows:
  - number: 8
    blame: unclear
    meaning: The GPU stopped making progress on a task, and the driver ended it.
    action: Run the job again. If it stops on other GPUs too, look for a kernel that never ends.
  - number: 11
    blame: unclear
    meaning: The stream of commands to the GPU was not valid.
    action: Run the job again, and if it recurs under compute-sanitizer.
  - number: 13
    blame: application
    confined: yes
    meaning: A kernel raised an exception, such as an address out of range or an illegal instruction.
    action: &debug Debug the program with compute-sanitizer. Suspect the GPU only if other programs fail on the same one.
  - number: 25
    blame: unclear
    meaning: The stream of commands to the GPU was not valid.
    action: Run the job again, and if it recurs under compute-sanitizer.
  - number: 31
    blame: application
    confined: yes
    meaning: A kernel touched GPU memory that is not mapped.
    action: *debug
  - number: 32
    blame: unclear
    meaning: The stream of commands to the GPU was corrupt.
    action: Run the job again. If it recurs, have the PCIe link and the driver checked.
  - number: 37
    blame: unclear
    meaning: The firmware of the GPU's graphics engine reported an error.
    action: &again Run the job again. If it recurs on the same GPU with other programs, have the GPU reported.
  - number: 38
    blame: unclear
    meaning: The firmware of the GPU's graphics engine reported an error.
    action: *again
  - number: 39
    blame: unclear
    meaning: &copy One of the engines that copy memory reported an error.
    action: *again
  - {number: 40, blame: unclear, meaning: *copy, action: *again}
  - {number: 41, blame: unclear, meaning: *copy, action: *again}
  - number: 43
    blame: application
    confined: yes
    meaning: The GPU stopped a program's work after a fault in that program.
    action: Nothing on the machine needs doing; fix the error that the program reported.
  - number: 44
    blame: unclear
    meaning: The GPU faulted while switching between contexts.
    action: *again
  - number: 45
    blame: consequence
    confined: yes
    meaning: The driver cleaned up a program's work, after another Xid or because the program was killed.
    action: Follow the Xid before it. Alone, after a kill, it means nothing.
  - number: 46
    blame: hardware
    meaning: The GPU timed out and stopped working.
    action: &reset Run elsewhere and have the GPU reset.
  - number: 47
    blame: unclear
    meaning: &encoder A video encoder reported an error.
    action: *again
  - number: 48
    blame: hardware
    meaning: GPU memory had a double-bit error, which cannot be corrected.
    action: Run elsewhere and have the GPU reset; have it drained first if Xid 63 or 64 follows.
  - number: 54
    blame: hardware
    meaning: The card's power cables are not connected.
    action: Run elsewhere, and have the cables checked.
  - number: 58
    blame: unclear
    meaning: The GPU's memory system reported an error.
    action: *again
  - number: 59
    blame: unclear
    meaning: The microcontroller that manages power reported an error.
    action: *again
  - number: 60
    blame: unclear
    meaning: The GPU's security processor (SEC2) raised an exception.
    action: *again
  - number: 61
    blame: unclear
    meaning: A microcontroller in the GPU hit a breakpoint or warning.
    action: Have the GPU reset if jobs on it fail.
  - number: 62
    blame: hardware
    meaning: A microcontroller in the GPU halted.
    action: *reset
  - number: 63
    blame: hardware
    meaning: A bad row or page of GPU memory was marked for replacement.
    action: Nothing is urgent; the replacement takes effect at the next reset.
  - number: 64
    blame: hardware
    meaning: A bad row or page of GPU memory could not be replaced.
    action: Have the GPU reset and reported to the vendor, and run elsewhere meanwhile.
  - {number: 65, blame: unclear, meaning: *encoder, action: *again}
  - number: 66
    blame: unclear
    meaning: The driver made an access that the GPU does not allow.
    action: *again
  - number: 67
    blame: unclear
    meaning: The driver made an access that the GPU does not allow.
    action: *again
  - number: 68
    blame: unclear
    meaning: &decoder The video decoder raised an exception.
    action: &video Run the job again, and check the video that it was decoding.
  - number: 69
    blame: unclear
    meaning: The graphics engine was given a command that is not valid.
    action: Run the job again.
  - {number: 70, blame: unclear, meaning: *copy, action: *again}
  - {number: 71, blame: unclear, meaning: *copy, action: *again}
  - {number: 72, blame: unclear, meaning: *copy, action: *again}
  - {number: 73, blame: unclear, meaning: *encoder, action: *again}
  - number: 74
    blame: hardware
    meaning: An NVLink connection had an error, perhaps caused at its far end.
    action: Have the GPU reset or the machine rebooted, and reported if it recurs.
  - {number: 75, blame: unclear, meaning: *copy, action: *again}
  - {number: 76, blame: unclear, meaning: *copy, action: *again}
  - {number: 77, blame: unclear, meaning: *copy, action: *again}
  - number: 78
    blame: unclear
    meaning: A virtual GPU could not be started.
    action: Have the guest's and the host's driver versions compared.
  - number: 79
    blame: hardware
    meaning: "The GPU fell off the bus: the driver can no longer reach it over PCIe."
    action: Run elsewhere. The machine needs a reboot, and a check of power, cooling and seating if it recurs.
  - number: 80
    blame: unclear
    meaning: Commands reached the GPU with a wrong checksum.
    action: Run the job again. If it recurs, have the PCIe link and the host's memory checked.
  - number: 82
    blame: unclear
    meaning: &jpeg A JPEG decoder raised an exception.
    action: &images Run the job again, and check the images that it was decoding.
  - {number: 83, blame: unclear, meaning: *decoder, action: *video}
  - {number: 84, blame: unclear, meaning: *decoder, action: *video}
  - {number: 85, blame: unclear, meaning: *copy, action: *again}
  - number: 86
    blame: unclear
    meaning: The optical flow accelerator raised an exception.
    action: *again
  - {number: 88, blame: unclear, meaning: *decoder, action: *video}
  - {number: 89, blame: unclear, meaning: *decoder, action: *video}
  - number: 90
    blame: unclear
    meaning: The GPU's level 2 cache reported an error.
    action: *again
  - number: 92
    blame: hardware
    meaning: Correctable memory errors are frequent. No data is lost yet.
    action: &report Jobs can go on; have the GPU reported.
  - number: 93
    blame: unclear
    meaning: The GPU's own record of errors (InfoROM) has been rewritten too often.
    action: *report
  - number: 94
    blame: hardware
    confined: yes
    meaning: An uncorrectable memory error was contained to the program that met it.
    action: Run the job again; other programs on the GPU are unharmed.
  - number: 95
    blame: hardware
    meaning: An uncorrectable memory error could not be contained, and affects every program on the GPU.
    action: *reset
  - {number: 96, blame: unclear, meaning: *decoder, action: *video}
  - {number: 97, blame: unclear, meaning: *decoder, action: *video}
  - {number: 98, blame: unclear, meaning: *decoder, action: *video}
  - {number: 99, blame: unclear, meaning: *jpeg, action: *images}
  - {number: 100, blame: unclear, meaning: *jpeg, action: *images}
  - {number: 101, blame: unclear, meaning: *jpeg, action: *images}
  - {number: 102, blame: unclear, meaning: *jpeg, action: *images}
  - {number: 103, blame: unclear, meaning: *jpeg, action: *images}
  - {number: 104, blame: unclear, meaning: *jpeg, action: *images}
  - {number: 105, blame: unclear, meaning: *jpeg, action: *images}
  - number: 106
    blame: unclear
    meaning: A test message for the machine's management controller.
    action: Nothing needs doing.
  - number: 107
    blame: unclear
    meaning: A test message for the machine's management controller.
    action: Nothing needs doing.
  - number: 108
    blame: unclear
    meaning: An address could not be translated at the far end of an NVLink connection.
    action: *again
  - number: 109
    blame: unclear
    meaning: The GPU timed out while switching between contexts.
    action: Have the GPU reset. If it follows one program from GPU to GPU, suspect that program.
  - number: 110
    blame: hardware
    meaning: The GPU detected a security fault in its hardware.
    action: *reset
  - number: 119
    blame: hardware
    meaning: The GPU's system processor (GSP) did not answer the driver in time. Firmware or the driver can be at fault.
    action: Run elsewhere, and have the GPU reset and the driver version reviewed.
  - number: 120
    blame: hardware
    meaning: The GPU's system processor (GSP) reported an error. Firmware or the driver can be at fault.
    action: Run elsewhere, and have the GPU reset and the driver version reviewed.
  - number: 121
    blame: unclear
    meaning: The link between the CPU and the GPU of one module reported an error.
    action: &hand-over Give the whole line to the administrator.
  - number: 122
    blame: unclear
    meaning: The GPU could not read or write its own flash memory.
    action: *hand-over
  - number: 123
    blame: unclear
    meaning: The GPU could not read or write its own flash memory.
    action: *hand-over
  - number: 124
    blame: unclear
    meaning: The GPU could not read or write its own flash memory.
    action: *hand-over
  - number: 125
    blame: unclear
    meaning: The GPU could not read or write its own flash memory.
    action: *hand-over
  - {number: 126, blame: unclear, meaning: *copy, action: *again}
  - {number: 127, blame: unclear, meaning: *copy, action: *again}
  - {number: 128, blame: unclear, meaning: *copy, action: *again}
  - {number: 129, blame: unclear, meaning: *copy, action: *again}
  - {number: 130, blame: unclear, meaning: *copy, action: *again}
  - {number: 131, blame: unclear, meaning: *copy, action: *again}
  - {number: 132, blame: unclear, meaning: *copy, action: *again}
  - {number: 133, blame: unclear, meaning: *copy, action: *again}
  - {number: 134, blame: unclear, meaning: *copy, action: *again}
  - {number: 135, blame: unclear, meaning: *copy, action: *again}
  - number: 136
    blame: hardware
    meaning: An NVLink connection could not be brought up.
    action: Run elsewhere, and have the GPU reset and the link checked.
  - number: 137
    blame: application
    confined: yes
    meaning: Another GPU refused an access to its memory over NVLink.
    action: *debug
  - number: 138
    blame: unclear
    meaning: A deep learning accelerator (DLA) reported an error.
    action: *again
  - number: 139
    blame: unclear
    meaning: The optical flow accelerator raised an exception.
    action: *again
  - number: 140
    blame: hardware
    meaning: A memory error occurred that the driver could not recover from.
    action: Have the GPU reset and reported to the vendor, and run elsewhere meanwhile.
  - number: 141
    blame: unclear
    meaning: The driver's fast path for submitting CUDA work reported an error.
    action: *again
  - {number: 142, blame: unclear, meaning: *encoder, action: *again}
  - number: 143
    blame: hardware
    meaning: The GPU failed to initialise.
    action: Have the GPU reset and reported to the vendor, and run elsewhere meanwhile.
  - number: 144
    blame: unclear
    meaning: &nvlink-5 An NVLink 5 link reported an error; the line says whether it is Fatal or Nonfatal.
    action: &if-fatal If it is Fatal, run elsewhere and give the whole line to the administrator.
  - {number: 145, blame: unclear, meaning: *nvlink-5, action: *if-fatal}
  - {number: 146, blame: unclear, meaning: *nvlink-5, action: *if-fatal}
  - {number: 147, blame: unclear, meaning: *nvlink-5, action: *if-fatal}
  - {number: 148, blame: unclear, meaning: *nvlink-5, action: *if-fatal}
  - {number: 149, blame: unclear, meaning: *nvlink-5, action: *if-fatal}
  - {number: 150, blame: unclear, meaning: *nvlink-5, action: *if-fatal}
  - number: 151
    blame: unclear
    meaning: Rotating the encryption keys of confidential computing failed.
    action: Have the virtual machine restarted.
  - number: 152
    blame: unclear
    meaning: A deep learning accelerator (DLA) reported an error.
    action: *again
  - number: 153
    blame: unclear
    meaning: A deep learning accelerator (DLA) reported an error.
    action: *again
  - number: 154
    blame: consequence
    meaning: The action that the GPU needs has changed, because of another Xid.
    action: "Do what the line names: a GPU reset, a reboot or a drain. The Xid before it is the cause."
  - number: 155
    blame: hardware
    meaning: Software took an NVLink connection down.
    action: *reset
  - number: 156
    blame: hardware
    meaning: A failing part of the GPU was marked to be taken out of use.
    action: Have the GPU reset, which completes the repair.
  - number: 157
    blame: hardware
    meaning: A failing part of the GPU could not be taken out of use.
    action: *report
  - number: 158
    blame: hardware
    meaning: An operation inside the GPU timed out beyond recovery.
    action: *reset
  - number: 159
    blame: unclear
    meaning: The link between the CPU and the GPU of one module reported an error.
    action: *hand-over
  - number: 160
    blame: hardware
    meaning: A failing channel of the GPU's memory was marked to be taken out of use.
    action: Nothing is urgent; the replacement takes effect at the next reset.
  - number: 161
    blame: hardware
    meaning: A failing channel of the GPU's memory could not be taken out of use.
    action: *report
  - number: 162
    blame: unclear
    meaning: The circuit that smooths power draw was switched on again.
    action: Nothing needs doing.
  - number: 163
    blame: unclear
    meaning: The circuit that smooths power draw was switched off.
    action: *report
  - number: 164
    blame: hardware
    meaning: The circuit that smooths power draw is near or at the end of its life.
    action: *report
  - number: 165
    blame: hardware
    meaning: The circuit that smooths power draw is near or at the end of its life.
    action: *report
  - number: 166
    blame: unclear
    meaning: An encrypted NVLink connection of confidential computing reported an error.
    action: *hand-over
  - number: 167
    blame: hardware
    meaning: An operation on the PCIe link timed out beyond recovery.
    action: *reset
  - number: 168
    blame: hardware
    meaning: The GPU has less memory to offer than it should, because of errors in it.
    action: *report
  - number: 169
    blame: hardware
    meaning: The GPU's security processor (SEC2) halted.
    action: *reset
  - number: 170
    blame: unclear
    meaning: An encrypted NVLink connection of confidential computing reported an error.
    action: *hand-over
  - number: 171
    blame: hardware
    meaning: The uncorrectable error of an Xid 48 was in the GPU's main memory (DRAM).
    action: *reset
  - number: 172
    blame: hardware
    meaning: The uncorrectable error of an Xid 48 was in memory on the chip itself (SRAM).
    action: Have the GPU reset and reported to the vendor, and run elsewhere meanwhile.
  - number: 173
    blame: hardware
    meaning: The link between the CPU and the GPU of one module failed.
    action: *reset
  - number: 174
    blame: consequence
    meaning: The driver ended a program's work on the GPU.
    action: Follow any Xid before it.
  - number: 175
    blame: unclear
    meaning: The GPU's memory system reported an error.
    action: *again
  - number: 176
    blame: unclear
    meaning: The PCIe link had errors that it could correct.
    action: *report
