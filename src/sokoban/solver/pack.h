/* Guides a forward search through a packing plan. */
#ifndef SOLVER_PACK_H
#define SOLVER_PACK_H

#include "sokoban/solver/fess.h"
#include "sokoban/solver/hotspots.h"
#include "sokoban/solver/plan.h"

/* Takes the plan over. The hotspots must outlast the guide. */
Guide *pack_guide(const Hotspots *hotspots, PackingPlan plan, unsigned variant);

#endif
