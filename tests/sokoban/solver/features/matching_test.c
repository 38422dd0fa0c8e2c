#include "sokoban/solver/features/matching.h"
#include "support/small_levels.h"
#include "support/solver_rig.h"
#include "support/test.h"

START_TEST(a_repaired_matching_costs_the_same_as_a_fresh_one)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        Level level = small_level(seed);
        Rig *rig = rig_new(&level);
        if (rig) {
            const Board *board = &rig->board;
            Matching *used = matching_new(&rig->directions[FORWARD], board->goals, &rig->arena);
            const int fresh = matching_update(used, board->boxes);
            ck_assert_int_eq(fresh == 0, set_equal(board->boxes, board->goals, board->words));
            ck_assert_int_eq(matching_update(used, board->goals), 0);
            ck_assert_int_eq(matching_update(used, board->boxes), fresh);
        }
        rig_free(rig);
        level_free(&level);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_repaired_matching_costs_the_same_as_a_fresh_one);
}
