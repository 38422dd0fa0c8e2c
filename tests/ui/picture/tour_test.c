#include "support/image_files.h"
#include "support/test.h"
#include "support/tour.h"

#include <glib.h>
#include <unistd.h>

#define STATE "state/puzzlegames/"
#define PICKED _("Now pick a piece next to it. Esc lets go.")

static void close_overlay(Pane *pane, const char *text)
{
    pane_keys(pane, "Escape");
    pane_wait_gone(pane, text);
}

static void visit_options(Pane *pane)
{
    pane_keys(pane, "c Down Down Left");
    tour_stop(pane, "picture-countdown", _("At zero the game is lost."));
    pane_keys(pane, "Right Down");
    tour_stop(pane, "picture-swap", _("Any two is for small children, and has its own records."));
    close_overlay(pane, _("Size and countdown"));
}

static void visit_gallery(Pane *pane)
{
    pane_keys(pane, "p");
    tour_stop(pane, "picture-gallery", _("Toucan"));
    pane_keys(pane, "?");
    tour_stop_with_hidden_text(pane, "picture-gallery-help", _("Turn the pages"));
    close_overlay(pane, _("Turn the pages"));
    scratch_file("1/2.jpg", "");
    pane_paste(pane, scratch_path("1"));
    tour_stop(pane, "picture-folder", _("Unreadable"));
    pane_keys(pane, "Enter");
    tour_stop_with_hidden_text(pane, "picture-unusable", _("That picture cannot be used"));
    close_overlay(pane, _("That picture cannot be used"));
    close_overlay(pane, _("Unreadable"));
    close_overlay(pane, _("Toucan"));
}

START_TEST(every_screen_is_translated)
{
    tour_begin(_i);
    tour_allow("JPEG PNG HEIC AVIF WebP GIF BMP TIFF");
    Pane *pane =
        pane_start(WORDS("picture", "fox", "--size", "2x2", "--seed", "1", "--time", "shrinking"));
    pane_keys(pane, "Enter");
    ck_assert_contains(tour_stop(pane, "picture", PICKED), _("Fox"));
    pane_keys(pane, "Enter ?");
    tour_stop_with_hidden_text(pane, "picture-help", _("Move the frame"));
    close_overlay(pane, _("Move the frame"));
    visit_options(pane);
    visit_gallery(pane);
    pane_keys(pane, "o");
    tour_stop(pane, "picture-won", _("Another picture"));
    pane_quit(pane);
}
END_TEST

START_TEST(trouble_is_translated)
{
    tour_begin(_i);
    scratch_file("1/1.jpg", "");
    const char *photo = card_as_jpeg("1/2.jpg", (JpegKind){.width = 96, .height = 64});
    Pane *pane = pane_start(WORDS("picture", scratch_path("1"), "--free"));
    tour_stop(pane, "picture-passed-over", _("Passed over %s"));
    pane_keys(pane, "c Down Down Right Down 1 Enter");
    tour_stop(pane, "picture-lost", _("Pieces in place: %d of %d"));
    pane_keys(pane, "Escape");
    tour_stop(pane, "picture-time-up", _("Time is up. Press %s for the next photo."));
    pane_quit(pane);
    ck_assert_int_eq(unlink(photo), 0);
    pane = pane_start(WORDS("picture"));
    tour_wait(pane, _("The picture has gone"));
    pane_quit(pane);
}
END_TEST

/* Without what differs from run to run. */
static const char *saved_after_a_swap(void)
{
    Pane *pane = pane_start(WORDS("picture", "fox", "--free", "--seed", "1"));
    pane_keys(pane, "Enter Right Enter");
    pane_quit(pane);
    g_autoptr(GRegex) timed = g_regex_new("\n(line|stamp|milliseconds|detail.par).*", 0, 0, NULL);
    const char *save = content_of(scratch_path(STATE "saves/picture"));
    return until_test_ends(g_regex_replace(timed, save, -1, 0, "", 0, NULL));
}

START_TEST(a_save_is_the_same_in_chinese_and_opens_in_english)
{
    const char *english = saved_after_a_swap();
    run_command(WORDS("rm", "-r", scratch_path(STATE)));
    tour_begin(TOUR_TRADITIONAL);
    ck_assert_str_eq(saved_after_a_swap(), english);
    tour_end();
    Pane *pane = pane_start(WORDS("picture"));
    ck_assert_contains(pane_wait(pane, "Moves 1"), "3x3 free, Fox");
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_screen_is_translated, 0, TOUR_LANGUAGES);
    tcase_add_loop_test(tests, trouble_is_translated, 0, TOUR_LANGUAGES);
    tcase_add_test(tests, a_save_is_the_same_in_chinese_and_opens_in_english);
}
