#include "runtime/jobs.h"

#include "base/clock.h"

#include <event2/thread.h>
#include <glib.h>
#include <math.h>

enum { EXIT_WAIT_MICROSECONDS = G_USEC_PER_SEC };

struct Job {
    Jobs *jobs;
    const JobType *type;
    void *owner;
    void *task;
    Budget budget;
    GThread *thread; /* NULL while it waits, and if it ran on the loop */
};

struct Jobs {
    struct event_base *events;
    GQueue waiting;
    GQueue running;
    GAsyncQueue *finished; /* its lock also guards `wake` */
    struct event *wake;
    guint most_running;
    double most_seconds;
    size_t most_memory;
};

static void *work(void *data)
{
    Job *job = data;
    const Jobs *jobs = job->jobs;
    if (!budget_cancelled(&job->budget))
        job->type->run(job->task, &job->budget);
    g_async_queue_lock(jobs->finished);
    g_async_queue_push_unlocked(jobs->finished, job);
    if (jobs->wake)
        event_active(jobs->wake, 0, 0);
    g_async_queue_unlock(jobs->finished);
    return NULL;
}

/* Not a GThreadPool: its spare threads wake up to expire, and an idle screen must sleep. */
static void start_waiting(Jobs *jobs)
{
    while (jobs->waiting.length > 0 && jobs->running.length < jobs->most_running) {
        Job *job = g_queue_pop_head(&jobs->waiting);
        g_queue_push_tail(&jobs->running, job);
        job->budget.started = clock_now();
        job->thread = g_thread_try_new("job", work, job, NULL);
        if (!job->thread) /* a pause is better than no answer */
            work(job);
    }
}

static void conclude(Job *job)
{
    g_clear_pointer(&job->thread, g_thread_join);
    g_async_queue_remove(job->jobs->finished, job);
    g_queue_remove(&job->jobs->running, job);
    if (!budget_cancelled(&job->budget))
        job->type->done(job->owner, job->task);
    job->type->destroy(job->task);
    g_free(job);
}

static void collect(evutil_socket_t descriptor, short what, void *data)
{
    (void)descriptor, (void)what;
    Jobs *jobs = data;
    Job *job = g_async_queue_try_pop(jobs->finished);
    if (job) { /* one at a time: its `done` may break the loop, and close the next one's owner */
        event_active(jobs->wake, 0, 0);
        conclude(job);
    }
    start_waiting(jobs);
}

struct event_base *events_new(void)
{
    evthread_use_pthreads();
    /* Precise, so that a timer is never early by clock_now; any descriptor, for standard input. */
    struct event_config *config = event_config_new();
    event_config_require_features(config, EV_FEATURE_FDS);
    event_config_set_flag(config, EVENT_BASE_FLAG_PRECISE_TIMER | EVENT_BASE_FLAG_NO_CACHE_TIME |
                                      EVENT_BASE_FLAG_IGNORE_ENV);
    struct event_base *events = event_base_new_with_config(config);
    event_config_free(config);
    return events;
}

Jobs *jobs_new(struct event_base *events)
{
    Jobs *jobs = g_new0(Jobs, 1);
    jobs->events = events;
    jobs->finished = g_async_queue_new();
    jobs->wake = event_new(events, -1, 0, collect, jobs);
    jobs_limit(jobs, INFINITY, SIZE_MAX, G_MAXINT);
    return jobs;
}

struct event_base *jobs_events(const Jobs *jobs)
{
    return jobs->events;
}

void jobs_free(Jobs *jobs)
{
    g_async_queue_lock(jobs->finished);
    g_clear_pointer(&jobs->wake, event_free);
    g_async_queue_unlock(jobs->finished);
    for (const GList *link = jobs->running.head; link; link = link->next)
        budget_cancel(&((Job *)link->data)->budget);
    for (Job *job; (job = g_queue_pop_head(&jobs->waiting));) {
        budget_cancel(&job->budget);
        conclude(job);
    }
    const gint64 end = g_get_monotonic_time() + EXIT_WAIT_MICROSECONDS;
    while (jobs->running.length > 0) {
        const gint64 left = end - g_get_monotonic_time();
        Job *job = g_async_queue_timeout_pop(jobs->finished, (guint64)MAX(left, 0));
        if (!job) /* stuck on a disk: it ends with the process */
            return;
        conclude(job);
    }
    g_async_queue_unref(jobs->finished);
    g_free(jobs);
}

void jobs_limit(Jobs *jobs, double seconds, size_t memory, int at_once)
{
    jobs->most_seconds = seconds;
    jobs->most_memory = memory;
    jobs->most_running = (guint)at_once;
}

Job *job_start(Jobs *jobs, const JobType *type, void *owner, void *task, double seconds,
               size_t memory)
{
    Job *job = g_new(Job, 1);
    *job = (Job){.jobs = jobs, .type = type, .owner = owner, .task = task};
    budget_start(&job->budget, BUDGET_WALL_TIME, fmin(seconds, jobs->most_seconds),
                 MIN(memory, jobs->most_memory));
    g_queue_push_tail(&jobs->waiting, job);
    start_waiting(jobs);
    return job;
}

void job_cancel(Job **job)
{
    if (*job)
        budget_cancel(&(*job)->budget);
    *job = NULL;
}

void job_finish(Job *job)
{
    if (g_queue_remove(&job->jobs->waiting, job))
        work(job);
    conclude(job);
}

const Budget *job_budget(const Job *job)
{
    return &job->budget;
}
