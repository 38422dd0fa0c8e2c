/* The form that chooses a sliding puzzle's size, tiles, goal and difficulty. */
#ifndef UI_SLIDE_SLIDE_SETUP_H
#define UI_SLIDE_SLIDE_SETUP_H

#include "ui/slide/slide_deal.h"

/* The deal has been shuffled. Takes the picture, which is NULL for letters or numbers. */
typedef void SlideSetupDone(void *owner, const SlideDeal *deal, Picture *picture);

/* `picture` is the source of the present one, or NULL. */
void slide_setup_open(App *app, const SlideDeal *present, const char *picture, SlideSetupDone *done,
                      void *owner);

#endif
