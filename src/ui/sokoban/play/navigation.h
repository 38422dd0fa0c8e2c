/* The current level's collection, and going to another of its levels, to the browser or to the
 * editor. A resumed game starts without the collection, which is read when it is needed. */
#ifndef UI_SOKOBAN_PLAY_NAVIGATION_H
#define UI_SOKOBAN_PLAY_NAVIGATION_H

#include "ui/sokoban/play/current_level.h"

#include <sys/stat.h>

typedef struct {
    CurrentLevel *current;
    Collection *collection; /* NULL until it is needed, and for a level that has none */
    Callback *when_read;
    void *reader;
    bool expects_edits; /* the editor or the browser has been opened on the player's own file */
    struct stat file;   /* as it was then */
} Navigation;

/* Takes the collection. The level must be playable. */
void navigation_begin(Navigation *self, Collection *collection, int number);
/* Calls `then` once the collection has been read. It may still be NULL then. */
void navigation_read(Navigation *self, Callback *then, void *owner);
/* Before each frame: takes up what was edited while the screen was covered. */
void navigation_tick(Navigation *self);

/* These are for navigation_read, with the Navigation as their owner. */
void navigation_next(void *owner);
void navigation_previous(void *owner);
void navigation_browse(void *owner);
void navigation_edit(void *owner);

#endif
