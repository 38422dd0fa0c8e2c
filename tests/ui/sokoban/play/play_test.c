#include "base/memory.h"
#include "sokoban/formats/move_list.h"
#include "support/pane.h"
#include "support/test.h"

#include <ctype.h>
#include <fcntl.h>
#include <glib.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define CAVEPACKER_MAPS "/usr/share/games/cavepacker/maps"

/* Seven rows, so that each square is 4 by 2 cells in a window of 80 by 24. */
#define ROOM "#########\n#       #\n# @$    #\n#       #\n#  $  . #\n#     . #\n#########\n"
#define CORRIDOR "######\n#@ $.#\n######\n"

static Spot square(int x, int y)
{
    return (Spot){22 + 4 * x + 1, 4 + 2 * y};
}

static void click(Pane *pane, int x, int y)
{
    pane_click(pane, square(x, y).x, square(x, y).y);
}

static Pane *play(const char *levels)
{
    return pane_start(WORDS("sokoban", scratch_file("levels.sok", levels)));
}

static void wait_for_count(Pane *pane, const char *label, size_t count)
{
    pane_wait(pane, until_test_ends(g_strdup_printf("%s %zu", label, count)));
}

static const char *const public_levels[] = {"microban01_0001", "microban02_0010", "gri0001",
                                            "sasquatch01_0001", "xsokoban0001"};

START_TEST(a_public_level_is_won_by_keys)
{
    ck_assert_msg(g_file_test(CAVEPACKER_MAPS, G_FILE_TEST_IS_DIR), "install cavepacker-data");
    const char *stem = until_test_ends(g_strdup_printf(CAVEPACKER_MAPS "/%s", public_levels[_i]));
    MoveList list;
    ck_assert(move_list_read(content_of(until_test_ends(g_strdup_printf("%s.sol", stem))), NULL,
                             &list, NULL));
    for (char *step = list.steps; *step; step++)
        *step = "awds"[strchr("lurd", tolower(*step)) - "lurd"];
    Pane *pane = pane_start(WORDS("sokoban", until_test_ends(g_strdup_printf("%s.sok", stem))));
    pane_type(pane, list.steps);
    pane_wait(pane, "Solved");
    wait_for_count(pane, "Moves", list.played);
    free(list.steps);
    pane_quit(pane);
}
END_TEST

START_TEST(a_newcomer_wins_the_first_level_and_goes_on)
{
    Pane *pane = pane_start(WORDS("sokoban"));
    pane_wait(pane, "First steps 1/12: First push");
    pane_keys(pane, "Right l D Right");
    pane_wait(pane, "Solved");
    pane_wait(pane, "Boxes 1/1");
    pane_keys(pane, "Enter");
    pane_wait(pane, "2/12");
    pane_keys(pane, "p");
    ck_assert_contains(pane_wait(pane, "✓  First steps 1"), "Best 4");
    pane_quit(pane);
}
END_TEST

START_TEST(the_mouse_alone_wins)
{
    Pane *pane = play(ROOM);
    click(pane, 1, 5);
    pane_wait(pane, "Moves 4");
    click(pane, 3, 4);
    pane_wait(pane, "Click a marked square");
    click(pane, 6, 5);
    pane_wait(pane, "Boxes 1/2");
    pane_drag(pane, (const Spot[]){square(3, 2), square(5, 3), square(6, 4)}, 3);
    pane_wait(pane, "Solved");
    pane_wait(pane, "Pushes 9");
    pane_click_text(pane, "Play again");
    pane_wait(pane, "Moves 0");
    pane_quit(pane);
}
END_TEST

START_TEST(a_drag_leads_the_player_and_is_undone_at_once)
{
    Pane *pane = play(ROOM);
    pane_keys(pane, "Left");
    pane_drag(pane, (const Spot[]){square(1, 2), square(2, 2), square(3, 2), square(3, 1)}, 4);
    ck_assert_contains(pane_wait(pane, "Moves 4"), "Pushes 1");
    pane_keys(pane, "u");
    ck_assert_contains(pane_wait(pane, "Moves 1"), "Pushes 0");
    pane_quit(pane);
}
END_TEST

START_TEST(routes_work_by_keyboard)
{
    Pane *pane = play(ROOM);
    pane_keys(pane, "Enter Down Down Down Enter");
    pane_wait(pane, "Moves 3");
    pane_keys(pane, "Enter Left Left Enter");
    pane_wait(pane, "There is no way there");
    pane_keys(pane, "Escape");
    pane_wait_gone(pane, "There is no way there");
    pane_keys(pane, "Tab Enter Tab Tab Enter");
    pane_wait(pane, "Pushes 6");
    pane_keys(pane, "u");
    pane_wait(pane, "Moves 3");
    pane_quit(pane);
}
END_TEST

