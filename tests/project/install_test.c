/* The program and the library work from where "make install" puts them. */
#include "support/pane.h"
#include "support/test.h"

#include <glib.h>
#include <stdlib.h>

#define FORMATTED(...) ((char *)until_test_ends(g_strdup_printf(__VA_ARGS__)))

static void make(const char *target, const char *root, const char *prefix)
{
    const char *build = until_test_ends(g_path_get_dirname(program_path()));
    unsetenv("MAKEFLAGS");
    /* "-o" keeps it from building, which the make that runs this test may be doing. */
    const Outcome outcome = run_command(WORDS(
        "make", "-o", "all", "-o", "library", target, FORMATTED("BUILD=%s", build),
        FORMATTED("DESTDIR=%s", root ? scratch_path(root) : ""), FORMATTED("PREFIX=%s", prefix)));
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
}

/* Installs under "usr" in the scratch folder, and runs a script beside that. */
static const char *with_the_library(const char *script, const char *argument)
{
    make("install", NULL, scratch_path("usr"));
    setenv("PKG_CONFIG_PATH", scratch_path("usr/lib/pkgconfig"), 1);
    setenv("LD_LIBRARY_PATH", scratch_path("usr/lib"), 1);
    const Outcome outcome =
        run_command(WORDS("env", "-C", scratch_path(""), "sh", "-ec", script, "sh", argument));
    ck_assert_msg(outcome.status == 0, "%s%s", outcome.out, outcome.err);
    return outcome.out;
}

START_TEST(an_install_stands_alone_and_uninstalls_whole)
{
    make("install", "the root", "/opt/games");
    const char *program = scratch_path("the root/opt/games/bin/puzzlegames");
    Pane *pane =
        pane_start_with(&(PaneSetup){.command = WORDS("env", "-C", "/", program, "picture")});
    pane_wait(pane, "Moves 0");
    pane_keys(pane, "Escape 3");
    pane_wait(pane, "Pushes 0");
    pane_keys(pane, "m");
    pane_wait(pane, "Daybreak");
    pane_quit(pane);

    const char *complete = "source \"$1\"; COMP_WORDS=(\"$0\" solve slide --g); COMP_CWORD=3; "
                           "_puzzlegames \"$0\"; echo \"${COMPREPLY[@]}\"";
    const char *script =
        scratch_path("the root/opt/games/share/bash-completion/completions/puzzlegames");
    ck_assert_str_eq(run_command(WORDS("bash", "-c", complete, program, script)).out, "--goal\n");

    const char *entry = scratch_path("the root/opt/games/share/applications/puzzlegames.desktop");
    const Outcome validation = run_command(WORDS("desktop-file-validate", entry));
    ck_assert_msg(validation.status == 0, "%s", validation.out);
    ck_assert_contains(content_of(entry), "\nIcon=puzzlegames\n");
    const char *icon = "the root/opt/games/share/icons/hicolor/scalable/apps/puzzlegames.svg";
    ck_assert_contains(content_of(scratch_path(icon)), "<svg");

    make("uninstall", "the root", "/opt/games");
    ck_assert_str_eq(run_command(WORDS("find", scratch_path("the root"), "!", "-type", "d")).out,
                     "");
}
END_TEST

static const char *const compilers[] = {"cc -std=c11", "c++ -std=c++11 -x c++"};

START_TEST(the_example_builds_against_the_installed_library)
{
    const char *level = scratch_file("level.xsb", "######\n#@ $.#\n######\n");
    const char *script = "$1 -Wall -Wextra -pedantic -Werror $TEST_SANITIZERS -o solve "
                         "usr/share/doc/puzzlegames/examples/solve.c "
                         "$(pkg-config --cflags --libs puzzlegames)";
    with_the_library(script, compilers[_i]);
    ck_assert_str_eq(run_command(WORDS(scratch_path("solve"), level, "1")).out, "rR\n");
    const Outcome missing = run_command(WORDS(scratch_path("solve"), level, "2"));
    ck_assert_int_eq(missing.status, 2);
    ck_assert_contains(missing.err, "level.xsb");
}
END_TEST

START_TEST(each_header_stands_alone)
{
    const char *script = "for header in usr/include/puzzlegames/*.h; do echo $header; "
                         "echo 'int main(void);' | $1 -pedantic -Werror -fsyntax-only "
                         "$(pkg-config --cflags puzzlegames) -include $header -; done";
    const char *compiler = _i ? compilers[1] : "cc -std=c11 -x c";
    ck_assert_contains(with_the_library(script, compiler), "sokoban_solver.h");
}
END_TEST

START_TEST(the_library_exports_what_the_headers_declare_and_no_more)
{
    /* GCC lists each function that it sees declared. ASan adds marks that start with "__". */
    const char *script =
        "cat usr/include/puzzlegames/*.h | gcc -Iusr/include -fsyntax-only -aux-info seen -xc -\n"
        "{ sed -En '/<stdin>|puzzlegames/s/.* extern [^(]*[ *]([a-z0-9_]+) \\(.*/\\1/p' seen\n"
        "  sed -En 's/^extern [^\"[;]*[ *]([a-z0-9_]+)[[;].*/\\1/p' usr/include/puzzlegames/*.h\n"
        "} | sort -u >declared\n"
        "nm -D --defined-only -j usr/lib/libpuzzlegames.so | grep -v '^_' | sort >exported\n"
        "diff declared exported\n"
        "cat exported";
    ck_assert_contains(with_the_library(script, ""), "\nsokoban_solve\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_install_stands_alone_and_uninstalls_whole);
    tcase_add_loop_test(tests, the_example_builds_against_the_installed_library, 0, 2);
    tcase_add_loop_test(tests, each_header_stands_alone, 0, 2);
    tcase_add_test(tests, the_library_exports_what_the_headers_declare_and_no_more);
}
