/* Saves a manuscript into a file that others may have changed meanwhile: a three-way merge, level
 * by level and part by part. */
#ifndef SOKOBAN_EDITOR_MERGE_H
#define SOKOBAN_EDITOR_MERGE_H

#include "sokoban/editor/page.h"

/* A page when it was last opened or saved. A format may not hold all of it, hence two digests. */
typedef struct {
    int id;
    Digest ours;   /* as the manuscript had it */
    Digest theirs; /* as the file had it */
} BasePage;

typedef struct {
    const GPtrArray *pages; /* a manuscript's */
    const GArray *base;     /* of BasePage, the header first; if empty, the levels are added last */
    bool keeps_both;        /* where both changed the same thing; otherwise nothing is saved */

    bool has_conflict;
    bool has_their_changes;
    Dropped dropped;
    GArray *new_base;    /* on success; the caller frees these two */
    Collection *written; /* as the file reads back */
    int number;          /* a page, which becomes its level's number in the file */
} Merge;

/* The base of pages that a file holds, in the same order, as `held`. */
GArray *merge_base(const GPtrArray *pages, const Collection *held);
/* The caller keeps other writers out. */
bool merge_into_file(Merge *merge, const char *path, Error *error);

#endif
