#include "support/image_files.h"
#include "support/pane.h"
#include "support/test.h"

#include <glib.h>
#include <unistd.h>

#define TWO_AWAY "1 2 3/4 0 5/7 8 6"
#define RECORDS "state/puzzlegames/records/slide"

static Pane *start_on(const char *board)
{
    Pane *pane = pane_start(WORDS("slide", "--board", board));
    pane_wait(pane, "Moves 0");
    return pane;
}

START_TEST(a_solve_is_timed_kept_and_replayed_with_its_waste)
{
    Pane *pane = start_on(TWO_AWAY);
    pane_keys(pane, "Right Left Left Up");
    ck_assert(
        g_regex_match_simple("4 moves in 0:\\d\\d\\.\\d\\d\\d", pane_wait(pane, "Solved"), 0, 0));
    pane_keys(pane, "Escape");
    pane_wait_gone(pane, "Solved");
    pane_keys(pane, "v");
    ck_assert_contains(pane_wait(pane, "Solves 1"), "3x3, own boards");
    pane_keys(pane, "Enter");
    pane_wait(pane, "Moves 4 of 4");
    pane_wait(pane, "Shortest 2");
    pane_keys(pane, "p");
    ck_assert_contains(pane_wait(pane, "Moves 0 of 4"), "The next move was wasted");
    pane_keys(pane, "Right");
    ck_assert_ptr_null(strstr(pane_wait(pane, "Moves 1 of 4"), "The next move was wasted"));
    pane_keys(pane, "x v");
    ck_assert_str_eq(pane_clipboard(pane), "RL2U");
    pane_quit(pane);
    ck_assert_contains(run_program(WORDS("times", "--json")).out, "\"solution\":\"RLLU\"");
}
END_TEST

static void win_the_seeded_board(Pane *pane)
{
    pane_wait(pane, "Moves 0");
    pane_keys(pane, "Left Up Right Down Left Up Right Down Left Up Right Down Left Up Right Down");
}

START_TEST(the_same_board_again_is_practice)
{
    const char *const *arguments = WORDS("slide", "--size", "2x2", "--numbers", "--seed", "1");
    Pane *pane = pane_start(arguments);
    win_the_seeded_board(pane);
    ck_assert_ptr_null(strstr(pane_wait(pane, "Solved"), "Practice"));
    pane_keys(pane, "r");
    win_the_seeded_board(pane);
    pane_wait(pane, "Practice");
    pane_quit(pane);
    pane = pane_start(arguments);
    pane_keys(pane, "v");
    pane_wait(pane, "Solves 2");
    pane_keys(pane, "Escape");
    win_the_seeded_board(pane);
    pane_wait(pane, "Practice");
    pane_quit(pane);
    ck_assert_contains(content_of(scratch_path(RECORDS)), "uniform 1 0 ");
}
END_TEST

START_TEST(a_solve_left_for_a_new_shuffle_is_the_worst)
{
    Pane *pane = pane_start(WORDS("slide", "--size", "4x4", "--numbers"));
    pane_keys(pane, "n Left Right n v");
    ck_assert_contains(pane_wait(pane, "Solves 1"), "DNF");
    pane_quit(pane);
}
END_TEST

static Pane *start_with_seed(const char *seed, const char *expected)
{
    Pane *pane = pane_start(WORDS("slide", "--size", "2x2", "--numbers", "--seed", seed));
    pane_wait(pane, expected);
    return pane;
}

static void leave_after_a_move(void)
{
    Pane *pane = start_with_seed("1", "Moves 0");
    pane_keys(pane, "Left Up");
    pane_wait_gone(pane, "Moves 0");
    pane_quit(pane);
}

static void assert_times(const char *pattern)
{
    const char *times = run_program(WORDS("times")).out;
    ck_assert_msg(g_regex_match_simple(pattern, times, 0, 0), "%s", times);
}

