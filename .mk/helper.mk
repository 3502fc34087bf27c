PROGRAMS += $(BUILD)/inquest-snapshot

# Linked without LIBS, so that needing anything but libc is an error. It cannot be static: the
# libraries that it loads start threads.
$(BUILD)/inquest-snapshot: $(BUILD)/src/snapshot_helper/main.o $(LIBRARY)
	$(call say,LINK) $(CC) $(ALL_LDFLAGS) -o $@ $^ -ldl

STAND_INS = $(BUILD)/tests/stand-in
TEST_SUPPORT += $(STAND_INS)/libnvidia-ml.so.1 $(STAND_INS)/libcuda.so.1 $(STAND_INS)/libcudart.so.12

$(STAND_INS)/libnvidia-ml.so.1: tests/gpu/stand_in_nvml.c
$(STAND_INS)/libcuda.so.1: tests/gpu/stand_in_driver.c
$(STAND_INS)/libcudart.so.12: tests/gpu/stand_in_runtime.c
$(addprefix $(STAND_INS)/,libnvidia-ml.so.1 libcuda.so.1 libcudart.so.12): tests/gpu/stand_in.h \
		src/snapshot_helper/abi.h src/snapshot_helper/self_test_ptx.h
	$(call say,CC) $(CC) $(LANGUAGE) $(WARNINGS) -shared -fPIC -o $@ $(filter %.c,$^)

PIP ?= python3 -m pip
.PHONY: cuda-wheels

cuda-wheels: ## fetches NVIDIA's 11.8, 12.9 and 13.5 runtimes and nvml.h, without which a few tests skip
	@for wheel in nvidia-cuda-runtime-cu11==11.8.89 nvidia-cuda-runtime-cu12==12.9.79 \
			nvidia-cuda-runtime==13.5.76 nvidia-nvml-dev==13.5.79; do \
		test -d build/wheels/$${wheel%==*} || $(PIP) install -q --disable-pip-version-check \
			--no-deps --target build/wheels/$${wheel%==*} $$wheel || exit; \
	done
