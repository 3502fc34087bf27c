# shellcheck shell=bash disable=SC2034
# For the tests of what a snapshot adds to a verdict: made-up snapshots, and checks on the report.
# shellcheck source=tests/gpu/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

LAUNCH='RuntimeError: CUDA error: unspecified launch failure'
NO_IMAGE='RuntimeError: CUDA error: no kernel image is available for execution on the device'
OOM='torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity'
TIMEOUT='[Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=7, OpType=ALLREDUCE, NumelIn=1, NumelOut=1, Timeout(ms)=600000) ran for 600010 milliseconds before timing out.'
AT_EIGHT='2025-03-14 08:00:00,000 ERROR'

# snapshot [FILTER [FILE]]: a healthy node01 just after eight, changed by a jq filter.
snapshot() {
	jq 'def xid(code; time): {code: code, time: "2025-\(time)Z", pci: "0000:3b:00", text: "pid=1"};
		'"${1:-.}" >"${2:-node01.json}" <<-'EOF'
			{"schema": 1, "recorded_at": "2025-03-14T08:00:30Z", "host": "node01",
			 "cuda": {"status": "cudaSuccess", "runtime_version": 12040, "driver_version": 12040},
			 "devices": [{"ordinal": 0, "name": "Tesla T4", "pci": "0000:3b:00.0", "compute_capability": "7.5",
			   "memory_total": 17179869184, "memory_free": 17000000000, "ecc_uncorrected": 0, "processes": []}],
			 "xids": [], "packages": {"torch": "2.5.1+cu124"}}
		EOF
}

# judge LINE...: the report on a log of those lines and every snapshot here.
judge() {
	printf '%s\n' "$@" >train.log
	[ -z "${WRITTEN:-}" ] || touch -d "$WRITTEN" train.log
	run inquest report --json .
	expect_status 0
}

ended_on() {
	echo "srun: error: $1: task 0: Exited with exit code 1"
}

expect_verdict() {
	expect_json '.verdict | "\(.category) \(.confidence)"' "$*"
}

expect_category() {
	expect_json .verdict.category "$1"
}

# expect_finding ID [TEXT...]: there is one with that id, and its text or fix holds each.
expect_finding() {
	local found text

	found=$(jq -r --arg id "$1" '.findings[] | select(.id == $id) | .text, .fix' "$OUT")
	[ -n "$found" ] || fail "no finding $1 among:" "$(jq -c '.findings[]' "$OUT")"
	for text in "${@:2}"; do
		[[ $found == *"$text"* ]] || fail "$1 lacks: $text" "$found"
	done
}

reject_finding() {
	expect_json "[.findings[] | select(.id == \"$1\")]" '[]'
}

expect_evidence() {
	expect_json "[.verdict.evidence[].text | contains(\"$1\")] | any" true
}

# expect_first_step TEXT, reject_advice TEXT
expect_first_step() {
	[[ $(jq -r '.verdict.next_steps[0]' "$OUT") == *"$1"* ]] ||
		fail "the first step lacks: $1" "$(jq .verdict.next_steps "$OUT")"
}

reject_advice() {
	expect_json "[.verdict.next_steps[] | select(contains(\"$1\"))]" '[]'
}
