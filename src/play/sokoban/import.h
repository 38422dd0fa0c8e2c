/* Takes the move lists of a level file into the player's progress, in two steps: a worker can
 * replay them, and then the player is asked whose they are. */
#ifndef PLAY_SOKOBAN_IMPORT_H
#define PLAY_SOKOBAN_IMPORT_H

#include "play/sokoban/progress.h"

typedef struct {
    Collection *collection;
    GArray *lines;       /* those that replay */
    GPtrArray *refusals; /* "FILE:LINE: level N: cause" for each of the others */
    size_t solutions;
    size_t snapshots; /* and branches */
    size_t games;
    size_t applied; /* of the lines, so far */
    size_t bests;   /* how many of those were new bests */
} Import;

/* Unless it is `mine`, all counts as helped. The player's own saved game becomes the game on its
 * level, unless that has one under way or is `in_play`; any other becomes a snapshot. */
typedef struct {
    Store *store;
    SokobanProgress *progress;
    bool mine;
    const Level *in_play; /* may be NULL */
} ImportTarget;

/* Takes the collection, and replays every list whatever its title claims. It may run on a worker.
 */
Import *import_check(Collection *collection, const Budget *budget);
/* Applies the next level's lines, and more for about that long. True when none is left. */
bool import_apply_part(Import *import, const ImportTarget *to, double seconds);
/* Applies all of it. Returns how many solutions were new bests. */
size_t import_apply(Import *import, Store *store, SokobanProgress *progress, bool mine,
                    const Level *in_play);
void import_free(Import *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Import, import_free)

/* The forward solution that a move list holds, redo part and all, in standard spelling; or NULL. */
char *import_solution(const Level *level, const char *moves);

#endif
