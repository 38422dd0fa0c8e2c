/* The wins and personal bests of all the games. */
#ifndef UI_MENU_RECORDS_SCREEN_H
#define UI_MENU_RECORDS_SCREEN_H

#include "ui/app/app.h"

void records_screen_open(App *app);
void records_screen_preview(Frame *frame, Rect room);

#endif
