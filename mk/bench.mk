# Each bench/NAME_bench.c prints its figures beside their targets; "make bench B=slide" runs those
# whose name contains "slide". Those that need public data look for it in BENCH_DATA.

BENCH_DATA ?= ../shared/data
BENCH_SOURCES := $(wildcard bench/*_bench.c)
BENCH_SUPPORT := $(filter-out $(BENCH_SOURCES),$(wildcard bench/*.c))
BENCHES := $(patsubst %.c,$(BUILD)/%,\
	$(foreach bench,$(BENCH_SOURCES),$(if $(findstring $(or $(B),_bench),$(bench)),$(bench))))

.PHONY: bench benches

bench:
	@scripts/install-packages build bench
	@$(MAKE) $(JOBS) all benches
	@status=0; for bench in $(BENCHES); do \
		BENCH_PROGRAM=$(abspath $(PROGRAM)) BENCH_DATA=$(BENCH_DATA) $$bench || status=1; \
	done; exit $$status

benches: $(BENCHES)

$(BUILD)/bench/%_bench: $(call objects,bench/%_bench.c $(BENCH_SUPPORT)) $(ARCHIVES)
	@mkdir -p $(@D)
	$(Q)$(LINK) -o $@ $^ $(LIBS) $(LDLIBS)
