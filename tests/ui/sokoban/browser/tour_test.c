#include "support/collections.h"
#include "support/test.h"
#include "support/tour.h"

static void visit(Pane *pane, const char *keys, const char *name, const char *message)
{
    pane_keys(pane, keys);
    tour_stop_with_hidden_text(pane, name, message);
}

static void go_back(Pane *pane, const char *message)
{
    pane_keys(pane, "Escape");
    pane_wait_gone(pane, message);
}

START_TEST(built_in_levels_are_browsed_and_found_by_their_translated_titles)
{
    tour_begin(_i);
    tour_allow("XSB SOK SLC XDG DATA HOME Debian cavepacker data generate easy");
    tour_allow("Microban Sasquatch III VII VIII microban sasquatch");
    Pane *pane = pane_start(WORDS("sokoban", "garden"));
    visit(pane, "b", "grid", _("Collections"));
    visit(pane, "g", "go-to-level", _("Go to level"));
    go_back(pane, _("Go to level"));
    pane_keys(pane, "/");
    pane_type(pane, _("Iris"));
    pane_wait(pane, "19/30");
    pane_keys(pane, "Escape");
    tour_wait(pane, _("Collections"));
    pane_type(pane, ";");
    tour_stop(pane, "comments", _("Made by: %s"));
    go_back(pane, _("Scroll"));
    visit(pane, "F1", "grid-help", _("Scroll"));
    go_back(pane, _("Scroll"));
    visit(pane, "b", "collections", _("Night sky (expert)")); /* the last to be read */
    visit(pane, "F1", "collections-help", _("Scroll"));
    go_back(pane, _("Scroll"));
    visit(pane, "Home", "any-file",
          _("XSB, SOK, SLC and .chf files can be opened, gzipped or not, and so can a whole folder "
            "of them."));
    visit(pane, "/ 0 0 0", "no-match", _("Nothing matches."));
    pane_quit(pane);
}
END_TEST

/* Its titles are in the catalogue, since our own levels have them too. */
START_TEST(a_players_file_keeps_its_words)
{
    tour_begin(_i);
    tour_allow("Daisy Iris");
    const char *path =
        scratch_file("1.sok", TINY "Title: Daisy\nAuthor: Iris\nIris\n\n5#|#@$-#|5#\n");
    Pane *pane = pane_start(WORDS("sokoban", path));
    pane_keys(pane, "Right");
    pane_wait(pane, _("Solved"));
    go_back(pane, _("Play again"));
    pane_keys(pane, "b");
    ck_assert_contains(tour_stop(pane, "own-grid", _("bad level")), "1 Daisy");
    pane_keys(pane, "Right");
    tour_stop(pane, "bad-level", _("Line %zu: %s."));
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, built_in_levels_are_browsed_and_found_by_their_translated_titles, 0,
                        TOUR_LANGUAGES);
    tcase_add_loop_test(tests, a_players_file_keeps_its_words, 0, TOUR_LANGUAGES);
}
