/* Draws a sliding board as tiles in a tray, as large as the room allows. */
#ifndef UI_SLIDE_VIEW_H
#define UI_SLIDE_VIEW_H

#include "puzzlegames/slide.h"
#include "ui/picture/picture.h"
#include "ui/slide/preferences.h"

typedef struct {
    Rect tray;  /* everything, with the frame if there is room for one */
    Rect tiles; /* the grid inside it */
    int tile_width;
    int tile_height;
    SlideScheme scheme; /* plain, unless the caller sets it */
} SlideLayout;

/* Centred in `room`; larger than it only if even the smallest tiles do not fit. */
SlideLayout slide_view_fit(const SlideBoard *board, Rect room);
/* The cell under the pointer, or -1. */
int slide_view_cell_at(const SlideLayout *layout, int x, int y);

/* `hint` is the step to point at, or 0. */
void slide_view_draw(Frame *frame, const SlideLayout *layout, const SlideBoard *board, char hint);
/* The same in quiet colours, to stand beside the board. */
void slide_view_draw_goal(Frame *frame, const SlideLayout *layout, const SlideBoard *goal);

SlideLayout slide_picture_fit(const Picture *picture, const SlideBoard *board, Rect room);
/* Tiles that look alike always get their numbers. A won board is the whole picture. */
void slide_picture_draw(Frame *frame, const SlideLayout *layout, Picture *picture,
                        const SlideBoard *board, char hint, bool numbered);

#endif
