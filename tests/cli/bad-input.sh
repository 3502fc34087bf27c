#!/usr/bin/env bash
# Absurd input ends in the right answer or a clear message, within 1 GiB of address space.
# With COSTS=FILE, as under `make bench`, each run adds its CPU time and peak memory to that file.
. "$(dirname "$0")/../lib.sh"

# scaled NUMBER: the sanitizers are slow, so they get a twentieth of it.
scaled() {
	if sanitized; then echo $(($1 / 20)); else echo "$1"; fi
}

# bounded NAME COMMAND...: runs it under the limits.
bounded() {
	local name=$1 measure=()

	shift
	[ -z "${COSTS:-}" ] || measure=(/usr/bin/time -q -a -o "$COSTS" -f "%U %S %M $name")
	sanitized || ulimit -S -v $((1024 * 1024))
	ulimit -S -n 1024
	timeout 300 "${measure[@]}" "$@"
}

# report NAME ARGUMENT...
report() {
	local name=$1

	shift
	run eval "(bounded $(printf '%q ' "$name" inquest report --json "$@"))"
}

# crash [PREFIX]
crash() {
	sed "s/^/${1:-}/" <<-'LOG'
		Traceback (most recent call last):
		  File "/work/train.py", line 42, in step
		    loss.backward()
		torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB
	LOG
}

expect_crash_at_line() {
	expect_status 0
	expect_json '.verdict | [.category, .user_frame.line, .line]' "[\"gpu-oom\",42,$1]"
}

# repeat COUNT FORMAT: prints it that often. Each %d is the count so far, and each %s a word that
# differs every time.
repeat() {
	COUNT=$1 FORMAT=$2 awk 'BEGIN {
		pieces = split(ENVIRON["FORMAT"], piece, /%[ds]/)
		for (k = 1; k < pieces; k++) {
			at += length(piece[k]) + 2
			kind[k] = substr(ENVIRON["FORMAT"], at, 1)
		}
		for (i = 0; i < ENVIRON["COUNT"] + 0; i++) {
			word = ""
			for (n = i + 8000; n; n = int(n / 20))
				word = word substr("ghijklmnopqrstuvwyzq", n % 20 + 1, 1) (n % 20 == 19 ? "u" : "")
			for (k = 1; k <= pieces; k++)
				printf "%s%s", piece[k], kind[k] == "d" ? i : kind[k] == "s" ? word : ""
		}
	}'
}

# one_line BYTES TEXT
one_line() {
	yes "$2" | tr -d '\n' | head -c "$1"
}

noise() {
	LC_ALL=C awk -v count="$1" \
		'BEGIN { srand(1); while (count--) printf "%c", 1 + int(rand() * 255) }' | tr '\1' '\0'
}

# copies COUNT FILE
copies() {
	yes "$2" | head -n "$1" | xargs cat
}

test_a_huge_line_of_progress_bars() {
	{
		one_line "$(scaled 200000000)" $'\r 45%|████▌     | 450/1000 [00:45<00:55,  9.98it/s, loss=2.31]'
		echo
		crash
	} >job.log
	report "a 200 MB line of progress bars" job.log
	expect_crash_at_line 5
	sanitized || expect_out "line 1 is over 16 MiB long"
}

test_a_crash_glued_to_a_huge_line() {
	{
		one_line "$(scaled 200000000)" "0.25, "
		printf '\r'
		crash
	} >job.log
	report "a 200 MB line of numbers" job.log
	expect_crash_at_line 4
}

test_a_huge_line_of_error_words() {
	{
		one_line "$(scaled 200000000)" 'File "a.py", line 1, in f [rank1] 5%| Error '
		printf '\nstep 1 loss 2.5\nstep 2 loss 2.4\nstep 3 loss 2.3\n'
		crash
	} >job.log
	report "a 200 MB line of error words" job.log
	expect_crash_at_line 8
}

