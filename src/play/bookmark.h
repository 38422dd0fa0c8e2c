/* Where the player left off in each game, for the menu and for resuming. */
#ifndef PLAY_BOOKMARK_H
#define PLAY_BOOKMARK_H

#include "store/store.h"

typedef struct {
    char slot[64];
    char title[256];
} Bookmark;

bool bookmark_get(Store *store, const char *game, Bookmark *bookmark);
/* An empty title means that the game in that slot is over, or has not begun. */
void bookmark_set(Store *store, const char *game, const char *slot, const char *title);

#endif
