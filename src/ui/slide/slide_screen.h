/* The sliding puzzle's screen. */
#ifndef UI_SLIDE_SLIDE_SCREEN_H
#define UI_SLIDE_SLIDE_SCREEN_H

#include "puzzlegames/slide.h"
#include "ui/core/app.h"

/* The saved game, or a new one. */
void slide_screen_resume(App *app);
/* The board must be solvable. */
void slide_screen_open(App *app, const SlideBoard *board);
void slide_screen_preview(Frame *frame, Rect room);

#endif
