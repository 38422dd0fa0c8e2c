/* A collection being edited, and the file that it belongs in. */
#ifndef PLAY_SOKOBAN_DRAFT_H
#define PLAY_SOKOBAN_DRAFT_H

#include "sokoban/editor/manuscript.h"
#include "sokoban/editor/merge.h"

typedef struct {
    Manuscript manuscript;
    char *path;   /* absolute; NULL if it has no file yet */
    GArray *base; /* of BasePage: the pages as they were last opened or saved */
    bool in_file; /* and the file held them then */
    int slot;     /* where the store keeps it, or 0 */
    int lock;     /* on that slot, or -1 */
} Draft;

/* Takes the manuscript, which counts as unchanged. `path` may be NULL. */
Draft *draft_new(Manuscript manuscript, const char *path);
/* One empty room. */
Draft *draft_of_room(int width, int height, const char *path);
/* All that one file holds, at level `number`. */
Draft *draft_of_file(const Collection *collection, int number);
/* All the levels of a collection, in no file. */
Draft *draft_of_copy(const Collection *collection);
/* A bad level can be edited too, unless its board could not be read at all. */
bool draft_can_copy(const Collection *collection, int number, Error *error);
/* `in_place` opens the whole file that the level is in, if that can be written; otherwise the
 * draft is a copy of the level alone. */
Draft *draft_of_level(const Collection *collection, int number, bool in_place);
void draft_free(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

bool draft_is_changed(const Draft *draft);
/* Counts the draft as saved, so that the store lets go of it. */
void draft_abandon(Draft *draft);
/* The number that a level has in the file, or 0; and the level that has a number, or NO_PAGE. */
int draft_number_in_file(const Draft *draft, int number);
int draft_level_of_file(const Draft *draft, int number_in_file);
/* A level that leaves its collection takes the credit along. The result borrows all it holds. */
CollectionEntry draft_credited(const Draft *draft, int number);

#endif
