#!/usr/bin/env bash
# inquest jobs --since on a real Slurm. Started by tests/cluster/run.
conf=${SLURM_CONF:?run this through make test-cluster}
# shellcheck source=tests/gpu/lib.sh
. "$(dirname "$0")/../gpu/lib.sh"
export SLURM_CONF=$conf

# submit NAME OPTION...: the name is made this test's own, since others share the cluster.
submit() {
	at_exit scancel "$(sbatch --parsable --job-name "listed-$1" "${@:2}")"
}

states_are() {
	[ "$(sacct --noheader --parsable2 --allocations --format JobName,State |
		sed -n '/PENDING/d; s/^listed-.*|//p' | sort | xargs)" = "$1" ]
}

test_the_users_jobs_are_listed_with_the_verdicts_that_they_get_alone() {
	local ours='[.jobs[] | select(.name | test("listed-"))] | sort_by(.name | split(" ") | reverse)' id

	submit good --wrap 'echo "step 1 loss 2.0"; echo Training finished'
	submit oom --output 'own-%j.txt' --wrap 'echo "RuntimeError: CUDA error: out of memory"; exit 1'
	# shellcheck disable=SC2016 # the job expands it
	submit array --array 0-1 --wrap 'exit $SLURM_ARRAY_TASK_ID'
	submit waiting --hold --wrap true
	eventually states_are 'COMPLETED COMPLETED FAILED FAILED'
	submit long --wrap 'echo "step 7 loss 2.0"; sleep 300'
	eventually states_are 'COMPLETED COMPLETED FAILED FAILED RUNNING'

	run inquest jobs --json --since 2d
	expect_json "$ours | map(.slurm_state)" '["COMPLETED","FAILED","COMPLETED","RUNNING","FAILED"]'
	expect_json "$ours | map(.outcome == \"failed\")" '[false,true,false,false,true]'
	expect_json "$ours | .[4] | [.verdict.category, .host, (.files[0] | test(\"own-\"))]" \
		"[\"gpu-oom\",\"$(hostname -s)\",true]"
	jq -c "$ours | .[].verdict" "$OUT" >together
	for id in $(jq -r "$ours | .[].name | split(\" \")[0]" "$OUT"); do
		inquest report --json --job "$id" | jq -c .verdict
	done >alone
	diff alone together

	run inquest jobs --since 1h
	grep -q 'listed-long  *running ' "$OUT" || mismatch 'the long job is not shown as running'
}

run_tests