START_TEST(a_hang_up_keeps_the_game_and_its_undo)
{
    Pane *pane = play(CORRIDOR "\n" ROOM);
    pane_keys(pane, "n Right Right");
    pane_wait(pane, "Pushes 2");
    pane_hang_up(pane);
    pane = pane_start(WORDS("sokoban"));
    ck_assert_contains(pane_wait(pane, "Pushes 2"), "2/2");
    pane_keys(pane, "u");
    pane_wait(pane, "Pushes 1");
    pane_keys(pane, "p");
    pane_wait(pane, "levels.sok 1/2");
    pane_keys(pane, "n y");
    pane_wait(pane, "Pushes 2");
    pane_quit(pane);
}
END_TEST

START_TEST(a_game_outlives_its_file_and_follows_its_level)
{
    Pane *pane = play(ROOM);
    pane_keys(pane, "Right");
    pane_wait(pane, "Pushes 1");
    pane_quit(pane);
    unlink(scratch_path("levels.sok"));
    pane = pane_start(WORDS("sokoban"));
    pane_keys(pane, "n");
    ck_assert_contains(pane_wait(pane, "No such file"), "Pushes 1");
    pane_quit(pane);
    pane =
        pane_start(WORDS("sokoban", scratch_file("moved.xsb", CORRIDOR "\n" ROOM), "--level", "2"));
    pane_wait(pane, "Pushes 1");
    pane_quit(pane);
}
END_TEST

/* A silent pipe takes the file's place, so reading lasts until the pipe is closed. */
START_TEST(a_slow_level_file_leaves_the_keys_alive)
{
    Pane *pane = play(ROOM);
    pane_keys(pane, "Right");
    pane_wait(pane, "Pushes 1");
    pane_quit(pane);
    unlink(scratch_path("levels.sok"));
    ck_assert_int_eq(mkfifo(scratch_path("levels.sok"), S_IRWXU), 0);
    const int pipe = open(scratch_path("levels.sok"), O_RDWR | O_CLOEXEC);
    pane = pane_start(WORDS("sokoban"));
    pane_keys(pane, "n");
    pane_wait(pane, "Reading the levels");
    pane_keys(pane, "Right");
    ck_assert_ptr_null(strstr(pane_wait(pane, "Pushes 2"), "Reading"));
    close(pipe);
    pane_quit(pane);
}
END_TEST

START_TEST(a_bad_level_is_passed_over_with_its_reason)
{
    Pane *pane = play(CORRIDOR "\n#####\n#@$.\n#####\n\n" ROOM);
    pane_keys(pane, "n");
    ck_assert_contains(pane_wait(pane, "3/3"), "Level 2 cannot be played: the wall is open");
    pane_quit(pane);
    const char *const numbers[][2] = {{"2", "the wall is open"}, {"4", "levels.sok"}};
    for (int i = 0; i < 2; i++) {
        const Outcome outcome =
            run_program(WORDS("sokoban", scratch_path("levels.sok"), "--level", numbers[i][0]));
        ck_assert_int_eq(outcome.status, 2);
        ck_assert_contains(outcome.err, numbers[i][1]);
    }
}
END_TEST

START_TEST(a_stuck_box_brings_a_warning_that_can_be_switched_off)
{
    Pane *pane = play(ROOM);
    pane_keys(pane, "Down Right Up");
    pane_wait(pane, "Stuck");
    pane_keys(pane, "u");
    pane_wait_gone(pane, "Stuck");
    pane_keys(pane, "! y");
    ck_assert_ptr_null(strstr(pane_wait(pane, "Pushes 1"), "Stuck"));
    pane_quit(pane);
}
END_TEST

START_TEST(hints_alone_win)
{
    Pane *pane = play(ROOM);
    for (size_t pushes = 1; !strstr(pane_text(pane), "Boxes 2/2"); pushes++) {
        pane_keys(pane, "i");
        pane_wait(pane, "Hint:");
        pane_keys(pane, "i");
        wait_for_count(pane, "Pushes", pushes);
    }
    pane_wait(pane, "Won with help");
    pane_wait(pane, "✓ with help");
    pane_quit(pane);
}
END_TEST

