#include "support/process.h"
#include "support/test.h"

#include <glib.h>

#define HEADER                                                            \
    "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n" \
    "\"Plural-Forms: nplurals=1; plural=0;\\n\"\n\n"
#define MOVES(translation) "#, c-format\nmsgid \"Moves %d\"\nmsgstr \"" translation "\"\n\n"
#define HELP(translation) "msgid \"Help\"\nmsgstr \"" translation "\"\n\n"

static const char *template(void)
{
    return scratch_file("all.pot", HEADER MOVES("") HELP(""));
}

static Outcome check_catalogue(const char *catalogue)
{
    return run_command(
        WORDS("scripts/check-catalogue", scratch_file("zh.po", catalogue), template()));
}

START_TEST(a_whole_catalogue_passes)
{
    const Outcome outcome = check_catalogue(HEADER MOVES("步数 %d") HELP("帮助"));
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
}
END_TEST

static const struct {
    const char *catalogue;
    const char *cause;
} faults[] = {
    {HEADER MOVES("步数 %d"), "untranslated"},
    {HEADER MOVES("步数 %d") HELP("帮助") "msgid \"Gone\"\nmsgstr \"无\"\n", "not defined"},
    {HEADER MOVES("步数 %d") HELP(""), "untranslated"},
    {HEADER MOVES("步数 %d") "#, fuzzy\n" HELP("帮助"), "needs to be reviewed"},
    {HEADER MOVES("步数 %s") HELP("帮助"), "format specifications"},
    {HEADER "msgid \"Moves %d\"\nmsgstr \"步数\"\n\n" HELP("帮助"), "needs to be reviewed"},
};

START_TEST(a_faulty_catalogue_fails)
{
    const Outcome outcome = check_catalogue(faults[_i].catalogue);
    ck_assert_int_ne(outcome.status, 0);
    ck_assert_contains(outcome.err, faults[_i].cause);
}
END_TEST

START_TEST(the_pseudo_language_keeps_only_the_conversions)
{
    const Outcome outcome = run_command(WORDS("scripts/pseudo-language", template()));
    ck_assert_contains(outcome.out, "msgstr \"⟦Ṁóóṽééš %d⟧\"");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_whole_catalogue_passes);
    tcase_add_loop_test(tests, a_faulty_catalogue_fails, 0, G_N_ELEMENTS(faults));
    tcase_add_test(tests, the_pseudo_language_keeps_only_the_conversions);
}
