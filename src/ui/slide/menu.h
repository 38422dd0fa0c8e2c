/* The ways into the sliding puzzle from the menu. */
#ifndef UI_SLIDE_MENU_H
#define UI_SLIDE_MENU_H

#include "ui/app/app.h"

/* The saved game; if that is won, a new one of its kind. */
void slide_menu_resume(App *app);
void slide_menu_new(App *app);
void slide_menu_new_with_picture(App *app);
void slide_menu_times(App *app);
void slide_menu_daily(App *app, const char *date);
void slide_menu_preview(Frame *frame, Rect room);

#endif
