/* Cuts out the parts of a solution that come back to where they began. */
#ifndef SOKOBAN_OPTIMIZER_LOOPS_H
#define SOKOBAN_OPTIMIZER_LOOPS_H

#include "puzzlegames/sokoban_level.h"

/* Takes linear time. With too little `memory`, in bytes, it misses some loops. */
void optimizer_cut_loops(const Level *level, Text *steps, size_t memory);

#endif
