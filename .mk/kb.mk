# kb/ is checked and compiled into an SQLite database, and beside it an index of its literals.
# src/kb/bundle.S places both in the program.
KB_FILES := $(sort $(wildcard kb/*.yaml kb/*/*.yaml))
KB_COMPILER = $(BUILD)/kb-compile
KB_DATABASE = $(BUILD)/kb.db
# Named one by one, so that a change to the rest of inquest does not compile kb/ again.
KB_COMPILER_SOURCES = $(wildcard src/base/*.c src/kb/compile/*.c) \
	$(patsubst %,src/kb/%.c,expression fact_test index quoting template vocabulary words)

EMBEDDED += $(BUILD)/kb-bundle.o

$(KB_COMPILER): $(call objects_of,$(KB_COMPILER_SOURCES))
	$(link)

$(BUILD)/kb-files: FORCE
	@$(call remember,$(KB_FILES))

$(KB_DATABASE): $(KB_COMPILER) $(KB_FILES) $(BUILD)/kb-files
	$(call say,KB) $(KB_COMPILER) kb $@ $(@D)/kb.index

%/kb-bundle.o: src/kb/bundle.S %/kb.db
	$(call say,AS) $(CC) $(CPPFLAGS) $(CFLAGS) -DKB_DATABASE='"$*/kb.db"' \
		-DKB_INDEX='"$*/kb.index"' -c -o $@ $<
