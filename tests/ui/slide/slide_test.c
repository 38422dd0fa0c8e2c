#include "support/pane.h"
#include "support/test.h"

#include <glib.h>
#include <signal.h>
#include <stdlib.h>

static Pane *start_on(const char *board)
{
    Pane *pane = pane_start(WORDS("slide", "--board", board));
    pane_wait(pane, "Moves 0");
    return pane;
}

/* The board's rows, without the title, the message and the status. */
static const char *board_text(const char *screen)
{
    char *rows = until_test_ends(g_strdup(strchr(screen, '\n') + 1));
    char *end = rows;
    for (int row = 0; row < 20; row++)
        end = strchr(end, '\n') + 1;
    *end = '\0';
    return rows;
}

START_TEST(letters_win_with_the_blank_anywhere)
{
    static const char *const keys[] = {"Right Up", "d w", "D W", "l k", "L K"};
    Pane *pane = start_on("B_C/ADE/FGH");
    pane_keys(pane, keys[_i]);
    ck_assert_contains(pane_wait(pane, "Solved"), "Moves 2");
    pane_quit(pane);
}
END_TEST

START_TEST(a_win_is_announced_once_and_ends_the_moves)
{
    Pane *pane = start_on("ABC/DE_/GHF");
    pane_keys(pane, "Up");
    pane_wait(pane, "Solved");
    pane_keys(pane, "Escape");
    pane_wait_gone(pane, "Solved");
    pane_keys(pane, "Right u");
    pane_wait(pane, "Moves 0");
    pane_keys(pane, "y");
    ck_assert_ptr_null(strstr(pane_wait(pane, "Moves 1"), "Solved"));
    pane_wait(pane, "Best 1");
    pane_quit(pane);
}
END_TEST

START_TEST(undoing_a_win_and_making_it_again_counts_once)
{
    Pane *pane = start_on("ABC/DE_/GHF");
    pane_keys(pane, "Up u Up u Up");
    pane_quit(pane);
    ck_assert_contains(content_of(scratch_path("state/puzzlegames/records/slide")), " 1 0 1 ");
}
END_TEST

START_TEST(a_long_game_is_not_shuffled_away_unasked)
{
    Pane *pane = start_on("ABC/G_E/HDF");
    for (int i = 0; i < 10; i++)
        pane_keys(pane, "Left Right Left Right");
    pane_keys(pane, "n");
    pane_wait(pane, "Keep playing");
    pane_keys(pane, "Escape u");
    pane_wait(pane, "Moves 39");
    pane_keys(pane, "y n y");
    pane_wait(pane, "Moves 0");
    pane_quit(pane);
}
END_TEST

START_TEST(a_click_slides_a_whole_run_that_one_undo_takes_back)
{
    Pane *pane = start_on("1 2 3 4 5 6 0 7 8");
    const Spot seven = pane_find(pane, " 7           8");
    pane_click(pane, seven.x + 12, seven.y);
    pane_wait(pane, "Solved");
    pane_wait(pane, "Moves 2");
    pane_keys(pane, "u");
    pane_wait(pane, "Moves 0");
    pane_click(pane, seven.x, seven.y);
    pane_wait(pane, "Moves 1");
    pane_quit(pane);
}
END_TEST

START_TEST(a_restart_can_be_undone)
{
    Pane *pane = start_on("ABC/DE_/GHF");
    pane_keys(pane, "Right Down");
    pane_wait(pane, "Moves 2");
    pane_keys(pane, "r");
    pane_wait(pane, "Moves 0");
    pane_keys(pane, "C-z");
    pane_wait(pane, "Moves 2");
    pane_quit(pane);
}
END_TEST

START_TEST(the_game_and_its_undo_outlast_any_end)
{
    Pane *pane = start_on("ABC/DE_/GHF");
    pane_keys(pane, "Right Down");
    pane_wait(pane, "Moves 2");
    if (_i == 0) {
        pane_hang_up(pane);
    } else {
        if (_i == 2)
            wait_for_file(scratch_path("state/puzzlegames/saves/slide"), "played 2");
        kill(pane_pid(pane), _i == 1 ? SIGTERM : SIGKILL);
        pane_wait_exit(pane);
    }
    pane = pane_start(WORDS("slide"));
    pane_wait(pane, "Moves 2");
    pane_keys(pane, "u u Up");
    pane_wait(pane, "Solved");
    pane_quit(pane);
}
END_TEST

START_TEST(a_seed_repeats_its_shuffle)
{
    const char *boards[3];
    for (int i = 0; i < 3; i++) {
        Pane *pane = pane_start(WORDS("slide", "--size", "4x2", "--seed", i == 1 ? "8" : "7"));
        boards[i] = board_text(pane_wait(pane, "Moves 0"));
        pane_quit(pane);
    }
    ck_assert_str_eq(boards[0], boards[2]);
    ck_assert_str_ne(boards[0], boards[1]);
}
END_TEST

START_TEST(the_form_chooses_size_tiles_and_goal)
{
    Pane *pane = pane_start(WORDS("slide"));
    pane_wait(pane, "3x3 letters");
    pane_keys(pane, "c 1 0 Down Left Down Right Down Left Down Right Enter");
    pane_wait(pane, "10x2 numbers, gap anywhere, easy");
    pane_wait(pane, "19");
    pane_quit(pane);
}
END_TEST

