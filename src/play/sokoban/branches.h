/* Between a Sokoban session, forward or reverse, and its level's snapshots. */
#ifndef PLAY_SOKOBAN_BRANCHES_H
#define PLAY_SOKOBAN_BRANCHES_H

#include "play/session.h"
#include "play/sokoban/snapshots.h"

typedef struct {
    Session *session;
    Snapshots *snapshots;
} Branches;

/* From now on, each line that the session leaves is kept. `branches` must stay where it is. */
void branches_watch(Branches *branches);
/* Keeps the attempt on the board, and any that can be redone. */
void branches_keep_present(const Branches *branches);
/* Keeps each attempt in the history, but the one on the board only if asked to. */
void branches_keep_all(const Branches *branches, bool present_too);

/* The line on the board, with its part to redo and without a name. The caller clears it. */
Snapshot branches_present(const Branches *branches);
/* Plays a line as a new attempt, so undo leads back. It must replay, and go the session's way. */
void branches_open(const Branches *branches, const Snapshot *snapshot);

/* Whether the level has an unfinished game, or is unsolved and has lines kept. Reads its files. */
bool branches_under_way(Store *store, const Level *level, bool solved);

#endif
