#include "support/tour.h"

#include "base/file.h"
#include "base/language.h"
#include "base/memory.h"
#include "support/test.h"

#include <stdlib.h>

enum { CHARACTERS_AWAITED = 12 };

static const char *const codes[TOUR_LANGUAGES] = {"en@pseudo", "zh_CN", "zh_TW"};
/* What is printed on keys, and names. */
static const char *allowed = " Alt Backspace Ctrl Del End Enter Esc Home PgDn PgUp Shift Space Tab"
                             " Up Down Left Right Ins WASD hjkl puzzlegames English ";
static int spoken;
static Text catalogue;

void tour_begin(int language)
{
    spoken = language;
    g_autofree char *build = g_path_get_dirname(program_path());
    g_autofree char *folder = g_build_filename(build, "share/locale", NULL);
    g_autofree char *path =
        g_build_filename(folder, codes[language], "LC_MESSAGES/puzzlegames.mo", NULL);
    Error error;
    text_free(&catalogue);
    ck_assert_msg(file_read(path, MEBIBYTES(16), &catalogue, &error), "%s", error.message);
    language_start();
    bindtextdomain(GETTEXT_PACKAGE, folder);
    language_choose(codes[language]);
}

void tour_end(void)
{
    language_choose(LANGUAGE_ENGLISH);
}

void tour_allow(const char *words)
{
    allowed = until_test_ends(g_strconcat(allowed, words, " ", NULL));
}

const char *tour_wait(Pane *pane, const char *message)
{
    g_auto(GStrv) parts = g_regex_split_simple("%[-+#0-9.*$]*[hlzjt]*[a-zA-Z%]|\n", message, 0, 0);
    const char *longest = "";
    for (char **part = parts; *part; part++)
        if (strlen(g_strstrip(*part)) > strlen(longest))
            longest = *part;
    char *start = until_test_ends(
        g_utf8_substring(longest, 0, MIN(CHARACTERS_AWAITED, g_utf8_strlen(longest, -1))));
    return pane_wait(pane, g_strstrip(start));
}

static GStrv matches_of(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_strv_builder_add(found, until_test_ends(g_match_info_fetch(match, 0)));
    return g_strv_builder_end(found);
}

static void check_all_is_marked(const char *text)
{
    /* Options, paths, files' names and lists of moves are the same in every language. */
    g_auto(GStrv) words = matches_of(
        "(--[a-z-]+|[!-~]*/[!-~]*|[\\w-]+\\.\\w+|\\b[lurdLURD]+\\b)(*SKIP)(*FAIL)|[A-Za-z]{3,}",
        text);
    for (char **word = words; *word; word++) {
        g_autofree char *spaced = g_strconcat(" ", *word, " ", NULL);
        ck_assert_msg(strstr(allowed, spaced), "'%s' is not translated in:\n%s", *word, text);
    }
}

static bool is_in_catalogue(const char *part)
{
    for (size_t at = 0; at < catalogue.length; at += strlen(text_string(&catalogue) + at) + 1)
        if (strstr(text_string(&catalogue) + at, part))
            return true;
    return false;
}

/* The canvas ends what it cuts with an ellipsis. Some messages have one of their own. */
static void check_nothing_is_cut(const char *text)
{
    g_auto(GStrv) ends = matches_of("[^\\x00-\\x7f\\p{S}]{1,3}[ ,.:]*…", text);
    for (char **end = ends; *end; end++)
        ck_assert_msg(is_in_catalogue(*end), "'%s' is cut in:\n%s", *end, text);
}

static void check(const char *text, bool is_whole)
{
    ck_assert_msg(g_utf8_validate(text, -1, NULL) && !strstr(text, "\uFFFD"),
                  "a character is broken in:\n%s", text);
    check_nothing_is_cut(text);
    if (spoken != TOUR_PSEUDO)
        return;
    check_all_is_marked(text);
    ck_assert_msg(!is_whole || count_of(text, "⟦") == count_of(text, "⟧"),
                  "a message lacks its start or its end in:\n%s", text);
}

void tour_check_text(const char *text)
{
    check(text, true);
}

static const char *stop(Pane *pane, const char *name, const char *message, bool is_whole)
{
    const char *screen = tour_wait(pane, message);
    const char *photos = getenv("TOUR_PHOTOS");
    if (photos) {
        g_autofree char *path = g_strdup_printf("%s/%s.%s.ans", photos, name, codes[spoken]);
        ck_assert(g_file_set_contents(path, pane_text_with_colors(pane), -1, NULL));
    }
    check(screen, is_whole);
    return screen;
}

const char *tour_stop(Pane *pane, const char *name, const char *message)
{
    return stop(pane, name, message, true);
}

const char *tour_stop_with_hidden_text(Pane *pane, const char *name, const char *message)
{
    return stop(pane, name, message, false);
}
