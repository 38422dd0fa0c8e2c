/* Saves, bookmarks and records keep a game's title in English, so that a stored file is the same in
 * every language. This reads such a title, from any release, and words it for the player. */
#ifndef PLAY_TITLE_H
#define PLAY_TITLE_H

#include "play/session.h"

typedef struct {
    char text[1024];
} Title;

/* `game` is the name of its rules. A part that is the player's own, or unknown, stays as it is. */
Title title_in_language(const char *game, const char *stored);
/* The same for a session's DETAIL_TITLE; empty if it has none. */
Title title_of_session(const Session *session);

#endif
