#!/usr/bin/env bash
# What the commands do to the files that they are given: none is refused for nothing, or lost.
. "$(dirname "$0")/../lib.sh"

CRASH='torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB'

test_an_empty_log_beside_a_full_one_is_ordinary() {
	echo "$CRASH" >job.err
	: >job.out
	echo >blank.out
	gzip <job.out >job.out.gz
	for empty in job.out blank.out job.out.gz /dev/null; do
		run inquest report --json "$empty" job.err
		expect_json .verdict.category gpu-oom
		run inquest report --json job.err <(cat "$empty")
		expect_json .verdict.category gpu-oom
	done
	expect_equal "$(inquest save job.out job.err)" "$(inquest save job.err)"
}

test_logs_that_are_all_empty_are_refused() {
	touch job.out job.err
	run inquest report job.out job.err
	expect_error job.out empty
	run inquest report job.out <(true)
	expect_error empty
}

test_a_snapshot_never_replaces_what_it_reads() {
	echo "$CRASH" >input
	ln -s input link
	for program in 'inquest snapshot' inquest-snapshot; do
		for option in --log --kernel-log --library --runtime; do
			run $program "$option" input -o link
			expect_error "'link' is also an input"
		done
		# shellcheck disable=SC2094 # the very mistake
		run $program --log - -o input <input
		expect_error "'input' is also an input"
	done
	expect_equal "$(cat input)" "$CRASH"
}

test_an_export_never_replaces_what_it_reads() {
	inquest archive export example-1 -o crash.inquest
	cp crash.inquest before
	run inquest archive export crash.inquest --redact -o ./crash.inquest
	expect_error 'is also an input'
	cmp before crash.inquest
}

test_a_log_that_cannot_be_read_to_its_end_is_not_saved() {
	{
		echo "$CRASH" | gzip
		echo 'this is not gzip, and would be lost'
	} >job.log.gz
	run inquest save job.log.gz
	expect_error "cannot save all of 'job.log.gz'" damaged
	run inquest archive list --json
	reject_out job.log.gz gpu-oom
}

test_a_log_that_unpacks_past_the_limit_is_not_saved() {
	need zstd
	head -c 64M < <(yes 'step 1 loss 2.0') | zstd -q >piece
	for _ in {1..21}; do cat piece; done >job.log.zst
	run inquest save job.log.zst
	expect_error "cannot save all of 'job.log.zst'" '500 times'
}

test_a_save_names_what_it_left_out_or_found_cut_off() {
	mkdir logs
	{ echo "$CRASH" && seq 100000; } | gzip | head -c -100 >logs/job.log.gz
	cp "$(command -v sh)" logs/core
	run inquest save logs
	expect_status 0
	expect_err 'cut off' "'logs/core' is a binary file"
}

run_tests
