# "make pick-levels" writes the generated collections in levels/ again. It takes some minutes, and
# gives the same files each time.

.PHONY: pick-levels

pick-levels: $(BUILD)/tools/pick_levels
	$< levels

$(BUILD)/tools/pick_levels: $(call objects,tools/pick_levels.c) $(ENGINES)
	@mkdir -p $(@D)
	$(Q)$(LINK) -o $@ $^ $(LIBS) $(LDLIBS)
