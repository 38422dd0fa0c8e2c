/* The sliding puzzle's screen. */
#ifndef UI_SLIDE_SCREEN_H
#define UI_SLIDE_SCREEN_H

#include "play/session.h"
#include "ui/picture/picture.h"

/* Takes both. `picture` is the one that the session names, or NULL. */
void slide_screen_open(App *app, Session *session, Picture *picture);

extern const Binding slide_bindings[];

#endif
