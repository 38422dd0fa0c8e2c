/* Which level a Sokoban session is of: what it says of its level, and finding that again. */
#ifndef PLAY_SOKOBAN_LEVEL_SESSION_H
#define PLAY_SOKOBAN_LEVEL_SESSION_H

#include "play/session.h"
#include "play/sokoban/progress.h"
#include "puzzlegames/sokoban_collection.h"

#define DETAIL_SOURCE "source"         /* the collection, as library_reopen takes it */
#define DETAIL_NUMBER "number"         /* in that collection */
#define DETAIL_NOTE "note"             /* a line to show under the board */
#define DETAIL_DIFFICULTY "difficulty" /* in endless mode */

/* The name of a collection that came from the clipboard. */
#define PASTED_NAME "Pasted"

typedef enum {
    PLAY_COLLECTION, /* a numbered level, from a file or pasted */
    PLAY_ENDLESS,
    PLAY_DAILY,
    PLAY_TEST /* the editor's level: nothing is saved or recorded */
} PlayMode;

/* The mode of a session that was stored. */
PlayMode level_session_mode(const Session *session);
/* Each level has a save of its own for each way of playing it, named by its content. */
char *level_session_slot(const GameRules *rules, const Level *level);
/* The game under way on a playable level, or a new one. `present`, which may be NULL, is the
 * session that it will replace. */
Session *level_session_open(Store *store, const Collection *collection, int number,
                            const Session *present);
/* The level's number when the session began, or 0. */
int level_session_number(const Session *session);
/* Its number in a collection that may have changed since, or 0 if it is not in there. */
int level_session_find(const Session *session, const Collection *collection);
/* The game on the level that the player last had open in this collection, or NULL. */
Session *level_session_last(Store *store, const Collection *collection);
/* The level of `last`, or the one after if that is won. Without it, the first unsolved level. */
int level_session_resume_at(const Session *last, const Collection *collection,
                            const SokobanProgress *progress);
/* Adds each level whose save is won but which the progress lacks, as after a failed write. */
void level_session_recover_wins(Store *store, SokobanProgress *progress);

bool collection_holds_level(const Collection *collection, int number, uint64_t fingerprint);
/* 0 if there is none. */
int collection_next_playable(const Collection *collection, int from, int direction);
/* A new collection of that level alone. */
Collection *collection_of_level(const Level *level);

#endif
