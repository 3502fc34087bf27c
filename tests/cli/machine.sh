#!/usr/bin/env bash
# What a snapshot adds to a verdict, and what it must not.
# shellcheck source=tests/gpu/verdicts.sh
. "$(dirname "$0")/../gpu/verdicts.sh"

test_a_hardware_xid_turns_a_launch_failure_into_hardware() {
	snapshot '.xids = [xid(79; "03-14T07:59:58")]'
	judge "$LAUNCH"
	expect_verdict hardware medium
	expect_json '[.verdict.retry, .events[1].role]' '["elsewhere","echo"]'
	judge "$AT_EIGHT $LAUNCH" "$(ended_on node01.cluster)"
	expect_verdict hardware high
}

test_application_and_advisory_xids_do_not() {
	for code in 13 31 43 45 63 92; do
		snapshot ".xids = [xid($code; \"03-14T07:59:58\")]"
		judge "$LAUNCH"
		expect_category illegal-access
		reject_finding hardware-xid
		expect_evidence "Xid $code"
	done
}

test_an_xid_from_another_time_does_not() {
	snapshot '.xids = [xid(79; "02-20T07:59:58")]'
	judge "$LAUNCH"
	expect_category illegal-access
	reject_finding hardware-xid
	snapshot '.utc_offset = 0 | .recorded_at = "2025-03-14T08:09:00Z" | .xids = [xid(79; "03-14T08:08:00")]'
	judge "$AT_EIGHT $LAUNCH"
	expect_category illegal-access
}

test_a_later_snapshot_still_holds_the_xid_of_the_crash() {
	snapshot '.recorded_at = "2025-03-17T12:00:00Z" | .xids = [xid(48; "03-14T07:59:58")]'
	WRITTEN='2025-03-14 08:00:01' judge "$LAUNCH"
	expect_category hardware
	WRITTEN='2025-03-13 08:00:01' judge "$LAUNCH"
	expect_category illegal-access
	expect_finding other-time '4 days after'
}

test_a_logs_stamps_may_be_local_and_lack_a_year() {
	snapshot '.utc_offset = 28800 | .xids = [xid(79; "03-14T07:59:58")]'
	judge "E0314 16:00:00.000000 4242 train.py:1] $LAUNCH" "$(ended_on node01)"
	expect_verdict hardware high
	snapshot '.xids = [xid(79; "03-14T07:59:58")]'
	judge "E0314 16:00:00.000000 4242 train.py:1] $LAUNCH" "$(ended_on node01)"
	expect_verdict hardware medium
	judge "E0301 16:00:00.000000 4242 train.py:1] $LAUNCH"
	expect_category illegal-access
}

test_an_xid_on_another_jobs_gpu_does_not() {
	snapshot '.xids = [xid(48; "03-14T07:59:58") | .pci = "0000:af:00"]'
	judge "$LAUNCH"
	expect_category illegal-access
	expect_finding other-xid 'did not use'
	snapshot '.xids = [xid(79; "03-14T07:59:58") | .pci = "0000:af:00"]'
	judge "$AT_EIGHT $LAUNCH" "$(ended_on node01)"
	expect_verdict hardware medium
}

test_an_xid_does_not_explain_the_programs_own_error() {
	snapshot '.xids = [xid(79; "03-14T07:59:58")]'
	judge "KeyError: 'label'"
	expect_category user-code
}

test_another_hosts_snapshot_is_flagged_and_not_used() {
	snapshot '.xids = [xid(79; "03-14T07:59:58")]'
	judge "$LAUNCH" "$(ended_on node07)"
	expect_category illegal-access
	reject_finding hardware-xid
	expect_evidence 'from node01 and the failure from node07'
}

test_a_timeout_is_explained_by_the_node_that_differs() {
	snapshot
	snapshot '.host = "node02"' node02.json
	snapshot '.host = "node03" | .cuda.driver_version = 12020 | .xids = [xid(79; "03-14T07:49:58")]' node03.json
	judge "$AT_EIGHT $TIMEOUT" "$(ended_on node01)"
	expect_verdict hardware medium
	expect_finding hardware-xid 'node03: Xid 79'
	expect_finding node-differs 'node03: the driver is for CUDA 12.2 here' '2 other nodes'
}

test_could_not_read_is_never_healthy() {
	snapshot 'del(.devices[0].ecc_uncorrected) | .unavailable = [{what: "kernel log", why: "permission denied"}]'
	judge "$LAUNCH"
	expect_evidence 'could not be read (permission denied)'
	reject_finding no-xid
	reject_finding gpus-fine
	snapshot
	judge "$LAUNCH"
	expect_finding no-xid
	expect_json .verdict.runner_up null
	expect_finding gpus-fine
}

