/* Quick proofs that a position is lost, for warning the player. They miss many lost positions but
 * never blame one that can be won. They take a playable board, and time linear in its area. */
#ifndef SOKOBAN_RULES_DEADLOCK_H
#define SOKOBAN_RULES_DEADLOCK_H

#include "puzzlegames/sokoban_level.h"

typedef enum {
    BOARD_NO_DEADLOCK,
    BOARD_DEAD_SQUARE, /* no pushes lead from a box to a goal that is still to be had */
    BOARD_FREEZE       /* a box is off its goal, and held by walls and other frozen boxes */
} BoardDeadlock;

/* Sets blamed[i], for every square, to whether a deadlocked box is on it. `blamed` may be NULL. */
BoardDeadlock board_deadlock(const Level *board, bool *blamed);
/* Sets dead[i] to whether square i is floor from which no box can be pushed to any goal. */
void board_mark_dead_squares(const Level *board, bool *dead);

#endif
