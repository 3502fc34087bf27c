#!/usr/bin/env bash
# Holds the pages of the manual against each other, and their examples against the program.
. "$(dirname "$0")/../lib.sh"

# shellcheck disable=SC2016 # Markdown's backticks
prose() {
	sed '/^ *```/,/^ *```/d' "$1"
}

# As GitHub makes them from the headings.
anchors() {
	prose "$1" | sed -nE '/^#+ /{s/^#+ //; s/[^[:alnum:] _-]//g; s/ /-/g; s/.*/\L&/p}'
}

# shellcheck disable=SC2016 # Markdown's backticks
relative_links() {
	prose "$1" | sed 's/`[^`]*`//g' | grep -oP '\]\(\K(?!\w+:)[^)]+' || true
}

test_every_link_leads_somewhere() {
	local page link target

	for page in "$ROOT/README.md" "$ROOT"/docs/*.md; do
		for link in $(relative_links "$page"); do
			target=${page%/*}/${link%%#*}
			[[ $link != '#'* ]] || target=$page
			if [ ! -e "$target" ] || { [[ $link == *'#'* ]] && ! anchors "$target" | grep -qxF -e "${link#*#}"; }; then
				echo "${page#"$ROOT"/}: $link"
			fi
		done
	done >dead
	[ ! -s dead ] || fail "dead links:" "$(cat dead)"
}

test_the_readme_lists_every_page() {
	for page in "$ROOT"/docs/*.md; do
		grep -qF "(docs/${page##*/})" "$ROOT/README.md" || fail "the README lacks ${page##*/}"
	done
}

# A block marked "console" is one command after "$ ", and all that it prints.
test_the_examples_show_real_output() {
	need python3
	ln -s "$ROOT/src" "$ROOT/tests" .
	mkdir build
	python3 -B tests/bench/many_jobs.py build/weekend 340
	awk '/^```/ { on = $0 == "```console"; count += on; next } on { print >("example-" count) }' \
		"$ROOT"/docs/{walkthroughs,usage,json}.md
	for example in example-*; do
		run bash -c "$(sed -n '1s/^\$ //p' "$example")"
		tail -n +2 "$example" | expect_out_is
	done
}

run_tests
