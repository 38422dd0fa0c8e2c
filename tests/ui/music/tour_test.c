#include "music/mpv.h"
#include "support/test.h"
#include "support/tour.h"

#include <stdlib.h>

START_TEST(the_panel_and_its_dialogs_are_translated)
{
    tour_begin(_i);
    setenv(MPV_OPTIONS_VARIABLE, "--ao=null --loop-file=inf", 1);
    Pane *pane = pane_start(WORDS("slide", "--size", "2"));
    pane_keys(pane, "m");
    tour_wait(pane, C_("tune", "Snowfall"));
    tour_stop_with_hidden_text(pane, "music", _("Nothing is playing"));
    pane_keys(pane, "Enter Space");
    tour_stop_with_hidden_text(pane, "music-paused", _("Paused:  %s"));
    pane_keys(pane, "?");
    tour_stop_with_hidden_text(pane, "music-help", _("Take the chosen track off the list"));
    pane_keys(pane, "Escape");
    tour_wait(pane, _("Paused:  %s"));
    pane_keys(pane, "c");
    tour_stop_with_hidden_text(pane, "music-clear", _("The files themselves stay where they are."));
    pane_keys(pane, "y");
    tour_stop(pane, "music-empty",
              _("Press %s to add files, folders or M3U lists,\nor %s for the built-in music."));
    pane_paste(pane, scratch_file("1.ogg", "no music"));
    tour_wait(pane, P_("%d track", "%d tracks", 1));
    pane_keys(pane, "Enter");
    tour_stop(pane, "music-bad", _("None of the tracks can be played."));
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_panel_and_its_dialogs_are_translated, 0, TOUR_LANGUAGES);
}
