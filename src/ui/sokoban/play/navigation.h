/* Going from the current level to another of its collection, to the browser or to the editor. */
#ifndef UI_SOKOBAN_PLAY_NAVIGATION_H
#define UI_SOKOBAN_PLAY_NAVIGATION_H

#include "ui/sokoban/play/level_source.h"

#include <sys/stat.h>

typedef struct {
    CurrentLevel *current;
    LevelSource *source;
    bool expects_edits; /* the editor or the browser has been opened on the player's own file */
    struct stat file;   /* as it was then */
} Navigation;

/* Takes the collection. The level must be playable. */
void navigation_begin(Navigation *self, Collection *collection, int number);
/* Before each frame: takes up what was edited while the screen was covered. */
void navigation_tick(Navigation *self);

/* These are for level_source_read, with the Navigation as their owner. */
void navigation_next(void *owner);
void navigation_previous(void *owner);
void navigation_browse(void *owner);
void navigation_edit(void *owner);

#endif
