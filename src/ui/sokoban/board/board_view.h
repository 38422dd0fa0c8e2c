/* A Sokoban level on the screen: as large as fits, and scrolling when even the least does not. */
#ifndef UI_SOKOBAN_BOARD_BOARD_VIEW_H
#define UI_SOKOBAN_BOARD_BOARD_VIEW_H

#include "puzzlegames/sokoban_level.h"
#include "ui/app/screen.h"
#include "ui/sokoban/board/sprites.h"

enum { NO_SQUARE = -1, SCROLL_ARROWS = 4, BOARD_MIRRORED = 4 };

/* Start with `BoardView view = {0}`, and keep it from frame to frame. */
typedef struct {
    int scale;
    Rect place; /* on the screen */
    Rect shown; /* in squares, as they are turned */
    int width;  /* of the level, before it is turned */
    int height;
    int orientation;
    int focus;
    Rect arrows[SCROLL_ARROWS]; /* on the screen; empty where the level does not go on */
} BoardView;

typedef struct {
    const Level *level;
    const uint8_t *marks; /* a MARK_ for each square, or NULL */
    int focus;            /* a square that is scrolled into view when it changes, or NO_SQUARE */
    bool all_floor;       /* for editing: also the floor that lies outside the walls */
    int orientation;      /* quarter turns clockwise, plus BOARD_MIRRORED to mirror it first */
    bool grid;
    const bool *dead;  /* for each square, or NULL */
    const Level *plan; /* says what is inside, if the level's player may be outside; or NULL */
} BoardScene;

/* The direction on the level of an arrow key's, in that orientation. */
int board_direction_of(int orientation, int dx, int dy);
/* Folds the frame if that turns characters into pictures, or saves the level from scrolling. */
void board_view_fold(Frame *frame, const BoardScene *scene);

void board_view_draw(BoardView *view, Frame *frame, Rect room, const BoardScene *scene);
/* The square last drawn at that place on the screen, or NO_SQUARE. */
int board_view_square_at(const BoardView *view, int x, int y);
/* If the mouse turned its wheel, scrolls and returns true. */
bool board_view_wheel(BoardView *view, const Mouse *mouse);
/* If an arrow was last drawn at that place on the screen, scrolls its way and returns true. */
bool board_view_press_arrow(BoardView *view, int x, int y);

/* All of any level inside `room`, however small it must become. */
void board_view_draw_whole(Frame *frame, Rect room, const Level *level);

#endif
