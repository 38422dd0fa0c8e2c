/* A position, and steps on it that are known to be legal and in standard spelling. */
#ifndef SOKOBAN_RULES_POSITION_H
#define SOKOBAN_RULES_POSITION_H

#include "puzzlegames/sokoban.h"

/* A playable level's walls are closed, so no step can leave the board. */
struct Sokoban {
    Level board;
    int player;
    int boxes;
    int boxes_on_goals;
    size_t moves;
    size_t pushes;
};

/* Takes the board over; the caller frees the position's. */
Sokoban sokoban_start_on(Level board);
/* Returns the square that a box was pushed to, or -1 if the step only walks. */
int sokoban_make_step(Sokoban *sokoban, char step);
void sokoban_unmake_step(Sokoban *sokoban, char step);

#endif