test_a_million_stacked_prefixes() {
	local prefix

	for prefix in '[rank0]: ' '[rank0]:' '0: ' '2025-03-14 08:00:00,000 INFO '; do
		{
			one_line $(($(scaled 1000000) * ${#prefix})) "$prefix"
			echo hello
			crash
		} >job.log
		report "a million stacked '$prefix'" job.log
		expect_crash_at_line 5
	done
}

test_a_very_long_chain_keeps_its_root() {
	local handling=$'\nDuring handling of the above exception, another exception occurred:\n\n'

	{
		crash
		repeat "$(scaled 200000)" "$handling"$'Traceback (most recent call last):
  File "/work/retry.py", line %d, in again\nValueError: attempt %s\n'
	} >job.log
	report "a chain of 200,000 exceptions" job.log
	expect_crash_at_line 4
	expect_out "a chain of over 100 exceptions"
}

test_a_very_deep_stack_keeps_both_ends() {
	{
		echo "Traceback (most recent call last):"
		repeat "$(scaled 1000000)" $'  File "/work/deep.py", line 1%d, in f%d\n    g()\n'
		crash | tail -n 3
	} >job.log
	report "a stack of a million frames" job.log
	expect_crash_at_line "$(wc -l <job.log)"
	expect_json '.events[0].frames | [length, .[0].function]' '[400,"f0"]'
	expect_out "over 400 frames"
}

test_many_distinct_errors_before_the_real_one() {
	{
		repeat "$(scaled 100000)" $'Traceback (most recent call last):
  File "/work/data.py", line %d, in load\nNo%sError: no sample %s
step 1%d loss 2.5\nstep 2%d loss 2.5\nstep 3%d loss 2.5\n'
		crash
	} >job.log
	report "100,000 different errors" job.log
	expect_crash_at_line "$(wc -l <job.log)"
	expect_out "different errors"
}

test_many_distinct_errors_that_nothing_follows() {
	{
		crash
		repeat "$(scaled 100000)" $'[rank%d]: No%sError: no sample %s\n'
	} >job.log
	report "100,000 different errors after the crash" job.log
	expect_crash_at_line 4
}

test_many_runs() {
	{
		repeat "$(scaled 100000)" $'$ python train.py\nTraceback (most recent call last):
  File "/work/data.py", line 7, in load\nValueError: no sample\n'
		echo '$ python train.py'
		crash
	} >job.log
	report "100,000 runs" job.log
	expect_crash_at_line "$(wc -l <job.log)"
	expect_out "failed runs"
}

test_random_bytes() {
	noise 1000000 >random
	report "random bytes" random
	expect_error "'random' is a binary file"
	run inquest report - <random
	expect_error "binary file"
	{
		repeat 1000 $'step %d loss 2.5\n'
		copies "$(scaled 100)" random
		echo
		crash
	} >job.log
	report "100 MB of random bytes inside a log" job.log
	expect_crash_at_line "$(wc -l <job.log)"
}

# bomb PROGRAM NAME: 4 GiB of what comes on standard input, after a crash.
bomb() {
	head -c $((16 << 20)) | "$1" -c >piece
	{
		crash | "$1" -c
		copies 256 piece
	} >bomb
	report "a bomb of $2 ($1)" bomb
	expect_status 0
	expect_json '[.events[] | select(.entry == "gpu-out-of-memory") | .line]' '[4]'
	expect_out "times its size"
}

test_decompression_bombs() {
	need xz zstd
	bomb gzip NULs </dev/zero
	yes "" | bomb zstd "line ends"
	yes "step 1 loss 2.5" | bomb xz lines
	yes $'\e[m' | bomb zstd colours
	yes "Error" | bomb zstd "error words"
	yes 'File "a.py", line 1, in f [rank1] 5%| Error ' | tr -d '\n' | bomb zstd "glued frames"
	yes | tr -d '\n' | bomb zstd "one line"
}

# It takes over a gigabyte to reach the limit, which is too slow under the sanitizers.
! sanitized || unset -f test_decompression_bombs

test_a_bomb_of_nothing_is_refused() {
	need zstd
	head -c $((16 << 20)) /dev/zero | zstd >piece
	copies 256 piece >bomb
	report "a bomb of nothing but NULs" bomb
	expect_error "'bomb'"
}

test_a_cut_off_archive_is_read_as_far_as_it_goes() {
	local packer

	need xz zstd
	for packer in gzip zstd xz; do
		{
			repeat 30000 $'loading %s\n'
			crash
		} | "$packer" -c | head -c -3 >job.log
		run inquest report --json job.log
		expect_crash_at_line 30004
		expect_out "the $packer data is cut off"
		truncate -s $(($(wc -c <job.log) * 9 / 10)) job.log
		run inquest report --json job.log
		expect_json '.verdict | [.category, .confidence]' '["none","low"]'
	done
}

test_a_site_pattern_that_backtracks() {
	mkdir site
	cat >site/slow.yaml <<-'YAML'
		- id: slow
		  category: storage
		  title: A pattern with nested repeats
		  match: ['quota exceeded for (\w+\s?)+:$']
		  traits: [standalone]
		  what: It takes exponential time.
		  samples: ['quota exceeded for ada:']
	YAML
	{
		repeat "$(scaled 200000)" \
			$'quota exceeded for aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa%s!:\n'
		crash
	} >job.log
	INQUEST_KB=site report "a site pattern that backtracks" job.log
	expect_crash_at_line "$(wc -l <job.log)"
	expect_out "backtracks too much"
}

# inquest opens the log, then the pipe, and reads the log only when the pipe has ended.
test_a_file_that_shrinks_while_open() {
	{
		crash
		repeat 100000 $'cleaning up %s\n'
	} >job.log
	mkfifo first.log second.log
	{
		exec 3>first.log 4>second.log
		truncate -s 1000 job.log
		echo starting >&3
		echo starting >&4
	} &
	at_exit kill $!
	report "a file that shrinks" first.log job.log second.log
	expect_crash_at_line 4
	expect_out "the file shrank while it was open"
}

test_huge_rank_numbers() {
	local rank

	for rank in 2147483646 2147483647 4294967301 99999999999999999999999; do
		{
			echo "world_size=$rank"
			echo "[rank0]: step 1 loss 2.5"
			crash "[rank$rank]: "
		} >job.log
		report "rank $rank" job.log
		expect_crash_at_line 6
		expect_json '.verdict.rank' "$([ "$rank" = 2147483646 ] && echo "$rank" || echo null)"
	done
}

test_scattered_ranks() {
	{
		crash '[rank1]: '
		repeat "$(scaled 200000)" $'[rank%d0]: RuntimeError: Connection closed by peer [10.0.0.1]:1\n' | tac
	} >job.log
	report "200,000 scattered ranks, backwards" job.log
	expect_crash_at_line 4
}

# What a victim prints, with @ for its rank.
timeout_of_rank() {
	cat <<-'LOG'
		[rank@]: Traceback (most recent call last):
		[rank@]:   File "/work/train.py", line 50, in step
		[rank@]:     dist.barrier()
		[rank@]: torch.distributed.DistBackendError: [Rank @] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9, OpType=ALLREDUCE, NumelIn=1, NumelOut=1, Timeout(ms)=600000) ran for 600001 milliseconds before timing out.
	LOG
}

test_a_file_for_each_of_4096_ranks() {
	mkdir logs
	timeout_of_rank | awk '{ text = text $0 "\n" } END {
		for (rank = 0; rank < 4096; rank++) {
			own = text
			gsub(/@/, rank, own)
			printf "%s", own >(file = "logs/rank" rank ".log")
			close(file)
		}
	}'
	crash '[rank3000]: ' >logs/rank3000.log
	report "4,096 files" logs
	expect_crash_at_line 4
	expect_json '[.verdict.rank, .events[1].count]' '[3000,4095]'
	gzip -r logs
	report "4,096 gzipped files" logs
	expect_crash_at_line 4
	expect_json '[.verdict.rank, .events[1].count]' '[3000,4095]'
}

test_4096_ranks_interleaved_by_line() {
	crash '[rank@]: ' | paste -d '\n' <(timeout_of_rank) - | awk '{
		getline own
		for (rank = 0; rank < 4096; rank++) {
			line = rank == 3000 ? own : $0
			gsub(/@/, rank, line)
			print line
		}
	}' >job.log
	report "4,096 ranks interleaved by line" job.log
	expect_crash_at_line $((3 * 4096 + 3001))
	expect_json '[.verdict.rank, .events[1].count]' '[3000,4095]'
}

test_a_folder_with_a_fifo_and_loops() {
	mkdir logs
	crash >logs/job.log
	mkfifo logs/pipe.log
	ln -s . logs/again
	ln -s ../logs logs/up
	ln -s self.log logs/self.log
	ln -s /dev/zero logs/zero.log
	run timeout 300 inquest report --json logs
	expect_crash_at_line 4
	expect_json '.events[0].count' 1
	expect_out "'logs/pipe.log' is not a log" "Too many levels of symbolic links"
}

test_output_that_goes_nowhere() {
	crash >job.log
	run sh -c 'inquest report job.log >&-'
	expect_error "cannot write to standard output"
	run sh -c 'inquest report job.log >/dev/full'
	expect_error "cannot write to standard output" "No space left"
	run sh -c 'inquest report --json job.log <&- 2>&-'
	expect_crash_at_line 4
}

run_tests
