#!/usr/bin/env bash
# What the build says when packages are missing, with stand-ins for the system's tools.
. "$(dirname "$0")/../lib.sh"

# stand_in NAME SCRIPT
stand_in() {
	mkdir -p bin
	printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
	chmod +x "bin/$1"
}

lack_jansson() {
	stand_in pkg-config 'case "$*" in *jansson*) exit 1 ;; esac'
	stand_in apt-get "echo \"\$*\" >>'$PWD/apt-calls'"
	stand_in sudo 'exec "$@"'
	export PATH=$PWD/bin:$PATH
	unset MAKEFLAGS PKG_CONFIG
}

test_plain_make_names_what_is_missing_and_installs_nothing() {
	lack_jansson
	run make -C "$ROOT" BUILD="$PWD/out"
	expect_status 2
	expect_err "missing: jansson" "apt-get install libjansson-dev" "dnf install jansson-devel"
	[ ! -e apt-calls ]
}

test_installing_is_announced_and_takes_only_what_is_missing() {
	lack_jansson
	run "$ROOT/.mk/needs" install build
	expect_status 0
	expect_err "installing with:"
	expect_equal "$(tail -n 1 apt-calls)" "install -qq -y --no-install-recommends libjansson-dev"
}

test_an_include_that_points_the_wrong_way_is_caught() {
	mkdir -p src/log
	printf '#include "base/buf.h"\n#include "scan/frame.h"\n#include <curses.h>\n' >src/log/a.c
	run awk -f "$ROOT/.mk/includes.awk" src/log/a.c
	expect_status 1
	expect_out_is <<-EOF
		src/log/a.c:2: log may not include scan
		src/log/a.c:3: only ui/ may touch ncurses
	EOF
}

run_tests
