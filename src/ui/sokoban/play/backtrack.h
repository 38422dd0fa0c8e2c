/* The way back from a position that a hint has proved lost. */
#ifndef UI_SOKOBAN_PLAY_BACKTRACK_H
#define UI_SOKOBAN_PLAY_BACKTRACK_H

#include "ui/sokoban/play/background.h"
#include "ui/sokoban/play/choices.h"
#include "ui/sokoban/play/current_level.h"

typedef struct {
    const CurrentLevel *current;
    Background *background;
    Choices choices;
} Backtrack;

void backtrack_offer(Backtrack *self);

#endif
