#include "cli/interrupt.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

/* Output that nobody reads, as under a pager, must not keep the process alive. */
enum { GRACE_SECONDS = 10 };

/* A handler can reach nothing but globals. */
static Budget budget;
static atomic_int arrived;

static void die_of_signal(int unused)
{
    (void)unused;
    signal(arrived, SIG_DFL);
    raise(arrived);
}

/* A second signal changes nothing: timeout(1) sends two at once. */
static void take_signal(int number)
{
    if (atomic_exchange(&arrived, number) == 0) {
        signal(SIGALRM, die_of_signal);
        alarm(GRACE_SECONDS);
    }
    budget.cancelled = true;
}

static void catch_unless_ignored(int number)
{
    struct sigaction before;
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler == SIG_DFL)
        sigaction(number, &(struct sigaction){.sa_handler = take_signal, .sa_flags = SA_RESTART},
                  NULL);
}

Budget *interrupt_budget(BudgetClock clock, double seconds, size_t memory)
{
    catch_unless_ignored(SIGINT);
    catch_unless_ignored(SIGTERM);
    catch_unless_ignored(SIGHUP);
    budget_start(&budget, clock, seconds, memory);
    if (arrived)
        budget_cancel(&budget);
    return &budget;
}

bool interrupt_arrived(void)
{
    return arrived != 0;
}

void interrupt_pass_on(void)
{
    if (!arrived)
        return;
    fflush(stdout);
    die_of_signal(0);
}
