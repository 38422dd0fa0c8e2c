# make          build build/puzzlegames          make test    every test, plain and sanitized
# make run      set up, build and play           make lint    formatting and static analysis
# make install  PREFIX, DESTDIR as usual         make bench   speed and memory targets
# The rest is described in docs/development.md.

VERSION := 1.0.0
PREFIX ?= /usr/local
DATADIR ?= $(PREFIX)/share/puzzlegames
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

# SANITIZE=1 makes any target under ASan and UBSan, in a folder of its own.
ifdef SANITIZE
BUILD ?= build/sanitize
SANITIZERS := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
endif
BUILD ?= build

# Targets that install packages build in a second make, which sees what was installed.
JOBS := $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc 2>/dev/null || echo 2))
MAKEFLAGS += --no-print-directory
Q := $(if $(V),,@)

ENGINE_LIBRARIES := glib-2.0 expat zlib
LIBRARIES := $(ENGINE_LIBRARIES) ncursesw jansson libevent_core libevent_extra libevent_pthreads \
	libpng libjpeg libexif chafa
# Opened on first use, so only their headers count here.
UNLINKED_LIBRARIES := gdk-pixbuf-2.0 libzip uchardet
LIBRARY_FLAGS := $(patsubst -I%,-isystem %,$(filter -I%,\
	$(shell $(PKG_CONFIG) --cflags $(LIBRARIES) $(UNLINKED_LIBRARIES) 2>/dev/null)))
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wvla -Wundef -Werror=implicit-function-declaration
DEFINES := -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -DPUZZLEGAMES_VERSION='"$(VERSION)"' \
	-DPUZZLEGAMES_DATADIR='"$(DATADIR)"'
SOURCE_FLAGS := -std=c11 -Iinclude -Isrc $(DEFINES) $(LIBRARY_FLAGS) $(WARNINGS)
COMPILE = $(CC) $(SOURCE_FLAGS) $(CPPFLAGS) $(CFLAGS) $(SANITIZERS) -pthread
LINK = $(CC) $(CFLAGS) $(SANITIZERS) -pthread -Wl,--as-needed $(LDFLAGS)
LIBS := $(shell $(PKG_CONFIG) --libs $(LIBRARIES) 2>/dev/null) -lm

sources = $(sort $(shell find $(wildcard $1) /dev/null -name '*.c'))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$1)

ENGINE_FOLDERS := $(addprefix src/,base game search checkers sokoban tiles)
SERVICE_FOLDERS := $(addprefix src/,runtime store play music image net)
ENGINE_OBJECTS := $(call objects,$(call sources,$(ENGINE_FOLDERS)))
PROGRAM := $(BUILD)/puzzlegames
ENGINES := $(BUILD)/libpuzzlegames.a
SERVICES := $(BUILD)/libservices.a
ARCHIVES := $(SERVICES) $(ENGINES)

.PHONY: all run clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAM)

run:
	@scripts/install-packages build play
	@$(MAKE) $(JOBS) all
	@$(PROGRAM)

clean:
	rm -rf build

$(PROGRAM): $(call objects,src/main.c $(call sources,src/cli src/ui)) $(ARCHIVES)
	@echo "  link  $@"
	$(Q)$(LINK) -o $@ $^ $(LIBS) $(LDLIBS)

$(ENGINES): $(ENGINE_OBJECTS)
$(SERVICES): $(call objects,$(call sources,$(SERVICE_FOLDERS)))
$(ARCHIVES):
	$(Q)rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/obj/%.o: %.c
	@echo "  cc    $<"
	@mkdir -p $(@D)
	$(Q)$(COMPILE) -MMD -MP -c -o $@ $<

# The program finds its levels, pictures and music in the folder "share" beside it.
all: $(patsubst %,$(BUILD)/share/%,$(wildcard levels/*.sok pictures/*.png))
$(BUILD)/share/%: %
	@mkdir -p $(@D)
	$(Q)cp $< $@

include $(wildcard mk/*.mk)
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
