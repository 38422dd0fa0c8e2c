/* A bar on standard error, shown only on a terminal and only once the work has run for a while. */
#ifndef CLI_PROGRESS_BAR_H
#define CLI_PROGRESS_BAR_H

#include "puzzlegames/budget.h"

#include <glib.h>

typedef struct {
    size_t total;
    double started;
    bool shown;

    GThread *thread; /* the rest is in use from progress_follow to progress_hide */
    GAsyncQueue *stop;
    size_t done;
    const Budget *budget;
} Progress;

Progress progress_start(size_t total);
/* `done` may have a fraction, for the item in hand. */
void progress_show(Progress *progress, double done);
/* Keeps showing `done` items, and the share of the budget that the next has used. */
void progress_follow(Progress *progress, size_t done, const Budget *budget);
/* Call before printing anything else, and at the end. */
void progress_hide(Progress *progress);

#endif
