/* One thread of the Sokoban solver, set up on a level, for the tests of its parts. */
#ifndef SUPPORT_SOLVER_RIG_H
#define SUPPORT_SOLVER_RIG_H

#include "sokoban/solver/search/context.h"

typedef struct {
    Board board;
    SearchDirection directions[SEARCH_DIRECTIONS];
    Budget budget;
    atomic_bool answered;
    SearchLimits limits;
    Arena arena; /* for the directions, and for the test */
    ThreadContext context;
} Rig;

/* NULL if the level is plainly lost. */
Rig *rig_new(const Level *level);
/* Fails the test if memory that was charged has not been given back. */
void rig_free(Rig *rig);

/* Whether any deadlock test takes the position for lost. */
bool rig_finds_deadlock(Rig *rig, int direction, const Word *boxes, int player, int moved);
/* Fails the test unless the steps win, with no deadlock found on the way in either direction. */
void rig_check_solution(const Level *level, const char *steps, const char *name);

#endif
