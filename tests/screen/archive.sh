#!/usr/bin/env bash
. "$(dirname "$0")/lib.sh"

# save_variant N NOTE: the same crash in another log, on nodeN with version N.0 of a package.
save_variant() {
	{ echo "run $1" && cat job.log; } >"run$1.log"
	sed "s/node01/node0$1/; s/\"1.0\"/\"$1.0\"/" node.json >"node$1.json"
	inquest save "run$1.log" --snapshot "node$1.json" --note "$2"
}

test_an_empty_archive_offers_examples_to_replay() {
	start inquest
	see 'Knowledge base'
	press 5
	see 'Nothing is saved yet' '5 incidents'
	press D
	see 'The examples are built in'
	press r
	see 'Replay' 'example'
	press q
	see 'ROOT'
	press q
	see 'Nothing is saved yet'
	[ ! -e "$XDG_DATA_HOME/inquest/archive.db" ]
}

test_saving_keeps_answers_notes_and_the_fix() {
	spare_the_leak_check
	prepare_job
	start 'inquest job.log'
	press s
	see 'Saved as'
	enter 'athe index was from March'
	see 'Note kept'
	enter 'xrebuilt the index'
	see 'Fixed  rebuilt the index'
	press c Y
	see '✗ excluded'
	# As when the connection drops: no chance to tidy up.
	mux respawn-pane -k 'PS1="$ " exec bash --norc --noprofile'
	rm job.log
	launch "inquest replay $(inquest archive list --json | jq -r '.. | .id? // empty' | head -1)"
	see 'Replay · playing'
	press q
	see 'Fixed  rebuilt the index' 'The fix'
	press w G
	see 'the index was from March'
}

test_keys_work_while_a_large_log_is_saved() {
	need sqlite3
	spare_the_leak_check
	prepare_job
	inquest save job.log >/dev/null
	{ seq -f 'step %.0f of the job' 400000 && cat job.log; } >large.log
	start 'inquest large.log'
	see 'ROOT'
	# Holding the archive's lock makes the save last.
	exec {lock}> >(sqlite3 "$XDG_DATA_HOME/inquest/archive.db" >locked)
	echo "BEGIN IMMEDIATE; SELECT 'locked';" >&"$lock"
	eventually grep -q locked locked
	press s
	see 'Saving. You can go on'
	press 2
	see 'e/E event'
	write 'atyped meanwhile'
	see 'Note: typed meanwhile'
	exec {lock}>&-
	press Enter
	see 'Note kept'
	expect_equal "$(sqlite3 "$XDG_DATA_HOME/inquest/archive.db" \
		'SELECT size FROM notes JOIN logs USING (incident)')" "$(wc -c <large.log)"
}

test_replay_grows_the_tree_and_then_shows_the_checks() {
	prepare_job
	start 'inquest job.log'
	press c N r g
	see 'Replay · paused' 'Nothing yet.' 'loading 64 tiles'
	see_no 'ValueError'
	press Right
	see 'ROOT  ValueError' '15 ● ValueError'
	see_no 'NameError'
	press Right
	see 'SECONDARY' '22 ● NameError'
	press Space
	see 'the end' 'look at the index: no' '✗ excluded The tile index is stale.'
}

test_a_crash_seen_before_names_its_fix_and_what_differs() {
	prepare_job
	save_variant 2 'second time'
	start inquest
	enter 'xpinned grids'
	see 'Fixed by pinned grids'
	press q
	expect_exit 0
	launch 'inquest job.log --snapshot node.json'
	see_pattern 'Before seen .*pinned grids'
	press d
	see 'The same crash before' 'node02'
	see_pattern 'grids +2.0 +1.0'
}

test_the_list_searches_groups_and_asks_before_deleting() {
	prepare_job
	save_variant 2 'after the upgrade'
	save_variant 3 'on a full moon'
	start inquest
	see '2 incidents' 'node02' 'node03'
	see_pattern 'shape-dtype +A tile does not fit.* open'
	press Tab
	see 'by crash' '1 group'
	press Enter
	see '2 incidents'
	press Tab
	see 'by host' '2 groups'
	press Escape
	see_no 'by host'
	enter /moon
	see '1 incident ' 'on a full moon'
	press D
	see 'with its logs and notes? [y/N]'
	press n
	see '? help' '1 incident '
	press D y
	see 'Deleted' 'No saved incident has these words'
	expect_equal "$(inquest archive list | grep -c shape-dtype)" 1
}

test_a_visit_to_the_archive_leaves_the_open_incident_alone() {
	prepare_job
	start 'cat job.log | inquest -'
	press 5 Enter
	see 'example' 'ROOT'
	see_no 'A tile does not fit'
	press q q
	see 'A tile does not fit its grid'
}

test_a_damaged_archive_is_reported_and_logs_still_open() {
	prepare_job
	seq 1000 >broken.db
	start 'INQUEST_ARCHIVE=broken.db inquest job.log'
	see 'A tile does not fit its grid'
	press s
	see 'Not saved:'
	press 5
	see 'The archive cannot be read'
	seq 1000 | cmp - broken.db
}

run_tests
