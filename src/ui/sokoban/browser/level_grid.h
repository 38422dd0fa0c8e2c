/* The levels of one collection, as a grid of thumbnails. */
#ifndef UI_SOKOBAN_BROWSER_LEVEL_GRID_H
#define UI_SOKOBAN_BROWSER_LEVEL_GRID_H

#include "ui/sokoban/common/context.h"

typedef struct {
    const char *source;     /* read in the background, unless it is NULL */
    const Collection *open; /* otherwise this is shown, at level `number` */
    int number;
    /* The grid closes itself before it calls this. With none, the level is played. */
    void (*picked)(void *owner, int number);
    void *owner;
    bool to_edit;       /* choosing a level edits it */
    const void *parent; /* the list of collections underneath, or NULL */
} GridSetup;

void level_grid_open(SokobanContext *context, const GridSetup *setup);

#endif
