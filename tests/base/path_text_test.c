#include "base/path_text.h"
#include "support/test.h"

static const char *paths_in(const char *text)
{
    g_auto(GStrv) paths = path_text_dropped(text);
    return paths ? until_test_ends(g_strjoinv("|", paths)) : "";
}

static const char *const drops[][2] = {
    {"'/no/my photo.jpg' ", "/no/my photo.jpg"},
    {"\"/no/my photo.jpg\"", "/no/my photo.jpg"},
    {"/no/my\\ photo\\ \\(1\\).jpg ", "/no/my photo (1).jpg"},
    {"/no/my photo.jpg\n", "/no/my photo.jpg"},
    {"'/no/it'\\''s.jpg' ", "/no/it's.jpg"},
    {"/no/it's.jpg", "/no/it's.jpg"},
    {"file:///no/caf%C3%A9%20100%.jpg\r\n", "/no/café 100%.jpg"},
    {"'file://localhost/no/a' file:/no/b", "/no/a|/no/b"},
    {"/no/a b\n/no/c", "/no/a b|/no/c"},
    {"file://elsewhere.invalid/a", ""},
    {"// a level\n", ""},
    {"rRRR", ""},
    {"/no/a\n#####", ""},
    {" \n", ""},
};

START_TEST(each_terminals_spelling_gives_the_path)
{
    ck_assert_str_eq(paths_in(drops[_i][0]), drops[_i][1]);
}
END_TEST

START_TEST(a_file_that_exists_is_taken_as_it_is_spelled)
{
    const char *path = scratch_file("'a' \\b #1", "");
    ck_assert_str_eq(paths_in(path), path);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_terminals_spelling_gives_the_path, 0, G_N_ELEMENTS(drops));
    tcase_add_test(tests, a_file_that_exists_is_taken_as_it_is_spelled);
}
