/* The check that "make lint" runs on the folders, tried on small projects that break each rule. */
#include "support/process.h"
#include "support/test.h"

#include <glib.h>

typedef struct {
    const char *file;
    const char *include;
} Import;

static const struct {
    Import imports[3];
    const char *complaint; /* NULL if the project is sound */
} projects[] = {
    {{{"ui/a/x.c", "\"ui/b/y.h\""}, {"ui/b/y.h", "\"base/z.h\""}}, NULL},
    {{{"ui/x.c", "\"ui/b/y.h\""}, {"ui/terminal/t.c", "<curses.h>"}}, NULL},
    {{{"base/x.c", "\"ui/app/app.h\""}}, "src/base/x.c:1: base imports upward from ui"},
    {{{"base/x.c", "\"puzzlegames/slide.h\""}}, "base imports upward from tiles"},
    {{{"base/x.c", "\"../ui/app/app.h\""}}, "is not a path from src/"},
    {{{"tiles/x.c", "\"puzzlegames/sokoban_level.h\""}}, "tiles knows the engine sokoban"},
    {{{"ui/menu/x.c", "<curses.h>"}}, "only ui/terminal may know curses"},
    {{{"misc/x.c", "<stdio.h>"}}, "misc is not in the list of layers"},
    {{{"ui/a/x.c", "\"ui/b/y.h\""}, {"ui/b/y.c", "\"ui/a/x.h\""}}, "need each other"},
    {{{"ui/a/x.c", "\"ui/a/b/y.h\""}, {"ui/a/b/y.c", "\"ui/a/x.h\""}}, "need each other"},
    {{{"ui/a/p/x.c", "\"ui/b/q/y.h\""}, {"ui/b/r/y.c", "\"ui/a/s/x.h\""}}, "need each other"},
    {{{"ui/a/p/q/x.c", "\"ui/a/p/r/x.h\""},
      {"ui/a/p/r/x.c", "\"ui/a/p/s/x.h\""},
      {"ui/a/p/s/x.c", "\"ui/a/p/q/x.h\""}},
     "src/ui/a/p/s"},
};

START_TEST(a_project_is_refused_for_the_rule_that_it_breaks)
{
    for (size_t i = 0; i < G_N_ELEMENTS(projects[_i].imports); i++) {
        const Import import = projects[_i].imports[i];
        if (import.file)
            scratch_file(until_test_ends(g_strconcat("src/", import.file, NULL)),
                         until_test_ends(g_strconcat("#include ", import.include, "\n", NULL)));
    }
    const Outcome outcome = run_command(WORDS("scripts/check-layers", scratch_path("")));
    const char *complaint = projects[_i].complaint;
    ck_assert_int_eq(outcome.status, complaint ? 1 : 0);
    ck_assert_contains(outcome.err, complaint ? complaint : "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_project_is_refused_for_the_rule_that_it_breaks, 0,
                        G_N_ELEMENTS(projects));
}
