#include "support/pane.h"
#include "support/test.h"

#include <glib.h>

/* Seven rows, so that each square is 4 by 2 cells in a window of 80 by 24. */
#define ROOM "#########\n#       #\n# @$    #\n#       #\n#  $  . #\n#     . #\n#########\n"
#define HALL "########\n#      #\n#@ $ . #\n#      #\n########\n"

static Pane *play(const char *levels)
{
    return pane_start(WORDS("sokoban", scratch_file("levels.sok", levels)));
}

static const char *moves_so_far(Pane *pane)
{
    pane_keys(pane, "x f");
    return pane_clipboard(pane);
}

START_TEST(two_ideas_are_tried_and_each_is_returned_to)
{
    Pane *pane = play(ROOM);
    pane_keys(pane, "Right Right Right Home Right Down");
    pane_wait(pane, "Moves 2");
    pane_keys(pane, "Up u +");
    pane_type(pane, "Second idea\r");
    pane_wait(pane, "Kept the snapshot");
    pane_quit(pane);

    pane = pane_start(WORDS("sokoban"));
    pane_keys(pane, "f Right");
    const char *list = pane_wait(pane, "It parts from the line on the board after move 1.");
    ck_assert_contains(list, "Second idea");
    ck_assert_contains(list, " 3/3 ");
    pane_keys(pane, "Enter");
    ck_assert_str_eq(moves_so_far(pane), "RRR");
    pane_keys(pane, "f Enter");
    pane_wait(pane, "Moves 2");
    pane_keys(pane, "y");
    ck_assert_contains(pane_wait(pane, "Moves 3"), "Pushes 1");
    pane_quit(pane);
}
END_TEST

START_TEST(snapshots_are_renamed_and_deleted)
{
    Pane *pane = play(ROOM);
    pane_keys(pane, "Right f");
    pane_wait(pane, "no snapshots");
    pane_keys(pane, "+ Enter");
    pane_wait(pane, "Move 1");
    pane_keys(pane, "r C-u");
    pane_type(pane, "100%s\r");
    pane_wait_gone(pane, "Move 1");
    pane_keys(pane, "x");
    pane_wait(pane, "no snapshots");
    pane_keys(pane, "u");
    pane_wait(pane, "100%s");
    pane_quit(pane);
}
END_TEST

START_TEST(move_150_of_300_is_gone_to_and_continued_from)
{
    Pane *pane = play(ROOM);
    pane_paste(pane, "150(lr)");
    pane_wait(pane, "Moves 300");
    pane_keys(pane, "t");
    const Spot knob = {77, 20};
    pane_wait(pane, "Moves 300 of 300");
    pane_drag(pane, (const Spot[]){knob, {40, 12}, {27, 20}}, 3);
    pane_wait(pane, "Moves 100 of 300");
    pane_type(pane, "301\r");
    pane_wait(pane, "The moves go from 0 to 300.");
    pane_keys(pane, "C-u 1 5 0 Enter");
    pane_wait(pane, "Moves 150 of 300");
    pane_keys(pane, "Enter Left");
    pane_wait(pane, "Moves 151");
    pane_keys(pane, "End");
    pane_wait(pane, "Moves 300");
    pane_keys(pane, "t 1 5 0 Enter Enter Up End");
    pane_wait(pane, "Moves 151");
    pane_keys(pane, "f Enter");
    pane_wait(pane, "Time");
    pane_wait(pane, "Moves 300");
    pane_quit(pane);
}
END_TEST

START_TEST(the_history_is_crossed_by_push_and_by_box)
{
    Pane *pane = play(ROOM);
    pane_paste(pane, "RRlldrDu");
    pane_wait(pane, "Moves 8");
    pane_type(pane, "[[");
    pane_wait(pane, "Moves 2");
    pane_type(pane, ",");
    pane_wait(pane, "Moves 1");
    pane_type(pane, "t]]");
    pane_wait(pane, "Moves 7 of 8");
    pane_keys(pane, "Escape");
    pane_wait_gone(pane, "of 8");
    pane_wait(pane, "Moves 1");
    pane_quit(pane);
}
END_TEST

