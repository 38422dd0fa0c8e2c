/* The picture puzzle's screen. The ways into it are in start.h. */
#ifndef UI_PICTURE_SCREEN_H
#define UI_PICTURE_SCREEN_H

#include "play/session.h"
#include "ui/picture/picture.h"

/* Takes both. */
void picture_screen_open(App *app, Session *session, Picture *picture);

extern const Binding picture_bindings[];

#endif
