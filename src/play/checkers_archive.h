/* The games of checkers that have been played. Each has a file of its own, which only one copy of
 * the program ever writes. */
#ifndef PLAY_CHECKERS_ARCHIVE_H
#define PLAY_CHECKERS_ARCHIVE_H

#include "checkers/review/transcript.h"
#include "store/store.h"

/* What a screen last kept. Start with `ArchiveSlip slip = {0}`. */
typedef struct {
    char *name;
    char *turns;
} ArchiveSlip;

/* Dates the game and stores it: over the one on the slip if it continues that, or else beside it.
 */
void archive_keep(Store *store, ArchiveSlip *slip, Transcript *transcript);
/* Fills in the slip if one of the latest games is this one, as it stood earlier. */
void archive_recall(Store *store, ArchiveSlip *slip, const Transcript *transcript);
void archive_slip_clear(ArchiveSlip *slip);

/* Their names in the store, newest first. */
GPtrArray *archive_list(void);
/* NULL if it cannot be read. One that does not replay is set aside, with a warning. */
Transcript *archive_load(Store *store, const char *name);

#endif
