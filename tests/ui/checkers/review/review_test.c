/* Names, house rules, and games that are kept, reviewed, continued and exchanged. */

#include "support/checkers_positions.h"
#include "support/pane.h"
#include "support/peer.h"
#include "support/test.h"

#include <glib.h>

#define SAMPLE "tests/samples/checkers-game-1.txt"
#define GAMES "state/puzzlegames/checkers/games/"
#define SAVE "state/puzzlegames/saves/checkers"

static Pane *start_past_games(void)
{
    Pane *pane = pane_start((const char *const[]){NULL});
    pane_click_text(pane, "Chinese checkers");
    pane_click_text(pane, "Past games");
    pane_wait(pane, "Open a file");
    return pane;
}

static const char *sample_copy(void)
{
    return scratch_file("game.txt", content_of(SAMPLE));
}

START_TEST(the_form_has_the_present_lineup_and_takes_names_and_rules)
{
    Pane *pane = pane_start(WORDS("checkers", "--players", "human,beginner", "--names", "José"));
    ck_assert_contains(pane_wait(pane, "José: pick a marble"), "against beginner");
    pane_keys(pane, "n");
    pane_wait(pane, "Beginner computer");
    pane_keys(pane, "Down Down Down");
    pane_type(pane, "小明");
    pane_keys(pane, "Down Left Enter");
    const char *screen = pane_wait(pane, "against beginner; long hops, 15 marbles");
    ck_assert_contains(screen, "José小明 to move");
    ck_assert_contains(screen, "0/15");
    pane_keys(pane, "i");
    pane_wait(pane, "Hint: press i again");
    pane_keys(pane, "i");
    pane_wait(pane, "Moves 2");
    pane_quit(pane);
    pane = pane_start(WORDS("checkers"));
    ck_assert_contains(pane_wait(pane, "José小明: pick a marble"), "0/15");
    pane_quit(pane);
}
END_TEST

START_TEST(a_game_under_other_rules_is_another_game)
{
    const char *const rules[] = {"", "long-hops"};
    for (int i = 0; i < 4; i++) {
        Pane *pane = pane_start(WORDS("checkers", "--players", "2", "--house", rules[i % 2]));
        pane_wait(pane, i < 2 ? "Moves 0" : "Moves 1");
        pane_keys(pane, "Enter Tab Enter");
        pane_wait(pane, i < 2 ? "Moves 1" : "Moves 2");
        pane_quit(pane);
    }
}
END_TEST

START_TEST(a_lost_game_is_kept_by_each_of_two_copies)
{
    scratch_file(
        SAVE,
        until_test_ends(g_strdup_printf(
            "puzzlegames-save 1\ngame checkers\nstart %s\nmilliseconds 0\ndetail.players "
            "human,medium\n"
            "detail.name.1 Mia\ndetail.record test\nplayed 0\n",
            position_text(
                "fair DA D",
                "D 56 57 58 59 60 61 62 63 64 70 A 120 119 118 117 116 115 114 113 112 102 "))));
    Pane *panes[] = {pane_start(WORDS("checkers")), pane_start(WORDS("checkers"))};
    for (int i = 0; i < 2; i++) {
        pane_keys(panes[i], "Enter Tab Enter");
        ck_assert_contains(pane_wait(panes[i], "Blue wins"), "2nd  ● Mia");
        pane_keys(panes[i], "v");
        pane_wait(panes[i], "Move 0 of 2");
        pane_quit(panes[i]);
    }
    Pane *pane = start_past_games();
    ck_assert_int_eq(count_of(pane_wait(pane, "Mia, Blue (medium)"), "Blue won"), 2);
    pane_quit(pane);
}
END_TEST

