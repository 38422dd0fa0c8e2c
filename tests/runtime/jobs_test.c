/* Jobs on their threads, and the way back to the loop. */
#include "runtime/jobs.h"
#include "support/test.h"

#include <glib.h>
#include <math.h>

typedef struct {
    bool endless; /* it runs until it is cancelled */
    int runs;
    int deliveries;
    int destructions;
} Task;

static void run(void *data, Budget *budget)
{
    Task *task = data;
    task->runs++;
    while (task->endless && !budget_cancelled(budget))
        g_usleep(1000);
}

static void deliver(void *owner, void *task)
{
    ck_assert_ptr_eq(owner, g_thread_self());
    ((Task *)task)->deliveries++;
}

static void destroy(void *task)
{
    ((Task *)task)->destructions++;
}

static Job *start(Jobs *jobs, Task *task)
{
    static const JobType type = {run, deliver, destroy};
    return job_start(jobs, &type, g_thread_self(), task, INFINITY, 0);
}

static Jobs *one_at_a_time(void)
{
    Jobs *jobs = jobs_new(events_new());
    jobs_limit(jobs, INFINITY, 0, 1);
    return jobs;
}

static void free_with_loop(Jobs *jobs)
{
    struct event_base *events = jobs_events(jobs);
    jobs_free(jobs);
    event_base_free(events);
}

START_TEST(a_waiting_job_runs_after_a_cancelled_one_and_wakes_the_loop)
{
    Jobs *jobs = one_at_a_time();
    Task first = {.endless = true};
    Task second = {0};
    Job *job = start(jobs, &first);
    start(jobs, &second);
    job_cancel(&job);
    while (second.destructions == 0)
        event_base_loop(jobs_events(jobs), EVLOOP_ONCE | EVLOOP_NO_EXIT_ON_EMPTY);
    ck_assert_int_eq(first.deliveries, 0);
    ck_assert_int_eq(first.destructions, 1);
    ck_assert_int_eq(second.deliveries, 1);
    free_with_loop(jobs);
}
END_TEST

START_TEST(finishing_delivers_once_whether_the_job_runs_or_waits)
{
    Jobs *jobs = one_at_a_time();
    Task tasks[2] = {{0}};
    Job *running = start(jobs, &tasks[0]);
    job_finish(start(jobs, &tasks[1]));
    job_finish(running);
    event_base_loop(jobs_events(jobs), EVLOOP_NONBLOCK);
    free_with_loop(jobs);
    for (int i = 0; i < 2; i++)
        ck_assert(tasks[i].runs == 1 && tasks[i].deliveries == 1 && tasks[i].destructions == 1);
}
END_TEST

START_TEST(freeing_delivers_nothing_and_starts_nothing)
{
    Jobs *jobs = one_at_a_time();
    static Task running = {.endless = true};
    Task waiting = {0};
    start(jobs, &running);
    start(jobs, &waiting);
    free_with_loop(jobs);
    ck_assert_int_eq(running.deliveries + waiting.deliveries + waiting.runs, 0);
    ck_assert_int_eq(waiting.destructions, 1);
}
END_TEST

static void deliver_and_break(void *events, void *task)
{
    ((Task *)task)->deliveries++;
    event_base_loopbreak(events);
}

START_TEST(a_delivery_that_breaks_the_loop_holds_back_the_next)
{
    static const JobType type = {run, deliver_and_break, destroy};
    struct event_base *events = events_new();
    Jobs *jobs = jobs_new(events);
    Task tasks[2] = {{0}};
    for (int i = 0; i < 2; i++)
        job_start(jobs, &type, events, &tasks[i], INFINITY, 0);
    g_usleep(20000); /* so that both are likely to have finished */
    for (int turn = 1; turn <= 2; turn++) {
        event_base_loop(events, EVLOOP_NO_EXIT_ON_EMPTY);
        ck_assert_int_eq(tasks[0].deliveries + tasks[1].deliveries, turn);
    }
    free_with_loop(jobs);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_waiting_job_runs_after_a_cancelled_one_and_wakes_the_loop);
    tcase_add_test(tests, finishing_delivers_once_whether_the_job_runs_or_waits);
    tcase_add_test(tests, a_delivery_that_breaks_the_loop_holds_back_the_next);
    tcase_add_test(tests, freeing_delivers_nothing_and_starts_nothing);
}
