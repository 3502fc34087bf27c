JOBS ?= $(shell nproc 2>/dev/null || echo 1)
# A recursive make that is parallel unless the caller has already chosen.
PARALLEL = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))
# Sanitizers make GCC see faults that are not there, so only the plain build is held to WERROR.
SANITIZED = BUILD=$(BUILD)/sanitized SANITIZE=address,undefined CFLAGS='-O1 -g' WERROR=

T ?= $(sort $(filter-out %/lib.sh,$(wildcard tests/unit/*_test.c tests/cli/*.sh tests/screen/*.sh)))
UNIT_TESTS = $(patsubst %.c,$(BUILD)/%,$(filter %.c,$(T)))
UNIT_SUPPORT = $(call objects_of,$(filter-out %_test.c,$(wildcard tests/unit/*.c)))

.PHONY: test check check-sanitized check-threads test-programs

test: ## installs what is missing, then runs every test, plain and sanitized
	@$(NEEDS) install build test
	@$(MAKE) $(PARALLEL) test-programs
	@$(MAKE) $(PARALLEL) $(SANITIZED) test-programs
	@tests/run -j $(JOBS) -b $(BUILD) -b $(BUILD)/sanitized $(T)

check: test-programs ## the plain build's tests only; T='FILE...' picks some
	@tests/run -j $(JOBS) -b $(BUILD) $(T)

check-sanitized: ## the same under AddressSanitizer and UBSan
	@$(MAKE) $(SANITIZED) check

check-threads: ## the test of the threaded scan, under ThreadSanitizer
	@$(MAKE) BUILD=$(BUILD)/threads SANITIZE=thread CFLAGS='-O1 -g' WERROR= \
		T=tests/unit/scouts_test.c check

# Expanded late, because fragments that sort after this one add to the lists too.
.SECONDEXPANSION:
test-programs: $(UNIT_TESTS) $$(if $$(filter %.sh,$$(T)),$$(PROGRAMS)) $$(TEST_SUPPORT)
	@:

$(BUILD)/tests/unit/support.a: $(UNIT_SUPPORT)
	$(call say,AR) rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/tests/unit/%_test: $(BUILD)/tests/unit/%_test.o $$(EMBEDDED) \
		$(BUILD)/tests/unit/support.a $(LIBRARY)
	$(link) -lcmocka
