/* A page with the comments on a level, and then those on its collection. */
#ifndef UI_SOKOBAN_BROWSER_COMMENTS_H
#define UI_SOKOBAN_BROWSER_COMMENTS_H

#include "puzzlegames/sokoban_collection.h"
#include "ui/app/app.h"

/* Copies the text. Without a collection, a level or any comment, a notice says so. */
void comments_open(App *app, const Collection *collection, int number);

#endif
