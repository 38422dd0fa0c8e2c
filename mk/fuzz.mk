# Each tests/fuzz/NAME_fuzz.c is a libFuzzer target, seeded from tests/fuzz/seeds/NAME.
# "make fuzz Z=image FUZZ_SECONDS=600" runs one for longer. Findings land in build/fuzz/findings/.

FUZZ_SECONDS ?= 60
FUZZ_NAMES := $(or $(Z),$(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c)))
FUZZ_RUNS := $(addprefix run-fuzz/,$(FUZZ_NAMES))
FUZZ_SANITIZERS := -O1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
STORM_EVENTS ?= 100000

.PHONY: fuzz storm $(FUZZ_RUNS)

fuzz:
	@scripts/install-packages build fuzz
	@$(MAKE) $(JOBS) -k $(FUZZ_RUNS) CC=clang BUILD=build/fuzz SANITIZERS='$(FUZZ_SANITIZERS)'

$(FUZZ_RUNS): run-fuzz/%: $(BUILD)/%_fuzz
	@mkdir -p $(BUILD)/corpus/$* $(BUILD)/findings
	$(Q)$< -max_total_time=$(FUZZ_SECONDS) -timeout=30 -artifact_prefix=$(BUILD)/findings/$*- \
		$(BUILD)/corpus/$* tests/fuzz/seeds/$* 2>$(BUILD)/$*.log || { tail -n 60 $(BUILD)/$*.log; false; }
	@echo "  fuzz  $*: $$(tail -n 1 $(BUILD)/$*.log)"

$(BUILD)/%_fuzz: $(BUILD)/obj/tests/fuzz/%_fuzz.o $(ARCHIVES)
	$(Q)$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBS) $(LDLIBS)

# The storm of "make test", at length.
storm:
	@scripts/install-packages build play test
	@STORM_EVENTS=$(STORM_EVENTS) $(MAKE) $(JOBS) check T=storm SANITIZE=1
