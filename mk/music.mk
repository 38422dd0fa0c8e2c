# The music that comes with the program is synthesised here, from the tunes in tools/music/.

MUSIC := $(patsubst %,$(BUILD)/share/music/%.wav,Daybreak Lanterns Pebbles Snowfall)
PERFORM := $(BUILD)/tools/perform

all: $(MUSIC)

$(MUSIC): $(PERFORM)
	@echo "  tune  $@"
	@mkdir -p $(@D)
	$(Q)$(PERFORM) $@

# Not linked with the engines' library, or every change to an engine would record the music again.
$(PERFORM): $(call objects,$(call sources,tools/music src/base))
	@mkdir -p $(@D)
	$(Q)$(LINK) -o $@ $^ $(LIBS) $(LDLIBS)
