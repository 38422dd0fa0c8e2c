/* What a search may spend. The search polls it; any other thread may cancel it. */
#ifndef PUZZLEGAMES_BUDGET_H
#define PUZZLEGAMES_BUDGET_H

#include "puzzlegames/api.h"

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
#include <atomic> /* whose types have the layout of C's */
#define PUZZLEGAMES_ATOMIC(type) std::atomic<type>
#else
#include <stdatomic.h>
#define PUZZLEGAMES_ATOMIC(type) _Atomic(type)
#endif

PUZZLEGAMES_BEGIN_API

typedef enum {
    BUDGET_WALL_TIME,
    BUDGET_CPU_TIME /* of the whole process: steadier for benchmarks on a busy machine */
} BudgetClock;

typedef struct {
    BudgetClock clock;
    double started;
    double seconds;
    size_t memory; /* bytes */
    PUZZLEGAMES_ATOMIC(bool) cancelled;
    /* Looked at so far: the search adds, a progress display reads. */
    PUZZLEGAMES_ATOMIC(unsigned long long) positions;
} Budget;

void budget_start(Budget *budget, BudgetClock clock, double seconds, size_t memory);
void budget_cancel(Budget *budget);
bool budget_cancelled(const Budget *budget);
double budget_elapsed(const Budget *budget);
/* Cancelled or out of time. It reads a clock, so ask about once a millisecond. */
bool budget_spent(const Budget *budget);

PUZZLEGAMES_END_API

#endif
