/* Loading a picture without holding up the keyboard. */
#ifndef UI_PICTURE_REQUEST_H
#define UI_PICTURE_REQUEST_H

#include "ui/picture/picture.h"

/* Takes the picture; or gets NULL, and why. */
typedef void PictureReceiver(void *owner, Picture *picture, const Error *error);

/* A built-in picture arrives before this returns. A file is decoded on a worker, behind a screen
 * that says so; if the player leaves that screen, nothing arrives. */
void picture_request(App *app, const char *source, PictureReceiver *receive, void *owner);

#endif
