#include "base/language.h"
#include "base/translate.h"
#include "support/process.h"
#include "support/test.h"

#include <locale.h>
#include <stdlib.h>

static void start_with(const char *locale, const char *wishes)
{
    setlocale(LC_ALL, "C"); /* as a program starts */
    unsetenv("LC_ALL");
    unsetenv("LC_CTYPE");
    unsetenv("LC_MESSAGES");
    setenv("LANG", locale, 1);
    setenv("LANGUAGE", wishes, 1);
    language_start();
    g_autofree char *build = g_path_get_dirname(program_path());
    g_autofree char *catalogues = g_build_filename(build, "share/locale", NULL);
    bindtextdomain(GETTEXT_PACKAGE, catalogues);
}

/* None of these locales need be installed. */
static const struct {
    const char *locale;
    const char *wishes;
    const char *name;
} cases[] = {
    {"zh_CN.UTF-8", "", "推箱子"},     {"zh_SG.utf8", "", "推箱子"},
    {"zh_TW.UTF-8", "", "倉庫番"},     {"zh_HK.UTF-8", "", "倉庫番"},
    {"C.UTF-8", "fr:zh_TW", "倉庫番"}, {"zh_CN.UTF-8", "en_GB:zh_CN", "Sokoban"},
    {"de_DE.UTF-8", "", "Sokoban"},    {"C", "zh_CN", "Sokoban"},
    {"zh_CN.GB18030", "", "Sokoban"},
};

START_TEST(the_language_follows_the_locale)
{
    start_with(cases[_i].locale, cases[_i].wishes);
    ck_assert_str_eq(_("Sokoban"), cases[_i].name);
}
END_TEST

START_TEST(a_choice_holds_at_once_and_can_be_taken_back)
{
    start_with("zh_CN.UTF-8", "");
    ck_assert_str_eq(_("Sokoban"), "推箱子");
    language_choose("zh_TW");
    ck_assert_str_eq(_("Sokoban"), "倉庫番");
    language_choose(LANGUAGE_ENGLISH);
    ck_assert_str_eq(_("Sokoban"), "Sokoban");
    language_choose("");
    ck_assert_str_eq(_("Sokoban"), "推箱子");
}
END_TEST

START_TEST(each_catalogue_is_on_offer)
{
    g_autoptr(GDir) folder = g_dir_open("po", 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));) {
        const Language *language = languages;
        while (language->code && !g_str_has_prefix(name, language->code))
            language++;
        ck_assert_msg(language->code || !g_str_has_suffix(name, ".po"), "%s has no row", name);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_language_follows_the_locale, 0, G_N_ELEMENTS(cases));
    tcase_add_test(tests, a_choice_holds_at_once_and_can_be_taken_back);
    tcase_add_test(tests, each_catalogue_is_on_offer);
}
