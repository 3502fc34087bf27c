#!/usr/bin/env bash
# The first advice is the fix that the log points to. The logs in advice/ were written for this.
. "$(dirname "$0")/../lib.sh"

SAMPLES=$ROOT/tests/cli/advice

# advise LOG...: the JSON report; a bare name is one of the samples.
advise() {
	if [[ -e $SAMPLES/$1 ]]; then
		set -- "$SAMPLES/$1" "${@:2}"
	fi
	run inquest report --json "$@"
	expect_status 0
}

expect_first() {
	local first words

	first=$(jq -r '.verdict.next_steps[0]' "$OUT")
	((${#first} <= 400)) || fail "the first advice is too long: $first"
	for words; do
		[[ $first == *"$words"* ]] || fail "the first advice lacks '$words': $first"
	done
}

expect_blame() {
	expect_json '.verdict | "\(.owner) \(.retry)"' "$*"
}

test_owner_and_retry_follow_the_leading_cause() {
	advise retry-oomother.log
	expect_blame environment elsewhere
	expect_first "free GPU"
}

test_a_job_that_a_person_stopped_is_not_retried() {
	advise retry-scancel.log
	expect_json .verdict.retry no
	advise retry-ctrlc.log
	expect_json .verdict.retry no
}

test_a_save_into_a_missing_folder_needs_the_folder() {
	advise save-missing-dir.log
	expect_first makedirs
}

test_the_frames_tell_which_table_is_too_small() {
	advise hf-position.log
	expect_first Truncate "position table"
}

test_a_kill_after_some_steps_is_not_blamed_on_loading() {
	advise sigkill-midrun.log
	expect_first num_workers
	reject_out "at once"
}

test_a_sentence_is_not_called_a_key() {
	advise keyerror-sentence.log
	reject_out "The key" "Print the keys"
}

run_tests