test_the_library_without_code_for_the_gpu_is_named() {
	snapshot '.libraries = [{path: "/e/site-packages/torchvision/_C.so", sass: ["sm_35", "sm_60"], ptx: []},
		{path: "/e/site-packages/torch/lib/libtorch_cuda.so", sass: ["sm_70"], ptx: []}]'
	judge "$NO_IMAGE"
	expect_evidence 'This GPU is sm_75; torchvision/_C.so holds sm_35 and sm_60 and no PTX'
	expect_finding arch-not-in-library 'TORCH_CUDA_ARCH_LIST="7.5"'
	expect_finding arch-in-library libtorch_cuda.so
}

test_ptx_counts_and_so_does_each_container() {
	snapshot '.libraries = [{path: "/a.so", sass: ["sm_35"], ptx: ["compute_60"]},
		{path: "/cut.so", sass: ["sm_35"], note: "the file is cut off"}]'
	judge "$NO_IMAGE"
	reject_finding arch-not-in-library
	snapshot '.libraries = [{path: "/a.so", sass: ["sm_60", "sm_75"],
		containers: [{count: 9, code: ["sm_60"]}, {count: 1, code: ["sm_75"]}]}]'
	judge "$NO_IMAGE"
	expect_finding arch-not-in-library '9 of the 10 parts'
}

test_a_gpu_newer_than_torch_gets_an_install_command() {
	snapshot '.devices[0].compute_capability = "12.0" | .cuda.driver_version = 12080 |
		.libraries = [{path: "/e/site-packages/torch/lib/libtorch_cuda.so", sass: ["sm_90"]}]'
	judge "$NO_IMAGE"
	expect_finding arch-not-in-library 'pip install torch==' +cu128
}

test_driver_against_runtime_minds_minor_versions() {
	local old='RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version'

	snapshot '.cuda.driver_version = 11080'
	judge "$old"
	expect_finding driver-too-old 'CUDA 11.8' 12.4 'driver 525' +cu118
	snapshot '.cuda.driver_version = 12020'
	judge "$old"
	reject_finding driver-too-old
	judge 'RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.'
	expect_finding driver-too-old 'driver 550'
	snapshot '.cuda.driver_version = 10010 | .cuda.runtime_version = 10020'
	judge "$old"
	expect_finding driver-too-old
	snapshot '.cuda += {status: "cudaErrorInsufficientDriver", driver_version: 0} | del(.devices)'
	judge "$old"
	expect_finding no-driver
	reject_finding driver-too-old
}

test_a_toolkits_runtime_is_not_taken_for_torchs() {
	snapshot '.cuda += {runtime_origin: "system", runtime_version: 13000, status: "cudaErrorInsufficientDriver"}'
	judge "$LAUNCH"
	expect_json '[.findings[] | select(.severity == "problem")]' '[]'
}

test_mismatched_builds_are_found() {
	local nms='RuntimeError: operator torchvision::nms does not exist'

	snapshot '.packages.torchvision = "0.19.1+cu124"'
	judge "$nms"
	expect_evidence 'goes with torchvision 0.20'
	snapshot '.packages.torchvision = "0.20.0+cu118"'
	judge "$nms"
	expect_finding build-mismatch 'different CUDA'
	snapshot '.packages += {torchvision: "0.20.0", torchaudio: "2.5.0+cu124"}'
	judge "$nms"
	reject_finding build-mismatch
}

test_who_holds_the_memory() {
	local held='.devices[0] += {memory_free: 1900000000, processes: [{pid: 4242, name: "jupyter", memory_used: 15032385536}]}'

	snapshot "$held"
	judge "$OOM"
	expect_finding memory-held-by-others '14.00 GiB' jupyter 4242
	judge "$OOM" 'failed (exitcode: 1) local_rank: 0 (pid: 4242) of binary: python'
	reject_finding memory-held-by-others
	for doubt in '.devices[0].processes[0].in_job = true' '.reason = "fatal line"' \
		'.recorded_at = "2025-03-15T08:00:00Z"' '.devices[0].ordinal = 1 | .devices += [{ordinal: 0}]'; do
		snapshot "$held | $doubt"
		judge "$AT_EIGHT $OOM"
		reject_finding memory-held-by-others
	done
}

