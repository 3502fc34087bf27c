#!/usr/bin/env bash
. "$(dirname "$0")/../lib.sh"

TOKEN=hf_$(printf 'a1B2c3D4%.0s' 1 2 3 4)
PRIVATE=(zork gpu-17 hpc.example 10.20.30.40 "$TOKEN")

write_private_crash() {
	{
		echo "zork@gpu-17:~/reef\$ HF_TOKEN=$TOKEN python train.py --out /data/zork"
		echo "gpu-17:42:42 [0] NCCL INFO Bootstrap : Using eth0:10.20.30.40<0>"
		sed 's/demo/zork/; s|"train.py"|"/home/zork/reef/train.py"|' "$ROOT/src/archive/examples/reef.log"
	} >zork-gpu-17.log
	jq '.host = "gpu-17.hpc.example" | .environment.MASTER_ADDR = "10.20.30.40" |
		.packages["nvidia-curand-cu12"] = "10.3.5.147" | .example = false' \
		"$ROOT/src/archive/examples/reef.json" >gpu-17.json
}

verdict() {
	inquest report --json "$@" |
		jq -c '[(.verdict | .category, .confidence, .entry, .line, .rank, .user_frame.line), [.events[].role]]'
}

# Everything in an exported file, unpacked.
unpack() {
	local offset length

	offset=$(head -n 1 "$1" | wc -c)
	while length=$(od -An -tu4 -j "$offset" -N 4 "$1") && [ -n "$length" ]; do
		tail -c +$((offset + 5)) "$1" | head -c $((length)) | zstd -dc
		offset=$((offset + 4 + length))
	done
}

test_no_form_of_the_report_names_anyone() {
	write_private_crash
	for format in --json --markdown ""; do
		run inquest report --redact $format zork-gpu-17.log --snapshot gpu-17.json
		expect_status 0
		reject_out "${PRIVATE[@]}"
		expect_out user1
	done
}

test_an_export_is_redacted_in_logs_snapshots_and_notes_alike() {
	write_private_crash
	id=$(inquest save zork-gpu-17.log --snapshot gpu-17.json --note "asked zork to drain gpu-17")
	inquest archive fix "$id" "moved off 10.20.30.40"
	inquest archive export "$id" -o public.inquest --redact
	run unpack public.inquest
	reject_out "${PRIVATE[@]}"
	expect_out "asked user1 to drain host1" "user1@host1:~/dir1\$" '"host": "host1.domain1"' \
		"moved off 198.18.0.1" "eth0:198.18.0.1<0>" "10.3.5.147"
	expect_equal "$(verdict --incident public.inquest)" "$(verdict --incident "$id")"
	run inquest report --incident "$id" --redact
	reject_out "${PRIVATE[@]}"
	expect_out "asked user1"
	run inquest archive show "$id"
	expect_out "asked zork"
}

test_what_the_archive_remembers_stays_out_of_a_redacted_report() {
	write_private_crash
	inquest archive fix "$(inquest save "$ROOT/src/archive/examples/reef.log")" "ask quux"
	run inquest report zork-gpu-17.log
	expect_out quux
	run inquest report --redact zork-gpu-17.log
	reject_out quux
}

test_the_verdict_stays_even_for_a_user_named_like_a_word_in_it() {
	for user in demo torch cuda error line Assertion; do
		sed "s/demo/$user/" "$ROOT/src/archive/examples/tickets.log" >job.log
		expect_equal "$(verdict --redact job.log)" "$(verdict job.log)"
		run inquest report --json --redact job.log
		reject_out "/home/$user/"
	done
}

test_a_name_goes_from_notes_and_the_logs_own_path() {
	mkdir -p "Reef Survey"
	printf 'Traceback (most recent call last):\n  File "/home/%s/a.py", line 1, in f\nValueError: x\n' 张三 max \
		>"Reef Survey/job (1).log"
	id=$(inquest save "Reef Survey/job (1).log" --note "请张三和 Max 看看")
	inquest archive export "$id" -o public.inquest --redact
	run unpack public.inquest
	reject_out 张三 Max Reef Survey
	expect_out "请user1和 user2 看看" "/job (1).log"
}

test_a_site_adds_its_own_forms() {
	mkdir site
	printf '%s\n' 'table: private' "rows: [{pattern: 'badge (?<user>\\w+)', sample: badge x}]" >site/a.yaml
	printf 'badge zork\nValueError: zork may not\n' >job.log
	INQUEST_KB=site run inquest report --redact job.log
	expect_out "user1 may not"
}

test_a_short_host_name_goes_from_the_line_that_run_writes() {
	echo 'inquest run: the job on zq exited with status 1' >job.log
	run inquest report --redact job.log
	expect_out "the job on host1 exited"
}

run_tests
