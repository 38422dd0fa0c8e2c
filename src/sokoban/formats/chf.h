/* .chf: one level, as rows of digits with commas between them, and "-1" at the end. */
#ifndef SOKOBAN_FORMATS_CHF_H
#define SOKOBAN_FORMATS_CHF_H

#include "sokoban/formats/reader.h"

bool chf_read(CollectionReader *reader, Span text);
/* Adds the rows, each with its newline, but not the "-1". */
void chf_write_rows(const Level *level, Text *out);

#endif
