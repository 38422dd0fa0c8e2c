#include "cli/ticker.h"

#include <math.h>
#include <poll.h>
#include <unistd.h>

enum { TICK_MS = 200 };

static void *tick(void *opaque)
{
    const Ticker *ticker = opaque;
    struct pollfd stop = {.fd = ticker->stop.reader, .events = POLLIN};
    do {
        const double share = budget_elapsed(ticker->budget) / ticker->budget->seconds;
        progress_show(ticker->progress, (double)ticker->done + fmin(share, 1));
    } while (poll(&stop, 1, TICK_MS) == 0);
    return NULL;
}

void ticker_start(Ticker *ticker, Progress *progress, size_t done, const Budget *budget)
{
    *ticker =
        (Ticker){.progress = progress, .done = done, .budget = budget, .stop = doorbell_new()};
    ticker->ticking = isatty(STDERR_FILENO) && thread_start(&ticker->thread, tick, ticker);
}

void ticker_stop(Ticker *ticker)
{
    doorbell_ring(&ticker->stop);
    if (ticker->ticking)
        pthread_join(ticker->thread, NULL);
    doorbell_free(&ticker->stop);
    progress_hide(ticker->progress);
}
