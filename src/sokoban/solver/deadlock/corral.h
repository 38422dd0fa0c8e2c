/* PI-corral pruning (Matthias Meger and Brian Damgaard).
 *
 * Take an area that the player cannot enter and that still needs work. If every push of its fence
 * that could ever come first goes into it, and he can make all those pushes now, then one of them
 * must be made some time, and nothing is lost by trying only those. */
#ifndef SOKOBAN_SOLVER_DEADLOCK_CORRAL_H
#define SOKOBAN_SOLVER_DEADLOCK_CORRAL_H

#include "sokoban/solver/board/search_direction.h"

/* Narrows the movable boxes to the fence of such an area, and says whether there was one. */
bool corral_narrow(const SearchDirection *direction, const Word *boxes, const Word *reach,
                   Word *movable);

#endif
