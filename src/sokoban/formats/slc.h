/* SLC: a collection as XML. */
#ifndef SOKOBAN_FORMATS_SLC_H
#define SOKOBAN_FORMATS_SLC_H

#include "sokoban/formats/reader.h"

/* Reads from `start`, a place in `text` that comes before the root element. */
bool slc_read(CollectionReader *reader, Span text, const char *start);

void slc_write(const Collection *collection, Text *out);
/* Adds the lines from <Title> to the opening of <LevelCollection>. */
void slc_write_header(const Collection *collection, Text *out);
/* Adds one <Level>, whose later lines start with `indent`. ASCII suits any encoding. */
void slc_write_level(const CollectionEntry *entry, size_t number, Span indent, bool only_ascii,
                     Text *out);

#endif
