#!/usr/bin/env bash
. "$(dirname "$0")/lib.sh"

test_the_stacks_of_all_ranks_are_one_tree() {
	cp -R "$ROOT/tests/cli/hangs/py-spy" spied
	start 'inquest spied'
	see 'Rank 2 is in no collective' 'job.py:46 in <module>' 'job.py:7 in wait_for_shard'
	see_pattern '├─ +job.py:27 in work +odd: rank 2'
	see_pattern '└─ +job.py:38 in work +ranks 0-1,3'
	see_no '_engine_run_backward'
	press j j j j j Right
	see '_engine_run_backward'
}

test_a_dump_opens_as_text_at_the_collective() {
	cp -R "$ROOT/tests/cli/hangs/recorder/uneven" dumps
	start 'inquest dumps'
	see 'rank 1 called barrier'
	press Enter
	see 'Group 0 (default_pg) of ranks 0-3' 'from 11, pending:'
}

run_tests
