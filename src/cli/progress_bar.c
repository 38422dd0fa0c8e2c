#include "cli/progress_bar.h"

#include "base/clock.h"
#include "base/numbers.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { BAR_COLUMNS = 30, PROGRESS_COLUMNS = 60, REDRAW_MICROSECONDS = 200000 };
static const double progress_delay = 0.5;

Progress progress_start(size_t total)
{
    return (Progress){.total = total, .started = clock_now()};
}

void progress_show(Progress *progress, double done)
{
    const double elapsed = clock_now() - progress->started;
    if (elapsed < progress_delay || progress->total == 0 || !isatty(STDERR_FILENO))
        return;
    const int filled =
        int_clamp((int)(done * BAR_COLUMNS / (double)progress->total), 0, BAR_COLUMNS);
    char bar[BAR_COLUMNS + 1] = {0};
    memset(bar, '.', BAR_COLUMNS);
    memset(bar, '#', (size_t)filled);
    fflush(stdout);
    fprintf(stderr, "\r[%s] %zu/%zu  %.0f s", bar, (size_t)done, progress->total, elapsed);
    progress->shown = true;
}

static void *redraw(void *opaque)
{
    Progress *progress = opaque;
    do {
        const double share = budget_elapsed(progress->budget) / progress->budget->seconds;
        progress_show(progress, (double)progress->done + MIN(share, 1));
    } while (!g_async_queue_timeout_pop(progress->stop, REDRAW_MICROSECONDS));
    return NULL;
}

void progress_follow(Progress *progress, size_t done, const Budget *budget)
{
    if (!isatty(STDERR_FILENO))
        return;
    progress->done = done;
    progress->budget = budget;
    progress->stop = g_async_queue_new();
    progress->thread = g_thread_new("progress", redraw, progress);
}

void progress_hide(Progress *progress)
{
    if (progress->thread) {
        g_async_queue_push(progress->stop, progress);
        g_thread_join(g_steal_pointer(&progress->thread));
        g_async_queue_unref(progress->stop);
    }
    if (progress->shown)
        fprintf(stderr, "\r%*s\r", PROGRESS_COLUMNS, "");
    progress->shown = false;
}
