/* Where cards lie in a grid that scrolls, and moving among them. Start with `CardGrid grid = {0}`.
 */
#ifndef UI_SOKOBAN_BROWSER_CARD_GRID_H
#define UI_SOKOBAN_BROWSER_CARD_GRID_H

#include "ui/app/screen.h"

typedef struct {
    Rect cards;
    int columns;
    int rows;
    int count;
    int first; /* the cards in view are from here up to `end` */
    int end;
} CardGrid;

/* Call when drawing, before the cards: it brings the chosen one into view, and draws a scroll bar.
 */
void card_grid_lay_out(CardGrid *grid, Frame *frame, Rect room, int count, int chosen);
Rect card_grid_place(const CardGrid *grid, int index);
/* The card that a direction, PgUp, PgDn, Home or End leads to. */
int card_grid_move(const CardGrid *grid, const Event *event, int chosen, int count);
/* The wheel and a click choose a card. True if the chosen one was clicked. */
bool card_grid_mouse(const CardGrid *grid, const Mouse *mouse, int *chosen);

#endif
