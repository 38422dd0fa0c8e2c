/* scripts/install-packages, with stand-ins for the package tools of a bare system; and that
 * debian/ keeps in step with it. */
#include "support/process.h"
#include "support/test.h"

#include <glib.h>
#include <stdbool.h>
#include <sys/stat.h>

static void add_tool(const char *name, const char *script)
{
    g_autofree char *file = g_build_filename("bin", name, NULL);
    g_autofree char *content = g_strdup_printf("#!/bin/sh\n%s\n", script);
    ck_assert_int_eq(chmod(scratch_file(file, content), 0700), 0);
}

/* Gives the calls of apt-get. The package lists are empty until they are updated. */
static const char *install(const char *group, const char *installed, const char *unknown)
{
    add_tool("id", "echo 0");
    add_tool("dpkg-query", "[ \"$4\" = \"$INSTALLED\" ] && echo ii");
    add_tool("apt-get", "echo \"$*\" >> \"$CALLS\"");
    add_tool("apt-cache", "[ -s \"$CALLS\" ] && [ \"$2\" != \"$UNKNOWN\" ]");
    g_autofree char *path = g_strconcat(scratch_path("bin"), ":", g_getenv("PATH"), NULL);
    g_setenv("PATH", path, true);
    g_setenv("CALLS", scratch_file("calls", ""), true);
    g_setenv("INSTALLED", installed, true);
    g_setenv("UNKNOWN", unknown, true);
    ck_assert_int_eq(run_command(WORDS("scripts/install-packages", group)).status, 0);
    return content_of(scratch_path("calls"));
}

START_TEST(a_package_that_an_older_release_lacks_is_left_out)
{
    ck_assert_contains(install("fuzz", "", "libclang-rt-dev"), "recommends clang\n");
    ck_assert_contains(install("play", "", "webp-pixbuf-loader"), " mpv heif-gdk-pixbuf\n");
    ck_assert_str_eq(install("fuzz", "clang", "libclang-rt-dev"), "");
}
END_TEST

START_TEST(a_package_that_only_the_updated_lists_have_is_installed)
{
    ck_assert_contains(install("fuzz", "", ""), " clang libclang-rt-dev\n");
}
END_TEST

START_TEST(the_debian_package_asks_for_all_that_building_needs)
{
    const char *control = content_of("debian/control");
    const char *list = strstr(install("build", "", ""), "recommends ") + strlen("recommends ");
    g_auto(GStrv) packages = g_strsplit_set(list, " \n", 0);
    ck_assert(g_strv_contains((const char *const *)packages, "libglib2.0-dev"));
    for (char **package = packages; **package; package++)
        if (!g_strv_contains(WORDS("gcc", "libc6-dev", "make"), *package)) /* build-essential */
            ck_assert_contains(control, until_test_ends(g_strdup_printf(" %s,\n", *package)));
}
END_TEST

START_TEST(the_debian_package_has_the_version_of_the_program)
{
    ck_assert(
        g_str_has_prefix(content_of("debian/changelog"), "puzzlegames (" PUZZLEGAMES_VERSION "-"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_debian_package_asks_for_all_that_building_needs);
    tcase_add_test(tests, the_debian_package_has_the_version_of_the_program);
    tcase_add_test(tests, a_package_that_an_older_release_lacks_is_left_out);
    tcase_add_test(tests, a_package_that_only_the_updated_lists_have_is_installed);
}
