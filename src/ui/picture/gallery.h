/* Choosing a picture: one of ours, or the player's own through the file picker. */
#ifndef UI_PICTURE_GALLERY_H
#define UI_PICTURE_GALLERY_H

#include "ui/picture/picture.h"

/* Runs after the gallery has closed, and takes the picture. */
typedef void PictureChosen(void *owner, Picture *picture);

/* `present` is the source to start on, or NULL. The gallery itself reports a file that it cannot
 * use, and stays open. */
void picture_gallery_open(App *app, const char *present, PictureChosen *chosen, void *owner);

extern const Binding gallery_bindings[];

#endif
