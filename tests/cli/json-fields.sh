#!/usr/bin/env bash
# Holds the fields of docs/json.md against those of real output, in both directions.
. "$(dirname "$0")/../lib.sh"

EXAMPLES=$ROOT/src/archive/examples

# described ANCHOR: the fields of that section. A row whose type links to another section has that
# section's fields.
described() {
	awk -F '|' -v wanted="$1" '
		function list(section, prefix,    i) {
			for (i = 1; i <= count[section]; i++)
				if (shape[section, i])
					list(shape[section, i], prefix field[section, i] ".")
				else
					print prefix field[section, i]
		}
		/^#/ {
			section = tolower($0)
			sub(/^#+ /, "", section)
			gsub(/ /, "-", section)
		}
		/^\| `/ {
			link = match($3, /#[a-z-]+/) ? substr($3, RSTART + 1, RLENGTH - 1) : ""
			for (i = split($2, parts, "`") - 1; i > 0; i -= 2) {
				field[section, ++count[section]] = parts[i]
				shape[section, count[section]] = link
			}
		}
		END { list(wanted, "") }' "$ROOT/docs/json.md" | sort
}

# The fields of the JSON on standard input, but for those that hold other fields.
written() {
	jq -rs '[.[] | if type == "array" then .[] else . end | paths as $path
			| $path + [getpath($path) | arrays | 0]
			| map(if type == "number" then "[]" else "." + . end) | add[1:]]
		| unique | map(sub("(\\[\\])+$"; "[]")) | unique | . as $all
		| .[] | select(. as $field | $all | any(startswith($field + ".")) | not)' | sort
}

# expect_fields ANCHOR <JSON
expect_fields() {
	described "$1" >fields
	[ -s fields ] || fail "docs/json.md has no fields under #$1"
	written | diff fields - >&2 || fail "'<' is described and not written; '>' is the reverse"
}

reports() {
	local log

	for log in "$EXAMPLES"/*.log "$ROOT"/tests/screenshots/logs/*.log "$ROOT/tests/cli/hangs/py-spy-ddp"; do
		inquest report --json "$log"
	done
}

test_the_report() {
	reports | expect_fields the-report
}

test_jobs() {
	inquest jobs --json "$EXAMPLES" | expect_fields jobs
}

test_changes() {
	printf 'args: batch_size=%d lr=0.1 bf16=True\n' 8 >good.log
	printf 'args: batch_size=%d lr=0.1 bf16=True\n' 64 >bad.log
	seq -f 'step %g loss 2.5' 30 | tee -a good.log >>bad.log
	inquest diff --json good.log bad.log | expect_fields changes
}

test_retry() {
	inquest retry --json "$ROOT/tests/cli/retry/ecc.log" | expect_fields retry
}

test_saved_incidents() {
	inquest save "$EXAMPLES/reef.log" --snapshot "$EXAMPLES/reef.json"
	inquest archive list --json | expect_fields saved-incidents
	inquest archive search --json launch | expect_fields saved-incidents
	inquest archive list --by gpu --json | expect_fields groups-of-saved-incidents
}

test_entries() {
	inquest kb list --json | expect_fields entries
}

test_every_command_that_prints_json_is_on_the_page() {
	for command in $(inquest --help | sed -n '/^commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
		inquest help "$command" | grep -q -e --json || continue
		grep -q "^| \`inquest $command .*--json" "$ROOT/docs/json.md" || fail "docs/json.md lacks $command"
	done
}

run_tests
