# Installing, and the two packages; docs/install.md says what they promise.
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
DIST_NAME = inquest-$(VERSION)-linux-$(shell uname -m)
# The packages' files bear the time of the last commit, so that two builds of it are the same.
SOURCE_DATE_EPOCH ?= $(shell git log -1 --format=%ct 2>/dev/null || date +%s)

.PHONY: install install-data uninstall dist deb test-install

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
LINK_PORTABLE = $(call say,LINK) CC='$(CC)' .mk/package/link $(OLDEST_GLIBC) $@ \
	$(filter %.o,$^) $(filter %.a,$^)
PORTABLE_PARTS = $(BUILD)/.mk/package/old_glibc.o $(LIBRARY) .mk/package/link

.SECONDEXPANSION:
$(PORTABLE)/inquest: $(BUILD)/src/cli/main.o $$(EMBEDDED) $(PORTABLE_PARTS)
	$(LINK_PORTABLE) $(STATIC_LIBS)

$(PORTABLE)/inquest-snapshot: $(BUILD)/src/snapshot_helper/main.o $(PORTABLE_PARTS)
	$(LINK_PORTABLE)

dist: $(PORTABLE_PROGRAMS) ## a tarball that needs no root and no library but glibc 2.17
	+@$(call stage,$(BUILD)/dist,/$(DIST_NAME))
	@$(INSTALL) -D -m 755 -t $(BUILD)/dist/$(DIST_NAME)/bin $^
	@CC='$(CC)' .mk/package/notices $(STATIC_LIBS) \
		>$(BUILD)/dist/$(DIST_NAME)/share/doc/inquest/THIRD-PARTY-NOTICES
	@tar -C $(BUILD)/dist --sort=name --owner=0 --group=0 --numeric-owner --mode=go=rX \
		--mtime=@$(SOURCE_DATE_EPOCH) -I 'gzip -9n' -cf $(BUILD)/$(DIST_NAME).tar.gz $(DIST_NAME)
	@echo $(BUILD)/$(DIST_NAME).tar.gz

deb: $(PROGRAMS) ## a Debian package for the release that builds it
	@$(NEEDS) check deb
	+@$(call stage,$(BUILD)/deb,/usr) ZSH_COMPLETIONS=/usr/share/zsh/vendor-completions
	@$(INSTALL) -D -m 755 -t $(BUILD)/deb/usr/bin $(BUILD)/inquest $(BUILD)/inquest-snapshot
	@SOURCE_DATE_EPOCH=$(SOURCE_DATE_EPOCH) .mk/package/deb $(BUILD)/deb $(VERSION) $(BUILD)

test-install: ## proves that a clone, the tarball and the package work with the checkout gone
	@$(NEEDS) check build test deb packages
	@JOBS=$(JOBS) tests/install/run
