#include "play/daily.h"
#include "support/pane.h"
#include "support/test.h"

#include <glib.h>

static Pane *start_menu(void)
{
    Pane *pane = pane_start((const char *const[]){NULL});
    pane_wait(pane, "Daily puzzles");
    return pane;
}

START_TEST(a_saved_game_is_continued_by_mouse)
{
    Pane *pane = pane_start(WORDS("slide", "--board", "ABC/DE_/GHF"));
    pane_keys(pane, "Right");
    pane_wait(pane, "Moves 1");
    pane_click_text(pane, "Esc Back");
    pane_wait(pane, "Saved: 3x3 letters");
    pane_click_text(pane, "Continue");
    pane_wait(pane, "Moves 1");
    pane_keys(pane, "Q");
    ck_assert_int_eq(pane_wait_exit(pane).status, 0);
}
END_TEST

START_TEST(help_lists_the_rules_and_the_keys)
{
    Pane *pane = start_menu();
    pane_keys(pane, "1 F1");
    pane_wait(pane, "Slide the tiles until they read in order");
    pane_wait(pane, "u, Ctrl+Z, Backspace");
    pane_keys(pane, "End");
    pane_wait(pane, "Save and quit");
    pane_keys(pane, "Escape");
    pane_wait(pane, "Moves 0");
    pane_quit(pane);
}
END_TEST

START_TEST(settings_take_effect_at_once_and_are_kept)
{
    Pane *pane = start_menu();
    ck_assert_str_eq(pane_query(pane, "#{mouse_any_flag}"), "1");
    pane_keys(pane, "Up Enter Down Left Down Right Down Down Down Right");
    pane_wait(pane, "colour-blind");
    pane_wait(pane, "+---");
    pane_quit(pane);

    pane = start_menu();
    pane_wait(pane, "P U Z Z L E");
    ck_assert_str_eq(pane_query(pane, "#{mouse_any_flag}"), "0");
    pane_quit(pane);
    ck_assert_contains(content_of(scratch_path("config/puzzlegames/settings")),
                       "theme colour-blind");
}
END_TEST

START_TEST(a_win_shows_in_the_records)
{
    Pane *pane = pane_start(WORDS("slide", "--board", "ABC/DE_/GHF"));
    pane_keys(pane, "Up x Up Up Enter");
    pane_wait(pane, "3x3 letters, own board");
    pane_wait(pane, "Wins 1");
    pane_keys(pane, "Right");
    pane_wait(pane, "No wins here yet");
    pane_quit(pane);
}
END_TEST

static const char *daily_start(const char *game, const char *guest, const char *keys)
{
    Pane *pane = pane_start(WORDS("--kiosk", "--guest", guest));
    pane_keys(pane, keys);
    pane_wait(pane, "Moves 0");
    pane_quit(pane);
    const char *save = content_of(scratch_path(until_test_ends(g_strdup_printf(
        "state/puzzlegames/guests/name-%s/state/puzzlegames/saves/daily-%s", guest, game))));
    const char *start = strstr(save, "\nstart ") + 1;
    return until_test_ends(g_strdup_printf("%.*s", (int)strcspn(start, "\n"), start));
}

START_TEST(the_daily_puzzle_is_the_same_for_everyone)
{
    static const char *const games[] = {"slide", "picture", "sokoban"};
    static const char *const keys[] = {"Up Up Up Up Enter Enter", "Up Up Up Up Enter Down Enter",
                                       "Up Up Up Up Enter Up Enter"};
    const Date before = daily_today();
    const char *anns = daily_start(games[_i], "ann", keys[_i]);
    const char *bens = daily_start(games[_i], "ben", keys[_i]);
    const Date after = daily_today();
    ck_assert(g_str_equal(anns, bens) || !g_str_equal(before.text, after.text));
}
END_TEST

START_TEST(a_daily_win_starts_a_streak_and_copies_as_one_line)
{
    Pane *pane = start_menu();
    pane_keys(pane, "Up Up Up Enter Down Enter");
    pane_wait(pane, "Moves 0");
    pane_keys(pane, "o");
    pane_wait(pane, "Streak: 1 day");
    pane_keys(pane, "c");
    const char *line = pane_clipboard(pane);
    ck_assert_contains(line, "puzzlegames daily picture 2");
    ck_assert_contains(line, "with help, streak 1");
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_saved_game_is_continued_by_mouse);
    tcase_add_test(tests, help_lists_the_rules_and_the_keys);
    tcase_add_test(tests, settings_take_effect_at_once_and_are_kept);
    tcase_add_test(tests, a_win_shows_in_the_records);
    tcase_add_loop_test(tests, the_daily_puzzle_is_the_same_for_everyone, 0, 3);
    tcase_add_test(tests, a_daily_win_starts_a_streak_and_copies_as_one_line);
}
