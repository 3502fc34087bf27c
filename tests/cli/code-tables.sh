#!/usr/bin/env bash
# The code tables against NVIDIA's own headers and libraries. None of this needs a GPU.
# shellcheck source=tests/gpu/lib.sh
. "$(dirname "$0")/../gpu/lib.sh"

# The tables were written from 13.5, and hold every code of the releases since 13.0.
is_known_toolkit() {
	nvcc --version | grep -q 'release 13\.[0-5],'
}

# "NAME NUMBER" for each row of a family's table.
in_table() {
	sed -En 's/^  - \{number: ([0-9]+), name: (\w+).*/\2 \1/p' "$ROOT/kb/tables/codes-$1.yaml" | sort
}

# in_header HEADER MEMBER: the same for the enum that has this member, without its aliases.
in_header() {
	local name number

	c++ -E -P -x c++ -I"$TOOLKIT/include" "$TOOLKIT/include/$1" | tr '\n}' ' \n' |
		grep -E "\\{ *$2 *=" | sed -E 's/.*\{//; s/__attribute__ *\(\([^)]*\)\)|\[\[[^]]*\]\]//g' |
		tr ',' '\n' | sed -En 's/^ *(\w+) *= *([0-9]\w*) *$/\1 \2/p' |
		while read -r name number; do
			[ "$name" = ncclNumResults ] || echo "$name $((number))"
		done | sort
}

expect_family() {
	need_toolkit
	[ -f "$TOOLKIT/include/$2" ] || skip "needs $2"
	in_table "$1" >table
	in_header "$2" "$3" >header
	[ "$(join table header | wc -l)" -ge 7 ] || fail "$1: too few codes were compared"
	expect_equal "$(join table header | awk '$2 != $3')" ""
	! is_known_toolkit || expect_equal "$(comm -13 table header)" ""
}

test_the_toolkits_headers_have_the_same_codes() {
	expect_family runtime driver_types.h cudaSuccess
	expect_family driver cuda.h CUDA_SUCCESS
	expect_family cublas cublas_v2.h CUBLAS_STATUS_SUCCESS
	expect_family cufft cufft.h CUFFT_SUCCESS
	expect_family cusolver cusolverDn.h CUSOLVER_STATUS_SUCCESS
	expect_family cusparse cusparse.h CUSPARSE_STATUS_SUCCESS
	expect_family curand curand.h CURAND_STATUS_SUCCESS
	expect_family nvrtc nvrtc.h NVRTC_SUCCESS
}

test_the_headers_of_cudnn_and_nccl_have_the_same_codes() {
	expect_family cudnn cudnn_graph.h CUDNN_STATUS_SUCCESS
	expect_family nccl nccl.h ncclSuccess
}

test_the_newest_runtime_gives_the_same_names_and_texts() {
	local lib=$WHEELS/nvidia-cuda-runtime/nvidia/cu13/lib

	need_wheel nvidia-cuda-runtime
	cat >names.c <<-'PROGRAM'
		#include <stdio.h>
		const char *cudaGetErrorName(int), *cudaGetErrorString(int);
		int main(void)
		{
			for (int i = 0; i <= 10000; i++)
				printf("%d|%s|%s\n", i, cudaGetErrorName(i), cudaGetErrorString(i));
		}
	PROGRAM
	cc names.c "$lib/libcudart.so.13" -Wl,-rpath,"$lib" -o names
	./names | grep -v unrecognized >real
	sed -En 's/^  - \{number: ([0-9]+), name: (\w+),.* text: "([^"]*)".*/\1|\2|\3/p' \
		"$ROOT/kb/tables/codes-runtime.yaml" >table
	grep -qxF '719|cudaErrorLaunchFailure|unspecified launch failure' real
	diff table real
}

test_the_compilers_targets_are_those_that_the_table_promises() {
	local release

	need_toolkit
	is_known_toolkit || skip "needs CUDA 13.0 to 13.5"
	release=$(nvcc --version | sed -En 's/.*release ([0-9.]+),.*/\1/p')
	expect_equal "$(nvcc --list-gpu-code | sort)" \
		"$(grep -v last_cuda "$ROOT/kb/tables/capabilities.yaml" |
			awk -F"'" -v release="$release" '/^  - / && $4 <= release { sub(/\./, "", $2); print "sm_" $2 }' | sort)"
}

test_signals_are_named_as_the_shell_names_them() {
	local number name

	sed -En 's/^  - \{number: ([0-9]+), name: SIG(\w+).*/\1 \2/p' "$ROOT/kb/tables/signals.yaml" >table
	expect_equal "$(wc -l <table)" 31
	while read -r number name; do
		expect_equal "$(kill -l "$number")" "$name"
	done <table
}

run_tests
