NVCC ?= $(firstword $(shell command -v nvcc) $(wildcard /usr/local/cuda/bin/nvcc))
FAULTS = $(addprefix $(BUILD)/tests/gpu/,faults faults-sm_75 faults-sm_80 libstray.so)

$(BUILD)/src/run/capture.o: src/run/sitecustomize.py

.PHONY: test-cluster test-gpu bench-relay bench-capture

test-cluster: $(PROGRAMS) ## installs Slurm and CPU PyTorch, and tests run and --job on them; needs root
	@$(NEEDS) install test cluster
	@BUILD=$(BUILD) tests/cluster/run

test-gpu: $(PROGRAMS) $(if $(NVCC),$(FAULTS)) ## real faults on a real GPU; without one it only compiles them
	@test -n "$(NVCC)" || { echo "test-gpu needs nvcc"; exit 1; }
	@if $(BUILD)/inquest-snapshot | grep -q '"device_count": [1-9]'; then \
		tests/run -b $(BUILD) tests/gpu/real.sh; \
	else \
		echo "no GPU here: the fault programs were compiled, and nothing was run"; \
	fi

$(BUILD)/tests/gpu/faults: tests/gpu/faults.cu
	$(call say,NVCC) $(NVCC) -arch=all-major -o $@ $<

$(BUILD)/tests/gpu/faults-sm_%: tests/gpu/faults.cu
	$(call say,NVCC) $(NVCC) -gencode arch=compute_$*,code=sm_$* -o $@ $<

$(BUILD)/tests/gpu/libstray.so: tests/gpu/stray.cu
	$(call say,NVCC) $(NVCC) -arch=all-major -shared -Xcompiler -fPIC -o $@ $<

bench-capture: $(PROGRAMS) ## what --capture costs a training loop; needs PyTorch in TORCH_PYTHON
	@BUILD=$(BUILD) tests/bench/relay.sh training

bench-relay: $(PROGRAMS) $(BUILD)/tests/bench/chatty_job ## what inquest run costs a job that prints 1 MB/s
	@BUILD=$(BUILD) tests/bench/relay.sh

$(BUILD)/tests/bench/chatty_job: $(BUILD)/tests/bench/chatty_job.o
	$(link)
