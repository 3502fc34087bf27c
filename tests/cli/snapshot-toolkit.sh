#!/usr/bin/env bash
# The helper against NVIDIA's own headers, compilers and libraries. None of this needs a GPU.
# shellcheck source=tests/gpu/lib.sh
. "$(dirname "$0")/../gpu/lib.sh"

check_abi() {
	c++ -std=c++17 -fsyntax-only -Wno-deprecated-declarations -I"$ROOT/src" "$@" \
		-I"$TOOLKIT/include" -x c++ "$ROOT/tests/gpu/abi_check.cu"
}

test_our_declarations_agree_with_cudas_headers() {
	need_toolkit
	run check_abi
	expect_status 0
}

test_our_declarations_agree_with_nvmls_header() {
	need_toolkit
	need_wheel nvidia-nvml-dev
	run check_abi -DWITH_NVML -I"$WHEELS/nvidia-nvml-dev/nvidia/cu13/include"
	expect_status 0
}

test_the_self_tests_ptx_assembles_for_every_gpu() {
	need_toolkit
	cc -I"$ROOT/src" -x c -o print - <<-EOF
		#include <stdio.h>
		#include "snapshot_helper/self_test_ptx.h"
		int main(void) { return fputs(SELF_TEST_PTX, stdout) < 0; }
	EOF
	./print >test.ptx
	for gpu in $(nvcc --list-gpu-code); do
		ptxas -arch "$gpu" -o "$gpu.cubin" test.ptx
	done
	grep -q self_test sm_80.cubin
}

test_the_toolkits_runtime_reports_no_driver() {
	need_toolkit
	need_no_driver
	mkdir empty
	CUDA_HOME=$TOOLKIT run inquest snapshot --environment empty
	expect_json '.cuda | [.status, .driver_version, .runtime_origin, .runtime_version >= 12000]' \
		'["cudaErrorInsufficientDriver",0,"system",true]'
}

test_a_wheels_runtime_comes_before_the_toolkits() {
	need_wheel nvidia-cuda-runtime-cu12
	need_no_driver
	mkdir -p venv/lib/python3.11
	ln -s "$WHEELS/nvidia-cuda-runtime-cu12" venv/lib/python3.11/site-packages
	VIRTUAL_ENV=$PWD/venv run inquest snapshot
	expect_json '[.cuda.runtime_version, .cuda.driver_version, .packages["nvidia-cuda-runtime-cu12"]]' \
		'[12090,0,"12.9.79"]'
}

test_the_runtime_of_torchs_major_version_is_the_one_loaded() {
	local site=venv/lib/python3.11/site-packages

	need_wheel nvidia-cuda-runtime-cu12
	need_wheel nvidia-cuda-runtime
	mkdir -p $site/{nvidia,torch}
	ln -s "$WHEELS"/nvidia-cuda-runtime{/nvidia/cu13,-cu12/nvidia/cuda_runtime} $site/nvidia
	for versions in 12.8:12090 13.0:13050; do
		echo "cuda: Optional[str] = '${versions%:*}'" >$site/torch/version.py
		VIRTUAL_ENV=$PWD/venv run inquest snapshot
		expect_json .cuda.runtime_version "${versions#*:}"
	done
}

test_cuda_11_gives_no_version_without_a_driver() {
	need_wheel nvidia-cuda-runtime-cu11
	need_no_driver
	run inquest snapshot --runtime "$WHEELS"/nvidia-cuda-runtime-cu11/nvidia/cuda_runtime/lib/libcudart.so.11.0
	expect_json '.cuda | [.status, .driver_version, .runtime_version]' \
		'["cudaErrorInsufficientDriver",0,null]'
	expect_out '"runtime version"'
}

test_the_drivers_stub_is_recognised() {
	need_toolkit
	ln -s "$TOOLKIT/lib64/stubs/libcuda.so" libcuda.so.1
	LD_LIBRARY_PATH=$PWD run inquest snapshot --runtime "$TOOLKIT/lib64/libcudart.so"
	expect_json '.cuda | [.status, .driver_status]' '["cudaErrorStubLibrary","CUDA_ERROR_STUB_LIBRARY"]'
}

test_a_library_holds_what_nvcc_was_asked_for() {
	need_toolkit
	nvcc --list-gpu-code | grep -q sm_103 || skip "needs CUDA 12.9 or later"
	echo '__global__ void one(int *p) { *p = 1; }' >one.cu
	nvcc -shared -Xcompiler -fPIC -cudart none -o _C.so one.cu -gencode arch=compute_75,code=sm_75 \
		-gencode arch=compute_80,code=compute_80 -gencode arch=compute_90a,code=sm_90a \
		-gencode arch=compute_100f,code=sm_100f
	echo "frame #1: one() + 0x10 (0x7f00 in $PWD/_C.so)" >train.log
	run inquest snapshot --log train.log
	expect_json '.libraries[0] | [.sass, .ptx]' '[["sm_75","sm_90a","sm_100f"],["compute_80"]]'
}

test_cublas_is_read_to_its_end() {
	need_toolkit
	run inquest snapshot --library "$TOOLKIT/lib64/libcublas.so"
	expect_json '.libraries[0] | [.note, (.sass | index("sm_80") != null), ([.containers[].count] | add > 100)]' \
		'[null,true,true]'
}

test_nvidias_libraries_serve_every_gpu_of_their_toolkit() {
	need_toolkit
	inquest snapshot --library "$TOOLKIT/lib64/libcublasLt.so" --library "$TOOLKIT/lib64/libcufft.so" -o ../real.json
	echo 'RuntimeError: CUDA error: no kernel image is available for execution on the device' >train.log
	for gpu in 7.5 8.0 8.6 8.9 9.0; do
		jq --arg gpu $gpu '{schema, libraries, devices: [{ordinal: 0, compute_capability: $gpu}]}' ../real.json >node.json
		run inquest report --json .
		expect_json '[.findings[].id | select(startswith("arch"))] | unique' '["arch-in-library"]'
	done
}

test_the_helper_needs_only_libc() {
	need readelf
	expect_equal "$(readelf -d "$BUILD/inquest-snapshot" | grep NEEDED | grep -cEv 'lib(c|dl|pthread|asan|ubsan)\.|ld-linux')" 0
}

run_tests
