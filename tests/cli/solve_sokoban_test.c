#include "support/process.h"
#include "support/test.h"

#include <jansson.h>

static const char *levels(void)
{
    return scratch_file("levels.sok",
                        "Easy\n######\n#@ $.#\n######\n\n"
                        "#####\n#$ .#\n# @ #\n#####\n\n"
                        "######\n#@$$.#\n######\n\n"
                        "########\n#      #\n# $  . #\n# $  . #\n#     @#\n########\n");
}

/* The caller releases it. */
static json_t *line_of(const char *text, int number)
{
    for (; number > 1; number--)
        text = strchr(text, '\n') + 1;
    json_t *object = json_loads(text, JSON_DISABLE_EOF_CHECK, NULL);
    ck_assert_ptr_nonnull(object);
    return object;
}

static const char *text_of(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

START_TEST(every_level_gets_its_own_answer)
{
    const char *const statuses[] = {"solved", "unsolvable", "invalid", "solved"};
    const Outcome outcome = run_program(WORDS("solve", "sokoban", levels(), "--json"));
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_contains(outcome.out, "\"solution\":\"rR\",\"moves\":2,\"pushes\":1,\"seconds\":");
    ck_assert_contains(outcome.err, "levels.sok:11: ");
    ck_assert_contains(outcome.err, "2 boxes but 1 goal");
    for (int number = 1; number <= 4; number++) {
        json_t *line = line_of(outcome.out, number);
        ck_assert_int_eq(json_integer_value(json_object_get(line, "level")), number);
        ck_assert_str_eq(text_of(line, "status"), statuses[number - 1]);
        ck_assert_int_eq(*text_of(line, "solution") == '\0', text_of(line, "problem") != NULL);
        json_decref(line);
    }
}
END_TEST

START_TEST(the_table_shows_solutions_and_a_total)
{
    const Outcome outcome = run_program(WORDS("solve", "sokoban", levels(), "--level", "1-2"));
    ck_assert_contains(outcome.out, "    1  Easy ");
    ck_assert_contains(outcome.out, "  rR\n");
    ck_assert_contains(outcome.out, "unsolvable");
    ck_assert_contains(outcome.out, "1 of 2 solved");
    ck_assert_str_eq(outcome.err, "");
}
END_TEST

START_TEST(a_shortened_solution_passes_verify)
{
    const Outcome outcome = run_program(
        WORDS("solve", "sokoban", levels(), "--level", "4", "--optimize", "--jobs", "2", "--json"));
    ck_assert_int_eq(outcome.status, 0);
    json_t *line = line_of(outcome.out, 1);
    ck_assert_str_eq(
        run_program(WORDS("verify", levels(), "--level", "4", text_of(line, "solution"))).out,
        "Solved in 16 moves and 6 pushes\n");
    json_decref(line);
}
END_TEST

START_TEST(a_spent_budget_is_a_timeout)
{
    const Outcome outcome =
        run_program(WORDS("solve", "sokoban", levels(), "--level", "4", "--time", "1e-9"));
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_contains(outcome.out, "timeout");
}
END_TEST

static const char *const wrong_options[][2] = {
    {"--level", "0"},  {"--level", "3-2"}, {"--level", "2-"},   {"--level", "-2"},
    {"--level", "x"},  {"--level", "5"},   {"--level", "1-5"},  {"--time", "0"},
    {"--memory", "0"}, {"--jobs", "0"},    {"--jobs", "10000"},
};

START_TEST(wrong_usage_is_refused)
{
    const Outcome outcome = run_program(
        WORDS("solve", "sokoban", levels(), wrong_options[_i][0], wrong_options[_i][1]));
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.out, "");
    ck_assert_contains(outcome.err, "puzzlegames: ");
}
END_TEST

START_TEST(an_empty_file_gets_a_message)
{
    const Outcome outcome = run_program(WORDS("solve", "sokoban", scratch_file("empty.sok", "")));
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_contains(outcome.err, "empty.sok");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_level_gets_its_own_answer);
    tcase_add_test(tests, the_table_shows_solutions_and_a_total);
    tcase_add_test(tests, a_shortened_solution_passes_verify);
    tcase_add_test(tests, a_spent_budget_is_a_timeout);
    tcase_add_loop_test(tests, wrong_usage_is_refused, 0,
                        sizeof wrong_options / sizeof *wrong_options);
    tcase_add_test(tests, an_empty_file_gets_a_message);
}
