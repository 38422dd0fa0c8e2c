#include "support/process.h"
#include "support/test.h"

#include <glib.h>

START_TEST(json_gives_a_full_ranking_a_game)
{
    const Outcome outcome = run_program(
        WORDS("match", "--players", "depth3,greedy", "--games", "2", "--opening", "0", "--json"));
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(
        outcome.out,
        "{\"game\":1,\"ranking\":[1,2],\"moves\":101,\"stalled\":false,\"drawn\":false}\n"
        "{\"game\":2,\"ranking\":[1,2],\"moves\":100,\"stalled\":false,\"drawn\":false}\n");
}
END_TEST

START_TEST(a_seed_repeats_the_table)
{
    const char *const *words =
        WORDS("match", "--players", "easy, medium, greedy", "--games", "3", "--seed", "5");
    const Outcome outcome = run_program(words);
    ck_assert_contains(outcome.out, "Mean place");
    ck_assert_contains(outcome.out, "2 medium");
    ck_assert_str_eq(run_program(words).out, outcome.out);
}
END_TEST

static const char *const bad_players[][2] = {
    {"hard,human", "'human' is not"},
    {"hard,", "'' is not"},
    {"easy,easy,easy,easy,easy", "not 5"},
    {"easy,easy,easy,easy,easy,easy,easy", "not 7"},
};

START_TEST(bad_players_are_refused)
{
    const Outcome outcome = run_program(WORDS("match", "--players", bad_players[_i][0]));
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_contains(outcome.err, bad_players[_i][1]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, json_gives_a_full_ranking_a_game);
    tcase_add_test(tests, a_seed_repeats_the_table);
    tcase_add_loop_test(tests, bad_players_are_refused, 0, G_N_ELEMENTS(bad_players));
}