START_TEST(a_win_in_reverse_is_a_solution_that_verifies)
{
    Pane *pane = play(HALL);
    pane_keys(pane, "- Right Right Right Right Left Left Left");
    ck_assert_ptr_null(strstr(pane_wait(pane, "Solved"), "with help"));
    pane_keys(pane, "Escape");
    pane_wait_gone(pane, "Play again");
    pane_keys(pane, "x v");
    const Outcome verdict = run_program(
        WORDS("verify", scratch_path("levels.sok"), "--level", "1", pane_clipboard(pane)));
    ck_assert_int_eq(verdict.status, 0);
    pane_keys(pane, "-");
    pane_wait(pane, "This is the start");
    pane_quit(pane);
}
END_TEST

START_TEST(reverse_play_meets_a_snapshot_and_is_resumed)
{
    Pane *pane = play(HALL);
    pane_keys(pane, "Up Down Right Right + Enter r - Right Right Right Space Left Right");
    pane_wait(pane, "without pulling");
    pane_quit(pane);
    pane = pane_start(WORDS("sokoban"));
    pane_keys(pane, "- Left x");
    ck_assert_str_eq(pane_clipboard(pane), "[]rrrlrL");
    pane_keys(pane, "Enter");
    pane_wait(pane, "5 moves in");
    pane_quit(pane);
}
END_TEST

START_TEST(a_reverse_list_is_pasted)
{
    Pane *pane = play(HALL);
    pane_paste(pane, "[rr]L");
    pane_wait(pane, "move 1 is illegal: 'L' has no box to pull");
    pane_paste(pane, "[3r]L*L");
    pane_wait(pane, "Pulls 1");
    pane_keys(pane, "y Enter");
    pane_wait(pane, "Won with help");
    pane_quit(pane);
}
END_TEST

START_TEST(a_replay_is_continued_and_a_shortcut_is_taken)
{
    Pane *pane = play(HALL);
    pane_keys(pane, "Up Down Right Right Right");
    pane_wait(pane, "Solved");
    pane_keys(pane, "r v v");
    pane_wait(pane, "The end.");
    pane_keys(pane, "Left Left c");
    pane_wait(pane, "Boxes 0/1");
    ck_assert_str_eq(moves_so_far(pane), "udr");
    pane_keys(pane, "Home Right Right");
    pane_wait(pane, "in 3 moves instead of 5");
    pane_keys(pane, "=");
    ck_assert_contains(pane_wait(pane, "3 moves in"), "New best");
    pane_quit(pane);
}
END_TEST

/* The second time it is resumed, without its file having been read. */
START_TEST(a_shortcut_to_the_solution_in_the_file_counts_as_help)
{
    Pane *pane = play(HALL "\nSolution\nudrRR\n");
    pane_keys(pane, "Right Right");
    pane_wait(pane, "in 3 moves instead of 5. = takes it, with help.");
    pane_quit(pane);
    pane = pane_start(WORDS("sokoban"));
    pane_wait(pane, "in 3 moves instead of 5");
    pane_keys(pane, "=");
    pane_wait(pane, "Won with help");
    pane_quit(pane);
}
END_TEST

START_TEST(a_restart_clears_help_until_it_is_undone)
{
    Pane *pane = play(HALL);
    pane_paste(pane, "rR");
    pane_wait(pane, "Moves 2");
    pane_keys(pane, "r u Right");
    pane_wait(pane, "Won with help");
    pane_keys(pane, "u r Right Right Right");
    pane_wait(pane, "✓  levels.sok");
    pane_quit(pane);
}
END_TEST

