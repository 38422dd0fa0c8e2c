/* Terminals of every kind and size, and the state that they are left in. */
#include "support/direct.h"
#include "support/pane.h"
#include "support/test.h"

#include <glib.h>
#include <signal.h>
#include <stdlib.h>
#include <termios.h>

static const struct {
    const char *setting;
    bool ascii;
    const char *color; /* part of what a colour looks like there; NULL for none */
} terminals[] = {
    {"TERM=xterm", false, "[44m"},
    {"TERM=xterm-256color", false, "[48;5;"},
    {"TERM=xterm-direct", false, "[48;2;"},
    {"TERM=tmux-256color", false, "[48;5;"},
    {"COLORTERM=truecolor", false, "[48;2;"},
    {"TERM=screen", false, "[44m"},
    {"TERM=linux", false, "[44m"},
    {"TERM=vt100", false, NULL},
    {"NO_COLOR=1", false, NULL},
    {"LC_ALL=C", true, "[48;5;"},
    {"LC_ALL=xx_XX.UTF-8", false, "[48;5;"}, /* named, but not installed */
    {"LC_ALL=xx_XX.GBK", true, "[48;5;"},
};

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return *text == '\0';
}

static void check_look(Pane *pane, int terminal, const char *text)
{
    const char *screen = pane_wait(pane, text);
    const char *colors = pane_text_with_colors(pane);
    ck_assert_msg(!strstr(screen, "M-") && !strstr(screen, "??"), "junk on:\n%s", screen);
    ck_assert(!terminals[terminal].ascii || is_ascii(screen));
    if (terminals[terminal].color)
        ck_assert_contains(colors, terminals[terminal].color);
    else
        ck_assert(!strstr(colors, "[48;") && !strstr(colors, "[38;") && !strstr(colors, "[44m"));
}

START_TEST(every_game_plays_on_every_terminal)
{
    Pane *pane = pane_start_with(
        &(PaneSetup){.environment = WORDS(terminals[_i].setting),
                     .command = program_words(WORDS("slide", "--board", "ABC/DE_/GHF"))});
    check_look(pane, _i, "Moves 0");
    pane_keys(pane, "Up");
    pane_wait(pane, "Solved");
    pane_keys(pane, "x");
    check_look(pane, _i, "Daily puzzles");
    pane_keys(pane, "2");
    check_look(pane, _i, "Moves 0");
    pane_keys(pane, "Escape 3");
    check_look(pane, _i, "Pushes 0");
    pane_keys(pane, "o");
    pane_wait(pane, "Solved");
    pane_keys(pane, "x 4 Enter");
    check_look(pane, _i, "Moves 0");
    pane_quit(pane);
}
END_TEST

START_TEST(a_small_window_says_what_it_needs_and_recovers)
{
    Pane *pane = pane_start_with(
        &(PaneSetup){.width = 20,
                     .height = 10,
                     .command = program_words(WORDS("slide", "--board", "ABC/DE_/GHF"))});
    ck_assert_contains(pane_wait(pane, "too small"), "It needs 40x12");
    pane_resize(pane, 80, 24);
    pane_wait(pane, "Moves 0");
    pane_keys(pane, "Right");
    pane_wait(pane, "Moves 1");
    pane_resize(pane, 1, 1);
    pane_wait_gone(pane, "Moves");
    pane_resize(pane, 160, 50);
    pane_wait(pane, "Moves 1");
    pane_keys(pane, "u Up");
    pane_wait(pane, "Solved");
    pane_quit(pane);
}
END_TEST

START_TEST(every_way_out_restores_the_terminal)
{
    static const struct {
        const char *keys;
        int signal;
    } ways[] = {{"q", 0}, {"\x03", 0}, {"\033", 0}, {"", SIGTERM}, {"", SIGQUIT}, {"", SIGABRT}};
    Direct direct = direct_start(program_words(WORDS("--ascii")));
    direct_expect(&direct, "Settings");
    direct_send(&direct, ways[_i].keys);
    if (ways[_i].signal)
        kill(direct.process.pid, ways[_i].signal);
    while (direct_read(&direct, 50)) {
    }
    struct termios modes;
    ck_assert_int_eq(tcgetattr(direct.terminal, &modes), 0);
    ck_assert((modes.c_lflag & ECHO) && (modes.c_lflag & ICANON) && (modes.c_iflag & IXON));
    const Outcome outcome = direct_finish(&direct);
    ck_assert_int_eq(outcome.status, ways[_i].signal == SIGABRT ? 128 + SIGABRT : 0);
    static const char *const resets[] = {"[?1049l", "[?25h", "[?1000l", "[?1002l", "[?2004l"};
    for (size_t i = 0; i < G_N_ELEMENTS(resets); i++)
        ck_assert_contains(outcome.out, resets[i]);
}
END_TEST

