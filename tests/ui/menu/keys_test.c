/* Changing keys in Settings, as a player does. */
#include "support/pane.h"
#include "support/test.h"

#include <glib.h>

/* The first page starts with the four directions, select, undo and redo. */
#define OPEN_KEYS "Up Right Enter "
#define TO_UNDO "Down Down Down Down Down "

static const char *settings_path(void)
{
    return scratch_path("config/puzzlegames/settings");
}

static Pane *start_with_settings(const char *lines, const char *const *arguments)
{
    g_autofree char *text = g_strconcat("puzzlegames-settings 1\n", lines, NULL);
    scratch_file("config/puzzlegames/settings", text);
    return pane_start(arguments);
}

static Pane *start_keys(const char *lines)
{
    Pane *pane = start_with_settings(lines, (const char *const[]){NULL});
    pane_keys(pane, OPEN_KEYS);
    pane_wait(pane, "All games");
    return pane;
}

START_TEST(one_change_holds_in_every_game_and_is_kept)
{
    Pane *pane = start_keys("");
    pane_keys(pane, TO_UNDO "Enter");
    pane_wait(pane, "Press the new key");
    pane_type(pane, "`");
    pane_wait(pane, "The standard key is u.");
    pane_quit(pane);
    ck_assert_contains(content_of(settings_path()), "key.undo.u `\n");

    pane = pane_start(WORDS("slide", "--board", "ABC/DE_/GHF"));
    pane_keys(pane, "Right u Right");
    ck_assert_contains(pane_wait(pane, "Moves 2"), "` Undo");
    pane_keys(pane, "`");
    pane_wait(pane, "Moves 1");
    pane_click_text(pane, "` Undo");
    pane_wait(pane, "Moves 0");
    pane_keys(pane, "?");
    pane_wait(pane, "`, Ctrl+Z, Backspace");
    pane_quit(pane);

    pane = pane_start(WORDS("sokoban", scratch_file("a.sok", "#######\n#@ $ .#\n#######\n")));
    pane_keys(pane, "Right Right");
    pane_wait(pane, "Moves 2");
    pane_keys(pane, "`");
    pane_wait(pane, "Moves 1");
    pane_quit(pane);
}
END_TEST

START_TEST(a_clash_is_named_and_can_be_swapped)
{
    Pane *pane = start_keys("");
    pane_keys(pane, "Right Enter e");
    ck_assert_contains(pane_wait(pane, "e is in use"), "Sokoban: Edit this level");
    pane_keys(pane, "c");
    ck_assert_contains(pane_wait_gone(pane, "e is in use"), "Changed 0");
    pane_keys(pane, "Enter e s");
    pane_wait(pane, "The standard key is w.");
    pane_keys(pane, "Escape");
    pane_wait(pane, "Daily puzzles");
    pane_keys(pane, "3");
    pane_wait(pane, "Moves 0");
    pane_keys(pane, "?");
    pane_wait(pane, "Arrows, EASD, hjkl");
    pane_quit(pane);
    ck_assert_contains(content_of(settings_path()), "key.edit.e w\n");

    pane = pane_start(WORDS("slide", "--board", "A_C/DBE/GHF"));
    pane_keys(pane, "w E");
    pane_wait(pane, "Moves 1");
    pane_keys(pane, "Left Up");
    pane_wait(pane, "Solved");
    pane_quit(pane);
}
END_TEST

START_TEST(one_key_or_all_go_back_to_the_standard)
{
    Pane *pane = start_keys("key.undo.u y\nkey.hint.i none\nkey.move.w F9\n");
    ck_assert_contains(pane_wait(pane, "Changed 2"), "y (!)");
    pane_keys(pane, TO_UNDO);
    pane_wait(pane, "It clashes with Playing: Redo");
    pane_keys(pane, "r");
    ck_assert_ptr_null(strstr(pane_wait(pane, "Changed 1"), "(!)"));
    pane_keys(pane, "DC");
    pane_wait(pane, "Changed 2");
    pane_keys(pane, "C-r y");
    pane_wait(pane, "Changed 0");
    pane_quit(pane);

    pane = pane_start(WORDS("slide", "--board", "ABC/DE_/GHF"));
    pane_keys(pane, "Right");
    ck_assert_contains(pane_wait(pane, "u Undo"), "i Hint");
    pane_quit(pane);
}
END_TEST

START_TEST(no_setting_locks_the_player_out)
{
    Pane *pane = start_keys("key.move.Up x\nkey.select.Enter none\nkey.quit.q Enter\n"
                            "key.music.m r\nkey.help.? Ctrl+R\nkey.back.Esc Tab\n");
    pane_keys(pane, "Right Enter Down");
    pane_wait(pane, "Down keeps its job");
    pane_keys(pane, "Enter M-x");
    pane_wait(pane, "Alt cannot be used");
    pane_keys(pane, "C-r Enter");
    pane_wait(pane, "Changed 0");
    pane_quit(pane);
}
END_TEST

START_TEST(a_key_is_changed_by_mouse_and_may_be_a_shifted_arrow)
{
    Pane *pane = start_keys("");
    pane_click_text(pane, "Backspace");
    pane_wait(pane, "Press the new key");
    pane_keys(pane, "S-Left");
    pane_wait(pane, "Shift+Left is in use");
    pane_click_text(pane, "Take it from them");
    pane_wait(pane, "The standard key is Backspace.");
    pane_click_text(pane, "Ctrl+Y");
    pane_keys(pane, "4");
    pane_wait(pane, "keeps its own use for 4");
    pane_quit(pane);
    ck_assert_contains(content_of(settings_path()), "key.slide-line.Shift+Left none\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, one_change_holds_in_every_game_and_is_kept);
    tcase_add_test(tests, a_clash_is_named_and_can_be_swapped);
    tcase_add_test(tests, one_key_or_all_go_back_to_the_standard);
    tcase_add_test(tests, no_setting_locks_the_player_out);
    tcase_add_test(tests, a_key_is_changed_by_mouse_and_may_be_a_shifted_arrow);
}
