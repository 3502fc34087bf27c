# make          build/inquest and its helper; installs nothing
# make demo     opens the explorer on a bundled example  } these two install missing
# make test     the whole suite, plain and sanitized     } system packages first
# make help     every target; docs/development.md says more

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
PACKAGES = ncursesw libpcre2-8 sqlite3 jansson yaml-0.1 zlib libzstd liblzma libutf8proc libxxhash

WARNINGS = -Wall -Wextra -Wshadow -Wformat-security -Wstrict-prototypes -Wvla $(if $(WERROR),-Werror)
SANITIZERS = $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer)
INCLUDES := -Isrc -I. $(shell $(PKG_CONFIG) --cflags-only-I $(PACKAGES) 2>/dev/null)
LANGUAGE = -std=gnu11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 $(INCLUDES)
ALL_CFLAGS = $(LANGUAGE) -pthread $(WARNINGS) $(SANITIZERS) $(CPPFLAGS) $(CFLAGS)
ALL_LDFLAGS = -pthread $(SANITIZERS) $(CFLAGS) -Wl,--as-needed $(LDFLAGS)
LIBS := $(shell $(PKG_CONFIG) --libs $(PACKAGES) 2>/dev/null) -ldl -lm

# $(call say,VERB) starts a recipe line: a short note, or with V=1 the command itself.
say = @mkdir -p $(@D) && $(if $(V),set -x,printf '  %-6s%s\n' '$(1)' '$@') &&
# Links the objects and archives among a rule's prerequisites.
link = $(call say,LINK) $(CC) $(ALL_LDFLAGS) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(LIBS) $(LDLIBS)
objects_of = $(patsubst %.c,$(BUILD)/%.o,$(1))

# Everything but the mains goes into one archive, from which each program takes what it uses.
SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c ui/*.c ui/*/*.c))
LIBRARY_OBJECTS = $(call objects_of,$(filter-out %main.c,$(SOURCES)))
LIBRARY = $(BUILD)/libinquest.a
NEEDS = CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' .mk/needs

# The fragments in .mk/ add to these.
PROGRAMS = $(BUILD)/inquest
EMBEDDED =      # generated objects that inquest and the unit tests link
TEST_SUPPORT =  # what the tests need besides PROGRAMS

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:
MAKEFLAGS += --no-print-directory

include $(sort $(wildcard .mk/*.mk))

.PHONY: all clean help FORCE

all: $(PROGRAMS) ## the programs, in build/ or BUILD=dir

$(BUILD)/inquest: $(BUILD)/src/cli/main.o $(EMBEDDED) $(LIBRARY)
	$(link)

$(LIBRARY): $(LIBRARY_OBJECTS) $(BUILD)/sources
	$(call say,AR) rm -f $@ && $(AR) qcs $@ $(LIBRARY_OBJECTS)

$(BUILD)/%.o: %.c $(BUILD)/flags
	$(call say,CC) $(CC) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

# These two files change only when their text does, so that other flags or a removed source cause a
# rebuild. New flags are also the moment to look for the compiler and the libraries.
remember = mkdir -p $(@D) && echo '$(subst ','\'',$(1))' >$@.new && \
	if cmp -s $@.new $@; then rm $@.new; else $(2) mv $@.new $@; fi
FLAGS_IN_USE := $(CC) $(ALL_CFLAGS) $(ALL_LDFLAGS) $(LIBS)

$(BUILD)/flags: FORCE
	@$(call remember,$(FLAGS_IN_USE),$(NEEDS) check build &&)

$(BUILD)/sources: FORCE
	@$(call remember,$(SOURCES))

clean: ## removes the build folder
	rm -rf $(BUILD)

help: ## this list
	@sed -n 's/^\([a-z-]*\):.* ## \(.*\)/\1 \2/p' Makefile .mk/*.mk | \
		while read -r target text; do printf '  make %-17s%s\n' "$$target" "$$text"; done

-include $(wildcard $(SOURCES:%.c=$(BUILD)/%.d) $(BUILD)/tests/*/*.d)