START_TEST(a_closed_terminal_ends_the_game_even_with_sighup_ignored)
{
    Pane *pane =
        pane_start_with(&(PaneSetup){.command = WORDS("env", "--ignore-signal=HUP", program_path(),
                                                      "slide", "--board", "ABC/DE_/GHF")});
    pane_keys(pane, "Right");
    pane_wait(pane, "Moves 1");
    pane_hang_up(pane);
    ck_assert_contains(content_of(scratch_path("state/puzzlegames/saves/slide")), "played 1");
}
END_TEST

START_TEST(suspending_and_coming_back_keeps_ctrl_s_and_the_mouse)
{
    Pane *pane = pane_start_with(&(PaneSetup){.command = WORDS("sh", "-c", "exec sh -i 2>&1")});
    pane_type(pane, until_test_ends(g_strdup_printf("'%s'\n", program_path())));
    pane_wait(pane, "Daily puzzles");
    pane_keys(pane, "C-z");
    pane_wait_gone(pane, "Daily puzzles");
    ck_assert_str_eq(pane_query(pane, "#{mouse_any_flag}#{alternate_on}"), "00");
    pane_type(pane, "fg; exit\n");
    pane_wait(pane, "Daily puzzles");
    pane_keys(pane, "C-s ?");
    pane_wait(pane, "man 6");
    ck_assert_str_eq(pane_query(pane, "#{mouse_any_flag}#{alternate_on}"), "11");
    pane_quit(pane);
}
END_TEST

START_TEST(an_unusable_terminal_is_one_line_and_status_2)
{
    static const char *const cases[][2] = {{"TERM=no-such-terminal", "unknown terminal type"},
                                           {"TERM=dumb", "cannot move its cursor"},
                                           {"TERM=", "TERM is not set"}};
    Direct direct = direct_start(WORDS("env", cases[_i][0], program_path()));
    const Outcome outcome = direct_finish(&direct);
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.out, "");
    ck_assert_contains(outcome.err, cases[_i][1]);
    ck_assert_str_eq(strchr(outcome.err, '\n'), "\n");
}
END_TEST

/* The terminal answers the first frame's status request and then falls behind, as on a slow link.
 */
START_TEST(a_slow_link_gets_no_queue_of_frames)
{
    setenv("SSH_CONNECTION", "127.0.0.1 1 127.0.0.1 2", 1);
    Direct direct = direct_start(program_words(WORDS("slide", "--board", "ABC/G_E/HDF")));
    direct_expect(&direct, "\033[5n");
    direct_send(&direct, "\033[0n");
    enum { MOVES = 100 };
    for (int move = 0; move < MOVES; move++) {
        direct_send(&direct, move % 2 ? "a" : "d");
        direct_read(&direct, 2);
    }
    wait_for_file(scratch_path("state/puzzlegames/saves/slide"), "played 100");
    direct_read(&direct, 0);
    ck_assert_int_lt(count_of(text_string(&direct.output), "\033[5n"), MOVES / 2);
    direct_send(&direct, "\033[0n\033[0n\033[0nr");
    direct_expect(&direct, "start");
    direct_send(&direct, "\x03");
    ck_assert_int_eq(direct_finish(&direct).status, 0);
}
END_TEST

START_TEST(an_idle_screen_stops_asking_over_ssh)
{
    setenv("SSH_CONNECTION", "127.0.0.1 1 127.0.0.1 2", 1);
    Direct direct = direct_start(program_words(WORDS("--ascii")));
    direct_expect(&direct, "\033[5n");
    direct_send(&direct, "\033[0n");
    direct_read(&direct, 300);
    ck_assert_int_eq(count_of(text_string(&direct.output), "\033[5n"), 0);
    direct_send(&direct, "\x03");
    ck_assert_int_eq(direct_finish(&direct).status, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_game_plays_on_every_terminal, 0, (int)G_N_ELEMENTS(terminals));
    tcase_add_test(tests, a_small_window_says_what_it_needs_and_recovers);
    tcase_add_loop_test(tests, every_way_out_restores_the_terminal, 0, 6);
    tcase_add_test(tests, a_closed_terminal_ends_the_game_even_with_sighup_ignored);
    tcase_add_test(tests, suspending_and_coming_back_keeps_ctrl_s_and_the_mouse);
    tcase_add_loop_test(tests, an_unusable_terminal_is_one_line_and_status_2, 0, 3);
    tcase_add_test(tests, a_slow_link_gets_no_queue_of_frames);
    tcase_add_test(tests, an_idle_screen_stops_asking_over_ssh);
}