START_TEST(a_solve_left_for_another_seed_is_logged_once_and_then_is_practice)
{
    leave_after_a_move();
    pane_quit(start_with_seed("2", "Moves 0"));
    pane_quit(start_with_seed("2", "Moves 0"));
    assert_times("^date.*\n.* left\n\n");
    Pane *pane = start_with_seed("1", "Moves");
    pane_keys(pane, "Left Up Right Down Left Up Right Down Left Up Right Down Left Up Right Down");
    pane_wait(pane, "Practice");
    pane_quit(pane);
    assert_times("^date.*\n.* left\n.* again\n\n");
}
END_TEST

START_TEST(a_solve_left_for_a_new_game_in_the_menu_is_the_worst)
{
    leave_after_a_move();
    Pane *pane = pane_start(WORDS("--ascii"));
    pane_click_text(pane, "New game");
    pane_wait(pane, "New sliding puzzle");
    pane_keys(pane, "Enter");
    pane_wait(pane, "Moves 0");
    pane_keys(pane, "v");
    ck_assert_contains(pane_wait(pane, "Solves 1"), "DNF");
    pane_quit(pane);
}
END_TEST

START_TEST(a_restart_does_not_hide_that_a_solve_had_help)
{
    Pane *pane = start_on(TWO_AWAY);
    pane_paste(pane, "R");
    pane_wait(pane, "Moves 1");
    pane_keys(pane, "r Left Up");
    pane_wait(pane, "Solved");
    pane_quit(pane);
    assert_times("^date.*\n.* left\n.* again\n\n");
}
END_TEST

START_TEST(a_pasted_board_asks_before_it_replaces_a_long_game)
{
    Pane *pane = start_on("_BA/CED/FGH");
    for (int i = 0; i < 10; i++)
        pane_keys(pane, "S-Left S-Right");
    pane_wait(pane, "Moves 40");
    pane_paste(pane, TWO_AWAY);
    pane_wait(pane, "A new game?");
    pane_keys(pane, "n");
    ck_assert_contains(pane_wait_gone(pane, "A new game?"), "Moves 40");
    pane_paste(pane, "Puzzle one\n1 2 3\n4 x 5\n7 8 6\n");
    pane_wait(pane, "A new game?");
    pane_keys(pane, "y");
    pane_wait(pane, "3x3 numbers");
    pane_quit(pane);
}
END_TEST

START_TEST(the_daily_puzzle_is_not_replaced_by_a_paste)
{
    Pane *pane = pane_start(WORDS("--ascii"));
    pane_keys(pane, "Up Up Up Enter Enter");
    pane_wait(pane, "Moves 0");
    pane_paste(pane, _i ? TWO_AWAY : scratch_file("photo.jpg", ""));
    pane_wait(pane, "The daily puzzle keeps its board");
    pane_quit(pane);
}
END_TEST

START_TEST(a_dropped_photo_goes_on_the_tiles)
{
    Pane *pane = start_on("_BA/CED/FGH");
    pane_paste(pane, scratch_file("notes.jpg", "no photo"));
    pane_wait(pane, "That picture cannot be used");
    pane_keys(pane, "Escape");
    pane_wait_gone(pane, "That picture cannot be used");
    pane_paste(pane, card_as_jpeg("my card.jpg", (JpegKind){.width = 96, .height = 64}));
    pane_wait(pane, "3x3 picture");
    pane_quit(pane);
}
END_TEST

START_TEST(a_large_photo_is_read_behind_a_screen)
{
    const char *photo = card_as_jpeg("card.jpg", (JpegKind){.width = 96, .height = 64});
    const char *junk = scratch_file("junk.jpg", "");
    ck_assert(truncate(photo, 1 << 20) == 0 && truncate(junk, 1 << 20) == 0);
    Pane *pane = pane_start(WORDS("slide", "--size", "4", "--picture", photo));
    pane_wait(pane, "4x4 picture");
    pane_quit(pane);
    const Outcome outcome = pane_wait_exit(pane_start(WORDS("slide", "--picture", junk)));
    ck_assert_int_eq(outcome.status, 2);
}
END_TEST

