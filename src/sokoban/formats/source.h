/* One file's way from bytes to levels: unpacked, decoded, and read in the format that it shows. */
#ifndef SOKOBAN_FORMATS_SOURCE_H
#define SOKOBAN_FORMATS_SOURCE_H

#include "sokoban/formats/reader.h"

/* Start with `Source source = {0}`. The reader's places point into it. */
typedef struct {
    bool packed;
    Text unpacked;
    Text text;
    bool quoted;        /* as in e-mail; `text` is without the marks */
    LevelFormat format; /* FORMAT_SOK stands for run-length boards too */
} Source;

/* Adds the levels of the file in hand, and fails if it has none. */
bool source_read(Source *source, Span bytes, CollectionReader *reader);
void source_free(Source *source);

#endif
