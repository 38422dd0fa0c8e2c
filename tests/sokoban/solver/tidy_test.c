#include "base/memory.h"
#include "sokoban/solver/solution.h"
#include "support/collections.h"
#include "support/solver_rig.h"
#include "support/test.h"

/* Each move is the column and row of a box, and of where it goes, in a room with one open floor. */
static const struct {
    const char *rows;
    int moves[3][4];
    const char *steps;
} detours[] = {
    /* One box is parked for nothing. */
    {"#######|#-----#|#@$-.-#|#-----#|#-$.--#|#-----#|#######",
     {{2, 2, 3, 2}, {2, 4, 3, 4}, {3, 2, 4, 2}},
     "RRllddR"},
    /* The boxes are taken out of turn. */
    {"############|#----------#|#@$.-$.-$.-#|#----------#|############",
     {{2, 2, 3, 2}, {8, 2, 9, 2}, {5, 2, 6, 2}},
     "RurrdRurrdR"},
};

START_TEST(plain_detours_are_taken_out)
{
    const Level level = level_of(detours[_i].rows);
    Rig *rig = rig_new(&level);
    const int stride = rig->board.stride;
    SolutionMove moves[3];
    for (int i = 0; i < 3; i++) {
        const int *move = detours[_i].moves[i];
        moves[i] = (SolutionMove){(Square)(move[1] * stride + move[0]),
                                  (Square)(move[3] * stride + move[2]), (Square)(stride + 1)};
    }
    g_auto(Text) steps = {0};
    ck_assert(solution_write(&rig->board, moves, 3, 0, &steps, &rig->arena));
    rig_check_solution(&level, text_string(&steps), "a tidied solution");
    ck_assert_uint_le(steps.length, strlen(detours[_i].steps));
    rig_free(rig);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, plain_detours_are_taken_out, 0, G_N_ELEMENTS(detours));
}
