#include "cli/ticker.h"

#include <math.h>
#include <unistd.h>

enum { TICK_MICROSECONDS = 200000 };

static void *tick(void *opaque)
{
    const Ticker *ticker = opaque;
    do {
        const double share = budget_elapsed(ticker->budget) / ticker->budget->seconds;
        progress_show(ticker->progress, (double)ticker->done + fmin(share, 1));
    } while (!g_async_queue_timeout_pop(ticker->stop, TICK_MICROSECONDS));
    return NULL;
}

void ticker_start(Ticker *ticker, Progress *progress, size_t done, const Budget *budget)
{
    *ticker =
        (Ticker){.progress = progress, .done = done, .budget = budget, .stop = g_async_queue_new()};
    if (isatty(STDERR_FILENO))
        ticker->thread = g_thread_try_new("progress", tick, ticker, NULL);
}

void ticker_stop(Ticker *ticker)
{
    g_async_queue_push(ticker->stop, ticker);
    if (ticker->thread)
        g_thread_join(ticker->thread);
    g_async_queue_unref(ticker->stop);
    progress_hide(ticker->progress);
}
