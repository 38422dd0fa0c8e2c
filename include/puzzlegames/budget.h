/* What a search may spend. The search polls it; any other thread may cancel it. */
#ifndef PUZZLEGAMES_BUDGET_H
#define PUZZLEGAMES_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef enum {
    BUDGET_WALL_TIME,
    BUDGET_CPU_TIME /* of the whole process: steadier for benchmarks on a busy machine */
} BudgetClock;

typedef struct {
    BudgetClock clock;
    double started;
    double seconds;
    size_t memory; /* bytes */
    atomic_bool cancelled;
    atomic_ullong positions; /* looked at so far: the search adds, a progress display reads */
} Budget;

void budget_start(Budget *budget, BudgetClock clock, double seconds, size_t memory);
void budget_cancel(Budget *budget);
bool budget_cancelled(const Budget *budget);
double budget_elapsed(const Budget *budget);
/* Cancelled or out of time. It reads a clock, so ask about once a millisecond. */
bool budget_spent(const Budget *budget);

#endif
