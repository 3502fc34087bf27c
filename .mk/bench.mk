BENCH_MIB ?= 100 1024
TENFOLD = $(BUILD)/tenfold

.PHONY: bench bench-logs bench-bad-input bench-jobs bench-hangs

bench: ## every benchmark, one after another; BENCH_MIB='100 1024' sets sizes, BENCH_LOGS=dir adds real logs
	@for part in logs bad-input jobs hangs archive relay terminal; do echo && $(MAKE) bench-$$part || exit; done

bench-logs: $(PROGRAMS) $(BUILD)/tests/bench/job_log $(TENFOLD)/inquest ## beside ripgrep and lnav
	@$(NEEDS) check bench
	@BUILD=$(BUILD) tests/bench/logs.sh $(BENCH_MIB)

bench-bad-input: $(PROGRAMS) ## what each absurd input costs; fails above 10 s of CPU time
	@$(NEEDS) check bench
	@BUILD=$(BUILD) tests/bench/bad-input.sh

bench-hangs: $(PROGRAMS) ## the stacks and flight recorders of 4,096 ranks
	@$(NEEDS) check bench
	@$(PYTHON) -B tests/bench/many_ranks.py $(BUILD)/inquest

bench-jobs: $(PROGRAMS) ## 2,000 jobs at once, beside a loop over inquest report
	@$(PYTHON) -B tests/bench/jobs.py $(BUILD)/inquest

$(BUILD)/tests/bench/job_log: $(BUILD)/tests/bench/job_log.o
	$(link)

# inquest with ten times as many entries built in.
.SECONDEXPANSION:
$(TENFOLD)/kb.db: $$(KB_COMPILER) $$(KB_FILES) tests/bench/more-entries.awk
	$(call say,KB) rm -rf $(@D)/kb && cp -R kb $(@D) && \
		awk -f tests/bench/more-entries.awk $(KB_FILES) >$(@D)/kb/made-up.yaml && \
		$(KB_COMPILER) $(@D)/kb $@ $(@D)/kb.index

$(TENFOLD)/inquest: $(BUILD)/src/cli/main.o $(TENFOLD)/kb-bundle.o \
		$$(filter-out %/kb-bundle.o,$$(EMBEDDED)) $(LIBRARY)
	$(link)
