# Installing, the source archive and the Debian packages.

BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
DOCDIR ?= $(PREFIX)/share/doc/puzzlegames
BASH_COMPLETIONS ?= $(PREFIX)/share/bash-completion/completions
ZSH_COMPLETIONS ?= $(PREFIX)/share/zsh/site-functions
FISH_COMPLETIONS ?= $(PREFIX)/share/fish/vendor_completions.d
APPLICATIONS ?= $(PREFIX)/share/applications
ICONS ?= $(PREFIX)/share/icons/hicolor/scalable/apps
INSTALL ?= install
RESOURCES := levels pictures music
ARCHIVE := puzzlegames-$(VERSION)

.PHONY: install uninstall dist deb

install: all install-library
	$(INSTALL) -D -m 755 $(PROGRAM) "$(DESTDIR)$(BINDIR)/puzzlegames"
	for folder in $(RESOURCES); do \
		$(INSTALL) -D -m 644 -t "$(DESTDIR)$(DATADIR)/$$folder" $(BUILD)/share/$$folder/* || exit; \
	done
	$(INSTALL) -D -m 644 man/puzzlegames.6 "$(DESTDIR)$(MANDIR)/man6/puzzlegames.6"
	$(INSTALL) -D -m 644 -t "$(DESTDIR)$(DOCDIR)" LICENSE docs/*.md
	$(INSTALL) -D -m 644 completions/puzzlegames.bash "$(DESTDIR)$(BASH_COMPLETIONS)/puzzlegames"
	$(INSTALL) -D -m 644 -t "$(DESTDIR)$(ZSH_COMPLETIONS)" completions/_puzzlegames
	$(INSTALL) -D -m 644 -t "$(DESTDIR)$(FISH_COMPLETIONS)" completions/puzzlegames.fish
	$(INSTALL) -D -m 644 -t "$(DESTDIR)$(APPLICATIONS)" desktop/puzzlegames.desktop
	$(INSTALL) -D -m 644 -t "$(DESTDIR)$(ICONS)" desktop/puzzlegames.svg

uninstall: uninstall-library
	rm -f "$(DESTDIR)$(BINDIR)/puzzlegames" "$(DESTDIR)$(MANDIR)/man6/puzzlegames.6" \
		"$(DESTDIR)$(BASH_COMPLETIONS)/puzzlegames" "$(DESTDIR)$(ZSH_COMPLETIONS)/_puzzlegames" \
		"$(DESTDIR)$(FISH_COMPLETIONS)/puzzlegames.fish" \
		"$(DESTDIR)$(APPLICATIONS)/puzzlegames.desktop" "$(DESTDIR)$(ICONS)/puzzlegames.svg" \
		$(patsubst %,"$(DESTDIR)$(DOCDIR)/%",LICENSE $(notdir $(wildcard docs/*.md)))
	rm -rf $(patsubst %,"$(DESTDIR)$(DATADIR)/%",$(RESOURCES))
	rmdir "$(DESTDIR)$(DATADIR)" "$(DESTDIR)$(DOCDIR)" 2>/dev/null || true

# The one object that holds DATADIR is compiled again when that changes.
$(BUILD)/obj/src/base/paths.o: $(BUILD)/datadir
$(BUILD)/datadir: FORCE
	@mkdir -p $(@D)
	@echo '$(DATADIR)' | cmp -s - $@ || echo '$(DATADIR)' >$@
.PHONY: FORCE

dist:
	@mkdir -p build
	git archive --prefix=$(ARCHIVE)/ -o build/$(ARCHIVE).tar.gz HEAD

# In a copy, because dpkg-buildpackage empties build/ and writes to the folder above the source.
deb:
	@scripts/install-packages build deb
	rm -rf build/deb && mkdir -p build/deb/$(ARCHIVE)
	cp -R $(filter-out build,$(wildcard *)) build/deb/$(ARCHIVE)
	cd build/deb/$(ARCHIVE) && MAKEFLAGS= dpkg-buildpackage --build=binary --no-sign
	cp build/deb/*.deb build
