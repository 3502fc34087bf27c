#!/usr/bin/env bash
. "$(dirname "$0")/../lib.sh"

EXAMPLES=$ROOT/src/archive/examples

save_reef() {
	cp "$EXAMPLES"/reef.{log,json} .
	inquest save reef.log --snapshot reef.json "$@"
}

test_a_saved_incident_opens_after_its_files_are_gone() {
	run save_reef --note "second time this week"
	expect_status 0
	id=$(cat "$OUT")
	[[ $id =~ ^[0-9a-f]{12}$ ]]
	inquest report --json reef.log --snapshot reef.json | jq '{verdict, events}' >before.json
	rm reef.log reef.json
	inquest report --json --incident "${id:0:6}" | jq '{verdict, events}' | diff before.json -
	run inquest replay "$id"
	expect_out "$id" "train.py:126" "second time this week"
}

test_the_same_logs_are_one_incident_whatever_their_names_order_and_packing() {
	gzip <"$EXAMPLES/birds.log" >b.gz
	id=$(inquest save "$EXAMPLES"/{reef,birds}.log --note one)
	expect_equal "$(inquest save b.gz - --note two <"$EXAMPLES/reef.log")" "$id"
	run inquest archive list --json
	expect_json length 1
	run inquest archive show "$id"
	expect_out ": one" ": two"
}

test_a_snapshot_can_be_added_later() {
	id=$(inquest save "$EXAMPLES/reef.log")
	save_reef
	run inquest archive list --json
	expect_json '.[] | [.id, .host]' "[\"$id\",\"example-node1\"]"
}

test_the_listing_shows_date_host_category_summary_and_state() {
	id=$(save_reef)
	run inquest archive
	expect_out "$id  2018-06-12  example-node1  illegal-access  open"
	inquest archive fix "$id" $'"a\\b"\e\xff'
	run inquest archive list --json
	expect_json '.[0] | .state + " " + .fix' 'fixed "a\b"��'
	inquest archive fix "$id" clamp the regions
	inquest archive state "$id" ignored
	inquest archive fix "$id" upgrade
	run inquest archive show "$id"
	expect_out "Earlier fix: clamp the regions" "fixed by: upgrade"
}

test_search_finds_messages_notes_short_words_and_chinese() {
	reef=$(save_reef --note "显存不足 after Xid 79")
	tickets=$(inquest save "$EXAMPLES/tickets.log")
	for words in "LAUNCH failure" "显存" "显存不足" "xid 79" write_checkpoint reef.log; do
		run inquest archive search "$words" --json
		expect_json 'map(.id)' "[\"$reef\"]"
	done
	run inquest archive search not_initialized srcIndex
	expect_out "$tickets"
	reject_out "$reef"
}

test_search_words_are_never_syntax() {
	save_reef
	for words in '"' 'a" OR "launch' 'NEAR(' "'; DROP TABLE incidents;--" '%' '*' 'facts:x' $'\xff\xfe\xfd'; do
		run inquest archive search "$words"
		expect_status 1
		expect_err "no saved incident holds"
	done
}

test_a_crash_is_recognised_with_what_fixed_it() {
	for user in zork quux; do
		sed "s/demo/$user/; s/line 126/line 1${#user}0/" "$EXAMPLES/reef.log" >$user.log
		id=$(inquest save $user.log)
	done
	run inquest report quux.log
	expect_out "seen once before"
	inquest archive fix "$id" "clamp it"
	run inquest report "$EXAMPLES/reef.log"
	expect_out "seen 2 times before; last fixed by: clamp it"
	run inquest report --json "$EXAMPLES/reef.log"
	expect_json '.seen | [.count, .incident]' "[2,\"$id\"]"
	run inquest report "$EXAMPLES/orchard.log"
	reject_out "before; last"
	run inquest archive list --by fingerprint --json
	expect_json 'map([.count, .open])' '[[2,1]]'
}

test_run_saves_a_failure_and_recognises_it_next_time() {
	inquest run --save -- true
	run inquest run --save --dir first -- sh -c "cat '$EXAMPLES/tickets.log'; exit 3"
	expect_status 3
	id=$(sed -n 's/.*inquest replay //p' "$ERR")
	rm -r first
	run inquest report --json --incident "$id"
	expect_json .verdict.category device-assert
	run inquest run --dir second -- sh -c "echo again; cat '$EXAMPLES/tickets.log'; exit 3"
	expect_err "seen once before"
	run inquest archive list --json
	expect_json 'map(.id)' "[\"$id\"]"
}

