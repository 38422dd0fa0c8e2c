/* Guides a search that takes the solved board apart by pulls, to find the order of packing it.
 *
 * With sinks, a box that is pulled to where some box starts leaves the board and uses that square
 * up. The board empties as the search goes, which makes it far easier than the level itself.
 * Without, the search looks for an open, scattered position for a forward search to aim at. */
#ifndef SOLVER_UNPACK_H
#define SOLVER_UNPACK_H

#include "sokoban/solver/fess.h"

/* Guides of different variants disagree on the details, and so find different plans. */
Guide *unpack_guide(const Workshop *workshop, bool has_sinks, unsigned variant);

#endif
