/* Moving through a line of play: a solution, or the history of the game on the board. The game
 * stays as it is unless the player continues from the position that is shown. */
#ifndef UI_SOKOBAN_PLAY_REPLAY_SCREEN_H
#define UI_SOKOBAN_PLAY_REPLAY_SCREEN_H

#include "ui/sokoban/play/current_level.h"

/* Plays the steps from the start. They are in standard spelling, and are copied. */
void replay_screen_open(CurrentLevel *current, const char *steps, bool helped);
/* Paused at the present move. */
void replay_screen_open_history(CurrentLevel *current);

extern const Binding replay_bindings[];
extern const Binding history_bindings[];

#endif
