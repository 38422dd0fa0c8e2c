/* The form for a picture puzzle's size and countdown. */
#ifndef UI_PICTURE_OPTIONS_FORM_H
#define UI_PICTURE_OPTIONS_FORM_H

#include "ui/picture/round.h"
#include "ui/widgets/form.h"

/* `submitted` passes its fields to picture_options_read. */
void picture_options_open(App *app, PictureRound present, void (*submitted)(void *, const Field *),
                          void *owner);
PictureRound picture_options_read(const Field *fields);

#endif
