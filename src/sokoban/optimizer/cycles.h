/* Cuts out the parts of a solution that come back to where they began. */
#ifndef SOKOBAN_OPTIMIZER_CYCLES_H
#define SOKOBAN_OPTIMIZER_CYCLES_H

#include "puzzlegames/sokoban_level.h"

/* Takes linear time. With too little `memory`, in bytes, it misses some cycles. */
void optimizer_cut_cycles(const Level *level, Text *steps, size_t memory);

#endif
