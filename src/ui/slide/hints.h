/* The sliding puzzle's solver, as hints and par use it. Both fit Planner.search. */
#ifndef UI_SLIDE_HINTS_H
#define UI_SLIDE_HINTS_H

#include "play/plan.h"

/* Touches no file, so that the very first hint is as quick as any other. */
void slide_find_hint(const char *position, Budget *budget, Plan *plan);
/* Uses the pattern tables, building and caching them if need be. */
void slide_find_par(const char *position, Budget *budget, Plan *plan);

#endif
