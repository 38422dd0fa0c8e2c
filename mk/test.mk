# Each NAME_test.c under tests/ is a program of its own; "make check T=slide" runs those whose path
# contains "slide".

# The longest start first, so that no core is idle at the end.
LONG_TESTS := $(wildcard tests/ui/*_test.c tests/*/*/solver_test.c tests/sokoban/optimizer/*_test.c \
	tests/net/*_test.c)
TEST_SOURCES := $(LONG_TESTS) $(filter-out $(LONG_TESTS),$(sort $(shell find tests -name '*_test.c')))
CHOSEN_TESTS := $(foreach test,$(TEST_SOURCES),$(if $(findstring $(or $(T),_test),$(test)),$(test)))
TEST_RUNS := $(patsubst tests/%.c,run-test/%,$(CHOSEN_TESTS))
TEST_SUPPORT := $(BUILD)/libtestsupport.a
TEST_UI := $(BUILD)/libui.a
TEST_FLAGS := -Itests $(shell $(PKG_CONFIG) --cflags check 2>/dev/null)
TEST_LIBS := $(shell $(PKG_CONFIG) --libs check libzip 2>/dev/null)
# Screen tests spend much of their time waiting.
TEST_JOBS := $(if $(JOBS),-j$(shell echo $$((3 * $(JOBS:-j%=%)))))

.PHONY: test check check-sanitized $(TEST_RUNS)

test:
	@scripts/install-packages build play test
	@$(MAKE) $(TEST_JOBS) --keep-going --output-sync=target check-sanitized check SANITIZE=

check-sanitized:
	@$(MAKE) check SANITIZE=1

check: $(TEST_RUNS)

$(TEST_RUNS): run-test/%: $(BUILD)/tests/% all
	$(Q)TEST_PROGRAM=$(abspath $(PROGRAM)) TEST_SANITIZERS='$(SANITIZERS)' $<
run-test/project/install_test: library

$(BUILD)/obj/tests/%.o: SOURCE_FLAGS += $(TEST_FLAGS)
# These only drive the program, so optimizing them costs more than it saves.
$(addprefix $(BUILD)/obj/tests/,cli/%.o project/%.o ui/%.o): COMPILE += -O0

$(TEST_SUPPORT): $(call objects,$(wildcard tests/support/*.c))
$(TEST_UI): $(call objects,$(call sources,src/ui))
$(TEST_SUPPORT) $(TEST_UI):
	$(Q)rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/tests/%_test: $(BUILD)/obj/tests/%_test.o $(TEST_SUPPORT) $(TEST_UI) $(ARCHIVES)
	@mkdir -p $(@D)
	$(Q)$(LINK) -o $@ $^ $(TEST_LIBS) $(LIBS) $(LDLIBS)
