/* Timers, and the screens that close under their callbacks. */
#include "support/test.h"
#include "ui/app/app.h"

static void count_call(void *data)
{
    (*(int *)data)++;
}

static void quit(void *app)
{
    app_quit(app);
}

START_TEST(a_timer_fires_once_for_its_last_start_and_never_after_a_stop)
{
    struct event_base *events = events_new();
    Timer timers[2] = {{0}};
    int calls[3] = {0};
    timer_start(&timers[0], events, 0, count_call, &calls[0]);
    timer_start(&timers[0], events, 0, count_call, &calls[1]);
    timer_start(&timers[1], events, 0, count_call, &calls[2]);
    timer_stop(&timers[1]);
    event_base_dispatch(events);
    ck_assert_mem_eq(calls, ((int[]){0, 1, 0}), sizeof calls);
    event_base_free(events);
}
END_TEST

START_TEST(a_closed_screen_gets_no_timer_that_was_due_in_the_same_turn)
{
    App *app = app_new(&(AppOptions){0});
    int calls = 0;
    app_hold(app, &calls, count_call);
    Timer timers[2] = {{0}};
    int later_calls = 0;
    timer_start(&timers[0], app_events(app), 0, quit, app);
    timer_start(&timers[1], app_events(app), 0, count_call, &later_calls);
    event_active(timers[0].event, EV_TIMEOUT, 0); /* equal deadlines have no order */
    event_active(timers[1].event, EV_TIMEOUT, 0);
    event_base_loop(app_events(app), EVLOOP_ONCE);
    ck_assert_int_eq(later_calls, 0);
    event_base_loop(app_events(app), EVLOOP_ONCE);
    ck_assert_int_eq(later_calls, 1); /* what a turn leaves out runs in the next */
    ck_assert_int_eq(calls, 0);
    Error exit_message;
    ck_assert(app_free(app, &exit_message));
    ck_assert_int_eq(calls, 1); /* its release */
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_timer_fires_once_for_its_last_start_and_never_after_a_stop);
    tcase_add_test(tests, a_closed_screen_gets_no_timer_that_was_due_in_the_same_turn);
}
