/* Files packed with gzip. */
#ifndef SOKOBAN_FORMATS_GZIP_H
#define SOKOBAN_FORMATS_GZIP_H

#include "sokoban/formats/span.h"

typedef enum { GZIP_WHOLE, GZIP_DAMAGED, GZIP_TOO_LARGE } GzipOutcome;

bool gzip_is_packed(Span bytes);
/* Adds all that can be unpacked, even from damaged data. */
GzipOutcome gzip_unpack(Span bytes, size_t limit, Text *plain);
/* Replaces the text by its packed form. */
bool gzip_pack(Text *text, Error *error);

#endif
