/* Choosing a Sokoban level: first among the collections, then among thumbnails of its levels. */
#ifndef UI_SOKOBAN_BROWSER_BROWSER_H
#define UI_SOKOBAN_BROWSER_BROWSER_H

#include "ui/sokoban/common/context.h"

typedef enum { BROWSE_TO_PLAY, BROWSE_TO_EDIT } BrowsePurpose;

/* The list of collections. */
void browser_open(SokobanContext *context, BrowsePurpose purpose);

/* The levels of a collection that stays open underneath, starting at level `number`. If one of
 * them is chosen, the browser closes and calls `picked`. */
void browser_open_levels(SokobanContext *context, const Collection *collection, int number,
                         void (*picked)(void *owner, int number), void *owner);

#endif
