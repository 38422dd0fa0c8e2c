/* Choosing a Sokoban level: first among the collections, then among thumbnails of its levels. */
#ifndef UI_SOKOBAN_BROWSER_BROWSER_H
#define UI_SOKOBAN_BROWSER_BROWSER_H

#include "puzzlegames/sokoban_collection.h"
#include "ui/app/app.h"

/* The list of collections. The chosen level is played, or edited. */
void browser_open(App *app);
void browser_open_to_edit(App *app);

/* The levels of a collection that stays open underneath, starting at level `number`. If one of
 * them is chosen, the browser closes and calls `picked`. */
void browser_open_levels(App *app, const Collection *collection, int number,
                         void (*picked)(void *owner, int number), void *owner);

#endif
