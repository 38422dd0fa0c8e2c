/* Choosing a Sokoban level: first among the collections, then among thumbnails of its levels. */
#ifndef UI_SOKOBAN_BROWSER_BROWSER_H
#define UI_SOKOBAN_BROWSER_BROWSER_H

#include "ui/sokoban/common/context.h"

#define BROWSED_SETTING "sokoban.browsed" /* the source of the collection that was last shown */

typedef enum { BROWSE_TO_PLAY, BROWSE_TO_EDIT } BrowsePurpose;

/* The list of collections. */
void browser_open(SokobanContext *context, BrowsePurpose purpose);

typedef struct {
    const char *source;     /* read in the background, unless it is NULL */
    const Collection *open; /* otherwise this is shown, at level `number` */
    int number;
    /* Given a playable level, once the grid has closed. Without it, the level is played. */
    void (*picked)(void *owner, int number);
    void *owner;
    bool to_edit;       /* choosing a level edits it */
    const void *parent; /* the list of collections underneath, or NULL */
} GridSetup;

/* The levels of one collection, as a grid of thumbnails. */
void browser_open_levels(SokobanContext *context, const GridSetup *setup);

extern const Binding level_grid_bindings[];
extern const Binding browser_bindings[];

#endif
