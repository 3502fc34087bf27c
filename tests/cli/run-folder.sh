#!/usr/bin/env bash
# inquest run: what it keeps stays and opens, and it takes neither the job's files nor its space.
# shellcheck source=tests/cli/run/lib.sh disable=SC2016 # jobs expand their own variables
. "$(dirname "$0")/run/lib.sh"

export OTHER_CRASH='RuntimeError: CUDA error: an illegal memory access was encountered'

# tasks COUNT SCRIPT: one step of a Slurm job.
tasks() {
	local task pids=()

	for ((task = 0; task < $1; task++)); do
		SLURM_JOB_ID=77 SLURM_STEP_NUM_TASKS=$1 SLURM_PROCID=$task inquest run -- sh -c "$2" &>/dev/null &
		pids+=($!)
	done
	wait "${pids[@]}" || true
}

test_a_healthy_step_leaves_a_failed_one_beside_it_alone() {
	SLURM_STEP_ID=0 tasks 2 'touch a$SLURM_PROCID; until [ -e b0 -a -e b1 ]; do sleep 0.05; done; echo "$CRASH"; exit 1' &
	eventually test -e a0 -a -e a1
	local failing=$!
	SLURM_STEP_ID=1 tasks 2 "touch b\$SLURM_PROCID; $UNTIL_GO" &
	wait "$failing"
	touch go
	wait
	expect_equal "$(echo inquest-77/*/*.log)" 'inquest-77/inquest-run-1/rank0.log inquest-77/inquest-run-1/rank1.log'
	run inquest report --json inquest-77
	expect_json '[.verdict.category, .events[0].ranks]' '["gpu-oom",[0,1]]'
}

test_a_later_healthy_run_changes_nothing() {
	run inquest run --dir kept -- sh -c 'echo "$CRASH"; exit 1'
	find kept -printf '%p %l\n' | sort >before
	inquest run --dir kept -- true
	find kept -printf '%p %l\n' | sort | diff before -
}

test_every_attempt_stays_and_the_verdict_is_about_the_last() {
	SLURM_STEP_ID=0 tasks 3 'seq -f "step %g loss 2.0" 5; echo "$CRASH"; exit 1'
	SLURM_STEP_ID=0 SLURM_RESTART_COUNT=1 tasks 2 '[ $SLURM_PROCID = 0 ] || { echo "$OTHER_CRASH"; exit 1; }'
	run inquest report --json inquest-77
	expect_json '.verdict | [.category, .file]' '["illegal-access","inquest-77/inquest-run-2/rank1.log"]'
	expect_out 'out of memory'
	expect_json .lost.last_step null
	expect_equal "$(cd inquest-77 && readlink ./*.log | xargs)" 'inquest-run-2/rank0.log inquest-run-2/rank1.log'
}

test_restarts_that_look_alike_are_runs_of_their_own() {
	tasks 2 'echo "$CRASH"; exit 1'
	tasks 2 'true'
	tasks 2 'exit 5'
	expect_equal "$(grep -rl 'status [15]' inquest-77 --include '*.log' | wc -l)" 4
	run inquest report --json inquest-77
	expect_json '.verdict.summary | test("status 5")' true
}

test_an_earlier_runs_snapshot_says_nothing_of_a_later_one() {
	play full
	run inquest run --dir kept -- sh -c 'echo "$CRASH"; exit 1'
	run inquest run --dir kept -- sh -c 'echo "$CRASH"; exit 1'
	run inquest report --json kept
	expect_json '[.findings[] | (.snapshot | test("run-2")) != (.id == "other-run")] | unique' '[true]'
}

test_two_jobs_in_one_folder_keep_their_own_logs() {
	start inquest run --dir kept -- sh -c "echo first; $UNTIL_GO; exit 1"
	eventually grep -q first "$OUT"
	inquest run --dir kept -- sh -c 'echo second; exit 1' &>/dev/null || true
	touch go
	finish
	expect_equal "$(head -qn 1 kept/*/job.log kept/job.log | xargs)" 'first second second'
}

test_many_healthy_steps_at_once_leave_nothing() {
	for step in 0 1 2 3; do
		SLURM_STEP_ID=$step tasks 4 'echo fine; touch ../up$SLURM_STEP_ID$SLURM_PROCID
			until [ $(ls .. | grep -c ^up) = 16 ]; do sleep 0.05; done' &
	done
	wait
	expect_equal "$(find . -type f -name '*.log')" ''
}

test_a_task_joins_its_own_step_though_another_is_just_making_its_folder() {
	export SLURM_JOB_ID=77 SLURM_STEP_NUM_TASKS=2 SLURM_STEP_ID=0
	SLURM_PROCID=0 run inquest run -- false
	mkdir inquest-77/inquest-run-2
	SLURM_PROCID=1 run inquest run -- false
	expect_equal "$(find . -type f -name '*.log' | sort | xargs)" \
		'./inquest-77/inquest-run-1/rank0.log ./inquest-77/inquest-run-1/rank1.log'
}

test_the_jobs_own_files_and_folder_are_not_ours() {
	mkdir out
	for rank in 0 1; do
		RANK=$rank WORLD_SIZE=2 inquest run --dir out -- true
	done
	expect_equal "$(find out)" out
	run inquest run --dir out -- sh -c 'exit 1'
	for status in 0 1 0; do
		inquest run --dir out -- sh -c "echo mine >>out/job.log; exit $status" 2>/dev/null || true
	done
	expect_equal "$(xargs <out/job.log)" 'mine mine mine'
	expect_equal "$(grep -rl mine out)" out/job.log
}

test_a_job_that_clears_the_folder_still_leaves_its_evidence() {
	run inquest run --dir out -- sh -c 'echo first; rm -r out; echo "$CRASH"; exit 1'
	expect_equal "$(head -n 1 out/job.log)" first
	run inquest report --json out
	expect_json .verdict.category gpu-oom
}