START_TEST(a_board_and_moves_can_be_pasted)
{
    Pane *pane = start_on("ABC/DE_/GHF");
    pane_paste(pane, "1 2 3\n0 4 5\n7 8 6\n");
    pane_wait(pane, "3x3 numbers");
    pane_paste(pane, "L3");
    pane_wait(pane, "move 3, L, has no tile to slide");
    pane_paste(pane, "2 1 3/4 5 6/7 8 0");
    pane_wait(pane, "cannot be solved");
    pane_keys(pane, "x b");
    ck_assert_str_eq(pane_clipboard(pane), "1 2 3/0 4 5/7 8 6");
    pane_paste(pane, "L2U");
    ck_assert_contains(pane_wait(pane, "3 moves in"), "Won with help");
    pane_quit(pane);
}
END_TEST

START_TEST(tiles_follow_a_drag_and_take_the_colours_of_their_rows)
{
    Pane *pane = start_on("_BA/CED/FGH");
    const char *plain = pane_text_with_colors(pane);
    pane_keys(pane, "g Right Down Right Escape");
    pane_wait_gone(pane, "Colours and mouse");
    wait_for_file(scratch_path("config/puzzlegames/settings"), "slide.mouse drag");
    ck_assert_str_ne(pane_text_with_colors(pane), plain);
    const Spot b = pane_find(pane, "B ");
    const Spot e = pane_find(pane, "E ");
    pane_drag(pane, (Spot[]){b, e}, 2);
    pane_wait(pane, "Moves 2");
    pane_quit(pane);
}
END_TEST

START_TEST(shift_slides_a_whole_line)
{
    Pane *pane = start_on("_BA/CED/FGH");
    pane_keys(pane, "S-Left S-Up");
    pane_wait(pane, "Moves 4");
    pane_keys(pane, "u");
    pane_wait(pane, "Moves 2");
    pane_quit(pane);
}
END_TEST

static void hover_at(Pane *pane, Spot spot)
{
    pane_type(pane, until_test_ends(g_strdup_printf("\033[<35;%d;%dM", spot.x + 1, spot.y + 1)));
}

START_TEST(hovering_takes_hold_at_the_gap)
{
    scratch_file("config/puzzlegames/settings", "puzzlegames-settings 1\nslide.mouse hover\n");
    Pane *pane = pane_start(WORDS("slide", "--size", "3", "--board", "_BA/CED/FGH", "--ascii"));
    const Spot c = pane_find(pane, "C           E");
    const Spot b = pane_find(pane, "B           A");
    ck_assert_str_eq(pane_query(pane, "#{mouse_all_flag}"), "1");
    hover_at(pane, b);
    hover_at(pane, (Spot){c.x, b.y});
    hover_at(pane, c);
    hover_at(pane, (Spot){b.x, c.y});
    pane_keys(pane, "x v");
    ck_assert_str_eq(pane_clipboard(pane), "UL");
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_solve_is_timed_kept_and_replayed_with_its_waste);
    tcase_add_test(tests, the_same_board_again_is_practice);
    tcase_add_test(tests, a_solve_left_for_a_new_shuffle_is_the_worst);
    tcase_add_test(tests, a_solve_left_for_another_seed_is_logged_once_and_then_is_practice);
    tcase_add_test(tests, a_solve_left_for_a_new_game_in_the_menu_is_the_worst);
    tcase_add_test(tests, a_restart_does_not_hide_that_a_solve_had_help);
    tcase_add_test(tests, a_pasted_board_asks_before_it_replaces_a_long_game);
    tcase_add_test(tests, a_dropped_photo_goes_on_the_tiles);
    tcase_add_test(tests, a_large_photo_is_read_behind_a_screen);
    tcase_add_loop_test(tests, the_daily_puzzle_is_not_replaced_by_a_paste, 0, 2);
    tcase_add_test(tests, shift_slides_a_whole_line);
    tcase_add_test(tests, hovering_takes_hold_at_the_gap);
    tcase_add_test(tests, a_board_and_moves_can_be_pasted);
    tcase_add_test(tests, tiles_follow_a_drag_and_take_the_colours_of_their_rows);
}