static const struct {
    const char *view;
    const char *keys;
} views[] = {
    {"z t", "Down Left"},      {"z m", "Left Down"},
    {"z t z m", "Down Right"}, {"z m z t z t z t", "Down Right"},
    {"z t z t", "Left Up"},    {"z t z m z o", "Right Down"},
};

START_TEST(keys_follow_the_view_which_is_remembered)
{
    Pane *pane = play(ROOM);
    pane_keys(pane, views[_i].view);
    pane_keys(pane, "f");
    pane_wait(pane, "no snapshots");
    pane_quit(pane);
    pane = play(ROOM);
    pane_keys(pane, views[_i].keys);
    ck_assert_str_eq(moves_so_far(pane), "Rd");
    pane_quit(pane);
}
END_TEST

START_TEST(a_turned_board_is_drawn_and_clicked_with_its_dead_squares)
{
    const char *level = scratch_file("levels.sok", "######\n#@$ .#\n#    #\n######\n");
    Pane *pane = pane_start_with(
        &(PaneSetup){40, 13, NULL, WORDS(program_path(), "sokoban", level, "--ascii")});
    pane_keys(pane, "z t z x");
    pane_wait(pane, "##x @@##");
    const Spot goal = pane_find(pane, "()");
    pane_click(pane, goal.x - 2, goal.y);
    ck_assert_contains(pane_wait(pane, "##@@()##"), "Moves 4");
    pane_quit(pane);
}
END_TEST

START_TEST(a_level_of_eleven_rows_folds_the_lines_round_it)
{
    Pane *pane = pane_start(WORDS("sokoban", "xsokoban", "--level", "1", "--ascii"));
    pane_keys(pane, "Up");
    ck_assert_contains(pane_wait(pane, "Moves 1"), "_@@_");
    ck_assert_int_eq(pane_find(pane, "Moves 1").y, 0);
    pane_resize(pane, 80, 26);
    pane_wait_gone(pane, "Boxes 0/6  Time");
    ck_assert_int_eq(pane_find(pane, "Moves 1").y, 24);
    pane_quit(pane);
}
END_TEST

START_TEST(comments_are_read_and_the_browser_marks_work_in_progress)
{
    Pane *pane = play(ROOM "Comment:\nFirst line\nSecond line\nComment-End:\n\n" HALL);
    pane_wait(pane, "Press ; for the comments.");
    pane_type(pane, "d;");
    ck_assert_contains(pane_wait(pane, "Second line"), "First line");
    pane_type(pane, ";nb");
    ck_assert_int_eq(count_of(pane_wait(pane, "▸ in progress"), "▸"), 1);
    pane_type(pane, ";");
    pane_wait(pane, "no comments");
    pane_type(pane, "a;");
    pane_wait(pane, "Second line");
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, two_ideas_are_tried_and_each_is_returned_to);
    tcase_add_test(tests, snapshots_are_renamed_and_deleted);
    tcase_add_test(tests, move_150_of_300_is_gone_to_and_continued_from);
    tcase_add_test(tests, the_history_is_crossed_by_push_and_by_box);
    tcase_add_test(tests, a_win_in_reverse_is_a_solution_that_verifies);
    tcase_add_test(tests, reverse_play_meets_a_snapshot_and_is_resumed);
    tcase_add_test(tests, a_reverse_list_is_pasted);
    tcase_add_test(tests, a_replay_is_continued_and_a_shortcut_is_taken);
    tcase_add_test(tests, a_shortcut_to_the_solution_in_the_file_counts_as_help);
    tcase_add_test(tests, a_restart_clears_help_until_it_is_undone);
    tcase_add_loop_test(tests, keys_follow_the_view_which_is_remembered, 0, G_N_ELEMENTS(views));
    tcase_add_test(tests, a_turned_board_is_drawn_and_clicked_with_its_dead_squares);
    tcase_add_test(tests, a_level_of_eleven_rows_folds_the_lines_round_it);
    tcase_add_test(tests, comments_are_read_and_the_browser_marks_work_in_progress);
}
