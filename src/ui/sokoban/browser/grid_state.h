/* What the level grid's input and its picture share. */
#ifndef UI_SOKOBAN_BROWSER_GRID_STATE_H
#define UI_SOKOBAN_BROWSER_GRID_STATE_H

#include "ui/sokoban/browser/level_grid.h"
#include "ui/sokoban/browser/search_bar.h"

typedef struct {
    SokobanContext *context;
    App *app;
    GridSetup setup;
    Job *loading;
    Collection *loaded;
    const Collection *collection; /* NULL while it loads */
    size_t tallied;               /* the levels looked at so far, of which `solved` are */
    size_t solved;
    Timer tally_timer;

    SearchBar search;
    bool jumping; /* the bar holds a level's number, and hides none */
    int *shown;   /* the index of each level that matches the search */
    int shown_count;
    int chosen; /* an index into `shown` */

    Rect cards; /* the layout of the last frame */
    int columns;
    int rows;
    int top_row;
} LevelGrid;

void level_grid_draw(void *data, Frame *frame);
/* The index into `shown` of the card at that place, or -1. */
int level_grid_card_at(const LevelGrid *self, int x, int y);

#endif
