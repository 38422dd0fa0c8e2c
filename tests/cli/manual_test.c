/* The help, the man page and the README agree with the program. */
#include "base/paths.h"
#include "support/pane.h"
#include "support/test.h"

#include <glib.h>
#include <jansson.h>
#include <stdlib.h>
#include <unistd.h>

#define FORMATTED(...) ((char *)until_test_ends(g_strdup_printf(__VA_ARGS__)))

static char *next_line(char **rest)
{
    return strtok_r(NULL, "\n", rest);
}

static const char *help_of(const char *command)
{
    const Outcome outcome =
        run_command(WORDS("sh", "-c", FORMATTED("\"$0\" %s --help", command), program_path()));
    ck_assert_int_eq(outcome.status, 0);
    return outcome.out;
}

static void assert_options_are_in(const char *manual, const char *help)
{
    for (const char *at = strstr(help, "\n  --"); at; at = strstr(at + 1, "\n  --"))
        ck_assert_contains(manual, FORMATTED("Fl %.*s", (int)strcspn(at + 4, " "), at + 4));
}

START_TEST(the_man_page_names_every_command_and_option)
{
    const char *manual = content_of("man/puzzlegames.6");
    char *rest = FORMATTED("%s", strstr(help_of(""), "Commands:\n") + strlen("Commands:\n"));
    assert_options_are_in(manual, rest);
    *strstr(rest, "\n\n") = '\0';
    int commands = 0;
    for (char *line = next_line(&rest); line; line = next_line(&rest), commands++) {
        *strstr(line + 2, "  ") = '\0';
        ck_assert_contains(manual, FORMATTED(".It Cm %s", line + 2));
        assert_options_are_in(manual, help_of(line + 2));
    }
    ck_assert_int_ge(commands, 14);
    ck_assert_str_eq(run_command(WORDS("mandoc", "-Tlint", "man/puzzlegames.6")).out, "");
}
END_TEST

/* Whether a line that sets words as literals has this one. */
static bool has_literal(const char *entry, const char *word)
{
    char *rest = FORMATTED("%s", entry);
    for (char *line = next_line(&rest); line; line = next_line(&rest))
        if (g_str_has_prefix(line, ".Li ") &&
            strstr(FORMATTED("%s ", line), FORMATTED(" %s ", word)))
            return true;
    return false;
}

START_TEST(the_man_page_names_every_json_key)
{
    static const char *const cases[][2] = {
        {"levels", ""},
        {"levels", "first-steps"},
        {"verify", "first-steps lll"},
        {"solve sokoban", "first-steps --level 1"},
        {"solve slide", "-"},
        {"generate", "--difficulty easy --seed 1"},
        {"match", "--players greedy,greedy"},
    };
    const char *command = cases[_i][0];
    char *entry =
        strstr(FORMATTED("%s", content_of("man/puzzlegames.6")), FORMATTED(".It Cm %s", command));
    *strstr(entry, "\n.Sh ") = '\0';
    char *next = strstr(entry, "\n.It Cm ");
    if (next)
        *next = '\0';
    const char *line = FORMATTED("echo AB/_C | \"$0\" %s %s --json", command, cases[_i][1]);
    json_t *object = json_loads(run_command(WORDS("sh", "-c", line, program_path())).out,
                                JSON_DISABLE_EOF_CHECK, NULL);
    ck_assert_ptr_nonnull(object);
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        ck_assert_msg(has_literal(entry, json_object_iter_key(at)), "%s: %s", command,
                      json_object_iter_key(at));
    json_decref(object);
}
END_TEST

START_TEST(every_example_in_the_readme_runs)
{
    char *rest = FORMATTED("%s", strstr(content_of("README.md"), "```sh\n") + strlen("```sh\n"));
    *strstr(rest, "```") = '\0';
    const char *folder =
        until_test_ends(g_path_get_dirname(until_test_ends(path_absolute(program_path()))));
    setenv("PATH", FORMATTED("%s:%s", folder, getenv("PATH")), 1);
    ck_assert_int_eq(chdir(scratch_path("")), 0);
    for (char *line = next_line(&rest); line; line = next_line(&rest)) {
        const Outcome outcome = run_command(WORDS("sh", "-c", line));
        if (!strstr(outcome.err, "not a terminal")) {
            ck_assert_msg(outcome.status == 0, "%s: %s", line, outcome.err);
            continue;
        }
        Pane *pane =
            pane_start_with(&(PaneSetup){.command = WORDS("sh", "-c", FORMATTED("exec %s", line))});
        pane_wait(pane, "Moves 0");
        pane_quit(pane);
    }
}
END_TEST

START_TEST(wrong_usage_is_one_line_and_status_2)
{
    static const char *const cases[][2] = {
        {"", "not a terminal"},
        {"--frobnicate", "unknown option '--frobnicate'"},
        {"chess", "unknown command 'chess'"},
        {"--kiosk --server localhost:99999", "--server: "},
        {"solve", "solve needs a game"},
        {"slide --size", "--size needs a value"},
        {"slide --size 1x9", "from 2x2 to 10x10"},
        {"slide --numbers=3", "takes no value"},
        {"slide --goal middle", "any, corner or first"},
        {"slide --seed -1", "--seed takes"},
        {"slide extra", "unexpected argument 'extra'"},
        {"slide --board BAC/DEF/GH_", "cannot be solved"},
        {"sokoban /no/such/file", "/no/such/file"},
        {"sokoban /dev/null", "/dev/null"},
        {"sokoban first-steps --level 999", "999"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const Outcome outcome =
            run_command(WORDS("sh", "-c", FORMATTED("\"$0\" %s", cases[i][0]), program_path()));
        ck_assert_int_eq(outcome.status, 2);
        ck_assert(g_str_has_prefix(outcome.err, "puzzlegames: "));
        ck_assert_contains(outcome.err, cases[i][1]);
        ck_assert_str_eq(strchr(outcome.err, '\n'), "\n");
    }
    ck_assert(!g_file_test(scratch_path("state"), G_FILE_TEST_EXISTS));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_man_page_names_every_command_and_option);
    tcase_add_loop_test(tests, the_man_page_names_every_json_key, 0, 7);
    tcase_add_test(tests, every_example_in_the_readme_runs);
    tcase_add_test(tests, wrong_usage_is_one_line_and_status_2);
}
