#!/usr/bin/env bash
# The view of what changed since a run that worked.
# shellcheck source=tests/screen/lib.sh
. "$(dirname "$0")/lib.sh"

LOGS=$ROOT/tests/cli/diff

test_one_key_compares_with_the_last_run_that_finished_and_moves_the_causes() {
	cp "$LOGS/good.log" slurm-41.out
	cp "$LOGS/bad.log" slurm-42.out
	touch -d yesterday slurm-41.out
	start 'inquest slurm-42.out'
	press D
	see 'Bears on this failure'
	see 'slurm-41'
	see 'gpu-b03'
	press q
	see 'ROOT'
	see 'Set seq_len back to 2048'
}

test_without_an_earlier_run_it_asks_for_one() {
	mkdir -p alone/job
	cp "$LOGS/bad.log" alone/job
	start 'inquest alone/job/bad.log'
	press D
	see 'The run that worked:'
	enter nowhere.log
	see 'nowhere.log'
	press C-u
	enter "$LOGS/good.log"
	see 'Bears on this failure'
}

run_tests
