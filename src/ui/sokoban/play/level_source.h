/* The current level's collection. A resumed game starts without it, and it is read in the
 * background when needed. */
#ifndef UI_SOKOBAN_PLAY_LEVEL_SOURCE_H
#define UI_SOKOBAN_PLAY_LEVEL_SOURCE_H

#include "ui/sokoban/play/background.h"
#include "ui/sokoban/play/current_level.h"

typedef struct {
    const CurrentLevel *current;
    Background *background;
    Collection *collection; /* NULL until it is needed, and for a level that has none */
    Callback *when_read;
    void *owner;
} LevelSource;

/* Takes the collection, which may be NULL or the one that it has. */
void level_source_set(LevelSource *source, Collection *collection);
/* Runs `then` once the collection has been read. It may still be NULL then. */
void level_source_read(LevelSource *source, Callback *then, void *owner);

#endif
