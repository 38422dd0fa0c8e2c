# Translations: po/CODE.po for the program, and po/man/CODE.po for its man page.

LOCALEDIR ?= $(PREFIX)/share/locale
CATALOGUES := $(wildcard po/*.po)
MAN_CATALOGUES := $(wildcard po/man/*.po)
TEMPLATE := $(BUILD)/po/puzzlegames.pot
MAN_TEMPLATE := $(BUILD)/po/man.pot
MAN_PAGES := $(patsubst po/man/%.po,$(BUILD)/man/%/man6/puzzlegames.6,$(MAN_CATALOGUES))
PO4A_FLAGS := -f man -o mdoc=NAME -M UTF-8 -m man/puzzlegames.6
compiled = $(patsubst %,$(BUILD)/share/locale/%/LC_MESSAGES/puzzlegames.mo,$1)
CODES := $(basename $(notdir $(CATALOGUES)))

.PHONY: update-po lint-po install-po uninstall-po

all: $(call compiled,$(CODES))
$(call compiled,%): po/%.po
	@mkdir -p $(@D)
	$(Q)msgfmt --check-format -o $@ $<

$(TEMPLATE): $(sort $(shell find src -name '*.[ch]')) $(wildcard levels/*.sok) scripts/level-messages
	@mkdir -p $(@D)
	$(Q)scripts/level-messages $(filter %.sok,$^) | xgettext -L C --from-code=UTF-8 -o $@ \
		--package-name=puzzlegames --add-comments=Translators: --add-location=file \
		-k_ -kN_ -kP_:1,2 -kC_:1c,2 -kNC_:1c,2 --flag=_:1:pass-c-format --flag=C_:2:pass-c-format \
		--flag=P_:1:pass-c-format --flag=P_:2:pass-c-format $(filter src/%,$^) -

$(call compiled,en@pseudo): $(TEMPLATE) scripts/pseudo-language
	@mkdir -p $(@D)
	$(Q)scripts/pseudo-language $< | msgfmt -o $@ -
$(filter %tour_test,$(patsubst tests/%.c,run-test/%,$(shell find tests -name '*_test.c'))): \
	$(call compiled,en@pseudo)

$(MAN_TEMPLATE): man/puzzlegames.6
	@mkdir -p $(@D) && rm -f $@
	$(Q)po4a-updatepo --no-deprecation $(PO4A_FLAGS) --porefs none --package-name puzzlegames -p $@

# Chinese has no spaces, so roff is told where it may break a line.
$(BUILD)/man/%/man6/puzzlegames.6: po/man/%.po man/puzzlegames.6
	@mkdir -p $(@D)
	$(Q)po4a-translate --no-deprecation $(PO4A_FLAGS) -L UTF-8 -k 0 -p $< -l $@
	$(Q)sed -i -E '/^\./!s/(，|。|；|：|、|）)/&\\:/g' $@

update-po: $(TEMPLATE) $(MAN_TEMPLATE)
	for po in $(CATALOGUES); do msgmerge --quiet --update --backup=none $$po $(TEMPLATE); done
	for po in $(MAN_CATALOGUES); do msgmerge --quiet --update --backup=none $$po $(MAN_TEMPLATE); done

lint-scripts: lint-po
lint-po: $(TEMPLATE) $(MAN_TEMPLATE) $(MAN_PAGES)
	for po in $(CATALOGUES); do scripts/check-catalogue $$po $(TEMPLATE) || exit; done
	for po in $(MAN_CATALOGUES); do scripts/check-catalogue $$po $(MAN_TEMPLATE) || exit; done
	$(if $(MAN_PAGES),mandoc -Tlint -Werror $(MAN_PAGES))

install: install-po
install-po: $(call compiled,$(CODES)) $(MAN_PAGES)
	for mo in $(patsubst $(BUILD)/share/locale/%,%,$(call compiled,$(CODES))); do \
		$(INSTALL) -D -m 644 $(BUILD)/share/locale/$$mo "$(DESTDIR)$(LOCALEDIR)/$$mo" || exit; \
	done
	for page in $(MAN_PAGES:$(BUILD)/man/%=%); do \
		$(INSTALL) -D -m 644 $(BUILD)/man/$$page "$(DESTDIR)$(MANDIR)/$$page" || exit; \
	done

uninstall: uninstall-po
uninstall-po:
	rm -f $(patsubst $(BUILD)/share/locale/%,"$(DESTDIR)$(LOCALEDIR)/%",$(call compiled,$(CODES))) \
		$(MAN_PAGES:$(BUILD)/man/%="$(DESTDIR)$(MANDIR)/%")
