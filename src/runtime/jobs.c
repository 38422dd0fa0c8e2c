#include "runtime/jobs.h"

#include "base/clock.h"
#include "runtime/thread.h"

#include <glib.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <stdint.h>
#include <stdlib.h>

static const double patience_at_exit = 1.0;

struct Job {
    Jobs *jobs;
    const JobType *type;
    void *owner;
    void *task;
    Budget budget;
    pthread_t thread;
    bool started;
    bool threaded;
    atomic_bool finished;
    Job *next;
};

struct Jobs {
    Loop *loop;
    Doorbell bell;
    Job *first;
    int running;
    int most_running;
    double most_seconds;
    size_t most_memory;
};

static void *work(void *data)
{
    Job *job = data;
    if (!budget_cancelled(&job->budget))
        job->type->run(job->task, &job->budget);
    atomic_store(&job->finished, true);
    doorbell_ring(&job->jobs->bell);
    return NULL;
}

static void start_waiting(Jobs *jobs)
{
    for (Job *job = jobs->first; job && jobs->running < jobs->most_running; job = job->next) {
        if (job->started)
            continue;
        job->started = true;
        job->budget.started = clock_now();
        jobs->running++;
        job->threaded = thread_start(&job->thread, work, job);
        if (!job->threaded) /* a pause is better than no answer */
            work(job);
    }
}

static Job *take_finished(Jobs *jobs)
{
    for (Job **link = &jobs->first; *link; link = &(*link)->next) {
        Job *job = *link;
        if (atomic_load(&job->finished)) {
            *link = job->next;
            return job;
        }
    }
    return NULL;
}

static void conclude(Job *job)
{
    if (job->threaded)
        pthread_join(job->thread, NULL);
    job->jobs->running--;
    if (!budget_cancelled(&job->budget))
        job->type->done(job->owner, job->task);
    job->type->destroy(job->task);
    free(job);
}

static void collect(void *data)
{
    Jobs *jobs = data;
    doorbell_clear(&jobs->bell);
    for (Job *job = take_finished(jobs); job; job = take_finished(jobs))
        conclude(job);
    start_waiting(jobs);
}

Jobs *jobs_new(Loop *loop)
{
    Jobs *jobs = g_new0(Jobs, 1);
    jobs->loop = loop;
    jobs->bell = doorbell_new();
    jobs_limit(jobs, INFINITY, SIZE_MAX, INT_MAX);
    loop_watch(loop, jobs->bell.reader, POLLIN, collect, jobs);
    return jobs;
}

struct event_base *jobs_events(const Jobs *jobs)
{
    return loop_base(jobs->loop);
}

void jobs_free(Jobs *jobs)
{
    loop_forget(jobs->loop, jobs);
    for (Job *job = jobs->first; job; job = job->next)
        budget_cancel(&job->budget);
    for (const double end = clock_now() + patience_at_exit; jobs->first && clock_now() < end;) {
        poll(&(struct pollfd){jobs->bell.reader, POLLIN, 0}, 1, 50);
        collect(jobs);
    }
    if (jobs->first) /* stuck in a name lookup or on a disk: it ends with the process */
        return;
    doorbell_free(&jobs->bell);
    free(jobs);
}

void jobs_limit(Jobs *jobs, double seconds, size_t memory, int at_once)
{
    jobs->most_seconds = seconds;
    jobs->most_memory = memory;
    jobs->most_running = at_once;
}

Job *job_start(Jobs *jobs, const JobType *type, void *owner, void *task, double seconds,
               size_t memory)
{
    Job *job = g_new0(Job, 1);
    job->jobs = jobs;
    job->type = type;
    job->owner = owner;
    job->task = task;
    atomic_init(&job->finished, false);
    budget_start(&job->budget, BUDGET_WALL_TIME, fmin(seconds, jobs->most_seconds),
                 memory < jobs->most_memory ? memory : jobs->most_memory);
    Job **last = &jobs->first;
    while (*last)
        last = &(*last)->next;
    *last = job;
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
    Job **link = &job->jobs->first;
    while (*link != job)
        link = &(*link)->next;
    *link = job->next;
    if (!job->started) {
        job->jobs->running++;
        work(job);
    }
    conclude(job);
}

const Budget *job_budget(const Job *job)
{
    return &job->budget;
}
