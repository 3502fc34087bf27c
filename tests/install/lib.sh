# shellcheck shell=bash
. "$(dirname "$0")/../lib.sh"

: "${MADE:?these tests are run by make test-install}"

copy_log() {
	cp "$ROOT/src/archive/examples/reef.log" train.log
}

# does_its_work [VARIABLE=VALUE...] INQUEST: with no other environment, so that only its own place can
# lead it to its helper. Between them, these steps use every library but ncurses.
does_its_work() {
	local inquest=(env -i HOME="$HOME" PATH=/nowhere "$@") log

	copy_log
	gzip -k train.log
	xz -k train.log
	zstd -q train.log
	iconv -f UTF-8 -t UTF-16 train.log >train.log.utf-16
	for log in train.log*; do
		run "${inquest[@]}" report --json "$log"
		expect_json .verdict.category illegal-access
	done
	run "${inquest[@]}" snapshot --timeout 10
	expect_json .host "$(uname -n)"
	run "${inquest[@]}" run --dir evidence -- /bin/sh -c '/bin/cat train.log; exit 3'
	expect_status 3
	expect_equal "$(cat evidence/*.json | jq -r 'select(.recorded_at).host')" "$(uname -n)"
	run "${inquest[@]}" save train.log --note "the second time"
	run "${inquest[@]}" replay "$(cat "$OUT")"
	expect_out illegal-access "the second time"
	echo 'entries: [' >broken.yaml
	run "${inquest[@]}" kb check broken.yaml
	expect_status 1
	expect_out broken.yaml
}

# has_its_manual PREFIX ZSH_FOLDER
has_its_manual() {
	gzip -cdf "$1"/share/man/man1/inquest-snapshot.1* | grep '^\.Nm inquest-snapshot'
	grep -q '^complete .* inquest$' "$1/share/bash-completion/completions/inquest"
	grep -qx '#compdef inquest' "$1/share/zsh/$2/_inquest"
	test -s "$1/share/doc/inquest/install.md"
}
