#!/usr/bin/env bash
# Whose the kernel log's lines are, when they were written, and what its silence is worth.
# shellcheck source=tests/gpu/verdicts.sh
. "$(dirname "$0")/../gpu/verdicts.sh"

ILLEGAL='RuntimeError: CUDA error: an illegal memory access was encountered'

# record LINE...: node01.json from the helper, with these lines as its kernel log and the stand-ins' GPUs.
record() {
	printf '%s\n' "$@" >../kern.log
	inquest snapshot --kernel-log ../kern.log |
		jq '.host = "node01" | .recorded_at = "2025-03-14T08:00:30Z" | .kernel = "6.8.0" | .uptime = 3600' >node01.json
}

test_a_switch_fault_explains_a_timeout() {
	local switch='[Fri Mar 14 07:50:00 2025] nvidia-nvswitch0: SXid (PCI:0000:05:00.0):'

	play
	record "$switch 20034, Fatal, Link 30 LTSSM Fault Up" "$switch 20034, Data {0x50610002, 0x10100030}"
	judge "$AT_EIGHT $TIMEOUT" "$(ended_on node01)"
	expect_json '.verdict | [.entry, .retry]' '["xid-nvlink","elsewhere"]'
	reject_finding no-xid
	CUDA_VISIBLE_DEVICES=0 record "$switch 20034, Fatal, Link 30 LTSSM Fault Up"
	judge "$AT_EIGHT $ILLEGAL"
	expect_category illegal-access
	record "$switch 12028, Non-fatal, Link 32 egress non-posted PRIV error (First)"
	judge "$AT_EIGHT $TIMEOUT"
	expect_category collective-hang
}

test_a_gpu_can_fall_off_the_bus_without_an_xid() {
	local at='[Fri Mar 14 07:59:58 2025]'

	play
	record "$at NVRM: The NVIDIA GPU 0000:3b:00.0" "$at NVRM: (PCI ID: 10de:1eb8) installed in this system has" \
		"$at NVRM: fallen off the bus and is not responding to commands."
	judge "$AT_EIGHT $LAUNCH" "$(ended_on node01)"
	expect_verdict hardware high
	expect_finding hardware-xid 0000:3b:00
	record "$at NVRM: Xid (PCI:0000:3b:00): 79, GPU has fallen off the bus." \
		"$at NVRM: GPU 0000:3b:00.0: GPU has fallen off the bus."
	judge "$AT_EIGHT $LAUNCH"
	expect_json '[.findings[] | select(.id == "hardware-xid") | .text[:6]]' '["Xid 79"]'
}

test_a_gpu_that_would_not_start_explains_only_its_absence() {
	play
	record '[Fri Mar 14 07:59:58 2025] NVRM: GPU 0000:5e:00.0: RmInitAdapter failed! (0x26:0xffff:1253)'
	judge "$AT_EIGHT RuntimeError: No CUDA GPUs are available"
	expect_json .verdict.entry gpu-adapter-init-failed
	judge "$AT_EIGHT $ILLEGAL"
	reject_finding hardware-xid
	reject_finding no-xid
}

test_an_xid_in_another_mig_instance_is_not_the_jobs() {
	local xid='[Fri Mar 14 07:59:58 2025] NVRM: Xid (PCI:0000:af:00'

	play mig
	record "$xid GPU-I:05): 94, pid=7, name=other, Contained"
	judge "$AT_EIGHT $ILLEGAL"
	expect_category illegal-access
	expect_finding other-xid 'MIG instance that the job did not use'
	record "$xid GPU-I:09): 94, pid=7, name=python, Contained"
	judge "$AT_EIGHT $ILLEGAL"
	expect_category hardware
}

test_an_error_contained_in_another_program_is_not_the_jobs() {
	local both='.xids = [(xid(94; "03-14T07:56:00") | .text = "pid=7"), xid(31; "03-14T07:59:58")]'

	snapshot "$both | .devices[0].ecc_uncorrected = 1"
	judge "$ILLEGAL"
	expect_category illegal-access
	expect_finding other-xid 'Xid 94' 'in another program'
	reject_advice 'Run on another GPU or node'
	snapshot '.xids = [xid(94; "03-14T07:50:00")]'
	judge "$AT_EIGHT $ILLEGAL"
	expect_category illegal-access
	snapshot '.xids = [xid(94; "03-14T07:59:58")] | .devices[0].processes = [{pid: 1, in_job: false}]'
	judge "$AT_EIGHT $ILLEGAL"
	expect_category illegal-access
}

