# The engines as a shared library, with their headers and a pkg-config file.

LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
SONAME := libpuzzlegames.so.1
HEADERS := $(wildcard include/puzzlegames/*.h)
EXAMPLES := $(wildcard examples/*.c)

.PHONY: library install-library uninstall-library

# Only what the headers mark is exported, and calls within the library bind within it, so a
# program's own names can neither clash with ours nor replace them.
$(ENGINE_OBJECTS): SOURCE_FLAGS += -fPIC -fvisibility=hidden -fno-semantic-interposition

library: $(BUILD)/$(SONAME)
$(BUILD)/$(SONAME): $(ENGINE_OBJECTS)
	@echo "  link  $@"
	$(Q)$(LINK) -shared -Wl,-soname,$(SONAME) -Wl,-Bsymbolic-functions -o $@ $^ \
		$(shell $(PKG_CONFIG) --libs $(ENGINE_LIBRARIES)) -lm $(LDLIBS)

install-library: library
	$(INSTALL) -D -m 644 -t "$(DESTDIR)$(LIBDIR)" $(BUILD)/$(SONAME)
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libpuzzlegames.so"
	$(INSTALL) -D -m 644 -t "$(DESTDIR)$(INCLUDEDIR)/puzzlegames" $(HEADERS)
	$(INSTALL) -D -m 644 -t "$(DESTDIR)$(DOCDIR)/examples" $(EXAMPLES)
	printf '%s\n' 'libdir=$(LIBDIR)' 'includedir=$(INCLUDEDIR)' '' 'Name: puzzlegames' \
		'Description: Rules and solvers for Sokoban, tile puzzles and Chinese checkers' \
		'Version: $(VERSION)' 'Cflags: -I$${includedir}' 'Libs: -L$${libdir} -lpuzzlegames' | \
		$(INSTALL) -D -m 644 /dev/stdin "$(DESTDIR)$(LIBDIR)/pkgconfig/puzzlegames.pc"

uninstall-library:
	rm -f $(patsubst %,"$(DESTDIR)$(LIBDIR)/%",$(SONAME) libpuzzlegames.so pkgconfig/puzzlegames.pc)
	rm -rf "$(DESTDIR)$(INCLUDEDIR)/puzzlegames" "$(DESTDIR)$(DOCDIR)/examples"
