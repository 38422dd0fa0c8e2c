/* Keeps a progress bar moving while one search takes long. */
#ifndef CLI_TICKER_H
#define CLI_TICKER_H

#include "cli/output.h"
#include "puzzlegames/budget.h"

#include <glib.h>

typedef struct {
    Progress *progress;
    size_t done;
    const Budget *budget;
    GAsyncQueue *stop;
    GThread *thread; /* NULL unless there is a terminal to show the bar */
} Ticker;

/* Shows `done` items, and the share of the budget that the next has used. Print nothing until the
 * ticker is stopped, which also hides the bar. */
void ticker_start(Ticker *ticker, Progress *progress, size_t done, const Budget *budget);
void ticker_stop(Ticker *ticker);

#endif
