#include "support/pane.h"
#include "support/test.h"

static const char room[] = "########\n#      #\n# $  . #\n# $  . #\n#     @#\n########\n";

static Pane *win(const char *path, const char *steps)
{
    Pane *pane = pane_start(WORDS("sokoban", path));
    pane_wait(pane, "Moves 0");
    pane_paste(pane, steps);
    pane_wait(pane, "Solved");
    return pane;
}

START_TEST(par_is_shown_once_it_is_proven)
{
    Pane *pane = pane_start(WORDS("sokoban", scratch_file("room.sok", room)));
    pane_wait(pane, "Par 16");
    pane_paste(pane, "uuullllldRRRurrdddllllluRRR");
    pane_wait(pane, "Par 16: 11 over");
    pane_quit(pane);
}
END_TEST

START_TEST(each_measure_ends_with_its_proof)
{
    Pane *pane = win(scratch_file("room.sok", room), "uuullllldRRRurrdddllllluRRR");
    pane_keys(pane, "v z");
    ck_assert_contains(pane_wait(pane, "no solution has fewer moves"), "Moves 16, was 27");
    pane_keys(pane, "Tab");
    pane_wait(pane, "no solution has fewer pushes");
    pane_keys(pane, "Right Right Right ]");
    ck_assert_contains(pane_wait(pane, "this stretch cannot take fewer pushes"), "Stretch 0-");
    pane_keys(pane, "x");
    pane_wait(pane, "no solution has fewer pushes");
    pane_keys(pane, "Escape");
    pane_wait(pane, "Moves 27");
    pane_keys(pane, "v");
    pane_wait(pane, "16 moves, 6 pushes");
    pane_quit(pane);
}
END_TEST

START_TEST(the_count_falls_until_the_search_is_stopped)
{
    const char *path = "/usr/share/games/cavepacker/maps/xsokoban0002.sok";
    const char *solved = run_program(WORDS("solve", "sokoban", path)).out;
    Pane *pane = win(path, strrchr(solved, ' ') + 1);
    pane_keys(pane, "v z");
    ck_assert_contains(pane_wait(pane, ", was "), "Looking for fewer moves");
    pane_keys(pane, "Space");
    pane_wait(pane, "Stopped.");
    pane_keys(pane, "Escape");
    pane_wait(pane, "Shortened to");
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, par_is_shown_once_it_is_proven);
    tcase_add_test(tests, each_measure_ends_with_its_proof);
    tcase_add_test(tests, the_count_falls_until_the_search_is_stopped);
}
