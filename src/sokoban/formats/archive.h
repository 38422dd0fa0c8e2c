/* Zip files, unpacked in memory. */
#ifndef SOKOBAN_FORMATS_ARCHIVE_H
#define SOKOBAN_FORMATS_ARCHIVE_H

#include "sokoban/formats/reader.h"

typedef struct {
    GPtrArray *paths; /* "ARCHIVE/MEMBER" of each file that is not hidden, in a folder's order */
    GHashTable *contents; /* from those to their Text */
} Archive;

bool archive_is_zip(Span bytes);
/* A member that cannot be unpacked is a warning, and so is a damaged archive. It fails only at a
 * limit. Free the archive either way. */
bool archive_unpack(Archive *archive, Span bytes, const char *name, CollectionReader *reader);
void archive_free(Archive *archive);

#endif
