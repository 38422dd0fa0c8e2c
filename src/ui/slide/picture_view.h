/* A sliding board with a picture on its tiles. */
#ifndef UI_SLIDE_PICTURE_VIEW_H
#define UI_SLIDE_PICTURE_VIEW_H

#include "ui/picture/picture.h"
#include "ui/slide/view.h"

SlideLayout slide_picture_fit(const Picture *picture, const SlideBoard *board, Rect room);
/* Tiles that look alike always get their numbers. A won board is the whole picture. */
void slide_picture_draw(Frame *frame, const SlideLayout *layout, Picture *picture,
                        const SlideBoard *board, char hint, bool numbered);

#endif
