/* The very bytes that are sent to a terminal with real pixels, whose part the test plays. */
#include "support/direct.h"
#include "support/test.h"

#include <glib.h>
#include <signal.h>
#include <stdlib.h>

#define SIXEL "\033P"
#define STORE "\033_Ga=t,"
#define PLACE "\033_Ga=p,"
#define REMOVE "\033_Ga=d,d=i,"
#define FREE "\033_Ga=d,d=I,"
#define CLEAR "\033[2J"
#define ATTRIBUTES_QUERY "\033[c"
#define CELL_SIZE "\033[6;17;8t"
#define WITH_SIXEL "\033[?63;1;2;4;6;9;15;16;22;28c"
#define WITHOUT_SIXEL "\033[?64;1;14;42c"
#define WITH_KITTY "\033_Gi=31;OK\033\\"
#define SWAP "\r\033OC\r"

enum { BLOCKS = 10 /* nine pieces and the reference */ };

static Direct start(const char *const *arguments)
{
    unsetenv("TMUX");
    unsetenv("STY");
    return direct_start(program_words(arguments));
}

/* Waits for `count` of a sequence and its end, and takes all that has been sent. */
static const char *take(Direct *direct, const char *sequence, int count)
{
    while (count_of(text_string(&direct->output), sequence) < count ||
           !strstr(g_strrstr(text_string(&direct->output), sequence), "\033\\"))
        ck_assert(direct_read(direct, 50));
    return until_test_ends(text_take(&direct->output));
}

static const char *quit(Direct *direct)
{
    direct_send(direct, "\003");
    const Outcome outcome = direct_finish(direct);
    ck_assert_int_eq(outcome.status, 0);
    assert_no_sanitizer_report(outcome.err);
    return outcome.out;
}

static Direct start_answering(const char *answers)
{
    Direct direct = start(WORDS("picture", "fox", "--seed", "1"));
    direct_expect(&direct, ATTRIBUTES_QUERY);
    direct_expect(&direct, "Moves"); /* the first frame does not wait */
    direct_send(&direct, answers);
    return direct;
}

START_TEST(a_swap_sends_two_sixels_of_whole_cells)
{
    Direct direct = start_answering(CELL_SIZE WITH_SIXEL);
    const char *first = take(&direct, SIXEL, BLOCKS);
    ck_assert_int_eq(count_of(first, "\"1;1;104;85#"), 9); /* 13 by 5 cells */
    ck_assert_contains(first, "\033[?1;3;256S");
    direct_send(&direct, "\033[?1;0;256S" WITH_SIXEL SWAP);
    ck_assert_int_eq(count_of(take(&direct, SIXEL, 2), SIXEL), 2);
    const char *last = quit(&direct);
    ck_assert_int_eq(count_of(last, SIXEL), 0);
    ck_assert_contains(last, CLEAR);
}
END_TEST

START_TEST(kitty_gets_the_pixels_once_and_a_swap_only_moves_them)
{
    Direct direct = start_answering(WITH_KITTY CELL_SIZE WITH_SIXEL);
    const char *first = take(&direct, PLACE, BLOCKS);
    ck_assert_int_eq(count_of(first, STORE), 2);
    ck_assert_int_eq(count_of(first, SIXEL), 0);
    ck_assert_int_eq(count_of(first, "w=104,h=85,c=13,r=5"), 9);
    direct_send(&direct, SWAP);
    const char *swap = take(&direct, PLACE, 2);
    ck_assert_int_eq(count_of(swap, REMOVE), 2);
    ck_assert_int_eq(count_of(swap, STORE), 0);
    const char *last = quit(&direct);
    ck_assert_int_eq(count_of(last, PLACE), 0);
    ck_assert_int_eq(count_of(last, FREE), 2);
}
END_TEST