START_TEST(a_game_that_goes_on_after_a_win_is_kept_once)
{
    const char *start = position_text("fair DFB D", "D 0 1 2 3 4 5 6 7 8 18 "
                                                    "F 74 84 85 95 96 97 108 109 110 106 "
                                                    "B 56 57 58 59 60 61 62 63 64 70");
    scratch_file(SAVE, until_test_ends(g_strdup_printf(
                           "puzzlegames-save 1\ngame checkers\nstart %s\nmilliseconds 0\n"
                           "detail.players human,human,human\ndetail.record test\nplayed 0\n",
                           start)));
    for (int i = 0; i < 2; i++) {
        Pane *pane = pane_start(WORDS("checkers"));
        pane_keys(pane, "i");
        pane_wait(pane, "Hint: press i again");
        pane_keys(pane, "i");
        pane_wait(pane, i == 0 ? "Red is home" : "Red wins");
        pane_hang_up(pane);
    }
    Pane *pane = start_past_games();
    pane_wait(pane, "Games 1");
    pane_keys(pane, "Enter");
    pane_wait(pane, "Move 0 of 2");
    pane_quit(pane);
}
END_TEST

START_TEST(an_online_game_that_ends_by_forfeit_is_kept_by_both)
{
    TestServer server = test_server_start(WORDS("--turn", "none"));
    const AddressText where = address_text(&server.address);
    Pane *mia =
        pane_start(WORDS("join", where.text, "--room", "a", "--name", "mia", "--players", "2"));
    pane_wait(mia, "1 in the lobby");
    Pane *noor =
        pane_start(WORDS("join", where.text, "--room", "a", "--name", "noor", "--players", "2"));
    pane_wait(mia, "pick a marble");
    pane_keys(mia, "Enter Tab Enter");
    pane_wait(noor, "noor: pick a marble");
    pane_keys(noor, "q x");
    pane_wait_exit(noor);
    pane_wait(mia, "Play again");
    pane_quit(mia);
    test_server_stop(&server);
    Pane *pane = start_past_games();
    ck_assert_int_eq(count_of(pane_wait(pane, "mia, noor; online"), "mia won"), 2);
    pane_keys(pane, "Enter");
    pane_wait(pane, "forfeit");
    pane_keys(pane, "Down Enter");
    ck_assert_contains(pane_wait(pane, "against medium"), "noor");
    pane_quit(pane);
}
END_TEST

START_TEST(the_sample_is_listed_reviewed_and_continued)
{
    scratch_file(GAMES "2-a", content_of(SAMPLE));
    scratch_file(GAMES "1-a", "puzzlegames-checkers-game 1\nstart fair DA\nturn A 3-14\n");
    Pane *pane = start_past_games();
    ck_assert_contains(pane_wait(pane, "小明 won"), "cannot be read");
    pane_keys(pane, "Enter");
    ck_assert_contains(pane_wait(pane, "Press i to go through"), "The lead of 小明");
    pane_keys(pane, "i");
    ck_assert_contains(pane_wait(pane, "Better was"), "×");
    pane_keys(pane, "End Enter");
    pane_wait(pane, "The game is over here");
    pane_keys(pane, "Home Right Right Down Enter");
    ck_assert_contains(pane_wait(pane, "José: pick a marble"), "Moves 3");
    pane_keys(pane, "u");
    pane_wait(pane, "Moves 2");
    pane_quit(pane);
    ck_assert_str_eq(content_of(scratch_path(GAMES "2-a")), content_of(SAMPLE));
    ck_assert_contains(content_of(scratch_path(GAMES "1-a.damaged")), "3-14");
    ck_assert_contains(content_of(scratch_path(SAVE)), "helped yes");
}
END_TEST

