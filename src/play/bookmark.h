/* Where the player left off in each game, for the menu and for resuming. */
#ifndef PLAY_BOOKMARK_H
#define PLAY_BOOKMARK_H

#include "store/store.h"

typedef struct {
    char slot[64];
    char title[256]; /* empty if the game in that slot is over, or has not begun */
} Bookmark;

/* `game` is the name of a game, or any other word. If a game's bookmark has been lost, its newest
 * save stands in. */
bool bookmark_get(Store *store, const char *game, Bookmark *bookmark);
void bookmark_set(Store *store, const char *game, const char *slot, const char *title);

#endif
