/* The heuristic that leads a forward search through a packing plan. */
#ifndef SOKOBAN_SOLVER_SEARCH_PACK_HEURISTIC_H
#define SOKOBAN_SOLVER_SEARCH_PACK_HEURISTIC_H

#include "sokoban/solver/features/hotspots.h"
#include "sokoban/solver/features/packing_plan.h"
#include "sokoban/solver/search/fess.h"

/* The plan and the hotspots must outlast the heuristic. */
Heuristic *pack_heuristic(const Hotspots *hotspots, PackingPlan plan, unsigned variant,
                          Arena *arena);

#endif
