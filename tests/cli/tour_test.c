/* Every command in other languages: what people read is translated, and nothing else changes. */
#include "base/utf8.h"
#include "support/test.h"
#include "support/tour.h"

#include <unistd.h>

enum { PAGE_COLUMNS = 80 };

/* Each is a line for the shell, in the scratch folder. */
static const char *const for_people[] = {
    "levels first-steps",
    "levels bad.sok",
    "levels nowhere.sok",
    "convert first-steps out.slc",
    "convert bad.sok out.chf",
    "import good.sok",
    "export out.sok",
    "verify good.sok R",
    "verify good.sok ''",
    "verify good.sok L",
    "solve sokoban bad.sok",
    "solve sokoban good.sok --optimize",
    "optimize good.sok",
    "solve slide boards.txt",
    "times",
    "match --players easy,easy --games 1 --seed 1",
    "rooms :",
    "",
    "--frob",
    "-z",
    "zz",
    "solve",
    "verify",
    "slide --size",
    "slide --size 1",
    "slide --numbers=1",
    "slide --goal zz",
    "slide --seed zz",
    "slide zz",
    "--guest zz",
    "--kiosk --guest !",
    "--idle 0",
    "sokoban --level 0",
    "edit no/such.sok",
    "picture good.sok",
    "checkers good.sok",
    "--music nowhere.ogg",
};

static const char *const for_programs[] = {
    "levels --json",
    "levels first-steps --json",
    "levels bad.sok --json",
    "verify good.sok L --json",
    "solve sokoban bad.sok --json",
    "optimize good.sok --json",
    "solve slide boards.txt --json",
    "times --json",
    "generate --difficulty easy --seed 1 --json",
    "match --players greedy,greedy --games 1 --seed 1 --json",
    "generate --difficulty easy --seed 1",
    "convert first-steps -",
    "convert bad.sok out.slc > /dev/null; cat out.slc",
    "convert first-steps out.rle > /dev/null; cat out.rle",
    "solve sokoban first-steps --level 2 --output out.sok > /dev/null; cat out.sok",
    "import good.sok > /dev/null; \"$0\" export -",
};

static void enter_scratch_folder(void)
{
    scratch_file("state/puzzlegames/times/2026-12-24", content_of("tests/samples/times-1.txt"));
    scratch_file("good.sok", "#####\n#@$.#\n#####\nSolution\nR\n");
    scratch_file("bad.sok", "#####\n#@$.#\n#####\n\n#####\n#@$ #\n#####\n\n#####\n#$@.#\n#####\n");
    scratch_file("boards.txt", "1 2 3 4 5 6 7 0 8\n2 1 3 4 5 6 7 8 0\n1 1 0 2\n");
    ck_assert_int_eq(chdir(scratch_path("")), 0);
}

static Outcome run(const char *line)
{
    const char *script = until_test_ends(g_strconcat("\"$0\" ", line, NULL));
    return run_command(WORDS("sh", "-c", script, program_path()));
}

static void check_help(const char *help)
{
    /* What is typed stays as it is: a command's name and operands, and an option's value. */
    g_autoptr(GRegex) typed =
        g_regex_new("^  (--[a-z-]+( [!-~]+)?|[a-z]+( [a-z]+)?)|\\A\\N*?\\.\\.\\.⟧\\K\\N*",
                    G_REGEX_MULTILINE, 0, NULL);
    tour_check_text(until_test_ends(g_regex_replace_literal(typed, help, -1, 0, "", 0, NULL)));
    g_auto(GStrv) lines = g_strsplit(help, "\n", 0);
    for (char **line = lines; *line; line++)
        ck_assert_msg(utf8_width(*line) <= PAGE_COLUMNS, "too wide: %s", *line);
}

START_TEST(every_help_page_is_translated_and_fits)
{
    const char *list = strstr(run("--help").out, "Commands:\n") + strlen("Commands:\n");
    g_auto(GStrv) commands = g_strsplit(list, "\n", 0);
    tour_begin(_i);
    check_help(run("--help").out);
    for (char **line = commands; **line; line++) {
        const int length = (int)(strstr(*line + 2, "  ") - *line);
        const Outcome help = run(until_test_ends(g_strdup_printf("%.*s --help", length, *line)));
        ck_assert_int_eq(help.status, 0);
        ck_assert_contains(help.out, _("Options:"));
        tour_allow(g_strstrip(until_test_ends(g_strndup(*line, (gsize)length))));
        check_help(help.out);
    }
}
END_TEST

START_TEST(results_and_errors_are_translated_and_keep_their_status)
{
    enter_scratch_folder();
    tour_allow("any corner first easy verify FILE MOVES DNF");
    for (size_t i = 0; i < G_N_ELEMENTS(for_people); i++) {
        const Outcome english = run(for_people[i]);
        tour_begin(_i);
        const Outcome other = run(for_people[i]);
        tour_end();
        ck_assert_int_eq(other.status, english.status);
        const char *text = until_test_ends(g_strconcat(other.out, other.err, NULL));
        ck_assert_msg(!g_str_is_ascii(text), "%s: %s", for_people[i], text);
        tour_check_text(text);
    }
}
END_TEST

START_TEST(the_list_of_collections_is_translated)
{
    tour_begin(_i);
    const char *list = run("levels").out;
    ck_assert_contains(list, _("First steps"));
    ck_assert_ptr_null(strstr(list, "Built"));
}
END_TEST

static char *without_timings(const char *text)
{
    g_autoptr(GRegex) timing = g_regex_new("seconds[a-z_]*\":[-+e0-9.]+", 0, 0, NULL);
    return until_test_ends(g_regex_replace_literal(timing, text, -1, 0, "", 0, NULL));
}

START_TEST(json_and_written_files_are_the_same_in_chinese)
{
    enter_scratch_folder();
    for (size_t i = 0; i < G_N_ELEMENTS(for_programs); i++) {
        tour_begin(TOUR_SIMPLIFIED);
        const Outcome chinese = run(for_programs[i]);
        tour_end();
        const Outcome english = run(for_programs[i]);
        ck_assert_msg(*english.out, "%s: %s", for_programs[i], english.err);
        ck_assert_int_eq(chinese.status, english.status);
        ck_assert_msg(g_str_equal(without_timings(chinese.out), without_timings(english.out)),
                      "%s:\n%.1500s\n%.1500s", for_programs[i], chinese.out, english.out);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_help_page_is_translated_and_fits, 0, TOUR_LANGUAGES);
    tcase_add_loop_test(tests, results_and_errors_are_translated_and_keep_their_status, 0,
                        TOUR_LANGUAGES);
    tcase_add_loop_test(tests, the_list_of_collections_is_translated, 0, TOUR_LANGUAGES);
    tcase_add_test(tests, json_and_written_files_are_the_same_in_chinese);
}
