/* What the title and notes of a move list in a SOK file say about it. */
#ifndef PLAY_SOKOBAN_CAPTION_H
#define PLAY_SOKOBAN_CAPTION_H

#include "play/sokoban/snapshots.h"
#include "puzzlegames/sokoban_collection.h"

typedef enum { WORK_SOLUTION, WORK_SAVED_GAME, WORK_SNAPSHOT, WORK_BRANCH } WorkKind;

typedef struct {
    WorkKind kind;
    Snapshot line;
    bool optimized; /* and so helped */
} Work;

/* Adds the moves under a title such as `Snapshot 12/3 (with help) "Left room first"`. */
void caption_write(CollectionEntry *entry, const Work *work);
/* Fills in all but the moves, which must be there. `wins` is whether those played solve it. */
void caption_read(const StoredMoves *list, bool wins, Work *work);

#endif
