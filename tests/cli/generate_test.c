#include "support/process.h"
#include "support/test.h"

#include <glib.h>
#include <jansson.h>

START_TEST(the_output_is_a_level_file_that_the_seed_repeats)
{
    const char *const *words =
        WORDS("generate", "--difficulty", "easy", "--boxes", "2", "--count", "3", "--seed", "7");
    const Outcome outcome = run_program(words);
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(run_program(words).out, outcome.out);
    ck_assert_contains(outcome.out, "Made by: puzzlegames generate --difficulty easy --seed 7 "
                                    "--boxes 2\n");

    const Outcome listed =
        run_program(WORDS("levels", scratch_file("new.sok", outcome.out), "--json"));
    ck_assert_int_eq(listed.status, 0);
    ck_assert_contains(listed.out, "\"Generated 3 (easy)\"");
}
END_TEST

static const char *string_in(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

START_TEST(each_level_of_a_batch_has_a_seed_of_its_own)
{
    const Outcome batch =
        run_program(WORDS("generate", "--difficulty", "easy", "--count", "2", "--json"));
    json_t *second = json_loads(batch.out + strcspn(batch.out, "\n"), 0, NULL);
    const Outcome alone = run_program(
        WORDS("generate", "--difficulty", "easy", "--seed", string_in(second, "seed"), "--json"));
    ck_assert_contains(alone.out, string_in(second, "board"));
    ck_assert_str_eq(string_in(second, "difficulty"), "easy");
    json_decref(second);
}
END_TEST

static const char *const bad_options[][2] = {
    {"--boxes", "0"}, {"--boxes", "11"}, {"--count", "0"}, {"--seed", "x"}, {"--difficulty", "x"}};

START_TEST(a_bad_option_is_named)
{
    const Outcome outcome = run_program(WORDS("generate", bad_options[_i][0], bad_options[_i][1]));
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_contains(outcome.err, bad_options[_i][0]);
    ck_assert_str_eq(outcome.out, "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_output_is_a_level_file_that_the_seed_repeats);
    tcase_add_test(tests, each_level_of_a_batch_has_a_seed_of_its_own);
    tcase_add_loop_test(tests, a_bad_option_is_named, 0, G_N_ELEMENTS(bad_options));
}
