/* The picture puzzle as the menu shows it. */
#ifndef UI_PICTURE_PREVIEW_H
#define UI_PICTURE_PREVIEW_H

#include "ui/app/frame.h"

/* From a thumbnail and without chafa, so that the menu stays quick and small. */
void picture_preview(Frame *frame, Rect room);

#endif
