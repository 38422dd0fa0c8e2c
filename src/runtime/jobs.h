/* Slow work, each piece on a thread of its own, so that the keyboard never waits. */
#ifndef RUNTIME_JOBS_H
#define RUNTIME_JOBS_H

#include "puzzlegames/budget.h"

#include <event2/event.h>

typedef struct Jobs Jobs;
typedef struct Job Job;

/* `task` holds the job's own copy of its input, and its result. The job owns it. */
typedef struct {
    void (*run)(void *task, Budget *budget); /* on the worker: it must touch nothing but `task` */
    void (*done)(void *owner, void *task);   /* on the loop, unless cancelled; the Job is gone */
    void (*destroy)(void *task);             /* on the loop, last, always */
} JobType;

/* The loop that screens, timers, sockets and jobs share. Any thread may wake it. */
struct event_base *events_new(void);

/* `events` comes from events_new. */
Jobs *jobs_new(struct event_base *events);
struct event_base *jobs_events(const Jobs *jobs);
/* Cancels what still runs, and waits a moment for it. */
void jobs_free(Jobs *jobs);
/* Caps the budget of every later job, and how many run at once; the others wait their turn. */
void jobs_limit(Jobs *jobs, double seconds, size_t memory, int at_once);

Job *job_start(Jobs *jobs, const JobType *type, void *owner, void *task, double seconds,
               size_t memory);
/* Returns at once, and sets `*job` to NULL; `done` will not be called. `*job` may be NULL. */
void job_cancel(Job **job);
/* For work that quitting must not lose: waits for it, and calls `done` before returning. */
void job_finish(Job *job);
const Budget *job_budget(const Job *job);

#endif
