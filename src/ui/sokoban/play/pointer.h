/* Pointing, by keyboard or mouse: at a square to walk to, or at a box and then its place. */
#ifndef UI_SOKOBAN_PLAY_POINTER_H
#define UI_SOKOBAN_PLAY_POINTER_H

#include "sokoban/rules/box_routes.h"
#include "ui/sokoban/board/board_view.h"
#include "ui/sokoban/play/current_level.h"

typedef struct {
    const CurrentLevel *current;
    int cursor; /* NO_SQUARE while the arrows move the player */
    int box;    /* the chosen one, or NO_SQUARE */
    BoxRoutes *routes;
    int dragged_over; /* NO_SQUARE unless the button is down */
    Text dragged;     /* the steps of this drag, which make one move */
} Pointer;

/* Points at nothing, and frees all that it holds. */
void pointer_reset(Pointer *pointer);
void pointer_move(Pointer *pointer, int dx, int dy);
void pointer_select(Pointer *pointer);
void pointer_cycle(Pointer *pointer, int direction);
/* False if nothing was pointed at. */
bool pointer_cancel(Pointer *pointer);
void pointer_mouse(Pointer *pointer, BoardView *view, const Mouse *mouse);

#endif
