/* The best solutions of the current level: replaying and shortening them. */
#ifndef UI_SOKOBAN_PLAY_SOLUTIONS_H
#define UI_SOKOBAN_PLAY_SOLUTIONS_H

#include "ui/sokoban/play/solution_files.h"

typedef struct {
    const CurrentLevel *current;
    Background *background;
    SolutionFiles *files;
    Choices choices;
    char replay_labels[RECORD_SOLUTIONS][64];
} Solutions;

void solutions_offer(Solutions *self);

#endif
