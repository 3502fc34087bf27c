#!/usr/bin/env bash
# tests/bench/logs.sh MIB...
# Times the whole verdict beside ripgrep and lnav, and prints a Markdown table of the medians.
# BENCH_LOGS names a folder of real logs, which are then timed too.
set -euo pipefail

build=$(realpath "${BUILD:-build}")
real=${BENCH_LOGS:+$(realpath -e "$BENCH_LOGS")}
runs=${BENCH_RUNS:-7}
lnav_most_mib=${BENCH_LNAV_MIB:-100}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$(dirname "$0")/failure-words.txt" "$scratch/words"
cd "$scratch"
ln -s "$build/inquest" inquest
ln -s "$build/tenfold/inquest" tenfold
export HOME=$scratch
unset XDG_CONFIG_HOME XDG_DATA_HOME INQUEST_ARCHIVE INQUEST_KB

# write_log SHAPE KIB: writes job.log, and sets the verdict that it deserves.
write_log() {
	local category=device-assert line

	[[ $1 != ranks && $1 != varied ]] || category=gpu-oom
	line=$("$build/tests/bench/job_log" "$1" "$2" 2>&1 >job.log)
	truth="$category on rank 3 at line $line"
}

# check PROGRAM INPUT: stops at a wrong verdict, and leaves the peak memory in the file `kib`.
# Real logs have no known verdict.
check() {
	local verdict

	verdict=$(/usr/bin/time -o kib -f %M "$1" report --json "$2" |
		jq -r '.verdict | "\(.category) on rank \(.rank) at line \(.line)"')
	[ "$verdict" = "${truth:-$verdict}" ] || { echo "$1 $2: $verdict, not $truth" >&2 && exit 1; }
}

# row TITLE INPUT RUNS [lnav]
row() {
	local round commands=("./inquest report $2" "rg -c -F -f words $2" "./tenfold report $2")

	check ./tenfold "$2"
	check ./inquest "$2"
	[ -z "${4:-}" ] || commands+=("lnav -n $2")
	rm -f times-*
	# In turns, so that a slow spell of the machine falls on all of them alike.
	for round in $(seq "$3"); do
		hyperfine --shell none --ignore-failure --style none --output pipe --runs 1 \
			--export-json "times-$round" "${commands[@]}" 2>said || { cat said >&2 && exit 1; }
	done
	jq -r --slurp --arg title "$1" --argjson kib "$(cat kib)" '
		def ms: if . == null then "-" else . * 1e3 |
			"\(if . < 100 then . * 10 | round / 10 else round end) ms" end;
		def times($base): "\(. / $base * 100 | round / 100)x";
		map([.results[].median]) | transpose | map(sort | .[length / 2 | floor]) |
		. as [$inquest, $rg, $tenfold, $lnav] |
		[$title, ($inquest | ms), ($rg | ms), ($inquest | times($rg)), ($lnav | ms),
			"\($kib / 1024 | round) MiB", ($tenfold | times($inquest))] |
		"| \(join(" | ")) |"' times-*
}

# Rank 3 has the crash, and every other rank some work and its time-out.
write_folder() {
	write_log ranks 7000
	mkdir logs
	awk '
		!/^\[rank/ && !file { if (NR <= 20) work = work $0 "\n"; next }
		/^W[0-9]/ { exit }
		match($0, /^\[rank[0-9]+/) {
			rank = substr($0, 6, RLENGTH - 5) + 0
			if (rank >= 4096)
				exit
			if (file != "logs/rank" rank ".log") {
				close(file)
				file = "logs/rank" rank ".log"
				printf "%s", work >file
			}
		}
		{ print >file }' job.log
	truth="gpu-oom on rank 3 at line $(wc -l <logs/rank3.log)"
}

# repeat_to MIB FILE: job.log is that file over and over.
repeat_to() {
	: >job.log
	while (($(stat -c %s job.log) < $1 << 20)); do cat "$2" >>job.log; done
	truncate -s "$1M" job.log
}

real_rows() {
	local truth='' log place=0

	find "$real" -type f \( -name '*.log' -o -name '*.out' -o -name '*.err' -o -path '*/logs/*' \) \
		-size +0 -printf '%s %p\0' | sort -z -k 2 >found
	[ -s found ] || { echo "no .log, .out or .err file in '$real'" >&2 && exit 1; }
	cut -z -d ' ' -f 2- found | xargs -0 cat >joined
	repeat_to 200 joined
	row "$(tr -cd '\0' <found | wc -c) real logs joined, 200 MiB" job.log "$runs"
	sort -z -rn found | sed -z -n '1,5s/^[0-9]* //p' >largest
	while IFS= read -r -d '' -u 3 log; do
		repeat_to 100 "$log"
		row "real log no. $((++place)) by size, 100 MiB" job.log "$runs"
	done 3<largest
}

echo "$(nproc) cores of $(sed -n '/^model name/{s/.*: //p;q}' /proc/cpuinfo);" \
	"$(rg --version | sed -n 1p), $(lnav --version); medians of $runs runs or more;" \
	"load $(cut -d ' ' -f 1 /proc/loadavg)."
echo
echo "| log | inquest | \`rg -c\` | ratio | \`lnav -n\` | peak memory | with 10x the entries |"
echo "|---|--:|--:|--:|--:|--:|--:|"
[ -z "$real" ] || real_rows
for mib; do
	for shape in quiet noisy varied storm ranks; do
		write_log $shape $((mib * 1024))
		row "$shape, $mib MiB" job.log "$runs" "$( ((mib > lnav_most_mib)) || echo lnav)"
	done
done
write_log ranks 12
row "$(wc -l <job.log) lines" job.log $((runs * 10)) lnav
write_folder
ulimit -n 1024
row "$(find logs -type f | wc -l) files" logs "$runs"
