/* The settings, which take effect and are stored as they are changed. */
#ifndef UI_MENU_SETTINGS_FORM_H
#define UI_MENU_SETTINGS_FORM_H

#include "ui/app/app.h"

void settings_form_open(App *app);
void settings_form_preview(Frame *frame, Rect room);

#endif
