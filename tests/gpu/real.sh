#!/usr/bin/env bash
# Real faults on a real GPU, under inquest run. Started by `make test-gpu`.
# shellcheck source=tests/gpu/lib.sh
. "$(dirname "$0")/lib.sh"

# expect_fault CATEGORY COMMAND...: leaves the report in $OUT.
expect_fault() {
	local category=$1

	shift
	run inquest run --dir evidence -- "$@"
	expect_status 1
	expect_err 'inquest |'
	run cat "evidence/$(hostname).snapshot.json"
	expect_json '[.faults, (.devices[] | select(.ordinal == 0) | .memory_total > 0, .index >= 0)]' '[null,true,true]'
	run inquest report --json evidence
	expect_json .verdict.category "$category"
}

test_a_healthy_gpu_passes_the_self_test() {
	run inquest snapshot --self-test
	expect_json '[.cuda.status, ([.devices[] | select(.ordinal) | .self_test] | unique)]' '["cudaSuccess",["passed"]]'
	run inquest run -- "$BUILD/tests/gpu/faults" none
	expect_status 0
}

test_an_illegal_address() {
	expect_fault illegal-access "$BUILD/tests/gpu/faults" illegal-address
	expect_equal "$(jq '[.devices[].processes[]?] | length > 0' evidence/*.fatal.snapshot.json)" true
}

test_an_assertion() {
	expect_fault device-assert "$BUILD/tests/gpu/faults" assertion
}

test_a_copy_after_a_fault_is_not_the_root() {
	expect_fault illegal-access "$BUILD/tests/gpu/faults" copy-after-fault
	expect_json '.events[0].message | test("cudaDeviceSynchronize")' true
}

test_out_of_memory() {
	expect_fault gpu-oom "$BUILD/tests/gpu/faults" out-of-memory
}

test_the_wrong_architecture() {
	local wrong=75

	run inquest snapshot
	[[ $(jq -r '.devices[] | select(.ordinal == 0) | .compute_capability' "$OUT") != 7.* ]] || wrong=80
	expect_fault arch-mismatch "$BUILD/tests/gpu/faults-sm_$wrong"
	expect_out "holds sm_$wrong and no PTX"
}

# torch_job FAULT [LIBRARY]: under --capture.
torch_job() {
	local python=${TORCH_PYTHON:-python3}

	"$python" -c 'import torch; assert torch.cuda.is_available()' 2>/dev/null ||
		skip "needs PyTorch with CUDA in \$TORCH_PYTHON"
	run timeout 60 inquest run --dir evidence --capture -- "$python" "$ROOT/tests/gpu/torch_faults.py" "$@"
	mkdir -p "$BUILD/gpu-output"
	cat "$OUT" "$ERR" >"$BUILD/gpu-output/$1.log"
}

test_pytorch_ends_well_under_capture() {
	torch_job none
	expect_status 0
	expect_equal "$(cat "$ERR")/$(ls -A)" /
}

test_pytorch_with_an_embedding_out_of_range() {
	torch_job embedding
	run inquest report --json evidence
	expect_json .verdict.category device-assert
}

test_pytorch_with_a_stray_kernel_and_then_a_failed_save() {
	torch_job kernel "$BUILD/tests/gpu/libstray.so"
	expect_err 'Traceback (most recent call last)' 'torch.save(' 'Kernel stray_store faulted'
	run inquest report --json evidence
	expect_json .verdict.category illegal-access
	expect_out "That kernel is in $BUILD/tests/gpu/libstray.so."
}

test_pytorch_out_of_memory() {
	torch_job memory
	expect_status 1
	run inquest report --json evidence
	expect_json '.verdict | [.category, .user_frame.function]' '["gpu-oom","main"]'
}

run_tests
