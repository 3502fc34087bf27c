#!/usr/bin/env bash
# inquest run and --job on a real Slurm. Started by tests/cluster/run.
conf=${SLURM_CONF:?run this through make test-cluster}
# shellcheck source=tests/gpu/lib.sh
. "$(dirname "$0")/../gpu/lib.sh"
export SLURM_CONF=$conf

in_state() {
	scontrol show job "$job" | grep -q "JobState=$1 "
}

# submit OPTION...: sets $job.
submit() {
	job=$(sbatch --parsable "$@")
	at_exit scancel "$job"
}

write_job() {
	cat >train.sh <<-'EOF'
		echo "step 1 loss 2.0"
		[ "$SLURM_PROCID" = 1 ] || exec sleep "${1:-0}"
		echo 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB' >&2
		exit 3
	EOF
}

test_the_tasks_of_srun_share_one_folder() {
	write_job
	run srun --ntasks 3 inquest run --dir evidence -- sh train.sh
	expect_status 3
	expect_equal "$(cd evidence && echo ./*)" "./inquest-run-1 ./rank0.log ./rank1.log ./rank2.log ./$(hostname).snapshot.json"
	expect_equal "$(jq -r .environment.SLURM_PROCID evidence/*.json)" 1
	run inquest report --json evidence
	expect_json '.verdict | [.category, .rank]' '["gpu-oom",1]'
}

test_the_recipe_in_the_manual_works() {
	write_job
	sed -n '/^#!\/bin\/bash$/,/^srun/p' "$ROOT/docs/clusters.md" |
		sed '/--gpus/d; s/--nodes=.*/--nodes=1/; s/per-node=.*/per-node=3/; s/python train.py/sh train.sh 60/' >job.sbatch
	submit job.sbatch
	eventually in_state FAILED
	run inquest report --json --job "$job"
	expect_json '.verdict | [.category, .file]' "[\"gpu-oom\",\"$PWD/slurm-$job.out\"]"
	expect_json '[.events[] | select(.message | test("out of memory")) | .count]' '[1]'
	expect_out "inquest-$job/$(hostname).snapshot.json"
	run inquest report --json "inquest-$job"
	expect_json '.verdict | [.category, .rank]' '["gpu-oom",1]'
	eventually test -f "$EPILOG_FOLDER/$job-$(hostname -s).json"
	expect_equal "$(jq -r .environment.SLURM_JOB_ID "$EPILOG_FOLDER/$job"-*.json)" "$job"
}

test_a_time_limit_is_found_though_the_job_never_saw_it() {
	submit --output /dev/null --time 10 --wrap 'sleep 300'
	eventually in_state RUNNING
	scontrol update job "$job" EndTime=now+2
	# The controller looks at the limits twice a minute.
	for _ in $(seq 120); do
		! in_state TIMEOUT || break
		sleep 1
	done
	run inquest report --json --job "$job"
	expect_json .verdict.entry slurm-time-limit
}

test_a_cancelled_job_gets_each_signal_once() {
	cat >train.sh <<-'EOF'
		trap 'echo got TERM' TERM
		echo ready
		for i in 1 2 3 4 5 6; do sleep 0.5 & wait; done
	EOF
	submit --job-name 'my job' --output '%x-%j.out' --error 'errors-%N-%6j.txt' --wrap 'srun inquest run -- sh train.sh'
	eventually grep -qs ready "my job-$job.out"
	scancel "$job"
	eventually in_state CANCELLED
	expect_equal "$(grep -c 'got TERM' "my job-$job.out")" 1
	run inquest report --json --job "$job"
	expect_json '.verdict | [.entry, (.file | test("errors-"))]' '["job-cancelled",true]'
}

test_the_failed_task_of_an_array_is_chosen() {
	# shellcheck disable=SC2016 # for the job's shell
	submit --array 0-2 --wait --wrap '[ $SLURM_ARRAY_TASK_ID != 1 ] || exec /usr/bin/python3 -c "1/0"' || true
	run inquest report --json --job "$job"
	expect_json '.verdict | [.category, .file]' "[\"user-code\",\"$PWD/slurm-${job}_1.out\"]"
	run inquest report --json --job "${job}_2"
	expect_json .verdict.category none
}

# accounted STATE: the end of a short job can reach the database seconds before its folder does.
accounted() {
	sacct --allocations --duplicates --noheader --parsable2 --format State,WorkDir --jobs "$job" >accounts
	grep -q "^$1" accounts && ! grep -q '|$' accounts
}

# expect_job ID FILTER VALUE: as the controller tells it, and as sacct does once that has forgotten.
expect_job() {
	run inquest report --json --job "$1"
	expect_json "$2" "$3"
	mkdir -p sacct-only
	ln -sf "$(command -v sacct)" sacct-only
	PATH=$PWD/sacct-only run "$BUILD/inquest" report --json --job "$1"
	expect_json "$2" "$3"
}

test_a_job_that_is_requeued_after_a_node_failure_is_read() {
	submit --partition spare --wrap 'echo ready; sleep 300'
	eventually grep -qs ready "slurm-$job.out"
	at_exit scontrol update node=spare state=resume
	scontrol update node=spare state=down reason=test
	eventually in_state PENDING
	eventually accounted PENDING
	: >"slurm-$job.out" # a node that is dead writes no last line
	expect_job "$job" .verdict.entry slurm-node-failure
	expect_out 'is now PENDING'
	scancel "$job"
	eventually in_state CANCELLED
	expect_job "$job" .verdict.entry slurm-node-failure
}

test_a_job_that_requeues_itself_shows_its_crash_and_then_its_rerun() {
	# shellcheck disable=SC2016 # for the job's shell
	submit --wrap '[ -z "$SLURM_RESTART_COUNT" ] || exec echo fine; /usr/bin/python3 -c 1/0; scontrol requeue $SLURM_JOB_ID; sleep 300'
	eventually accounted REQUEUED
	eventually in_state PENDING
	expect_job "$job" '[.events[].type | select(.)]' '["ZeroDivisionError"]'
	scontrol update job "$job" StartTime=now
	eventually accounted COMPLETED
	expect_job "$job" .verdict.category none
	expect_out 'the attempt before ended as REQUEUED'
}

test_a_failed_task_goes_before_those_that_run_wait_or_were_cancelled() {
	# shellcheck disable=SC2016 # for the job's shell
	submit --array 0-9%1 --wrap '[ $SLURM_ARRAY_TASK_ID != 0 ] || exec /usr/bin/python3 -c 1/0; sleep 300'
	eventually accounted FAILED
	eventually test -f "slurm-${job}_1.out"
	expect_job "$job" '.verdict | [.category, .file]' "[\"user-code\",\"$PWD/slurm-${job}_0.out\"]"
	run inquest report --job "${job}_7"
	expect_error 'has not started'
	scancel "$job"
	eventually accounted CANCELLED
	expect_job "$job" '.verdict | [.category, .file]' "[\"user-code\",\"$PWD/slurm-${job}_0.out\"]"
}

test_a_later_component_is_explained_by_the_output_of_the_first() {
	submit --ntasks 1 : --partition spare --ntasks 1 --wrap 'srun --het-group=1 /usr/bin/python3 -c 1/0'
	eventually accounted FAILED
	for id in "$job" "$job+1"; do
		expect_job "$id" '.verdict | [.category, .file]' "[\"user-code\",\"$PWD/slurm-$job.out\"]"
	done
}

test_an_unknown_job_is_named() {
	run inquest --job 999999
	expect_error 999999 'Invalid job id'
}

run_tests
