/* The music panel, over whatever screen is open. */
#ifndef UI_MUSIC_PANEL_H
#define UI_MUSIC_PANEL_H

#include "music/player.h"
#include "ui/app/app.h"

void music_panel_open(App *app, Player *player);

#endif
