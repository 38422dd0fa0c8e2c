/* Choosing the language, and terminals that cannot show all of it. */
#include "base/language.h"
#include "support/pane.h"
#include "support/test.h"

#include <glib.h>

START_TEST(the_language_changes_at_once_and_is_kept)
{
    Pane *pane = pane_start((const char *const[]){NULL});
    pane_keys(pane, "Up Enter Right Right");
    const char *screen = pane_wait(pane, "简体中文");
    ck_assert_contains(screen, " 设置 ");
    ck_assert_ptr_null(strstr(screen, "Confirm"));
    pane_keys(pane, "Right Enter");
    pane_wait(pane, "倉庫番");
    pane_quit(pane);
    ck_assert_contains(content_of(scratch_path("config/puzzlegames/settings")), "language zh_TW\n");

    pane = pane_start_with(
        &(PaneSetup){.environment = WORDS("LANGUAGE=zh_CN"), .command = WORDS(program_path())});
    pane_wait(pane, "倉庫番");
    pane_keys(pane, "Up Enter Right Enter"); /* back to the locale's */
    pane_wait(pane, "推箱子");
    pane_keys(pane, "Enter Down Down Right");
    pane_wait(pane, "ASCII only");
    pane_keys(pane, "Right");
    pane_wait(pane, "仅用 ASCII");
    pane_quit(pane);
}
END_TEST

START_TEST(a_guest_chooses_without_reading_english)
{
    Pane *pane = pane_start(WORDS("--kiosk", "--guest", "ann"));
    pane_click_text(pane, "语言");
    const char *screen = pane_wait(pane, "Confirm");
    for (const Language *language = languages; language->code; language++)
        ck_assert_contains(screen, language->name);
    pane_click_text(pane, "简体中文");
    ck_assert_contains(pane_wait(pane, "推箱子"), "Language");
    pane_quit(pane);

    pane = pane_start(WORDS("--kiosk", "--guest", "ben"));
    pane_wait(pane, "Sokoban");
    pane_quit(pane);
    pane = pane_start(WORDS("--kiosk", "--guest", "ann"));
    pane_wait(pane, "推箱子");
    pane_quit(pane);
}
END_TEST

START_TEST(ascii_screens_stay_in_english)
{
    scratch_file("config/puzzlegames/settings", "puzzlegames-settings 1\nlanguage zh_CN\n");
    Pane *pane = pane_start_with(
        &(PaneSetup){.environment = WORDS("LANGUAGE=zh_TW", _i ? "LC_ALL=C" : "LC_ALL=C.UTF-8"),
                     .command = WORDS(program_path(), _i ? "--no-mouse" : "--ascii")});
    pane_wait(pane, "Sliding puzzle");
    pane_keys(pane, "Up Enter");
    const char *screen = pane_wait(pane, "the screens stay in English");
    ck_assert_contains(screen, "zh_CN");
    ck_assert_ptr_null(strstr(screen, "? ?"));
    pane_quit(pane);
}
END_TEST

/* A screen without any is laid out alike, however wide a terminal draws them. */
static void check_no_glyph_is_ambiguous(const char *screen)
{
    for (const char *at = screen; *at; at = g_utf8_next_char(at)) {
        const gunichar glyph = g_utf8_get_char(at);
        ck_assert_msg(g_unichar_iswide(glyph) || !g_unichar_iswide_cjk(glyph), "U+%04X in:\n%s",
                      glyph, screen);
    }
}

START_TEST(wide_symbols_leaves_no_glyph_of_doubtful_width)
{
    scratch_file("config/puzzlegames/settings",
                 "puzzlegames-settings 1\nlanguage zh_CN\nwide-symbols on\n");
    Pane *pane = pane_start((const char *const[]){NULL});
    for (int game = 1; game <= 4; game++) {
        check_no_glyph_is_ambiguous(pane_wait(pane, "每日谜题"));
        pane_type(pane, (const char[]){(char)('0' + game), '\0'});
        check_no_glyph_is_ambiguous(pane_wait(pane, game < 4 ? "步数" : "Esc"));
        pane_keys(pane, "Escape");
    }
    pane_wait(pane, "每日谜题");
    pane_keys(pane, "Down Down Down Enter Down");
    check_no_glyph_is_ambiguous(pane_wait(pane, "\"夜间\""));
    pane_resize(pane, 30, 10);
    check_no_glyph_is_ambiguous(pane_wait(pane, "窗口太小"));
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_language_changes_at_once_and_is_kept);
    tcase_add_test(tests, a_guest_chooses_without_reading_english);
    tcase_add_loop_test(tests, ascii_screens_stay_in_english, 0, 2);
    tcase_add_test(tests, wide_symbols_leaves_no_glyph_of_doubtful_width);
}
