/* Sliding boards and moves, to the clipboard and from it. */
#ifndef UI_SLIDE_CLIPBOARD_H
#define UI_SLIDE_CLIPBOARD_H

#include "puzzlegames/slide.h"
#include "ui/app/app.h"

/* Asks which to copy. */
void slide_copy_open(App *app, const char *position, const char *steps);

typedef enum { SLIDE_PASTED_NOTHING, SLIDE_PASTED_BOARD, SLIDE_PASTED_STEPS } SlidePasted;

/* Either replaces `board` with a solvable one, or adds steps that are legal on it, up to a win. */
SlidePasted slide_paste_read(const char *given, SlideBoard *board, Text *steps, Error *error);

#endif
