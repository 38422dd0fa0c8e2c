#include "base/memory.h"
#include "sokoban/formats/entries.h"
#include "sokoban/solver/solver.h"
#include "support/collections.h"
#include "support/solver_rig.h"
#include "support/test.h"

#include <glib.h>
#include <stdlib.h>

static const char goal_room[] = "/usr/share/games/cavepacker/maps/xsokoban0037.sok";

static SolverAnswer solve(const Level *level, SolverRequest request, Effort *effort)
{
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, 1000, 0);
    SearchLimits limits = {.budget = &budget, .memory_left = MEBIBYTES(64)};
    const SolverAnswer answer = solver_search(level, request, &limits);
    if (answer.solution)
        rig_check_solution(level, until_test_ends(answer.solution), "a thrifty solution");
    *effort = limits.effort;
    return answer;
}

START_TEST(thrift_saves_pushes)
{
    g_autoptr(Collection) collection = must_read(goal_room);
    const Level *level = &collection->entries->level;
    const Allowance allowance = {.detour = 0, .waste = 8};
    Effort effort = 0;
    const SolverAnswer plain = solve(level, (SolverRequest){.turn = _i}, &effort);
    const SolverAnswer thrifty =
        solve(level, (SolverRequest){.turn = _i, .allowance = &allowance, .push_cost = 8}, &effort);
    ck_assert_int_eq(thrifty.status, SOLVER_SOLVED);
    ck_assert_uint_lt(thrifty.pushes, plain.pushes);
}
END_TEST

START_TEST(too_much_thrift_ends_with_the_effort_and_proves_nothing)
{
    g_autoptr(Collection) collection = must_read(goal_room);
    const SolverRequest request = {.allowance = &(Allowance){0}, .most_effort = MILLISECONDS(5)};
    Effort effort = 0;
    ck_assert_int_eq(solve(&collection->entries->level, request, &effort).status, SOLVER_TIMEOUT);
    ck_assert_uint_ge(effort, request.most_effort);
    ck_assert_uint_lt(effort, 2 * request.most_effort);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, thrift_saves_pushes, 0, 2);
    tcase_add_test(tests, too_much_thrift_ends_with_the_effort_and_proves_nothing);
}
