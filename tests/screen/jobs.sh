#!/usr/bin/env bash
# The Jobs view.
. "$(dirname "$0")/lib.sh"

OOM='torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB'
ECC='[default1]:RuntimeError: CUDA error: uncorrectable ECC error encountered'

# job NUMBER HOST LAST_LINE: it ended on that day of a March long past.
job() {
	printf 'Running on %s\nstep 10 loss 2.5\nstep 20 loss 2.1\n%s\n' "$2" "$3" >"logs/slurm-$1.out"
	touch -d "2024-03-$1" "logs/slurm-$1.out"
}

open_jobs() {
	mkdir logs
	for n in 10 11 12 13; do job "$n" node1 'Training finished'; done
	for n in 14 16; do job "$n" node7 "$ECC"; done
	for n in 15 17 18; do job "$n" node2 "$OOM"; done
	job 19 node1 'step 30 loss 2.0'
	start 'inquest logs' "$@"
	see '10 jobs · 5 failed · 1 cut off · 4 finished'
}

test_the_first_screen_has_the_picture_the_causes_and_the_bad_node() {
	open_jobs
	see 'node7! 2 of its 2 jobs failed, 2 from hardware faults' '└2024-03-10'
	see_pattern '^ failed {31,}█ +█ +█ +█ +█$'
	see_pattern '^ +3 ━+─+ .*memory'
	see_pattern '▌2024-03-19 +slurm-19 +cut off +node1 .*step 30'
	press q
	expect_exit 0
}

test_enter_opens_a_job_and_q_comes_back_to_its_row() {
	open_jobs
	press j j j Enter
	see slurm-16.out ROOT
	press q
	see_pattern '▌2024-03-16 +slurm-16 +failed +node7!'
	press 2
	see 'step 20 loss 2.1'
	press q q
	see '10 jobs'
}

test_groups_open_and_close() {
	open_jobs
	press Tab
	see 'By cause' '2 groups'
	press j Enter
	see '2 jobs · 2 failed' slurm-14
	see_no slurm-15
	press q Tab
	see_pattern '▌ +2 +2 +2024-03-16 +node7!'
	press Tab
	see 'node7 GPU 1'
	press q
	see 'latest first'
}

test_filter_search_and_sort() {
	open_jobs
	press f
	see 'failed only' '5 jobs · 5 failed'
	press /
	enter 'NODE2 memory'
	see '3 jobs · 3 failed'
	press s
	see_pattern '▌.*slurm-15'
	press /
	enter nothing
	see 'No job is like that'
	press Escape
	see '5 jobs'
	press Escape
	see '10 jobs'
}

test_a_job_without_a_log_says_so_and_the_list_stays() {
	mkdir logs
	job 10 node1 "$OOM"
	: >logs/slurm-11.out
	start 'inquest logs'
	see '2 jobs · 1 failed · 1 empty'
	press Enter
	see "'logs/slurm-11.out' is empty" slurm-10
}

test_a_cause_that_is_new_says_since_when() {
	mkdir logs
	for n in 01 02 03 04; do job "$n" node1 'Training finished'; done
	for n in 28 29 30 31; do job "$n" node1 "$OOM"; done
	start 'inquest logs'
	see '4 since 2024-03-28'
}

test_it_lives_at_any_size() {
	open_jobs 160 45
	for size in '40 12' '8 4' '2 2' '30 40'; do
		# shellcheck disable=SC2086 # two numbers
		resize $size
		press Tab j
	done
	resize 80 24
	see '10 jobs' 'latest first'
}

run_tests
