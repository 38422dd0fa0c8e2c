/* The event loop, and the screens that close under its callbacks. */
#include "runtime/loop.h"
#include "support/test.h"
#include "ui/app/app.h"

static void count_call(void *data)
{
    (*(int *)data)++;
}

static void end_turn(void *loop)
{
    loop_end_turn(loop);
}

static void quit(void *app)
{
    app_quit(app);
}

START_TEST(what_an_ended_turn_leaves_out_runs_in_the_next)
{
    Loop *loop = loop_new();
    int calls = 0;
    loop_after(loop, 0, end_turn, loop);
    loop_after(loop, 0, count_call, &calls);
    loop_turn(loop);
    ck_assert_int_eq(calls, 0);
    loop_turn(loop);
    ck_assert_int_eq(calls, 1);
    loop_free(loop);
}
END_TEST

START_TEST(a_closed_screen_gets_no_timer_that_was_due_in_the_same_turn)
{
    App *app = app_new(&(AppOptions){0});
    int calls = 0;
    app_hold(app, &calls, count_call);
    loop_after(app_loop(app), 0, quit, app);
    loop_after(app_loop(app), 0, count_call, &calls);
    loop_turn(app_loop(app));
    ck_assert_int_eq(calls, 0);
    Error farewell;
    ck_assert(app_free(app, &farewell));
    ck_assert_int_eq(calls, 1); /* its release */
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, what_an_ended_turn_leaves_out_runs_in_the_next);
    tcase_add_test(tests, a_closed_screen_gets_no_timer_that_was_due_in_the_same_turn);
}
