#!/usr/bin/env bash
. "$(dirname "$0")/lib.sh"

WHEEL=$(echo "$MADE"/inquest-*.whl)
# Found now, since a Python that is managed under HOME is lost once a test has its own HOME.
PYTHON=$(python3 -c 'import sys; print(sys.executable)')

uv() {
	"$TOOLS/bin/uv" --offline --no-config "$@"
}

test_pip_installs_it_and_takes_it_away() {
	"$PYTHON" -m venv "my env"
	"my env/bin/pip" install --no-index "$WHEEL"
	does_its_work "$PWD/my env/bin/inquest"
	has_its_manual "my env" site-functions
	test -s "my env/share/doc/inquest/THIRD-PARTY-NOTICES"

	run "my env/bin/pip" show inquest
	expect_out "Version: $("my env/bin/inquest" --version | cut -d ' ' -f 2)"
	"my env/bin/pip" uninstall --yes inquest
	expect_equal "$(find "my env" -name '*inquest*' ! -type d)" ""
}

test_uv_installs_it_as_a_tool() {
	UV_TOOL_BIN_DIR=$PWD/bin uv tool install --python "$PYTHON" "$WHEEL"
	does_its_work "$PWD/bin/inquest"
	has_its_manual "$(uv tool dir)/inquest" site-functions
}

test_it_holds_the_programs_of_the_tarball() {
	"$TOOLS/bin/wheel" unpack "$WHEEL" # which also checks each file against the wheel's RECORD
	tar -xzf "$MADE"/inquest-*.tar.gz --strip-components=1
	diff -r bin inquest-*/inquest-*.data/scripts
}

test_auditwheel_agrees_with_its_tag() {
	local tag

	tag=manylinux_2_17_$(uname -m)
	[[ $WHEEL == *".$tag.whl" ]] || fail "$WHEEL is not tagged $tag"
	run "$TOOLS/bin/auditwheel" show "$WHEEL"
	expect_status 0
	expect_equal "$(tr '\n' ' ' <"$OUT" | grep -o 'following platform tag: "[^"]*"' | cut -d '"' -f 2)" "$tag"
}

run_tests
