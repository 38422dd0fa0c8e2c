#include "base/memory.h"
#include "puzzlegames/sokoban_solver.h"
#include "support/test.h"

static SolverAnswer solve(const char *rows)
{
    Level level;
    Budget budget;
    ck_assert(level_read(rows, &level, NULL));
    budget_start(&budget, BUDGET_CPU_TIME, 60, MEBIBYTES(256));
    const SolverAnswer answer = sokoban_solve(&level, &budget, 1);
    until_test_ends(answer.solution);
    level_free(&level);
    return answer;
}

START_TEST(each_kind_of_level_gets_its_answer)
{
    ck_assert_str_eq(solve("######|#@-$.#|######").solution, "rR");
    ck_assert_uint_ge(solve("#######|#-----#|#-@*--#|#-----#|#######").pushes, 2);
    ck_assert_int_eq(solve("#####|#$-.#|#-@-#|#####").status, SOLVER_UNSOLVABLE);
    ck_assert_int_eq(solve("######|#@$$.#|######").status, SOLVER_INVALID);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_kind_of_level_gets_its_answer);
}