static bool is_hinting_or_won(const char *screen, const void *moves)
{
    return strstr(screen, "Solved") || (strstr(screen, "Hint:") && strstr(screen, moves));
}

START_TEST(hints_alone_win_at_par_and_count_as_help)
{
    Pane *pane = start_on("8 6 7 2 5 4 3 0 1");
    pane_wait(pane, "Par 31");
    for (int moves = 0; moves < 31; moves++) {
        pane_keys(pane, "i");
        pane_wait_until(pane, is_hinting_or_won,
                        until_test_ends(g_strdup_printf("Moves %d ", moves)));
        pane_keys(pane, "i");
    }
    ck_assert_contains(pane_wait(pane, "Won with help"), "Par 31: none is shorter");
    pane_quit(pane);
    ck_assert_contains(content_of(scratch_path("state/puzzlegames/records/slide")), " 0 1 31 ");
}
END_TEST

START_TEST(any_key_stops_the_solution)
{
    Pane *pane = pane_start(WORDS("slide", "--size", "10x10", "--seed", "1"));
    pane_keys(pane, "o");
    pane_wait(pane, "Playing the solution");
    pane_wait_gone(pane, "Moves 0");
    pane_keys(pane, "n");
    ck_assert_ptr_null(strstr(pane_wait_gone(pane, "Playing the solution"), "Moves 0"));
    pane_quit(pane);
}
END_TEST

static const char *won_picture(const char *size, const char *board, const char *keys)
{
    Pane *pane = pane_start(WORDS("slide", "--picture", "fox", "--size", size, "--board", board));
    pane_keys(pane, keys);
    if (*keys) {
        pane_wait(pane, "Solved");
        pane_keys(pane, "Escape");
    }
    pane_wait(pane, "This one is won");
    /* tmux also reports cells that were erased, so both screens are given the same past. */
    pane_keys(pane, "C-l ?");
    pane_wait(pane, "Slide the tiles");
    pane_keys(pane, "Escape");
    pane_wait(pane, "This one is won");
    const char *picture = board_text(pane_text_with_colors(pane));
    pane_quit(pane);
    return picture;
}

START_TEST(the_gap_in_a_picture_is_hatched)
{
    Pane *pane = pane_start(WORDS("slide", "--picture", "fox", "--board", "1 2 3 4 5 6 7 0 8"));
    pane_wait(pane, "╱╱╱");
    pane_keys(pane, "Left");
    pane_wait_gone(pane, "╱");
    pane_quit(pane);
}
END_TEST

START_TEST(a_pictures_numbers_stay_switched_on)
{
    Pane *pane = pane_start(WORDS("slide", "--picture", "fox", "--board", "1 2 3 4 5 6 7 0 8"));
    pane_keys(pane, "t");
    pane_wait(pane, "│ 4 ");
    pane_quit(pane);
    pane = pane_start(WORDS("slide"));
    pane_wait(pane, "│ 4 ");
    pane_quit(pane);
}
END_TEST

START_TEST(a_won_picture_is_the_original)
{
    ck_assert_str_eq(won_picture("3x3", "1 2 3 0 4 6 7 5 8", "Left Up Left"),
                     won_picture("3x3", "1 2 3 4 5 6 7 8 0", ""));
}
END_TEST

static bool hint_is_within_par(const char *screen, const void *data)
{
    (void)data;
    const char *hint = strstr(screen, "play it (");
    const char *par = strstr(screen, "Par ~");
    return hint && par &&
           strtol(strchr(hint, '(') + 1, NULL, 10) <= strtol(strchr(par, '~') + 1, NULL, 10);
}

START_TEST(an_early_hint_gives_way_to_the_shorter_plan_of_par)
{
    Pane *pane = pane_start(WORDS("slide", "--size", "10x10", "--seed", "1"));
    pane_keys(pane, "i");
    pane_wait_until(pane, hint_is_within_par, NULL);
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, letters_win_with_the_blank_anywhere, 0, 5);
    tcase_add_test(tests, a_win_is_announced_once_and_ends_the_moves);
    tcase_add_test(tests, a_click_slides_a_whole_run_that_one_undo_takes_back);
    tcase_add_test(tests, undoing_a_win_and_making_it_again_counts_once);
    tcase_add_test(tests, a_long_game_is_not_shuffled_away_unasked);
    tcase_add_test(tests, a_restart_can_be_undone);
    tcase_add_loop_test(tests, the_game_and_its_undo_outlast_any_end, 0, 3);
    tcase_add_test(tests, a_seed_repeats_its_shuffle);
    tcase_add_test(tests, the_form_chooses_size_tiles_and_goal);
    tcase_add_test(tests, hints_alone_win_at_par_and_count_as_help);
    tcase_add_test(tests, any_key_stops_the_solution);
    tcase_add_test(tests, the_gap_in_a_picture_is_hatched);
    tcase_add_test(tests, a_pictures_numbers_stay_switched_on);
    tcase_add_test(tests, a_won_picture_is_the_original);
    tcase_add_test(tests, an_early_hint_gives_way_to_the_shorter_plan_of_par);
}