START_TEST(a_hint_is_shown_though_a_box_was_chosen)
{
    Pane *pane = play("30#|#@$25-.#|30#\n");
    pane_keys(pane, "Tab Enter i");
    pane_wait(pane, "[]→→");
    pane_quit(pane);
}
END_TEST

START_TEST(the_solution_can_be_watched)
{
    Pane *pane = play(CORRIDOR);
    pane_keys(pane, "o");
    pane_wait(pane, "Won with help");
    pane_quit(pane);
}
END_TEST

/* The second push shuts the player off from the side to push back from. No warning sees that. */
START_TEST(a_lost_position_is_told_and_left)
{
    Pane *pane = play("#######\n#     ####\n#.@$     #\n#     ####\n#######\n");
    pane_keys(pane, "Right Right Left Left i");
    pane_wait(pane, "This position cannot be");
    pane_keys(pane, "Enter");
    ck_assert_contains(pane_wait(pane, "Undid 3 moves. It can be won from here."), "Pushes 1");
    pane_keys(pane, "Up Right Right Down Left Left Left");
    pane_wait(pane, "Solved");
    pane_quit(pane);
}
END_TEST

START_TEST(a_level_that_is_lost_from_the_start_can_be_walked_in)
{
    Pane *pane = play("#####\n#$ .#\n# @ #\n#####\n");
    pane_keys(pane, "Right i");
    ck_assert_contains(pane_wait(pane, "even from its start"), "Moves 1");
    pane_quit(pane);
}
END_TEST

/* Hundreds of boxes, which must all pass one door to be packed tightly in the next room. */
static const char *vast_level(void)
{
    enum { WIDTH = 80, HEIGHT = 45, DOOR = 50 };
    Text rows = {0};
    int boxes = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const bool wall = x == 0 || y == 0 || x == WIDTH - 1 || y == HEIGHT - 1 ||
                              (x == DOOR && y != HEIGHT / 2);
            const bool box = !wall && x < DOOR - 1 && x % 2 == 0 && y % 2 == 0;
            const bool goal = !wall && x > DOOR + 2 && boxes > 0;
            boxes += box - goal;
            text_add(&rows, wall ? "#" : box ? "$" : goal ? "." : x == 1 && y == 1 ? "@" : " ");
        }
        text_add_char(&rows, '\n');
    }
    return until_test_ends(text_take(&rows));
}

START_TEST(a_long_search_leaves_the_keys_alive_and_is_cancelled)
{
    Pane *pane = play(vast_level());
    pane_keys(pane, "i");
    pane_wait(pane, "Searching");
    pane_keys(pane, "Escape");
    pane_wait(pane, "Search cancelled");
    pane_keys(pane, "i");
    pane_wait(pane, "Searching");
    pane_keys(pane, "Right");
    pane_wait(pane, "Moves 1");
    pane_wait_gone(pane, "Searching");
    pane_quit(pane);
}
END_TEST

START_TEST(a_big_level_scrolls_with_the_player)
{
    Pane *pane = play(vast_level());
    ck_assert_ptr_null(strstr(pane_wait(pane, "↓↓"), "↑↑"));
    pane_type(pane, "ssssssssssssssssssssssssssssssssssssssssss");
    const char *screen = pane_wait(pane, "Moves 42");
    ck_assert(strstr(screen, "↑↑") && strstr(screen, "▟▙") && !strstr(screen, "↓↓"));
    pane_resize(pane, 170, 50);
    pane_wait_gone(pane, "↑↑");
    pane_quit(pane);
}
END_TEST

START_TEST(the_mouse_pushes_a_box_to_a_goal_that_was_out_of_view)
{
    Pane *pane = play("50#|#@$45-.#|50#\n");
    pane_click_text(pane, "[]");
    pane_wait(pane, "Click a marked square");
    pane_click_text(pane, "→→");
    const Spot edge = pane_find(pane, "←←");
    pane_click(pane, 76, edge.y);
    ck_assert_contains(pane_wait(pane, "Solved"), "Pushes 46");
    pane_quit(pane);
}
END_TEST

