/* Draws the picture puzzle: the pieces on a tray, and the whole picture beside them. */
#ifndef UI_PICTURE_VIEW_H
#define UI_PICTURE_VIEW_H

#include "puzzlegames/swap.h"
#include "ui/picture/picture.h"

enum { NO_CELL = -1 };

typedef struct {
    PieceGrid grid;
    int gap; /* between pieces: this many rows, and twice as many columns */
    Rect tray;
    Rect pieces;
    Rect reference;
    int least_width; /* of the area, for the smallest pieces */
} PictureLayout;

typedef struct {
    int cursor; /* these two may be NO_CELL */
    int picked;
    const char *hint; /* a move, or NULL */
    bool numbers;
} PictureMarks;

PictureLayout picture_view_fit(const Picture *picture, const SwapBoard *board, Rect area);
/* A gap belongs to the nearer piece, and the tray's rim to none. */
int picture_view_cell_at(const PictureLayout *layout, int x, int y);

void picture_view_draw(Frame *frame, const PictureLayout *layout, Picture *picture,
                       const SwapBoard *board, const PictureMarks *marks);
/* Draws the picture whole, with room for a dialog beside it, and returns its place. */
Rect picture_view_draw_won(Frame *frame, Picture *picture);

#endif
