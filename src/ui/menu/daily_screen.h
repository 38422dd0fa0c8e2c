/* Today's puzzles, with their results and streaks. */
#ifndef UI_MENU_DAILY_SCREEN_H
#define UI_MENU_DAILY_SCREEN_H

#include "ui/app/app.h"

void daily_screen_open(App *app);
void daily_screen_preview(Frame *frame, Rect room);

#endif