START_TEST(a_solution_is_shortened_replayed_and_copied)
{
    Pane *pane = play(CORRIDOR);
    pane_keys(pane, "Right Left Right Right");
    pane_wait(pane, "Solved");
    pane_keys(pane, "v");
    pane_wait(pane, "4 moves, 1 push");
    pane_keys(pane, "z");
    pane_wait(pane, "no solution has fewer moves");
    pane_keys(pane, "Escape");
    pane_wait(pane, "Shortened to 2/1");
    pane_keys(pane, "v v");
    pane_wait(pane, "4/1, your own");
    pane_keys(pane, "Enter");
    ck_assert_contains(pane_wait(pane, "The end."), "Moves 2 of 2");
    pane_keys(pane, "Left");
    ck_assert_contains(pane_wait(pane, "Paused."), "Moves 1 of 2");
    pane_keys(pane, "Up Space");
    ck_assert_contains(pane_wait(pane, "The end."), "Speed 16");
    pane_keys(pane, "Escape");
    pane_wait(pane, "Moves 4");
    pane_keys(pane, "x v");
    ck_assert_str_eq(pane_clipboard(pane), "rR");
    pane_quit(pane);
}
END_TEST

START_TEST(pasted_levels_and_moves_are_played)
{
    Pane *pane = play(ROOM);
    pane_paste(pane, "; note\n######\n#@-$.#\n######\nAuthor: x\n");
    pane_wait(pane, "Pasted 1/1: note");
    pane_paste(pane, "U");
    pane_wait(pane, "move 1 is illegal");
    pane_paste(pane, "#####\n#-$.#\n#####\n");
    pane_wait(pane, "no player");
    pane_paste(pane, "r");
    ck_assert_ptr_null(strstr(pane_wait(pane, "Moves 1"), "✓"));
    pane_keys(pane, "x x");
    ck_assert_contains(pane_clipboard(pane), CORRIDOR);
    pane_paste(pane, "Solution\n2r\n");
    ck_assert_contains(pane_wait(pane, "Won with help"), "Moves 2");
    pane_quit(pane);
}
END_TEST

START_TEST(pasted_moves_can_be_stepped_through)
{
    Pane *pane = play(ROOM);
    pane_paste(pane, "rrrurdl");
    pane_wait(pane, "Moves 7");
    pane_keys(pane, "u u");
    pane_wait(pane, "Moves 3");
    pane_keys(pane, "Home y");
    pane_wait(pane, "Moves 1");
    pane_keys(pane, "End");
    pane_wait(pane, "Moves 7");
    pane_quit(pane);
}
END_TEST

START_TEST(a_pasted_saved_game_keeps_its_redo_part)
{
    Pane *pane = play(CORRIDOR);
    pane_paste(pane, "rlr*U");
    pane_wait(pane, "move 4 is illegal");
    pane_paste(pane, "SaveGame\nrlr*lrR");
    pane_wait(pane, "Moves 3");
    pane_keys(pane, "End");
    pane_wait(pane, "Moves 6");
    pane_quit(pane);
}
END_TEST

START_TEST(solutions_are_imported_and_exported)
{
    const char *others = scratch_file("others.sok", CORRIDOR "\nSolution 1/1\nrlrr\n\nGood\nrU\n");
    const char *exported = scratch_file("exported.sok", "old");
    Pane *pane = play(CORRIDOR "\n" ROOM);
    pane_keys(pane, "v i f");
    pane_wait_gone(pane, "From a file");
    pane_paste(pane, others);
    pane_keys(pane, "Enter");
    pane_wait(pane, "Whose work is this?");
    pane_keys(pane, "s");
    ck_assert_contains(pane_wait(pane, "Left out: 1"), "Imported solutions: 1");
    pane_keys(pane, "Enter");
    pane_wait(pane, "✓ with help");
    pane_keys(pane, "v e");
    pane_wait(pane, "solutions.sok");
    pane_keys(pane, "C-u");
    pane_paste(pane, exported);
    pane_keys(pane, "Enter");
    pane_wait(pane, "The file exists");
    pane_keys(pane, "y");
    pane_wait(pane, "Exported your work on 1 level");
    ck_assert_contains(content_of(exported), "Solution 4/1 (with help)\nrlrR\n");
    pane_quit(pane);
}
END_TEST

/* Quitting follows the answer at once, so it comes between two slices of the import. */
START_TEST(a_large_import_is_whole_after_quitting)
{
    enum { LEVELS = 200 };
    g_auto(Text) levels = {0};
    for (int i = 1; i <= LEVELS; i++)
        text_addf(&levels, "%d#|#@$.%d-#|%d#\n\nSolution\nR\n\n", i + 5, i, i + 5);
    Pane *pane = play(text_string(&levels));
    pane_keys(pane, "v i c");
    pane_wait(pane, "Whose work is this?");
    pane_keys(pane, "o");
    pane_quit(pane);
    ck_assert_contains(run_program(WORDS("import", scratch_file("again.sok", levels.bytes))).out,
                       "Solutions: 200 (new bests: 0)");
}
END_TEST

