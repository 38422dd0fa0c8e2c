/* Every sliding solve, with its board and timed moves. Each day has a file, so that adding a solve
 * writes only that day's. */
#ifndef PLAY_SOLVES_H
#define PLAY_SOLVES_H

#include "puzzlegames/budget.h"
#include "store/store.h"

#include <stdint.h>

typedef struct {
    int64_t ended; /* milliseconds since 1970 */
    int milliseconds;
    int moves;
    bool solved; /* or else abandoned */
    bool helped;
    bool practice;
    const char *kind; /* interned. It starts with the size; solves that share it are averaged */
    /* These three last only as long as the call that passed the solve. */
    const char *steps;
    const char *gaps; /* the milliseconds before each step, with commas between */
    const char *position;
} Solve;

typedef void SolveVisitor(const Solve *solve, void *data);

void solves_add(Store *store, const Solve *solve);
/* Visits those that are on disk, oldest first, on any thread. False, with the first cause, if any
 * was passed over. `budget` may be NULL. */
bool solves_read_all(SolveVisitor *visit, void *data, const Budget *budget, Error *warning);
/* Visits the one that ended then, if there is one. */
bool solves_find(Store *store, int64_t ended, SolveVisitor *visit, void *data);

/* What it counts as in an average: its time, TIME_DNF if it was abandoned or helped, and TIME_NONE
 * for practice, which does not count. */
int solve_result(const Solve *solve);
double solve_moves_a_second(const Solve *solve);

#endif