test_the_ranks_of_a_run_are_saved_as_one_incident() {
	for rank in 0 1 2; do
		RANK=$rank WORLD_SIZE=3 inquest run --save --dir kept -- sh -c "cat '$EXAMPLES/tickets.log'
			until [ \$(grep -l RuntimeError kept/*/*.log | wc -l) = 3 ]; do sleep 0.05; done; exit 1" &
	done
	wait
	run inquest archive list --json
	expect_json length 1
	run inquest report --json --incident "$(jq -r '.[0].id' "$OUT")"
	expect_json '.events[0].ranks' '[0,1,2]'
}

test_two_machines_are_compared() {
	run inquest archive diff "$(save_reef)" example-3
	expect_status 0
	grep -Eq 'driver +release +390.46 +440.64.00' "$OUT"
}

test_a_verdict_that_would_now_differ_is_pointed_out() {
	echo "RuntimeError: the flux capacitor is empty" >job.log
	id=$(inquest save job.log)
	run inquest report --incident "$id"
	reject_out "Saved as"
	mkdir site
	cat >site/flux.yaml <<-'YAML'
		- id: flux-empty
		  category: hardware
		  title: The flux capacitor is empty
		  match: ['flux capacitor is empty']
		  what: It ran dry.
		  fixes: [Fill it.]
		  samples: ['RuntimeError: the flux capacitor is empty']
	YAML
	INQUEST_KB=site run inquest report --json --incident "$id"
	expect_json .verdict.category hardware
	expect_json '.incident | [.category != "hardware", (.judged_differently | test("says hardware"))]' \
		'[true,true]'
}

test_an_export_opens_elsewhere_and_imports_with_its_notes() {
	id=$(save_reef --note "from the cluster")
	inquest archive fix "$id" "clamp it"
	inquest archive export "$id" -o crash.inquest
	export INQUEST_ARCHIVE=laptop.db
	run inquest replay crash.inquest
	expect_out "train.py:126" "from the cluster" "clamp it"
	inquest crash.inquest | expect_out_is
	[ ! -e laptop.db ]
	expect_equal "$(inquest archive import crash.inquest crash.inquest | uniq)" "$id"
	run inquest report --json --incident "$id"
	expect_json '.incident | [.state, (.notes | map(.text))]' '["fixed",["from the cluster"]]'
	run inquest archive export "$id" -o ./laptop.db
	expect_error "is the archive itself"
}

test_removing_asks_on_a_terminal() {
	need script
	id=$(save_reef)
	run script -qec "inquest archive rm $id" /dev/null <<<n
	expect_out "Delete it"
	inquest archive search launch | grep -q "$id"
	script -qec "inquest archive rm $id" /dev/null <<<y
	run inquest archive search launch
	expect_status 1
	run inquest replay "$id"
	expect_status 1
	expect_err "no incident '$id'"
	expect_equal "$(sqlite3 "$XDG_DATA_HOME/inquest/archive.db" 'SELECT count(*) FROM chunks')" 0
}

test_an_empty_archive_offers_the_examples_and_creates_nothing() {
	run inquest archive list
	expect_status 0
	expect_err "inquest replay example-1"
	run inquest archive list --examples --json
	expect_json 'map(.category) | join(" ")' \
		"illegal-access device-assert arch-mismatch illegal-access size-limit"
	expect_json 'map(.example) | all' true
	for id in $(jq -r '.[].id' "$OUT"); do
		run inquest replay "$id"
		expect_out "an example" "checked" "fixed by"
	done
	expect_equal "$(ls -A "$HOME")" ""
}

test_mistakes_are_named() {
	run inquest archive serach x
	expect_error "did you mean 'search'?"
	run inquest archive export example-1 --redcat
	expect_error "did you mean '--redact'?"
	run inquest archive export example-1 -o
	expect_error "'-o' needs a value"
	run inquest archive show example-1 --redact
	expect_error "goes with 'export'"
	run inquest save nowhere.log
	expect_error "nowhere.log"
	run inquest archive import "$EXAMPLES/reef.log"
	expect_error "reef.log' is not an exported incident"
}

run_tests