START_TEST(endless_mode_deals_level_after_level_and_resumes)
{
    Pane *pane = play(CORRIDOR);
    pane_keys(pane, "g Enter");
    const char *note = strstr(pane_wait(pane, "Endless, easy"), "Generated: easy, seed");
    ck_assert_ptr_nonnull(note);
    note = until_test_ends(strndup(note, strcspn(note, "\n")));
    pane_hang_up(pane);
    pane = pane_start(WORDS("sokoban"));
    pane_wait(pane, note);
    pane_keys(pane, "n");
    ck_assert_contains(pane_wait_gone(pane, note), "Endless, easy");
    pane_quit(pane);
}
END_TEST

START_TEST(the_browser_and_the_editor_are_a_key_away)
{
    Pane *pane = play(CORRIDOR "\n" ROOM);
    pane_keys(pane, "b");
    pane_wait_gone(pane, "Pushes");
    pane_keys(pane, "Right Enter");
    ck_assert_contains(pane_wait(pane, "Boxes 0/2"), "2/2");
    pane_keys(pane, "e");
    pane_wait(pane, "ditor");
    pane_keys(pane, "Right Right 4 C-s");
    wait_for_file(scratch_path("levels.sok"), "*");
    pane_wait(pane, "Saved");
    pane_keys(pane, "Escape");
    pane_wait(pane, "Boxes 1/3");
    pane_quit(pane);
}
END_TEST

START_TEST(a_kiosk_offers_no_files)
{
    Pane *pane = pane_start(WORDS("sokoban", "--kiosk"));
    pane_keys(pane, "v");
    ck_assert_ptr_null(strstr(pane_wait(pane, "Import"), "Export"));
    pane_keys(pane, "i");
    ck_assert_ptr_null(strstr(pane_wait(pane, "From this collection"), "From a file"));
    pane_keys(pane, "c");
    pane_wait(pane, "Imported solutions: 12");
    pane_quit(pane);
}
END_TEST

START_TEST(ascii_tells_each_thing_apart)
{
    Pane *pane = pane_start(
        WORDS("sokoban", "--ascii", scratch_file("a.sok", "########\n#+$ *  #\n########\n")));
    pane_wait(pane, "######(/||\\)| >< |      | ** |");
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_public_level_is_won_by_keys, 0, 5);
    tcase_add_test(tests, a_newcomer_wins_the_first_level_and_goes_on);
    tcase_add_test(tests, the_mouse_alone_wins);
    tcase_add_test(tests, a_drag_leads_the_player_and_is_undone_at_once);
    tcase_add_test(tests, routes_work_by_keyboard);
    tcase_add_test(tests, a_hang_up_keeps_the_game_and_its_undo);
    tcase_add_test(tests, a_game_outlives_its_file_and_follows_its_level);
    tcase_add_test(tests, a_slow_level_file_leaves_the_keys_alive);
    tcase_add_test(tests, a_bad_level_is_passed_over_with_its_reason);
    tcase_add_test(tests, a_stuck_box_brings_a_warning_that_can_be_switched_off);
    tcase_add_test(tests, hints_alone_win);
    tcase_add_test(tests, a_hint_is_shown_though_a_box_was_chosen);
    tcase_add_test(tests, the_solution_can_be_watched);
    tcase_add_test(tests, a_lost_position_is_told_and_left);
    tcase_add_test(tests, a_level_that_is_lost_from_the_start_can_be_walked_in);
    tcase_add_test(tests, a_long_search_leaves_the_keys_alive_and_is_cancelled);
    tcase_add_test(tests, a_big_level_scrolls_with_the_player);
    tcase_add_test(tests, the_mouse_pushes_a_box_to_a_goal_that_was_out_of_view);
    tcase_add_test(tests, a_solution_is_shortened_replayed_and_copied);
    tcase_add_test(tests, pasted_levels_and_moves_are_played);
    tcase_add_test(tests, pasted_moves_can_be_stepped_through);
    tcase_add_test(tests, a_pasted_saved_game_keeps_its_redo_part);
    tcase_add_test(tests, solutions_are_imported_and_exported);
    tcase_add_test(tests, a_large_import_is_whole_after_quitting);
    tcase_add_test(tests, endless_mode_deals_level_after_level_and_resumes);
    tcase_add_test(tests, the_browser_and_the_editor_are_a_key_away);
    tcase_add_test(tests, a_kiosk_offers_no_files);
    tcase_add_test(tests, ascii_tells_each_thing_apart);
}
