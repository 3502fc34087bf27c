#!/usr/bin/env bash
. "$(dirname "$0")/../lib.sh"

# explains QUERY TEXT...
explains() {
	run inquest explain "$1"
	expect_status 0
	shift
	expect_out "$@"
}

test_a_status_by_number_and_by_name() {
	explains 719 cudaErrorLaunchFailure "unspecified launch failure" sticky "its number was 4" \
		CUDA_LAUNCH_BLOCKING
	explains cudaErrorAssert "status 710" "its number was 59"
	explains cudnn_status_bad_param CUDNN_STATUS_BAD_PARAM 2000 "its number was 3"
	explains CUDNN_STATUS_ALLOC_FAILED CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED
	explains "cuda error 77" cudaErrorIllegalAddress "before CUDA 10.1"
}

test_a_number_shows_every_meaning() {
	explains 4 cudaErrorCudartUnloading cudaErrorLaunchFailure "today 719" SIGILL
	explains 79 "Xid 79" cudaErrorInvalidGraphicsContext
	explains "cuda error 4" cudaErrorCudartUnloading cudaErrorLaunchFailure
	reject_out SIGILL
}

test_xids_signals_and_exit_statuses() {
	run inquest explain xid 79
	expect_out "fell off the bus" "The machine is at fault"
	explains "Xid 43" "The program is at fault"
	explains SIGKILL "host memory" 137
	explains "exit code 137" SIGKILL
	explains -11 SIGSEGV
	explains "exit 247" SIGKILL
	explains "exit 127" "not found"
}

test_gpus_and_versions() {
	explains sm_86 "compute capability 8.6" "RTX 3090" "pip install torch=="
	explains "NVIDIA GeForce RTX 5090" sm_120 cu128
	explains "NVIDIA A100-SXM4-80GB" sm_80
	explains "NVIDIA H100 80GB HBM3" sm_90
	explains "RTX 3080 Ti" sm_86
	explains "Tesla K80" sm_37 torch==2.3.1+cu118
	explains sm_87 JetPack
	reject_out "pip install"
	explains "cuda 12.4" 525.60.13 550.54.14
	explains torch==2.5.1 "torchvision 0.20.1"
	run inquest explain "torch 2.99"
	expect_status 1
}

test_a_pasted_message_fills_in_its_numbers() {
	explains "[rank1]: RuntimeError: mat1 and mat2 shapes cannot be multiplied (8x4096 and 512x10)" 4096
	explains "cuda runtime error (4) : unspecified launch failure" "today the number is 719"
	explains "The NVIDIA driver on your system is too old (found version 11040)." +cu118
	printf 'Traceback (most recent call last):\nOSError: [Errno 28] No space left on device\n' >pasted
	run inquest explain - <pasted
	expect_out storage
}

test_words_in_chinese() {
	explains 显存不足 gpu-oom
}

test_prose_fits_the_screen() {
	explains 4
	expect_equal "$(awk 'length > 80' "$OUT")" ""
}

test_what_is_unknown_fails() {
	for query in 31337 "xid 9999" "zebra quagga" $'zebra\033[2J'; do
		run inquest explain "$query"
		expect_status 1
		expect_err "nothing is known about"
		reject_err $'\033'
	done
	run inquest explain " "
	expect_error "nothing to explain"
}

test_a_cause_for_special_cases_is_not_called_the_likeliest() {
	run inquest explain illegal-access
	expect_out 'Causes in special cases' "spconv's sparse_shape"
	sed -i -n '/^Causes, likeliest first/,/^Causes in special cases/p' "$OUT"
	expect_out '1. A kernel that checks no bounds'
	reject_out spconv
}

run_tests
