#include "support/test.h"
#include "support/tour.h"

#include <glib.h>

#define TWO_AWAY "1 2 3/4 0 5/7 8 6"
#define STATE "state/puzzlegames/"

static void go_back(Pane *pane, const char *message)
{
    pane_keys(pane, "Escape");
    tour_wait(pane, message);
}

static void close_overlay(Pane *pane, const char *title)
{
    pane_keys(pane, "Escape");
    pane_wait_gone(pane, title);
}

static void visit_dialogs(Pane *pane)
{
    pane_keys(pane, "c Down Down");
    tour_stop_with_hidden_text(pane, "slide-tiles",
                               _("Past 26 tiles, letters give way to numbers."));
    pane_keys(pane, "Down");
    tour_stop_with_hidden_text(pane, "slide-goal", _("The classic goal has it in the corner."));
    pane_keys(pane, "Down");
    tour_stop_with_hidden_text(
        pane, "slide-shuffle",
        _("Uniform is any solvable board; the others go by distance from the goal."));
    close_overlay(pane, _("New sliding puzzle"));
    pane_keys(pane, "g");
    tour_stop_with_hidden_text(pane, "slide-colours",
                               _("A fringe is a top row with its left column."));
    pane_keys(pane, "Down Left");
    tour_stop_with_hidden_text(pane, "slide-mouse", _("as the mouse hovers"));
    close_overlay(pane, _("Colours and mouse"));
    pane_keys(pane, "Right x");
    tour_stop_with_hidden_text(pane, "slide-copy", _("The starting board"));
    close_overlay(pane, _("The starting board"));
}

static void visit_times(Pane *pane)
{
    pane_keys(pane, "v");
    tour_stop(pane, "slide-times", _("Oldest to newest"));
    pane_keys(pane, "?");
    tour_stop_with_hidden_text(pane, "slide-times-help", _("Copy its board or its moves"));
    go_back(pane, _("Oldest to newest"));
    pane_keys(pane, "Enter End");
    tour_wait(pane, _("Shortest"));
    pane_keys(pane, "p");
    tour_stop(pane, "slide-replay", _("The next move was wasted. The arrow shows a better one."));
    pane_keys(pane, "?");
    tour_stop_with_hidden_text(pane, "slide-replay-help", _("One move back or on"));
}

START_TEST(every_screen_is_translated)
{
    scratch_file(
        STATE "times/2001-09-09",
        "puzzlegames-times 1\n"
        "solve 1000000000000 1557 solved 3x3-own L 0 3x3 corner 1 2 3/4 5 6/7 0 8\n"
        "solve 1000000000001 2100 abandoned 3x3-own R 0 3x3 corner 1 2 3/4 5 6/7 0 8\n"
        "solve 1000000000002 900 solved,helped 3x3-own L 0 3x3 corner 1 2 3/4 5 6/7 0 8\n"
        "solve 1000000000003 800 solved,practice 3x3-own L 0 3x3 corner 1 2 3/4 5 6/7 0 8\n"
        "solve 1000000000004 1200 solved 3x3-own L 0 3x3 corner 1 2 3/4 5 6/7 0 8\n");
    tour_begin(_i);
    tour_allow("DNF");
    Pane *pane = pane_start(WORDS("slide", "--board", TWO_AWAY));
    tour_stop(pane, "slide", _("In order, gap last"));
    pane_keys(pane, "?");
    tour_stop_with_hidden_text(pane, "slide-help", _("Slide a tile that way, into the gap"));
    go_back(pane, _("In order, gap last"));
    pane_paste(pane, "２ １/３ ０");
    tour_stop(pane, "slide-paste",
              _("the board cannot be solved with the blank last, but can with the blank first: try "
                "--goal first"));
    visit_dialogs(pane);
    pane_keys(pane, "Left Left Up");
    tour_stop(pane, "slide-won", _("Another shuffle"));
    close_overlay(pane, _("Another shuffle"));
    visit_times(pane);
    pane_quit(pane);
    tour_check_text(run_program(WORDS("times")).out);
}
END_TEST

START_TEST(a_picture_and_a_long_game_are_translated)
{
    tour_begin(_i);
    Pane *pane = pane_start(WORDS("slide", "--picture", "fox", "--board", TWO_AWAY));
    pane_keys(pane, "i");
    tour_stop(pane, "slide-picture",
              P_("Hint: press %s again to play it (%d move to go).",
                 "Hint: press %s again to play it (%d moves to go).", 2));
    pane_paste(pane, "RLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRL");
    pane_keys(pane, "n");
    tour_stop_with_hidden_text(pane, "slide-give-up", _("This one will be lost."));
    pane_keys(pane, "x 中");
    tour_stop(pane, "slide-input-method",
              _("The keys here are Latin letters: switch your layout or input method."));
    pane_quit(pane);
}
END_TEST

/* Without what differs from run to run. */
static const char *saved_after_a_move(void)
{
    Pane *pane = pane_start(
        WORDS("slide", "--size", "2x2", "--numbers", "--difficulty", "hard", "--seed", "1"));
    tour_wait(pane, _("In order, gap last"));
    pane_keys(pane, "Left Right");
    pane_quit(pane);
    g_autoptr(GRegex) timed =
        g_regex_new("\n(line|stamp|milliseconds|detail.(par|move-times)).*", 0, 0, NULL);
    const char *save = content_of(scratch_path(STATE "saves/slide"));
    return until_test_ends(g_regex_replace(timed, save, -1, 0, "", 0, NULL));
}

START_TEST(a_save_is_the_same_in_chinese_and_opens_in_english)
{
    const char *english = saved_after_a_move();
    run_command(WORDS("rm", "-r", scratch_path(STATE)));
    tour_begin(TOUR_SIMPLIFIED);
    ck_assert_str_eq(saved_after_a_move(), english);
    tour_end();
    Pane *pane = pane_start(WORDS("slide"));
    ck_assert_ptr_null(strstr(pane_wait(pane, "2x2 numbers, hard"), "Moves 0"));
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_screen_is_translated, 0, TOUR_LANGUAGES);
    tcase_add_loop_test(tests, a_picture_and_a_long_game_are_translated, 0, TOUR_LANGUAGES);
    tcase_add_test(tests, a_save_is_the_same_in_chinese_and_opens_in_english);
}
