#include "support/pane.h"
#include "support/test.h"

START_TEST(keys_win_with_the_blank_anywhere)
{
    Pane *pane = pane_start(WORDS("slide", "--board", "ABC/DE_/GHF"));
    pane_wait(pane, "Moves 0");
    pane_quit(pane);
}
END_TEST

START_TEST(a_hang_up_keeps_the_game_and_its_undo)
{
    Pane *pane = pane_start(WORDS("slide", "--board", "ABC/DE_/GHF"));
    pane_keys(pane, "Right Down");
    pane_wait(pane, "Moves 2");
    pane_hang_up(pane);
    pane = pane_start(WORDS("slide"));
    pane_wait(pane, "Moves 2");
    pane_keys(pane, "u u Up");
    pane_wait(pane, "Solved");
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, keys_win_with_the_blank_anywhere);
    tcase_add_test(tests, a_hang_up_keeps_the_game_and_its_undo);
}
