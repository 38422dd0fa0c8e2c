/* The way back from a position that a hint has proved lost. */
#ifndef UI_SOKOBAN_PLAY_BACKTRACK_H
#define UI_SOKOBAN_PLAY_BACKTRACK_H

#include "ui/sokoban/play/current_level.h"

void backtrack_offer(CurrentLevel *current);

#endif
