/* Reverse play, over the screen of forward play: pulling the boxes back from the solved board. */
#ifndef UI_SOKOBAN_PLAY_REVERSE_SCREEN_H
#define UI_SOKOBAN_PLAY_REVERSE_SCREEN_H

#include "ui/sokoban/play/current_level.h"

/* Resumes the level's reverse game, and opens a line in it unless that is NULL. */
void reverse_screen_open(CurrentLevel *forward, const Snapshot *line);

extern const Binding reverse_bindings[];

#endif