test_a_full_shm_or_disk() {
	snapshot '.filesystems = [{path: "/dev/shm", total: 67108864, free: 67108864}, {path: "/data", total: 1e12, free: 0}]'
	judge 'RuntimeError: DataLoader worker (pid 7) is killed by signal: Bus error.'
	expect_evidence '/dev/shm holds only 64 MiB'
	judge 'RuntimeError: [enforce fail at inline_container.cc:783] . PytorchStreamWriter failed writing file data/0: file write failed'
	expect_evidence '/data is full'
	reject_finding shm-full
}

test_an_oom_kill_explains_a_death_and_not_an_exit() {
	snapshot '.oom_kills = [{time: "2025-03-14T07:59:59Z", pid: 4242, name: "python"}]'
	judge "$AT_EIGHT failed (exitcode: -9) local_rank: 0 (pid: 4242) of binary: python"
	expect_json .verdict.entry kernel-oom-kill
	judge 'inquest run: the job on node01 exited with status 3'
	expect_category unknown
}

test_what_the_helper_records_is_understood() {
	for scene in lost:gpu-lost ecc:ecc-errors mismatch:nvml-mismatch old-driver:driver-too-old \
		miscomputes:self-test-failed :gpus-fine; do
		play "${scene%:*}"
		inquest snapshot --self-test -o ../node.json
		run inquest report --json --snapshot ../node.json
		expect_finding "${scene#*:}"
	done
	CUDA_VISIBLE_DEVICES='' inquest snapshot -o node.json
	judge 'RuntimeError: No CUDA GPUs are available'
	expect_finding devices-hidden
	STAND_IN_HANG=cuInit inquest snapshot --timeout 2 -o node.json
	judge "$TIMEOUT"
	expect_evidence 'hung in cuInit'
}

test_a_gpu_that_gives_an_unknown_error_is_not_missed() {
	play unanswering
	inquest snapshot -o ../node.json
	for stored in . 'del(.devices[].status)'; do
		jq "$stored" ../node.json >node.json
		judge "$LAUNCH"
		expect_json '.verdict | [.entry, .retry]' '["gpu-lost","elsewhere"]'
		expect_finding gpu-lost 'does not answer'
		reject_finding gpus-fine
	done
	STAND_IN=forbidden inquest snapshot -o node.json
	judge "$LAUNCH"
	expect_category illegal-access
	reject_finding gpu-lost
}

test_a_driver_that_does_not_answer_is_not_a_missing_allocation() {
	snapshot '.cuda += {status: "cudaErrorNoDevice", nvml_status: "NVML_ERROR_UNKNOWN"} | del(.devices)'
	judge 'RuntimeError: No CUDA GPUs are available'
	reject_finding no-device
	expect_first_step 'Restart the container'
}

test_a_pending_remapping_does_not_move_the_job() {
	play remapping
	inquest snapshot -o node.json
	judge "$LAUNCH"
	reject_finding ecc-errors
	expect_finding repair-pending
}

test_a_recovery_action_is_named() {
	play imex
	inquest snapshot -o node.json
	judge "$TIMEOUT"
	expect_finding gpu-lost 'says: recover the IMEX domain' 'outside that domain'
}

test_a_gpu_that_shares_the_hosts_memory_runs_out_with_it() {
	play gb10
	inquest snapshot | jq '.memory = {host_total: 127775277056, host_available: 1073741824}' >node.json
	judge "$OOM"
	reject_finding memory-not-shared
	expect_evidence 'only 1.00 GiB of those'
}

test_slurms_name_for_the_host_counts() {
	snapshot '.host = "ip-10-0-3-17" | .environment.SLURMD_NODENAME = "gpu-a-3" | .xids = [xid(79; "03-14T07:59:58")]'
	judge "$AT_EIGHT $LAUNCH" "$(ended_on gpu-a-3)"
	expect_verdict hardware high
	judge "$AT_EIGHT $LAUNCH" "$(ended_on gpu-a-4)"
	expect_finding other-host
}

test_a_snapshot_alone_never_makes_a_healthy_log_fail() {
	snapshot '.xids = [xid(79; "03-14T07:59:58")]'
	judge 'step 1 loss 2.0' 'Training finished successfully'
	expect_category none
	expect_finding hardware-xid
}

test_a_broken_snapshot_gets_one_line() {
	echo "$LAUNCH" >train.log
	printf '{"schema": 1, "devices": [' >cut.json
	run inquest report train.log --snapshot cut.json
	expect_error cut.json 'cut off'
}

run_tests
