#!/usr/bin/env bash
# inquest run around and under the real torchrun. Started by tests/cluster/run.
# shellcheck source=tests/cluster/lib.sh
. "$(dirname "$0")/lib.sh"

TRAIN=$ROOT/tests/cluster/train.py

test_around_torchrun_the_failing_rank_is_found() {
	run inquest run --dir evidence -- "${TORCHRUN[@]}" --tee 0:2,1:2,2:2 "$TRAIN" 1 raises
	expect_status 1
	expect_err 'inquest |' 'train.py:'
	run inquest report --json evidence
	expect_json '.verdict | [.user_frame.function, .rank]' '["main",1]'
	expect_out 'index out of range'
}

# Whether one poll finds only the culprit dead, or its victims too, is a race.
test_without_prefixes_no_victim_is_blamed() {
	run inquest run --dir evidence -- "${TORCHRUN[@]}" --monitor_interval 10 "$TRAIN" 1 raises
	run inquest report --json evidence
	expect_json '.verdict | [.entry, .rank // 1]' '["lookup-out-of-range-on-cpu",1]'
}

test_under_torchrun_each_rank_has_a_log_and_the_node_one_snapshot() {
	run "${TORCHRUN[@]}" --no_python inquest run --dir evidence -- "$PYTHON" "$TRAIN" 2 raises
	expect_status 1
	expect_equal "$(cd evidence && echo ./*.log)" './rank0.log ./rank1.log ./rank2.log'
	expect_equal "$(grep -l '"reason": "exit"' evidence/*.json | wc -l)" 1
	run inquest report --json evidence
	expect_json '.verdict | [.rank, .file, .user_frame.function]' '[2,"evidence/inquest-run-1/rank2.log","main"]'
}

test_a_rank_that_is_killed_in_silence_is_the_culprit() {
	run "${TORCHRUN[@]}" --no_python inquest run --dir evidence -- "$PYTHON" "$TRAIN" 1 killed
	expect_err 'SIGKILL'
	run inquest report --json evidence
	expect_json '.verdict | [.category, .rank]' '["host-oom",1]'
}

test_a_healthy_job_leaves_nothing() {
	run "${TORCHRUN[@]}" --no_python inquest run -- "$PYTHON" "$TRAIN" -1 never
	expect_status 0
	expect_out 'step 3'
	expect_equal "$(ls -A)" ''
}

run_tests
