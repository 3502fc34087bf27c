# shellcheck shell=bash
# What the tests of advice share.
# shellcheck source=tests/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../lib.sh"

# expect_first WORDS...: the first advice of the JSON report in $OUT is short, and holds these words.
expect_first() {
	local first words

	first=$(jq -r '.verdict.next_steps[0]' "$OUT")
	((${#first} <= 400)) || fail "the first advice is too long: $first"
	for words; do
		[[ $first == *"$words"* ]] || fail "the first advice lacks '$words': $first"
	done
}
