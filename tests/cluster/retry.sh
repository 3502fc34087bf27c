#!/usr/bin/env bash
# The recipe of docs/retry.md on a real Slurm. Started by tests/cluster/run.
conf=${SLURM_CONF:?run this through make test-cluster}
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"
export SLURM_CONF=$conf

in_state() {
	scontrol show job "$job" | grep -q "JobState=$1 "
}

# Spares the test most of the two minutes for which Slurm holds a requeued job. One that comes
# back at once may fail without starting.
ended_as() {
	if scontrol show job "$job" | grep -q 'JobState=PENDING Reason=BeginTime'; then
		sleep 2
		scontrol update job "$job" StartTime=now 2>/dev/null || true
		sleep 1
	fi
	in_state "$1"
}

# submit OPTION... <SCRIPT: each attempt notes its node and arguments in the file `attempts`.
submit() {
	{
		# shellcheck disable=SC2016 # for the job's shell
		echo 'n=${SLURM_RESTART_COUNT:-0}; echo $SLURMD_NODENAME "$@" >>attempts'
		# shellcheck disable=SC2016,SC2028
		echo 'die() { printf "%s\n" "Traceback (most recent call last):" "  File \"train.py\", line 9, in <module>" "$1" >&2; exit 3; }'
		cat
	} >train.sh
	sed -n '/^#!\/bin\/bash$/,/^exit/p' "$ROOT/docs/retry.md" | sed 's/python train.py/sh train.sh/' >job.sbatch
	job=$(sbatch --parsable "$@" job.sbatch)
	at_exit scancel "$job"
}

expect_end() {
	for _ in $(seq 240); do
		! ended_as "$1" || return 0
		sleep 0.5
	done
	fail "the job did not end as $1" "$(scontrol show job "$job")" "$(cat "slurm-$job.out")"
}

expect_attempts() {
	[ "$(wc -l <attempts)" = "$1" ] || fail "expected $1 attempts" "$(cat "slurm-$job.out" "inquest-$job"/*/*.log)"
}

test_a_bug_is_not_requeued() {
	submit <<<'die "ZeroDivisionError: division by zero"'
	expect_end FAILED
	expect_attempts 1
	grep -q '^no: ' "slurm-$job.out"
	scontrol show job "$job" | grep -q 'ExitCode=3:0'
}

test_a_passing_fault_resumes_until_the_attempts_are_spent() {
	submit <<-'EOF'
		echo "step ${n}1 loss 2.0"; echo "step ${n}2 loss 1.9"; echo "Saved checkpoint to ck$n.pt"
		die "ConnectionResetError: [Errno 104] Connection reset by peer"
	EOF
	expect_end FAILED
	expect_attempts 3
	expect_equal "$(cut -s -d ' ' -f 2- attempts | xargs)" '--resume ck0.pt --resume ck1.pt'
}

test_the_same_failure_at_the_same_step_ends_it() {
	submit <<-'EOF'
		echo "step 1 loss 2.0"; echo "step 2 loss 1.9"
		die "ConnectionResetError: [Errno 104] Connection reset by peer"
	EOF
	expect_end FAILED
	expect_attempts 2
	grep -q '^no: .* at the same step' "slurm-$job.out"
}

# The node `spare` has another name than its host.
test_bad_hardware_is_excluded_by_slurms_name_for_it() {
	submit --partition spare <<-'EOF'
		[ $n != 0 ] || die "RuntimeError: CUDA error: uncorrectable ECC error encountered"
	EOF
	eventually sh -c "scontrol show job $job | grep -q ExcNodeList=spare"
	scontrol update job "$job" Partition=test
	expect_end COMPLETED
	expect_equal "$(xargs <attempts)" "spare $(hostname -s)"
}

run_tests
