/* What every test file includes. Each test runs in its own process, from the project's root, with
 * HOME and the XDG variables pointing into a scratch folder that is new for that test. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <check.h>
#include <stddef.h>
#include <string.h>

/* Each test file defines this, to add its tests. */
void add_tests(TCase *tests);

/* A path inside the scratch folder. It stays valid until the test ends. */
const char *scratch_path(const char *name);
/* Each writes a scratch file, and the folders leading to it, and returns its path. */
const char *scratch_file(const char *name, const char *content);
const char *scratch_bytes(const char *name, const void *bytes, size_t count);
/* The whole of a file that must exist. It stays valid until the test ends. */
const char *content_of(const char *path);
/* Frees a block when the test ends, and returns it. */
void *until_test_ends(void *block);
/* How many times `part` is in the text. */
int count_of(const char *text, const char *part);

#define ck_assert_contains(text, part)                                                   \
    do {                                                                                 \
        const char *const whole_ = (text);                                               \
        const char *const part_ = (part);                                                \
        ck_assert_msg(strstr(whole_, part_), "'%s' is not in:\n%.3000s", part_, whole_); \
    } while (0)

#endif
