/* Each thing that a kiosk shuts off is refused. */
#include "support/pane.h"
#include "support/test.h"

#include <glib.h>

static const char level[] = "#####\n#@$.#\n#####\n";

START_TEST(paths_and_hosts_on_the_command_line_are_refused)
{
    const char *file = scratch_file("level.xsb", level);
    const char *const *const lines[] = {
        WORDS("--kiosk", "sokoban", file),
        WORDS("--kiosk", "edit", file),
        WORDS("--kiosk", "picture", "pictures/fox.png"),
        WORDS("--kiosk", "slide", "--picture", "pictures/fox.png"),
        WORDS("--kiosk", "--music", file),
        WORDS("--kiosk", "join", "127.0.0.1:1", "--room", "r", "--name", "n"),
        WORDS("--kiosk", "join", "127.0.0.1:1", "--room", "r", "--name", "n", "--bot", "easy"),
        WORDS("--kiosk", "--guest", "../other"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        const Outcome outcome = run_program(lines[i]);
        ck_assert_int_eq(outcome.status, 2);
        ck_assert_msg(strstr(outcome.err, "uest") || strstr(outcome.err, "kiosk"), "%s",
                      outcome.err);
    }
    ck_assert_int_eq(run_program(WORDS("--kiosk", "levels", file)).status, 2);
    ck_assert_int_eq(run_program(WORDS("--kiosk", "serve")).status, 2);
}
END_TEST

static bool refuses(const char *screen, const void *unused)
{
    (void)unused;
    return strstr(screen, "uest") || strstr(screen, "kiosk");
}

START_TEST(a_screen_refuses_what_is_shut_off)
{
    static const char *const keys[] = {
        "C-z", /* suspending */
        "m",   /* music, which needs a child process */
    };
    Pane *pane = pane_start(WORDS("--kiosk", "--guest", "ann"));
    ck_assert(!refuses(pane_wait(pane, "Daily puzzles"), NULL));
    pane_keys(pane, keys[_i]);
    pane_wait_until(pane, refuses, NULL);
    const int pid = (int)pane_pid(pane);
    const char *children = until_test_ends(g_strdup_printf("/proc/%d/task/%d/children", pid, pid));
    ck_assert(!g_file_test(children, G_FILE_TEST_EXISTS) || *content_of(children) == '\0');
    pane_quit(pane);
}
END_TEST

START_TEST(no_key_reaches_the_file_picker)
{
    static const char *const keys[] = {"Down Down Right Enter f C-o", "Down Right Enter f C-o End",
                                       "Down Down Right Right Right Enter Enter C-s C-a"};
    Pane *pane = pane_start(WORDS("--kiosk"));
    pane_keys(pane, keys[_i]);
    pane_keys(pane, "? End"); /* the picker would take this for part of a name */
    pane_wait(pane, "Save and quit");
    pane_quit(pane);
}
END_TEST

START_TEST(no_help_page_offers_what_is_shut_off)
{
    static const char *const keys[] = {"?", "2 p ?", "3 b b ?", "3 e ?"};
    static const char *const shut_off[] = {"Music", "Suspend", "Open a ", "Ctrl+S", "Ctrl+A"};
    Pane *pane =
        pane_start_with(&(PaneSetup){.command = program_words(WORDS("--kiosk")), .height = 50});
    ck_assert_ptr_null(strstr(pane_wait(pane, "q Quit"), "Music"));
    pane_keys(pane, keys[_i]);
    const char *page = pane_wait(pane, "This page");
    for (size_t i = 0; i < G_N_ELEMENTS(shut_off); i++)
        ck_assert_msg(!strstr(page, shut_off[i]), "%s", page);
    pane_quit(pane);
}
END_TEST

START_TEST(a_failure_to_save_shows_no_path_of_the_host)
{
    scratch_file("state/puzzlegames/guests/name-ann", "a file in the folder's place");
    Pane *pane = pane_start(WORDS("--kiosk", "--guest", "ann", "slide", "--board", "ABC/D_E/GHF"));
    pane_keys(pane, "Left");
    ck_assert_ptr_null(strstr(pane_wait(pane, "Tell your host"), "guests/"));
    pane_keys(pane, "q");
    const Outcome outcome = pane_wait_exit(pane);
    ck_assert_contains(outcome.err, "Tell your host");
    ck_assert_ptr_null(strchr(outcome.err, '/'));
}
END_TEST

START_TEST(an_idle_guest_is_shown_out_and_a_stranger_leaves_nothing)
{
    Pane *pane = pane_start(WORDS("--kiosk", "--idle", "1", "slide"));
    const Outcome outcome = pane_wait_exit(pane);
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_contains(outcome.err, "nothing was pressed");
    ck_assert_str_eq(run_command(WORDS("find", scratch_path("state"), "-type", "f")).out, "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, paths_and_hosts_on_the_command_line_are_refused);
    tcase_add_loop_test(tests, a_screen_refuses_what_is_shut_off, 0, 2);
    tcase_add_loop_test(tests, no_key_reaches_the_file_picker, 0, 3);
    tcase_add_loop_test(tests, no_help_page_offers_what_is_shut_off, 0, 4);
    tcase_add_test(tests, a_failure_to_save_shows_no_path_of_the_host);
    tcase_add_test(tests, an_idle_guest_is_shown_out_and_a_stranger_leaves_nothing);
}
