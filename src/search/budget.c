#include "puzzlegames/budget.h"

#include "base/clock.h"

static double read_clock(BudgetClock clock)
{
    return clock == BUDGET_CPU_TIME ? clock_cpu() : clock_now();
}

void budget_start(Budget *budget, BudgetClock clock, double seconds, size_t memory)
{
    budget->clock = clock;
    budget->started = read_clock(clock);
    budget->seconds = seconds;
    budget->memory = memory;
    atomic_init(&budget->cancelled, false);
    atomic_init(&budget->positions, 0);
}

void budget_cancel(Budget *budget)
{
    atomic_store(&budget->cancelled, true);
}

bool budget_cancelled(const Budget *budget)
{
    return atomic_load(&budget->cancelled);
}

double budget_elapsed(const Budget *budget)
{
    return read_clock(budget->clock) - budget->started;
}

bool budget_spent(const Budget *budget)
{
    return budget_cancelled(budget) || budget_elapsed(budget) >= budget->seconds;
}
