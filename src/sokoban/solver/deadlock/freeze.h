/* Boxes that can never move again, because each is held by walls and by the others.
 * Kept apart from rules/deadlock, which takes 80 times as long on XSokoban. */
#ifndef SOKOBAN_SOLVER_DEADLOCK_FREEZE_H
#define SOKOBAN_SOLVER_DEADLOCK_FREEZE_H

#include "search/limits.h"
#include "sokoban/solver/board/search_direction.h"

/* Finds none if the limits stop it. */
void freeze_find(const SearchDirection *direction, SearchLimits *limits, const Word *boxes,
                 Word *frozen);

#endif
