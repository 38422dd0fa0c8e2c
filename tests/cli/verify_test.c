#include "support/process.h"
#include "support/test.h"

#include <jansson.h>

static const char *levels(void)
{
    return scratch_file("levels.sok", "######\n#@ $.#\n######\n\n"
                                      "15#|#@$10-.#|15#\n\n"
                                      "#####\n# $.#\n#####\n");
}

static const struct {
    const char *level;
    const char *moves;
    int status;
    const char *out;
    const char *err;
} runs[] = {
    {"1", "rR", 0, "Solved in 2 moves and 1 push\n", ""},
    {"1", "r", 1, "Not solved after 1 move and 0 pushes\n", ""},
    {"1", "r*R", 1, "Not solved after 1 move and 0 pushes\n", ""},
    {"1", "", 1, "Not solved after 0 moves and 0 pushes\n", ""},
    {"1", "U", 1, "", "levels.sok:1: move 1 is illegal: 'U' walks into a wall\n"},
    {"1", "[rr]L", 0, "Solved in 2 moves and 1 push\n", ""},
    {"1", "[rr]*L", 1, "Not solved after 0 moves and 0 pushes\n", ""},
    {"1", "[r]L", 1, "", "move 1 is illegal: 'L' has no box to pull\n"},
    {"1", "[rL", 2, "", "brackets"},
    {"2", "11r", 0, "Solved in 11 moves and 11 pushes\n", ""},
    {"3", "r", 1, "", "levels.sok:7: the level cannot be played: there is no player\n"},
    {"4", "r", 2, "", "levels.sok"},
    {"0", "r", 2, "", "--level"},
    {"1", "right", 2, "", "'i' is not a move"},
    {"1", "99999999999r", 2, "", "10 million"},
};

START_TEST(the_answer_and_the_status_agree)
{
    const Outcome outcome =
        run_program(WORDS("verify", levels(), "--level", runs[_i].level, runs[_i].moves));
    ck_assert_int_eq(outcome.status, runs[_i].status);
    ck_assert_str_eq(outcome.out, runs[_i].out);
    ck_assert_contains(outcome.err, runs[_i].err);
}
END_TEST

START_TEST(json_counts_the_legal_moves)
{
    const Outcome outcome = run_program(WORDS("verify", levels(), "--json", "rRR"));
    ck_assert_int_eq(outcome.status, 1);
    json_t *answer = json_loads(outcome.out, 0, NULL);
    ck_assert(json_is_false(json_object_get(answer, "solved")));
    ck_assert_int_eq(json_integer_value(json_object_get(answer, "moves")), 2);
    ck_assert_int_eq(json_integer_value(json_object_get(answer, "pushes")), 1);
    ck_assert_contains(json_string_value(json_object_get(answer, "problem")), "move 3");
    json_decref(answer);
}
END_TEST

START_TEST(moves_come_from_standard_input)
{
    const Outcome outcome = run_program_with_input(WORDS("verify", levels(), "--level", "2", "-"),
                                                   "\xEF\xBB\xBFSolution\r\nR1\r\n0R\r\n");
    ck_assert_str_eq(outcome.out, "Solved in 11 moves and 11 pushes\n");
}
END_TEST

START_TEST(a_collection_is_found_by_its_name)
{
    ck_assert_str_eq(run_program(WORDS("verify", "first-steps", "rRRR")).out,
                     "Solved in 4 moves and 3 pushes\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_answer_and_the_status_agree, 0, sizeof runs / sizeof *runs);
    tcase_add_test(tests, a_collection_is_found_by_its_name);
    tcase_add_test(tests, json_counts_the_legal_moves);
    tcase_add_test(tests, moves_come_from_standard_input);
}
