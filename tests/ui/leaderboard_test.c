#include "base/memory.h"
#include "play/daily.h"
#include "play/leaderboard.h"
#include "puzzlegames/slide_solver.h"
#include "support/pane.h"
#include "support/test.h"
#include "ui/slide/scramble.h"

#include <signal.h>
#include <stdlib.h>

enum { GUESTS = 20 };

/* Keys that win today's sliding puzzle. */
static char *winning_keys(void)
{
    const Date today = daily_today();
    g_autoptr(Session) session = slide_scramble_daily(today.text);
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, 0.2, MEBIBYTES(32));
    Text steps = {0};
    slide_solve(slide_game_board(session->game), NULL, &budget, &steps);
    for (char *step = steps.bytes; *step; step++)
        *step = "wsad"[strcspn("UDLR", (const char[]){*step, '\0'})];
    return until_test_ends(text_take(&steps));
}

static Pane *start_daily(const char *const *arguments)
{
    Pane *pane = pane_start(arguments);
    pane_click_text(pane, "Daily puzzles");
    pane_wait(pane, "Not won yet today");
    pane_keys(pane, "Enter");
    pane_wait(pane, "Moves 0");
    return pane;
}

START_TEST(twenty_guests_who_finish_at_once_are_all_on_it)
{
    char *keys = winning_keys();
    const char last[] = {keys[strlen(keys) - 1], '\0'};
    keys[strlen(keys) - 1] = '\0';
    Pane *panes[GUESTS];
    for (int i = 0; i < GUESTS; i++) {
        panes[i] =
            start_daily(WORDS("--kiosk", "--guest", until_test_ends(g_strdup_printf("g%d", i))));
        pane_type(panes[i], keys);
    }
    /* The last keys wait in the terminals until all are woken together. */
    pid_t pids[GUESTS];
    for (int i = 0; i < GUESTS; i++) {
        kill(pids[i] = pane_pid(panes[i]), SIGSTOP);
        pane_type(panes[i], last);
    }
    for (int i = 0; i < GUESTS; i++)
        kill(pids[i], SIGCONT);
    for (int i = 0; i < GUESTS; i++)
        pane_wait(panes[i], "Solved");
    for (int i = 1; i < GUESTS; i++)
        pane_quit(panes[i]);
    pane_keys(panes[0], "b");
    ck_assert_contains(pane_wait(panes[0], "of 20"), "g0");
    pane_quit(panes[0]);
}
END_TEST

START_TEST(a_stranger_chooses_a_name_and_a_helped_win_is_left_out)
{
    Pane *pane = start_daily(WORDS("--kiosk"));
    pane_type(pane, winning_keys());
    pane_wait(pane, "Solved");
    pane_keys(pane, "Enter");
    pane_wait(pane, "Your name on the leaderboard");
    pane_type(pane, "小明 %s");
    pane_keys(pane, "Enter");
    pane_wait_gone(pane, "A guest");
    pane_quit(pane);

    pane = start_daily(WORDS("--kiosk", "--guest", "ann"));
    pane_keys(pane, "i");
    pane_wait(pane, "to go");
    pane_keys(pane, "r");
    pane_type(pane, winning_keys());
    pane_wait(pane, "Solved");
    pane_keys(pane, "b");
    ck_assert_ptr_null(strstr(pane_wait(pane, "小明 %s"), "ann"));
    pane_quit(pane);
}
END_TEST

START_TEST(only_entries_that_replay_are_placed)
{
    const char *arcade = scratch_path("arcade");
    setenv(PATH_ARCADE_VARIABLE, arcade, 1);
    scratch_file("arcade/puzzlegames/leaderboards/2026-12-26-slide",
                 content_of("tests/samples/leaderboard-1.txt"));
    Store *store = store_new();
    g_autoptr(GArray) placings = leaderboard_read(store, &slide_rules, "2026-12-26");
    store_free(store);
    ck_assert_uint_eq(placings->len, 3);
    ck_assert_int_eq(g_array_index(placings, Placing, 0).milliseconds, 1200);
    ck_assert_str_eq(g_array_index(placings, Placing, 1).name, "小明");
    ck_assert_str_eq(g_array_index(placings, Placing, 2).name, "José");
}
END_TEST

START_TEST(an_idle_guest_is_warned_first)
{
    Pane *pane = pane_start(WORDS("--kiosk", "--idle", "4"));
    pane_wait(pane, "Press a key to stay");
    ck_assert_contains(pane_wait_exit(pane).err, "nothing was pressed for 4 seconds");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, twenty_guests_who_finish_at_once_are_all_on_it);
    tcase_add_test(tests, a_stranger_chooses_a_name_and_a_helped_win_is_left_out);
    tcase_add_test(tests, only_entries_that_replay_are_placed);
    tcase_add_test(tests, an_idle_guest_is_warned_first);
}
