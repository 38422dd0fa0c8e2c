#include "base/file.h"
#include "base/paths.h"
#include "base/str.h"
#include "puzzlegames/random.h"
#include "support/test.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

START_TEST(errors_name_the_place_and_hold_no_escapes)
{
    Error error;
    ck_assert(!error_set(&error, "bad %s", "\033[2J\xC2\x9B\xFF\xC3\xA9\n"));
    error_locate(&error, "a.sok", 7);
    ck_assert_str_eq(error.message, "a.sok:7: bad ?[2J??\xC3\xA9 ");
}
END_TEST

START_TEST(searching_ignores_case_in_every_script)
{
    ck_assert(str_contains_any_case("Ёжик в тумане", "ёжик"));
    ck_assert(str_contains_any_case("Große Straße", "STRASSE"));
    ck_assert(str_contains_any_case("Cafe\xCC\x81", "CAFÉ"));
    ck_assert(str_contains_any_case("not \xFF UTF-8", "utf"));
    ck_assert(str_contains_any_case("", ""));
    ck_assert(!str_contains_any_case("Ёжик", "ужик"));
}
END_TEST

START_TEST(numbers_must_be_whole_and_in_range)
{
    int value = 5;
    ck_assert(!str_to_int("", 0, 9, &value) && !str_to_int("1x", 0, 9, &value));
    ck_assert(!str_to_int("10", 0, 9, &value) && !str_to_int("99999999999999999999", 0, 9, &value));
    ck_assert_int_eq(value, 5);
    ck_assert(str_to_int("-3", -4, 9, &value));
    ck_assert_int_eq(value, -3);
}
END_TEST

START_TEST(names_sort_as_people_expect)
{
    ck_assert_int_lt(str_compare_naturally("level2", "Level10"), 0);
    ck_assert_int_lt(str_compare_naturally("a", "a1"), 0);
    ck_assert_int_eq(str_compare_naturally("a01", "a01"), 0);
}
END_TEST

START_TEST(a_seed_gives_the_published_splitmix_numbers)
{
    Random random = random_from_seed(0);
    ck_assert_uint_eq(random_next(&random), 0xE220A8397B1DCDAFU);
}
END_TEST

START_TEST(writing_keeps_links_and_permissions)
{
    const char *real = scratch_file("real", "old");
    const char *alias = scratch_path("alias");
    umask(077);
    ck_assert(chmod(real, 0640) == 0 && symlink(real, alias) == 0);
    ck_assert(file_write(alias, "new", 3, NULL));
    ck_assert_str_eq(content_of(real), "new");
    struct stat status;
    ck_assert_int_eq(stat(real, &status), 0);
    ck_assert_uint_eq(status.st_mode & 0777, 0640);
}
END_TEST

START_TEST(the_longest_name_can_be_written)
{
    g_autofree char *name = g_strnfill(255, 'n');
    const char *path = scratch_file(name, "old");
    ck_assert(file_write(path, "new", 3, NULL));
    ck_assert_str_eq(content_of(path), "new");
}
END_TEST

START_TEST(a_failed_write_names_the_file_and_the_cause)
{
    Error error;
    ck_assert(!file_write(scratch_path("missing/file"), "new", 3, &error));
    ck_assert_contains(error.message, "missing/file: No such file or directory");
}
END_TEST

START_TEST(reading_names_the_limit)
{
    Text content = {0};
    Error error;
    ck_assert(!file_read(scratch_file("big", "12345"), 4, &content, &error));
    ck_assert_contains(error.message, "big: the file is larger than the limit of 4 bytes");
    text_free(&content);
}
END_TEST

START_TEST(a_relative_xdg_folder_is_ignored)
{
    setenv("XDG_STATE_HOME", "relative", 1);
    ck_assert_str_eq(until_test_ends(path_of_user(PATH_STATE, "x")),
                     scratch_path(".local/state/puzzlegames/x"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, errors_name_the_place_and_hold_no_escapes);
    tcase_add_test(tests, searching_ignores_case_in_every_script);
    tcase_add_test(tests, numbers_must_be_whole_and_in_range);
    tcase_add_test(tests, names_sort_as_people_expect);
    tcase_add_test(tests, a_seed_gives_the_published_splitmix_numbers);
    tcase_add_test(tests, writing_keeps_links_and_permissions);
    tcase_add_test(tests, the_longest_name_can_be_written);
    tcase_add_test(tests, a_failed_write_names_the_file_and_the_cause);
    tcase_add_test(tests, reading_names_the_limit);
    tcase_add_test(tests, a_relative_xdg_folder_is_ignored);
}
