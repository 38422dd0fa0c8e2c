/* Seeded small Sokoban levels, and a plain breadth-first search to judge them by. */
#ifndef SUPPORT_SMALL_LEVELS_H
#define SUPPORT_SMALL_LEVELS_H

#include "puzzlegames/sokoban_level.h"

/* A playable level of at most 8 by 8 with 1 to 4 boxes. The caller frees it. */
Level small_level(uint64_t seed);
/* Tries every step from every position, knowing nothing of deadlocks. */
bool small_level_is_solvable(const Level *level);

#endif
