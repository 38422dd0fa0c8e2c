/* A kiosk's leaderboard for one daily puzzle. */
#ifndef UI_PUZZLE_LEADERBOARD_SCREEN_H
#define UI_PUZZLE_LEADERBOARD_SCREEN_H

#include "puzzlegames/game.h"
#include "ui/app/app.h"

/* It first asks the name of a guest who is on the board without one. */
void leaderboard_screen_open(App *app, const GameRules *rules, const char *date);

extern const Binding leaderboard_bindings[];

#endif