test_where_no_folder_can_be_made_the_state_folder_serves() {
	touch file
	SLURM_JOB_ID=77 run inquest run --dir file/kept -- sh -c 'echo "$CRASH"; exit 4'
	expect_status 4
	expect_err "'file'" train.py:12 "inquest $XDG_STATE_HOME/inquest/inquest-77"
	run inquest report --json "$XDG_STATE_HOME/inquest/inquest-77"
	expect_json .verdict.category gpu-oom
	XDG_STATE_HOME=$PWD/file run inquest run --dir file/kept -- sh -c 'echo "$CRASH"; exit 4'
	expect_status 4
	expect_err train.py:12 'nothing was kept'
}

test_a_log_opens_whatever_bytes_it_begins_with() {
	head -c 4000 "$(command -v sh)" >program
	seq 1000 | gzip >packed
	printf '\xff\xfea\0b\0' >wide
	for start in program packed wide; do
		run inquest run --dir "$start.kept" -- sh -c "cat $start; echo \"\$CRASH\" >&2; exit 1"
		expect_err train.py:12
		cp "$start.kept/job.log" copy
		for path in "$start.kept" copy; do
			run inquest report --json "$path"
			expect_json .verdict.category gpu-oom
		done
	done
}

test_a_copy_or_a_glob_of_the_folder_counts_nothing_twice() {
	run inquest run --dir kept -- sh -c 'echo "$CRASH"; exit 1'
	cp -rL kept copy
	run inquest report --json copy
	expect_json '.events[0].count' 1
	run inquest report --json kept/*
	expect_json '.events[0].count' 1
}

test_a_folder_without_run_folders_opens() {
	mkdir -p flat/.earlier/1
	printf '%s\n' "$CRASH" 'inquest run: the job on node01 exited with status 1' >flat/.earlier/1/job.log
	run inquest report --json flat
	expect_json .verdict.category gpu-oom
	printf '\177ELF\1\1\n%s\n' "$OTHER_CRASH" 'inquest run: the job on node01 exited with status 1' >flat/job.log
	run inquest report --json flat
	expect_json .verdict.category illegal-access
	expect_out flat/.earlier
	run inquest run --dir flat -- sh -c 'exit 5'
	run inquest report --json flat
	expect_json .verdict.category unknown
	grep -q illegal flat/job.log
}

test_a_flood_keeps_its_start_its_failure_and_its_end() {
	run bash -c 'RANK=0 WORLD_SIZE=64 inquest run --dir kept -- sh -c "
		echo first; seq 1500000; echo \"\$CRASH\"; seq 1500000; echo last; exit 1" | wc -l'
	expect_out_is <<<3000006
	(($(wc -c <kept/rank0.log) <= 2 << 20))
	expect_equal "$(grep -x '[a-z]*\|.*missing here\|Traceback.*' kept/rank0.log | cut -c1-11 | xargs)" \
		'first inquest run Traceback ( inquest run last'
	expect_err train.py:12
}

test_a_limit_on_file_size_costs_neither_output_nor_verdict() {
	run bash -c 'set -o pipefail; ulimit -f 2000
		inquest run --dir kept -- sh -c "seq 900000; echo \"\$CRASH\"; exit 1" | wc -l'
	expect_status 1
	expect_out_is <<<900004
	expect_err train.py:12
	run inquest report --json kept
	expect_json .verdict.category gpu-oom
}

test_a_job_that_fills_the_disk_still_leaves_its_evidence() {
	need_mounts
	for lines in 1 900000; do
		run on_small_disk 3m "inquest run --dir kept -- sh -c 'seq $lines; dd if=/dev/zero of=checkpoint bs=4k' >/dev/null
			inquest report --json kept"
		expect_json '[.verdict.category, ([.findings[].id] | index("disk-full") != null)]' '["storage",true]'
	done
}

test_the_verdict_on_a_full_disk_is_the_logs() {
	need_mounts
	run on_small_disk 1m 'cat /dev/zero >filler 2>/dev/null
		inquest run --dir kept -- sh -c "echo \"\$CRASH\"; seq 300000; exit 1" >/dev/null
		inquest report --json kept'
	expect_err train.py:12
	expect_json .verdict.category gpu-oom
}

test_output_that_cannot_be_written_is_blamed_on_the_disk() {
	need_mounts
	run on_small_disk 1m 'inquest run --dir kept -- seq 900000 >out; inquest report --json kept'
	expect_err 'could not be written: No space left on device'
	expect_json .verdict.entry disk-full
}

test_a_job_killed_with_us_leaves_its_log_and_a_word_on_memory() {
	need_mounts
	local group
	group=cgroups/$(sed -n 's/^0:://p' /proc/self/cgroup)
	grep -q '^0::' /proc/self/cgroup || skip "needs cgroup v2"
	mkdir -p "$group"
	echo 1 >"$group/memory.oom.group"
	echo $((16 << 30)) >"$group/memory.max"
	printf 'anon %d\nfile 4096\nshmem %d\n' $((14 << 30)) $((1 << 30)) >"$group/memory.stat"
	local in_container=(unshare -rm sh -c 'mount --bind cgroups /sys/fs/cgroup && exec "$@"' sh)

	"${in_container[@]}" inquest run --dir kept -- echo fine >/dev/null
	test ! -e kept
	start setsid "${in_container[@]}" inquest run --dir kept -- sh -c "echo step 1; $UNTIL_GO"
	eventually grep -qs 'step 1' kept/inquest-run-1/job.log
	kill -KILL -- "-$pid"
	finish
	run inquest report kept
	expect_out 'has no exit status' '93%'
}

run_tests
