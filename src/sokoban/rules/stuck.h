/* Quick proofs that a position is lost, for warning the player. They miss many lost positions but
 * never blame one that can be won. They take a playable board, and time linear in its area. */
#ifndef SOKOBAN_RULES_STUCK_H
#define SOKOBAN_RULES_STUCK_H

#include "puzzlegames/sokoban_level.h"

typedef enum {
    STUCK_NOWHERE,
    STUCK_ON_DEAD_SQUARE, /* no pushes lead from there to a goal that is still to be had */
    STUCK_FROZEN          /* off its goal, and held by walls and other frozen boxes */
} Stuck;

/* Sets blamed[i], for every square, to whether a stuck box is on it. `blamed` may be NULL. */
Stuck stuck_find(const Level *board, bool *blamed);

#endif
