/* Watching a Sokoban solution, with pause, single steps and a choice of speed. */
#ifndef UI_SOKOBAN_PLAY_REPLAY_SCREEN_H
#define UI_SOKOBAN_PLAY_REPLAY_SCREEN_H

#include "puzzlegames/sokoban_level.h"
#include "ui/app/app.h"

/* The level is playable and the steps are plain LURD. Everything is copied. */
void sokoban_replay_screen_open(App *app, const Level *level, const char *steps, const char *title);

#endif
