/* The form for a picture puzzle's size and countdown. */
#ifndef UI_PICTURE_PICTURE_OPTIONS_H
#define UI_PICTURE_PICTURE_OPTIONS_H

#include "ui/picture/picture_deal.h"
#include "ui/widgets/form.h"

/* `submitted` passes its fields to picture_options_read. */
void picture_options_open(App *app, Deal present, void (*submitted)(void *, const Field *),
                          void *owner);
Deal picture_options_read(const Field *fields);

#endif
