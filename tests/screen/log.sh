#!/usr/bin/env bash
. "$(dirname "$0")/lib.sh"

# open_log FILE... on the Log view.
open_log() {
	start "inquest $*"
	press 2
	see 'e/E event'
}

cursor_is_on() {
	see_pattern "^▌ *$1"
}

numbered_log() {
	seq -f 'step %.0f of the job' "$1"
	echo 'Traceback (most recent call last):'
	echo '  File "train.py", line 3, in <module>'
	echo "KeyError: 'label'"
}

test_it_opens_at_the_root_with_events_marked() {
	prepare_job
	start 'inquest job.log' 64 16
	press 2
	see_exactly <<-'EOF'
		 inquest  job.log                             1  2 Log  3  4  5
		─ job.log · root ───────────────────────────────────────── 70% ─
		   7 │   File "train.py", line 12, in <module>
		   8 │     train(tiles)
		   9 │   File "train.py", line 6, in train
		  10 │     grid.place(tile)
		  11 │   File "/opt/venv/lib/python3.11/site-packages/grids/gri…
		  12 │     check(tile)
		  13 │   File "/opt/venv/lib/python3.11/site-packages/grids/che…
		  14 │     raise ValueError(message)
		▌ 15 ● ValueError: tile 70 is outside the grid
		  16
		  17   During handling of the above exception, another exceptio…
		  18
		  19 │ Traceback (most recent call last):
		 e/E event  / search  & filter  Enter unfold     ? help  q back
	EOF
}

test_e_jumps_between_events() {
	prepare_job
	open_log job.log
	press e
	cursor_is_on '22 ● NameError'
	press e
	see 'There is no event after this line'
	press E
	cursor_is_on '15 ● ValueError'
}

test_a_compressed_log_pages_like_a_plain_one() {
	numbered_log 200000 | gzip -1 >job.log.gz
	open_log job.log.gz
	cursor_is_on '200003 ● KeyError'
	press g
	cursor_is_on '1   step 1 of'
	press Space j
	cursor_is_on '22   step 22 of'
	enter :123456
	cursor_is_on '123456   step 123456 of'
	enter :50%
	cursor_is_on '102[0-9]{3}   step'
	enter :x
	see "'x' is no line number"
	press G
	cursor_is_on '200003 ● KeyError'
}

test_search_wraps_and_takes_a_bad_pattern_literally() {
	numbered_log 50000 >job.log
	open_log job.log
	enter '/step 4\d7 '
	cursor_is_on '407   step 407'
	see 'went on from the top'
	press n n N
	cursor_is_on '417   step 417'
	enter '/(most'
	cursor_is_on '50001 │ Traceback'
	see 'Taken as plain text'
	enter /absent
	see "No line matches 'absent'"
}

test_search_goes_through_every_file() {
	numbered_log 3 >a.log
	echo 'all quiet' >b.log
	printf 'starting\nstep 2 of another job\n' >c.log
	open_log a.log b.log c.log
	enter '/step 2'
	see 'c.log 3/3'
	cursor_is_on '2   step 2 of another'
	press n
	see 'a.log 1/3' 'went on from the top'
	press N
	see 'c.log 3/3' 'went on from the end'
	enter /absent
	see "No line matches 'absent'" 'c.log 3/3'
}

test_filters_by_pattern_and_by_rank() {
	for step in 1 2 3; do
		printf '[rank%d]: step %d\n' 0 "$step" 1 "$step" 2 "$step"
	done >job.log
	open_log job.log
	enter R1-2
	see_no '[rank0]'
	enter '&!step 2'
	see '2   [rank1]: step 1  ▸ ×2' '8   [rank1]: step 3  ▸ ×2' 'ranks 1-2'
	see_no ']: step 2'
	enter '&nothing'
	see 'No line passes the filter'
	press Escape
	see '[rank0]: step 2'
}

test_repeats_and_progress_bars_fold_and_unfold() {
	{
		printf '%d%%|#| 3it/s\r' 10 20
		echo '30%|#| 3it/s'
		printf 'thread [%d] waits\n' 1 2 3
	} >job.log
	open_log job.log
	see '30%|#| 3it/s  ▸ 2 redraws' 'thread [1] waits  ▸ ×3'
	see_no '20%|'
	press Enter
	see '10%|' '20%|'
	press Enter j Enter
	see 'thread [3] waits'
	see_no '20%|'
	press Enter
	see '×3'
	press Z
	see '20%|' 'thread [3] waits'
}

test_the_telling_part_of_a_long_line_comes_into_view() {
	printf '/src/%0400d/Indexing.cu:1308: f: block: [7,0,0], thread: [0,0,0] %s\n' 0 \
		"Assertion \`srcIndex < srcSelectDimSize\` failed." >job.log
	open_log job.log
	see 'srcIndex < srcSelectDimSize' '●‹'
	press w
	see '/src/000' 'failed.'
}

test_an_overlong_line_costs_nothing_after_it() {
	{
		head -c 3000000 /dev/zero | tr '\0' x
		echo ' needle'
		numbered_log 2
	} >job.log
	open_log job.log
	cursor_is_on '6 ● KeyError'
	enter /needle
	see 'xxx needle'
}

test_files_can_be_switched() {
	numbered_log 3 >a.log
	echo 'all quiet' >b.log
	open_log a.log b.log
	see 'a.log 1/2'
	press ']'
	see 'b.log 2/2' 'all quiet'
	press E
	cursor_is_on '6 ● KeyError'
}

test_following_keeps_the_verdict_up_to_date_through_a_rotation() {
	echo 'starting' >job.log
	open_log job.log
	press F
	see 'following'
	numbered_log 40 >>job.log
	cursor_is_on '44 ● KeyError'
	mv job.log job.log.1
	printf 'second run\nSegmentation fault (core dumped)\n' >job.log
	see 'second run'
	press 1
	see_pattern 'ROOT .*Segmentation fault'
}

test_a_pipe_is_shown_while_it_is_open() {
	mkfifo pipe
	exec 7<>pipe
	echo 'warming up' >&7
	start 'cat pipe | inquest -' 7>&-
	see 'No failure so far' 'provisional'
	numbered_log 2 >&7
	echo 'shutting down' >&7
	see_pattern 'ROOT .*KeyError'
	exec 7>&-
	see_no 'provisional'
	press q
	expect_exit 0
}

run_tests