/* The review's game has the same players, and either the same first player or another. */
START_TEST(play_from_a_review_leaves_the_unfinished_game_within_reach)
{
    Pane *pane = pane_start(WORDS("checkers", "--players", "2", "--names", "Mia,Noor"));
    pane_keys(pane, "Enter Tab Enter");
    pane_wait(pane, "Moves 1");
    pane_quit(pane);
    const char *game = _i ? "start fair AD\nplayer A human Ann\nplayer D human Bo\n"
                            "turn A 6-14\nturn D 115-102\nturn A 14-26\n"
                          : "start fair DA\nplayer D human Ann\nplayer A human Bo\n"
                            "turn D 115-102\nturn A 6-14\nturn D 102-89\n";
    pane = pane_start(WORDS("checkers", scratch_file("game.txt", game)));
    pane_keys(pane, "End Enter");
    pane_wait(pane, "Your unfinished game is kept. Ctrl+O");
    pane_quit(pane);
    pane = pane_start(WORDS("checkers"));
    pane_wait(pane, "Moves 3");
    pane_keys(pane, "C-o");
    ck_assert_contains(pane_wait(pane, "Moves 1"), "Noor to move");
    wait_for_file(scratch_path(SAVE), "Noor");
    pane_keys(pane, "C-o");
    ck_assert_contains(pane_wait(pane, "Moves 3"), "Bo to move");
    pane_quit(pane);
}
END_TEST

START_TEST(a_file_is_opened_copied_and_exported)
{
    Pane *pane = pane_start(WORDS("checkers", sample_copy()));
    pane_keys(pane, "c");
    ck_assert_str_eq(pane_clipboard(pane), content_of(SAMPLE));
    pane_keys(pane, "e");
    pane_wait(pane, "Export the game");
    pane_keys(pane, "C-u");
    pane_type(pane, scratch_path("out.txt"));
    pane_keys(pane, "Enter");
    wait_for_file(scratch_path("out.txt"), content_of(SAMPLE));
    pane_quit(pane);
}
END_TEST

START_TEST(a_paste_or_a_drop_opens_or_says_why_not)
{
    Pane *pane = start_past_games();
    pane_paste(pane, "start fair DA\nturn A 3-14\n");
    pane_wait(pane, "the paste:2: it is the turn");
    pane_keys(pane, "Enter");
    pane_wait_gone(pane, "the paste:2");
    pane_paste(pane, _i ? sample_copy() : content_of(SAMPLE));
    pane_wait(pane, "Move 0 of 19");
    pane_quit(pane);
}
END_TEST

static void check_refusal(const char *const *words, const char *cause)
{
    const Outcome outcome = run_program(words);
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_contains(outcome.err, cause);
}

START_TEST(the_command_refuses_what_it_cannot_use)
{
    check_refusal(WORDS("checkers", scratch_file("g.txt", "start fair DA\nturn D x")), "g.txt:2: ");
    check_refusal(WORDS("checkers", sample_copy(), "--players", "2"), "its own players");
    check_refusal(WORDS("checkers", sample_copy(), "--kiosk"), "not available to guests");
    check_refusal(WORDS("checkers", "--players", "3", "--house", "fifteen"), "for two players");
    check_refusal(WORDS("checkers", "--names", "a,b"), "more names than people");
    const Outcome piped = run_program_with_input(WORDS("checkers", "-"), "start fair DA\nturn D x");
    ck_assert_contains(piped.err, "-:2: ");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_form_has_the_present_lineup_and_takes_names_and_rules);
    tcase_add_test(tests, a_game_under_other_rules_is_another_game);
    tcase_add_test(tests, a_lost_game_is_kept_by_each_of_two_copies);
    tcase_add_test(tests, a_game_that_goes_on_after_a_win_is_kept_once);
    tcase_add_test(tests, an_online_game_that_ends_by_forfeit_is_kept_by_both);
    tcase_add_test(tests, the_sample_is_listed_reviewed_and_continued);
    tcase_add_loop_test(tests, play_from_a_review_leaves_the_unfinished_game_within_reach, 0, 2);
    tcase_add_test(tests, a_file_is_opened_copied_and_exported);
    tcase_add_loop_test(tests, a_paste_or_a_drop_opens_or_says_why_not, 0, 2);
    tcase_add_test(tests, the_command_refuses_what_it_cannot_use);
}
