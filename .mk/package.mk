# Installing, and the three packages; docs/install.md says what they promise.
PREFIX ?= /usr/local
BINDIR = $(PREFIX)/bin
DATADIR = $(PREFIX)/share
MANDIR = $(DATADIR)/man
BASH_COMPLETIONS = $(DATADIR)/bash-completion/completions
ZSH_COMPLETIONS = $(DATADIR)/zsh/site-functions
DOCDIR = $(DATADIR)/doc/inquest
DOCS = $(wildcard README.md LICENSE docs/*.md)
INSTALL ?= install

VERSION := $(shell sed -n 's/.*INQUEST_VERSION "\(.*\)"/\1/p' src/base/version.h)
PORTABLE = $(BUILD)/portable
PORTABLE_PROGRAMS = $(PORTABLE)/inquest $(PORTABLE)/inquest-snapshot
# RHEL 7's, and the first that arm64 had.
OLDEST_GLIBC = 2.17
MACHINE := $(shell uname -m)
DIST_NAME = inquest-$(VERSION)-linux-$(MACHINE)
DIST = $(BUILD)/dist/$(DIST_NAME)
# The second name is the one that a pip older than 20.3 knows.
WHEEL_PLATFORM = manylinux2014_$(MACHINE).manylinux_$(subst .,_,$(OLDEST_GLIBC))_$(MACHINE)

# What is fetched for packaging: that glibc, to link against, and Python's tools for wheels.
TOOLS = $(BUILD)/tools
CONDA = $(shell command -v micromamba || command -v conda)
SYSROOT = $(TOOLS)/glibc/$(MACHINE)-conda-linux-gnu/sysroot
# Named with its version, so that a SYSROOT of another one is refused.
OLD_LIBC = lib64/libc-$(OLDEST_GLIBC).so
# The packages' files bear the time of the last commit, so that two builds of it are the same.
SOURCE_DATE_EPOCH ?= $(shell git log -1 --format=%ct 2>/dev/null || date +%s)

.PHONY: install install-data uninstall portable-tree dist wheel deb test-install

# inquest looks for its helper beside itself, so nothing depends on PREFIX.
install: $(PROGRAMS) install-data ## programs, man page and completions, under PREFIX and DESTDIR
	$(INSTALL) -D -m 755 -t '$(DESTDIR)$(BINDIR)' $(BUILD)/inquest $(BUILD)/inquest-snapshot

install-data:
	$(INSTALL) -D -m 644 -t '$(DESTDIR)$(MANDIR)/man1' docs/inquest.1
	ln -sf inquest.1 '$(DESTDIR)$(MANDIR)/man1/inquest-snapshot.1'
	$(INSTALL) -D -m 644 src/cli/completion.bash '$(DESTDIR)$(BASH_COMPLETIONS)/inquest'
	$(INSTALL) -D -m 644 src/cli/completion.zsh '$(DESTDIR)$(ZSH_COMPLETIONS)/_inquest'
	$(INSTALL) -D -m 644 -t '$(DESTDIR)$(DOCDIR)' $(DOCS)

uninstall: ## removes what install put there; saved incidents stay
	rm -f $(foreach name,inquest inquest-snapshot, \
		'$(DESTDIR)$(BINDIR)/$(name)' '$(DESTDIR)$(MANDIR)/man1/$(name).1')
	rm -f '$(DESTDIR)$(BASH_COMPLETIONS)/inquest' '$(DESTDIR)$(ZSH_COMPLETIONS)/_inquest'
	[ ! -d '$(DESTDIR)$(DOCDIR)' ] || { cd '$(DESTDIR)$(DOCDIR)' && rm -f $(notdir $(DOCS)) && \
		rmdir --ignore-fail-on-non-empty "$$PWD"; }

# $(call stage,FOLDER,PREFIX) lays a package out.
stage = rm -rf $(1) && $(MAKE) -s install-data DESTDIR=$(1) PREFIX=$(2)

STATIC_LIBS = $(filter-out -lm -ldl -lrt -lpthread -pthread, \
	$(shell $(PKG_CONFIG) --static --libs $(PACKAGES)))
LINK_PORTABLE = $(call say,LINK) CC='$(CC)' .mk/package/link $(SYSROOT) $@ \
	$(filter %.o,$^) $(filter %.a,$^)
PORTABLE_PARTS = $(LIBRARY) .mk/package/link | $(SYSROOT)/$(OLD_LIBC)

$(TOOLS)/glibc/%/$(OLD_LIBC):
	@[ -n '$(CONDA)' ] || { echo "missing: micromamba or conda, to fetch glibc $(OLDEST_GLIBC);" \
		"docs/install.md says how to do without" >&2; exit 1; }
	@echo "fetching glibc $(OLDEST_GLIBC) from conda-forge into $(TOOLS)/glibc" >&2
	@rm -rf $(TOOLS)/glibc && $(CONDA) create -q -y -p $(abspath $(TOOLS))/glibc --override-channels \
		-c conda-forge sysroot_linux-$(MACHINE:x86_64=64)=$(OLDEST_GLIBC) >/dev/null

# Each in an environment of its own, so that make wheel does not fetch what only the tests need.
version_of_wheel = 0.48.0
version_of_auditwheel = 6.8.2
version_of_uv = 0.13.15

$(TOOLS)/bin/%:
	@$(NEEDS) check python
	@echo "fetching $* with pip into $(TOOLS)/$*" >&2
	@python3 -m venv --clear $(TOOLS)/$*
	@$(TOOLS)/$*/bin/pip install -q --disable-pip-version-check $*==$(version_of_$*)
	@mkdir -p $(@D) && ln -sf ../$*/bin/$* $@

.SECONDEXPANSION:
$(PORTABLE)/inquest: $(BUILD)/src/cli/main.o $$(EMBEDDED) $(PORTABLE_PARTS)
	$(LINK_PORTABLE) $(STATIC_LIBS)

$(PORTABLE)/inquest-snapshot: $(BUILD)/src/snapshot_helper/main.o $(PORTABLE_PARTS)
	$(LINK_PORTABLE)

# What the tarball and the wheel both hold.
portable-tree: $(PORTABLE_PROGRAMS)
	+@$(call stage,$(BUILD)/dist,/$(DIST_NAME))
	@$(INSTALL) -D -m 755 -t $(DIST)/bin $^
	@CC='$(CC)' .mk/package/notices $(STATIC_LIBS) >$(DIST)/share/doc/inquest/THIRD-PARTY-NOTICES

dist: portable-tree ## a tarball that needs no root and no library but glibc 2.17
	@tar -C $(BUILD)/dist --sort=name --owner=0 --group=0 --numeric-owner --mode=go=rX \
		--mtime=@$(SOURCE_DATE_EPOCH) -I 'gzip -9n' -cf $(BUILD)/$(DIST_NAME).tar.gz $(DIST_NAME)
	@echo $(BUILD)/$(DIST_NAME).tar.gz

wheel: portable-tree $(TOOLS)/bin/wheel ## the same as a wheel, for pip, uv and pipx
	@SOURCE_DATE_EPOCH=$(SOURCE_DATE_EPOCH) WHEEL=$(TOOLS)/bin/wheel \
		.mk/package/wheel $(DIST) $(VERSION) $(WHEEL_PLATFORM) $(BUILD)

deb: $(PROGRAMS) ## a Debian package for the release that builds it
	@$(NEEDS) check deb
	+@$(call stage,$(BUILD)/deb,/usr) ZSH_COMPLETIONS=/usr/share/zsh/vendor-completions
	@$(INSTALL) -D -m 755 -t $(BUILD)/deb/usr/bin $(BUILD)/inquest $(BUILD)/inquest-snapshot
	@SOURCE_DATE_EPOCH=$(SOURCE_DATE_EPOCH) .mk/package/deb $(BUILD)/deb $(VERSION) $(BUILD)

test-install: $(SYSROOT)/$(OLD_LIBC) $(addprefix $(TOOLS)/bin/,wheel auditwheel uv)
test-install: ## proves that a clone and the three packages work with the checkout gone
	@$(NEEDS) check build test deb packages
	@JOBS=$(JOBS) TOOLS=$(abspath $(TOOLS)) SYSROOT=$(abspath $(SYSROOT)) tests/install/run
