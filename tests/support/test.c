#include "support/test.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/paths.h"

#include <glib.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

/* Generous, because only a hang should ever reach it, even under the sanitizers. */
enum { TIMEOUT_SECONDS = 180, LONGEST_FAILURE_MESSAGE = 65536 };

static char root[] = "/tmp/pg-test-XXXXXX";
static char *scratch;
static GPtrArray *blocks;

void *until_test_ends(void *block)
{
    if (!blocks)
        blocks = g_ptr_array_new_with_free_func(free);
    g_ptr_array_add(blocks, block);
    return block;
}

const char *scratch_path(const char *name)
{
    return until_test_ends(g_build_filename(scratch, name, NULL));
}

const char *scratch_bytes(const char *name, const void *bytes, size_t count)
{
    const char *path = scratch_path(name);
    Error error;
    ck_assert_msg(file_make_parents(path, &error) && file_write(path, bytes, count, &error), "%s",
                  error.message);
    return path;
}

const char *scratch_file(const char *name, const char *content)
{
    return scratch_bytes(name, content, strlen(content));
}

const char *content_of(const char *path)
{
    Text content = {0};
    Error error;
    ck_assert_msg(file_read(path, MEBIBYTES(256), &content, &error), "%s", error.message);
    return until_test_ends(text_take(&content));
}

static void begin_test(void)
{
    scratch = until_test_ends(g_build_filename(root, "XXXXXX", NULL));
    ck_assert_ptr_nonnull(mkdtemp(scratch));
    setenv("HOME", scratch, 1);
    setenv("XDG_STATE_HOME", scratch_path("state"), 1);
    setenv("XDG_CONFIG_HOME", scratch_path("config"), 1);
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    setenv("XDG_CACHE_HOME", scratch_path("cache"), 1);
}

static void end_test(void)
{
    g_ptr_array_set_size(blocks, 0);
}

int count_of(const char *text, const char *part)
{
    int count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part))
        count++;
    return count;
}

int main(int argc, char **argv)
{
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("LANGUAGE");
    unsetenv("NO_COLOR");
    unsetenv("COLORTERM");
    unsetenv("SSH_CONNECTION");
    setlocale(LC_CTYPE, "");
    if (argc < 1 || !mkdtemp(root))
        return EXIT_FAILURE;
    check_set_max_msg_size(LONGEST_FAILURE_MESSAGE);

    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tests, begin_test, end_test);
    add_tests(tests);
    Suite *suite = suite_create(path_name(argv[0]));
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    file_remove_folder(root);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
