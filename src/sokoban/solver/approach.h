/* Guides a search, in either direction, straight at a layout of boxes in no set order. */
#ifndef SOLVER_APPROACH_H
#define SOLVER_APPROACH_H

#include "sokoban/solver/fess.h"

Guide *approach_guide(Workshop *workshop, int direction, const Word *layout, unsigned variant);

#endif
