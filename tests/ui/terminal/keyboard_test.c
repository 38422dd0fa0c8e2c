/* The very bytes that keyboards send, and that the terminal is sent. */
#include "support/direct.h"
#include "support/pane.h"
#include "support/test.h"

#include <glib.h>

static const char *const terminals[] = {"TERM=xterm-256color", "TERM=linux", "TERM=putty-256color",
                                        "TERM=xterm-direct", "COLORTERM=truecolor"};

START_TEST(the_palette_is_left_alone_and_colours_have_semicolons)
{
    Direct direct = direct_start(WORDS("env", terminals[_i], program_path()));
    while (!strstr(text_string(&direct.output), "Settings"))
        ck_assert(direct_read(&direct, 50));
    direct_send(&direct, "\033");
    const char *sent = direct_finish(&direct).out;
    ck_assert(!strstr(sent, "\033]") && !strstr(sent, "8:2:") && !strstr(sent, "\033="));
    ck_assert(_i < 3 || strstr(sent, "8;2;"));
}
END_TEST

START_TEST(the_keypad_types_and_alt_is_not_esc)
{
    Pane *pane = pane_start(WORDS("sokoban", "first-steps"));
    pane_keys(pane, "m f");
    pane_wait(pane, "Add music");
    pane_type(pane, "x\033Oq\033Oy\033Ok\033Om gone");
    pane_wait(pane, "x19+- gone");
    pane_keys(pane, "M-x M-BSpace KP5 KP7");
    pane_wait(pane, "x19+- 57");
    pane_type(pane, "\033OM");
    pane_wait(pane, "no such file");
    pane_quit(pane);
}
END_TEST

START_TEST(letter_keys_work_on_other_layouts_or_say_why_not)
{
    Pane *pane = pane_start(WORDS("sokoban", "first-steps"));
    pane_type(pane, "вｄ");
    pane_wait(pane, "Moves 2");
    pane_type(pane, "Г");
    pane_wait(pane, "Moves 1");
    pane_type(pane, "的");
    pane_wait(pane, "switch your layout");
    pane_quit(pane);
}
END_TEST

START_TEST(a_kiosk_bounds_a_paste_and_what_it_expands_to)
{
    Pane *pane = pane_start(WORDS("sokoban", "first-steps", "--kiosk"));
    pane_paste(pane, until_test_ends(g_strnfill(300000, ' ')));
    pane_wait(pane, "limit of 256 KiB");
    pane_paste(pane, "999999(rl)");
    pane_wait(pane, "limit of 100000 moves");
    pane_keys(pane, "Right");
    pane_wait_gone(pane, "limit of");
    pane_paste(pane, "[]999999(rl)");
    pane_wait(pane, "limit of 100000 moves");
    GString *levels = g_string_new("");
    for (int i = 0; i < 200; i++)
        g_string_append(levels, "100#|#@$.95-#|97(#98-#|)100#\n\n");
    pane_paste(pane, until_test_ends(g_string_free(levels, false)));
    pane_wait(pane, "limit of 1 MiB");
    pane_quit(pane);
}
END_TEST

START_TEST(a_long_paste_arrives_whole_and_so_do_the_keys_after_it)
{
    Pane *pane = pane_start(WORDS("sokoban", "first-steps"));
    const char *blanks = until_test_ends(g_strnfill(1000000, ' '));
    pane_type(pane, until_test_ends(g_strconcat("\033[200~r", blanks, "R\033[201~d", NULL)));
    pane_wait(pane, "Moves 3");
    pane_quit(pane);
}
END_TEST

START_TEST(esc_with_a_key_close_behind_is_both_outside_text)
{
    Pane *pane = pane_start(WORDS("sokoban", "first-steps"));
    pane_keys(pane, "?");
    pane_wait(pane, "Scroll");
    pane_type(pane, (const char *[]){"\033d", "\033\033[C", "\033\033OC", "\033в"}[_i]);
    pane_wait(pane, "Moves 1");
    pane_type(pane, "?\033q");
    ck_assert_int_eq(pane_wait_exit(pane).status, 0);
}
END_TEST

START_TEST(alt_leaves_a_search_open)
{
    Pane *pane = pane_start(WORDS("sokoban", "first-steps"));
    pane_keys(pane, "b");
    pane_wait_gone(pane, "Moves 0");
    pane_type(pane, "/qq gone\033\177\033b\033\033[Azz");
    pane_wait(pane, "qq zz");
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_palette_is_left_alone_and_colours_have_semicolons, 0,
                        G_N_ELEMENTS(terminals));
    tcase_add_test(tests, the_keypad_types_and_alt_is_not_esc);
    tcase_add_test(tests, letter_keys_work_on_other_layouts_or_say_why_not);
    tcase_add_test(tests, a_kiosk_bounds_a_paste_and_what_it_expands_to);
    tcase_add_test(tests, a_long_paste_arrives_whole_and_so_do_the_keys_after_it);
    tcase_add_loop_test(tests, esc_with_a_key_close_behind_is_both_outside_text, 0, 4);
    tcase_add_test(tests, alt_leaves_a_search_open);
}