test_an_error_contained_in_the_job_is_its_cause() {
	snapshot '.xids = [xid(94; "03-14T07:59:58")]'
	judge "$AT_EIGHT $ILLEGAL"
	expect_category hardware
	snapshot '.xids = [xid(94; "03-14T07:50:00")]'
	judge "$AT_EIGHT $TIMEOUT"
	expect_category hardware
	snapshot '.xids = [(xid(94; "03-14T07:50:00") | .text = "pid=4242"), xid(31; "03-14T07:59:58")]'
	judge "$AT_EIGHT $ILLEGAL" 'failed (exitcode: 1) local_rank: 0 (pid: 4242) of binary: python'
	expect_category hardware
}

test_the_kernel_logs_clock_may_have_drifted() {
	local days=86400

	for drifted in '.xids = [xid(79; "03-14T08:03:00")]' '.xids = [xid(79; "03-14T19:00:00")]' \
		'.xids = [xid(79; "03-14T07:43:20")]' ".uptime = 300 * $days"' | .xids = [xid(79; "03-14T07:10:00")]'; do
		snapshot ".utc_offset = 0 | $drifted"
		judge "$AT_EIGHT $LAUNCH" "$(ended_on node01)"
		expect_verdict hardware medium
	done
	snapshot ".utc_offset = 0 | .uptime = $days"' | .xids = [xid(79; "03-14T07:43:20")]'
	judge "$AT_EIGHT $LAUNCH" "$(ended_on node01)"
	expect_category illegal-access
}

test_an_xid_that_the_snapshot_itself_caused_is_not_drift() {
	snapshot '.utc_offset = 0 | .recorded_at = "2025-03-14T11:08:00Z" | .xids = [xid(119; "03-14T11:08:06")]'
	judge "$AT_EIGHT $LAUNCH" "$(ended_on node01)"
	expect_category illegal-access
}

test_a_storm_of_one_driver_error_does_not_push_out_another() {
	{
		echo 'NVRM: GPU 0000:3b:00.0: GPU has fallen off the bus.'
		yes 'NVRM: GPU 0000:3b:00.0: RmInitAdapter failed! (0x26:0xffff:1253)' | head -n 50
	} >kern.log
	run inquest snapshot --kernel-log kern.log
	expect_json '.driver_errors | [length, (.[0].text | contains("fallen"))]' '[5,true]'
}

test_the_xids_that_need_a_reset_are_hardware() {
	for code in 46 110 136 158 167 169 171 173; do
		snapshot ".xids = [xid($code; \"03-14T07:59:58\")]"
		judge "$AT_EIGHT $LAUNCH"
		expect_category hardware
		expect_finding hardware-xid reset
	done
	for code in 8 54 137 155 171 176; do
		run inquest explain xid $code
		expect_status 0
		reject_out 'othing is known'
	done
}

test_a_log_that_could_not_show_an_xid_does_not_reassure() {
	for blind in '.kernel = "5.15.167.4-microsoft-standard-WSL2"' '.kernel = "5.15.148-tegra"' \
		'.kernel = "4.4.0" | .kernel_log = "syslog(2)"' '.kernel_log_since = "2025-03-14T08:00:10Z"' \
		'.kernel_log_until = "2025-03-14T07:00:00Z"'; do
		snapshot "$blind"
		judge "$AT_EIGHT $LAUNCH"
		reject_finding no-xid
		expect_evidence 'not ruled out'
	done
	snapshot '.kernel = "4.4.0-210-generic" | .kernel_log_since = "2025-03-14T07:55:00Z"'
	judge "$AT_EIGHT $LAUNCH"
	expect_finding no-xid
	judge "$AT_EIGHT $TIMEOUT"
	reject_finding no-xid
}

test_the_helper_says_where_the_log_begins() {
	play
	record '[Fri Mar 14 08:00:20 2025] Linux version 6.8.0'
	judge "$AT_EIGHT $LAUNCH"
	expect_finding kernel-log-unread 'begins only at 2025-03-14T08:00:20Z'
}

run_tests