START_TEST(no_image_outlasts_the_help_page_a_resize_or_a_suspend)
{
    Direct direct = start_answering(WITH_KITTY CELL_SIZE WITHOUT_SIXEL);
    take(&direct, PLACE, BLOCKS);
    if (_i == 0)
        direct_send(&direct, "?");
    else if (_i == 1)
        direct_resize(&direct, 100, 30);
    else
        kill(direct.process.pid, SIGTSTP);
    direct_expect(&direct, FREE);
    direct_expect(&direct, FREE);
    if (_i == 0) {
        direct_expect(&direct, "Shuffle again");
        direct_send(&direct, "\033");
    } else if (_i == 2) {
        direct_expect(&direct, "\033[?1049l");
        kill(direct.process.pid, SIGCONT);
    }
    ck_assert_int_ge(count_of(take(&direct, PLACE, BLOCKS), STORE), 2);
    quit(&direct);
}
END_TEST

START_TEST(without_an_offer_or_a_cell_size_there_are_only_cells)
{
    const char *answers[] = {CELL_SIZE WITHOUT_SIXEL, WITH_SIXEL, "\033[6;9999;9999t" WITH_SIXEL,
                             "\033_Gi=31;ENOTSUPPORTED:quit\033\\" CELL_SIZE WITHOUT_SIXEL};
    Direct direct = start_answering(answers[_i]);
    direct_send(&direct, "c");
    while (!strstr(text_string(&direct.output), "Pieces across")) /* no answer passed for keys */
        ck_assert(direct_read(&direct, 50));
    const char *sent = quit(&direct);
    ck_assert_int_eq(count_of(sent, SIXEL) + count_of(sent, "\033_G"), 0);
}
END_TEST

/* All that is sent from the start of a game to its end. */
static const char *whole_run(const char *const *arguments)
{
    Direct direct = start(arguments);
    while (!strstr(text_string(&direct.output), "Help"))
        ck_assert(direct_read(&direct, 50));
    direct_send(&direct, WITHOUT_SIXEL);
    return quit(&direct);
}

START_TEST(the_option_overrules_the_setting_and_that_the_terminal)
{
    scratch_file("config/puzzlegames/settings", "puzzlegames-settings 1\ngraphics kitty\n");
    ck_assert_int_eq(count_of(whole_run(WORDS("picture")), PLACE), BLOCKS);
    const char *slide = whole_run(WORDS("slide", "--picture", "fox", "--graphics", "sixel"));
    ck_assert_int_ge(count_of(slide, SIXEL), 2);
    ck_assert_int_eq(count_of(slide, "\033_G"), 0);
    const char *cells = whole_run(WORDS("picture", "--graphics", "cells"));
    ck_assert_int_eq(count_of(cells, "\033_G") + count_of(cells, ATTRIBUTES_QUERY), 0);
    const Outcome refused = run_program(WORDS("picture", "--graphics", "iterm"));
    ck_assert_int_eq(refused.status, 2);
    ck_assert_contains(refused.err, "auto, cells, sixel or kitty, not 'iterm'");
}
END_TEST

START_TEST(nothing_is_asked_without_a_picture_or_inside_tmux)
{
    ck_assert_int_eq(count_of(whole_run(WORDS("slide")), ATTRIBUTES_QUERY), 0);
    ck_assert_int_eq(count_of(whole_run(WORDS("picture", "--ascii")), ATTRIBUTES_QUERY), 0);
    setenv("TMUX", scratch_path("tmux"), true);
    Direct direct = direct_start(program_words(WORDS("picture")));
    while (!strstr(text_string(&direct.output), "Help"))
        ck_assert(direct_read(&direct, 50));
    ck_assert_int_eq(count_of(quit(&direct), ATTRIBUTES_QUERY), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_swap_sends_two_sixels_of_whole_cells);
    tcase_add_test(tests, kitty_gets_the_pixels_once_and_a_swap_only_moves_them);
    tcase_add_loop_test(tests, no_image_outlasts_the_help_page_a_resize_or_a_suspend, 0, 3);
    tcase_add_loop_test(tests, without_an_offer_or_a_cell_size_there_are_only_cells, 0, 4);
    tcase_add_test(tests, the_option_overrules_the_setting_and_that_the_terminal);
    tcase_add_test(tests, nothing_is_asked_without_a_picture_or_inside_tmux);
}
