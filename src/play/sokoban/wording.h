/* Saves and snapshots keep the program's own words in English, so that a stored file is the same in
 * every language. These word them for the player, and copy any other text as it is. */
#ifndef PLAY_SOKOBAN_WORDING_H
#define PLAY_SOKOBAN_WORDING_H

#include "play/session.h"
#include "puzzlegames/sokoban_generator.h"

const char *wording_of_difficulty(GeneratorDifficulty difficulty);
/* The session's DETAIL_NOTE, or NULL. `comments_key` names the key that shows the comments. */
char *wording_of_note(const Session *session, const char *comments_key);
/* `name` is NULL for a branch. */
char *wording_of_snapshot(const char *name);

#endif
