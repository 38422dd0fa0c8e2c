/* The ways to read a collection that the program has beyond the library's. */
#ifndef SOKOBAN_FORMATS_READ_H
#define SOKOBAN_FORMATS_READ_H

#include "puzzlegames/sokoban_collection.h"
#include "sokoban/formats/span.h"

/* collection_parse with a lower limit on what the bytes may unpack and expand to. */
Collection *collection_parse_within(Span bytes, const char *name, int most_mib, Error *error);
Collection *collection_read_standard_input(Error *error);

#endif
