#!/usr/bin/env bash
. "$(dirname "$0")/lib.sh"

unpack() {
	mkdir -p "$1"
	tar -xzf "$MADE"/inquest-*.tar.gz -C "$1" --strip-components=1
}

test_it_works_wherever_it_is_unpacked() {
	unpack "$HOME/.local"
	does_its_work "$HOME/.local/bin/inquest"
	has_its_manual "$HOME/.local" site-functions
}

test_it_needs_only_glibc_2_17() {
	unpack .
	for program in bin/inquest bin/inquest-snapshot; do
		run objdump -p "$program"
		expect_out libc.so.6
		expect_equal "$(awk '$1 == "NEEDED" && $2 !~ /^(lib(c|m|dl|rt|pthread)\.so|ld-linux)/' "$OUT")" ""
		expect_equal "$({ echo GLIBC_2.17 && grep -o 'GLIBC_.*' "$OUT"; } | sort -V | tail -n 1)" GLIBC_2.17
	done
}

# Only these two programs get the old loader and libraries; a job that they start keeps this system's.
unpack_onto_glibc_2_17() {
	unpack .
	patchelf --set-interpreter "$SYSROOT/lib64/ld-2.17.so" bin/*
	patchelf --force-rpath --set-rpath "$SYSROOT/lib64" bin/*
	LD_TRACE_LOADED_OBJECTS=1 bin/inquest | grep -F "libc.so.6 => $SYSROOT/"
}

test_it_works_on_glibc_2_17() {
	unpack_onto_glibc_2_17
	does_its_work GCONV_PATH="$SYSROOT/usr/lib64/gconv" "$PWD/bin/inquest"
}

test_the_helper_loads_libraries_on_new_and_old_glibc() {
	cc -std=gnu11 -D_GNU_SOURCE -I"$ROOT" -I"$ROOT/src" -fPIC -c "$ROOT/tests/gpu/stand_in_runtime.c"
	cc --sysroot="$SYSROOT" -B"$SYSROOT/usr/lib64" -shared -o libcudart.so.12 stand_in_runtime.o
	for unpack in "unpack ." unpack_onto_glibc_2_17; do
		$unpack
		run bin/inquest snapshot --runtime ./libcudart.so.12
		expect_json '.cuda.runtime_version / 1000 | floor' 12
	done
}

test_it_carries_the_licences() {
	unpack .
	run grep '^======== ' share/doc/inquest/THIRD-PARTY-NOTICES
	expect_out ncurses pcre2 sqlite3 jansson libyaml zlib libzstd xz-utils utf8proc xxhash
	grep -q 'University of Cambridge' share/doc/inquest/THIRD-PARTY-NOTICES
}

# A root with glibc 2.17 and nothing else: no terminfo, locale, iconv modules, users or /proc.
make_bare_host() {
	unpack host
	cp -a "$SYSROOT/lib64" host
	ln -s lib64 host/lib
	mkdir host/tmp
	(cd host && copy_log)
}

screen_has() {
	tmux -u -S "$SCRATCH/tmux" capture-pane -p | grep -qF -e "$1"
}

# explore VARIABLE=VALUE...
explore() {
	local enter=("$(command -v unshare)" --root=host)

	[ "$(id -u)" = 0 ] || enter+=(--map-root-user)
	at_exit tmux -S "$SCRATCH/tmux" kill-server
	tmux -u -S "$SCRATCH/tmux" -f /dev/null new -d -x 80 -y 24 env -i "$@" "${enter[@]}" /bin/inquest train.log
	eventually screen_has illegal-access
	run tmux -u -S "$SCRATCH/tmux" capture-pane -p
}

test_the_explorer_opens_without_terminfo_or_a_locale() {
	make_bare_host
	explore TERM=xterm-kitty LANG=de_DE.UTF-8
	expect_equal "$(LC_ALL=C tr -d ' -~\n' <"$OUT")" ""
}

# There, terminfo is under /usr/share, and a forwarded locale is often missing.
test_the_explorer_finds_what_rhel_has() {
	make_bare_host
	mkdir -p host/usr/share/terminfo/o host/usr/lib/locale
	cp -r /usr/lib/locale/C.[uU]* host/usr/lib/locale
	# An entry that sets the window's title on starting, which shows that it was the one used.
	tic -o host/usr/share/terminfo - <<<'only-here|a test, smcup=\E]2;found\007, use=screen,'
	explore TERM=only-here LANG=de_DE.UTF-8
	expect_out ─
	expect_equal "$(tmux -S "$SCRATCH/tmux" display -p '#{pane_title}')" found
}

run_tests
