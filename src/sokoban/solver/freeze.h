/* Boxes that can never move again, because each is held by walls and by the others. */
#ifndef SOLVER_FREEZE_H
#define SOLVER_FREEZE_H

#include "sokoban/solver/course.h"
#include "sokoban/solver/meter.h"

/* Finds none if the meter stops it. */
void freeze_find(const Course *course, Meter *meter, const Word *boxes, Word *frozen);

#endif
