/* The heuristic that takes the solved board apart by pulls, to find the order of packing it.
 *
 * With sinks, a box that is pulled to where some box starts leaves the board and uses that square
 * up. The board empties as the search goes, which makes it far easier than the level itself.
 * Without, the search looks for an open, scattered position for the other end to aim at; it may
 * then also push the boxes apart from the start. */
#ifndef SOKOBAN_SOLVER_SEARCH_UNPACK_HEURISTIC_H
#define SOKOBAN_SOLVER_SEARCH_UNPACK_HEURISTIC_H

#include "sokoban/solver/search/fess.h"

/* Heuristics of different variants disagree on the details, and so find different plans. */
Heuristic *unpack_heuristic(const ThreadContext *context, int direction, bool has_sinks,
                            unsigned variant, Arena *arena);

#endif
