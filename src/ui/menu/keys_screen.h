/* Where the player changes keys. */
#ifndef UI_MENU_KEYS_SCREEN_H
#define UI_MENU_KEYS_SCREEN_H

#include "ui/app/app.h"

void keys_screen_open(App *app);

#endif
