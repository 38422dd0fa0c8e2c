# A stamp per file keeps a second run short; "make lint-c F=src/tiles" checks only that path.

C_FILES := $(sort $(shell find $(or $(F),$(wildcard src include examples tests bench tools)) -name '*.[ch]'))
SHELL_SCRIPTS := .ci/run completions/puzzlegames.bash $(shell grep -rlE '^\#!.*\b(ba)?sh$$' scripts bench 2>/dev/null)
CPPCHECK := cppcheck --quiet --error-exitcode=1 --std=c11 --inline-suppr --library=gtk \
	--enable=warning,style,performance,portability -Iinclude -Isrc -Itests \
	-DPUZZLEGAMES_VERSION='"0"' -DPUZZLEGAMES_DATADIR='"/"' \
	'-DSTART_TEST(name)=static void name(int _i)' -DEND_TEST=

.PHONY: lint lint-c lint-scripts format

lint:
	@scripts/install-packages build lint
	@$(MAKE) $(JOBS) --output-sync=target lint-c lint-scripts

lint-c: $(patsubst %,build/lint/%.ok,$(C_FILES))

lint-scripts:
	shellcheck $(SHELL_SCRIPTS)
	scripts/check-layers
	$(if $(wildcard man/*.6),mandoc -Tlint $(wildcard man/*.6))

format:
	$(Q)clang-format -i $(C_FILES)

build/lint/%.h.ok: %.h .clang-format
	$(Q)clang-format --dry-run --Werror $<
	@mkdir -p $(@D) && touch $@

build/lint/%.c.ok: %.c .clang-format .clang-tidy
	@echo "  lint  $<"
	@mkdir -p $(@D)
	$(Q)clang-format --dry-run --Werror $<
	$(Q)$(COMPILE) $(TEST_FLAGS) -Werror -MMD -MP -MT $@ -MF $@.d -c -o $@.o $<
	$(Q)$(CPPCHECK) $<
	$(Q)$(if $(filter src/%,$<),clang-tidy --quiet $< -- $(SOURCE_FLAGS) -fno-caret-diagnostics)
	@touch $@

-include $(shell find build/lint -name '*.d' 2>/dev/null)
