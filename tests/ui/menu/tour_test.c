/* The menu, its pages and the widgets, in other languages. */
#include "play/daily.h"
#include "support/test.h"
#include "support/tour.h"
#include "ui/menu/games.h"
#include "ui/menu/key_pages.h"

#include <glib.h>

static void stop_at(Pane *pane, const char *keys, const char *name, const char *message)
{
    pane_keys(pane, keys);
    tour_stop(pane, name, message);
}

static const char *numbered(const char *name, int number)
{
    return until_test_ends(g_strdup_printf("%s-%d", name, number));
}

static void visit_help(Pane *pane, const char *name)
{
    stop_at(pane, "?", name, _("This page"));
    pane_keys(pane, "Escape");
    pane_wait_gone(pane, _("This page"));
}

static void visit_settings(Pane *pane)
{
    stop_at(pane, "Down", "menu-settings", _(settings_page.blurb));
    stop_at(pane, "Enter", "settings", _("as the locale"));
    stop_at(pane, "Down", "settings-theme", _("Night and paper paint their own background."));
    stop_at(pane, "Down Down", "settings-symbols",
            _("On for a terminal that draws blocks and lines two columns wide."));
    stop_at(pane, "Up Up Up Up Enter", "keys", _("All games"));
    stop_at(pane, "Right Enter", "keys-waiting", _("Press the new key, or Esc to keep this one."));
    pane_keys(pane, "x");
    tour_stop_with_hidden_text(pane, "keys-clash", _("Swap the two keys"));
    stop_at(pane, "s", "keys-changed", _("The standard key is %s."));
    pane_keys(pane, "C-r");
    tour_stop_with_hidden_text(pane, "keys-reset",
                               _("Go back to the standard keys in every game?"));
    pane_keys(pane, "y");
    for (int page = 1; page < key_page_count; page++) {
        pane_keys(pane, "Tab");
        pane_wait(pane, until_test_ends(g_strdup_printf("%d/%d", page + 1, key_page_count)));
        tour_stop_with_hidden_text(pane, numbered("keys", page), _(key_pages[page].name));
    }
    pane_keys(pane, "?");
    tour_stop_with_hidden_text(pane, "keys-help", _("Press another key in its place"));
}

START_TEST(the_menu_and_its_pages)
{
    tour_begin(_i);
    tour_allow("man ASCII");
    Pane *pane = pane_start(WORDS("slide", "--board", "ABC/DE_/GHF"));
    pane_keys(pane, "Up x");
    for (int i = 0; i < game_count; i++) {
        tour_stop(pane, numbered("menu", i), _(games[i].blurb));
        pane_keys(pane, "Down");
    }
    tour_stop(pane, "menu-daily", _(daily_page.blurb));
    visit_help(pane, "menu-help");
    stop_at(pane, "Enter", "daily", _("Not won yet today"));
    visit_help(pane, "daily-help");
    pane_keys(pane, "Escape");
    tour_wait(pane, _(daily_page.blurb));
    stop_at(pane, "Down Enter", "records", _("Fastest"));
    stop_at(pane, "Right", "records-empty", _("No wins here yet."));
    visit_help(pane, "records-help");
    pane_keys(pane, "Escape");
    tour_stop(pane, "menu-records", _(records_page.blurb));
    visit_settings(pane);
    pane_resize(pane, 30, 10);
    tour_stop(pane, "too-small", _("Window too small.\nIt needs %dx%d."));
    pane_quit(pane);
}
END_TEST

START_TEST(a_saved_game_and_a_daily_win)
{
    tour_begin(_i);
    Pane *pane = pane_start(WORDS("slide", "--board", "ABC/D_E/GHF", "--goal", "corner"));
    stop_at(pane, "Left Escape", "menu-saved", _("Saved: %s"));
    stop_at(pane, "Down Down Down Down Enter Down Enter o", "daily-won", _("Copy the result"));
    stop_at(pane, "x", "daily-done", _("Not won yet today"));
    pane_keys(pane, "x");
    const Date today = daily_today();
    ck_assert_contains(pane_clipboard(pane), today.text);
    tour_stop(pane, "daily-copied", _("Copied: %s"));
    pane_quit(pane);
}
END_TEST

START_TEST(the_file_picker)
{
    tour_begin(_i);
    const char *folder = until_test_ends(g_path_get_dirname(scratch_file("图片/一.png", "")));
    scratch_file(
        "config/puzzlegames/settings",
        until_test_ends(g_strdup_printf("puzzlegames-settings 1\nfolder.music %s\n", folder)));
    Pane *pane = pane_start((const char *const[]){NULL});
    pane_keys(pane, "m f");
    pane_wait(pane, "一.png");
    tour_stop_with_hidden_text(pane, "picker", _("Choose this whole folder"));
    pane_keys(pane, "z Enter");
    tour_stop_with_hidden_text(pane, "picker-missing", _("there is no such file"));
    pane_quit(pane);
}
END_TEST

START_TEST(the_kiosk)
{
    tour_begin(_i);
    tour_allow("Language");
    Pane *pane = pane_start(WORDS("--kiosk", "--guest", "ann"));
    stop_at(pane, "Down Down Down", "kiosk-checkers", _(games[3].blurb));
    stop_at(pane, "Down Down Down Down", "kiosk", _(language_page.blurb));
    stop_at(pane, "m", "kiosk-refusal", _("That is not available to guests."));
    stop_at(pane, "Enter", "kiosk-language", _("Confirm"));
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_menu_and_its_pages, 0, TOUR_LANGUAGES);
    tcase_add_loop_test(tests, a_saved_game_and_a_daily_win, 0, TOUR_LANGUAGES);
    tcase_add_loop_test(tests, the_file_picker, 0, TOUR_LANGUAGES);
    tcase_add_loop_test(tests, the_kiosk, 0, TOUR_LANGUAGES);
}
