/* Reading collections in tests, and looking at what they hold. */
#ifndef SUPPORT_COLLECTIONS_H
#define SUPPORT_COLLECTIONS_H

#include "puzzlegames/sokoban_collection.h"

/* A level that "R" solves, as a file holds it and as rows_of gives it. */
#define TINY "#####\n#@$.#\n#####\n"
#define TINY_ROWS "#####|#@$.#|#####"

/* Both fail the test if there is no collection. The caller frees it. */
Collection *must_parse(const char *text);
Collection *must_read(const char *path);
/* Why the bytes, named "in", make no collection. Valid until the test ends. */
const char *refusal_of(const void *bytes, size_t count);
/* The board of level `number` on one line. Valid until the test ends. */
const char *rows_of(const Collection *collection, int number);
/* The level with those rows. Valid until the test ends. */
Level level_of(const char *rows);
/* Where the public level files are, if they are there at all. */
const char *public_folder(void);

#endif
