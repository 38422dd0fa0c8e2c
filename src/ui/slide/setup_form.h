/* The form that chooses a sliding puzzle's size, tiles, goal and difficulty. */
#ifndef UI_SLIDE_SETUP_FORM_H
#define UI_SLIDE_SETUP_FORM_H

#include "ui/slide/scramble.h"

/* The board has been shuffled. Takes the picture, which is NULL for letters or numbers. */
typedef void SlideSetupDone(void *owner, const SlideScramble *scramble, Picture *picture);

/* `picture` is the source of the present one, or NULL. */
void slide_setup_open(App *app, const SlideScramble *present, const char *picture,
                      SlideSetupDone *done, void *owner);

#endif
