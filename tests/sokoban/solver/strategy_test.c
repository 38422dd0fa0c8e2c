#include "puzzlegames/sokoban.h"
#include "sokoban/solver/solution.h"
#include "sokoban/solver/strategy.h"
#include "support/small_levels.h"
#include "support/solver_rig.h"
#include "support/test.h"

/* Says whether one strategy solved the level, and fails if that was by an illegal solution. */
static bool solves_alone(Rig *rig, const Level *level, Method method, unsigned variant)
{
    Strategy *strategy = strategy_new(&rig->context, method, variant, MILLISECONDS(1));
    for (bool going = true; going && !rig->context.solved;)
        going = strategy_run(strategy) == STRATEGY_GOING;
    strategy_free(strategy);
    if (!rig->context.solved)
        return false;
    Text steps = {0};
    SokobanReplay replay;
    solution_write(&rig->board, rig->context.solution, rig->context.solution_length, 0, &steps,
                   &rig->arena);
    ck_assert(sokoban_replay(level, text_string(&steps), &replay, NULL, NULL) && replay.solved);
    rig_check_solution(level, text_string(&steps), "a small level");
    text_free(&steps);
    return true;
}

/* Only the greedy search is complete, but the others should not miss much. */
START_TEST(each_strategy_solves_small_levels_by_itself)
{
    int solvable = 0;
    int solved = 0;
    for (unsigned seed = 0; seed < 600; seed++) {
        Level level = small_level(seed);
        Rig *rig = rig_new(&level);
        solvable += small_level_is_solvable(&level);
        solved += rig && solves_alone(rig, &level, (Method)_i, seed);
        rig_free(rig);
        level_free(&level);
    }
    ck_assert_int_ge(solved, _i == METHOD_GREEDY ? solvable : solvable * 2 / 3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_strategy_solves_small_levels_by_itself, 0, METHODS);
}
