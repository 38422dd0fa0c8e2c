/* A race between the best line so far and one challenger after another. Vicinity search cannot
 * leave a line's general plan, so each challenger begins with another: the solver's, or one that is
 * good by another measure. Both get ever wider searches, and a challenger that lags is dropped. */
#ifndef SOKOBAN_OPTIMIZER_RACE_H
#define SOKOBAN_OPTIMIZER_RACE_H

#include "sokoban/optimizer/line.h"

typedef struct {
    Line line;
    int width;
    int fruitless; /* passes in a row */
    int detours;   /* passes still to be made by another measure */
} Runner;

typedef struct {
    const Aim *aim;
    SearchLimits *limits;
    Random random;
    int most_width; /* that memory allows; negative if it allows no search */

    Runner leader;
    Runner challenger; /* without steps between two */
    int challengers;
    int failures;   /* of the solver, which each let it waste more pushes */
    int fruitless;  /* turns in a row that left the leader as it was */
    int64_t credit; /* effort that the challengers are owed */
} Race;

Race race_new(const Aim *aim, const char *steps, uint64_t seed, SearchLimits *limits);
void race_free(Race *race);

/* One pass for the leader or the challenger. */
void race_take_turn(Race *race);
/* Whether there is little hope left of a gain. */
bool race_has_stalled(const Race *race);

#endif
