#include "base/memory.h"
#include "puzzlegames/random.h"
#include "puzzlegames/sokoban.h"
#include "puzzlegames/sokoban_optimizer.h"
#include "support/collections.h"
#include "support/test.h"

#include <glib.h>
#include <stdlib.h>

static const double ample_seconds = 1000;

static SokobanReplay replay_win(const Level *level, const char *steps)
{
    SokobanReplay replay;
    ck_assert(sokoban_replay(level, steps, &replay, NULL, NULL));
    ck_assert_msg(replay.solved, "%.200s does not solve the level", steps);
    return replay;
}

/* Also checks all that holds of any answer. */
static OptimizedSolution optimize_within(const Level *level, const char *steps, Budget *budget)
{
    OptimizedSolution result;
    Error error;
    ck_assert_msg(sokoban_optimize(level, steps, budget, &result, &error), "%s", error.message);
    until_test_ends(result.solution);
    const SokobanReplay before = replay_win(level, steps);
    const SokobanReplay after = replay_win(level, result.solution);
    ck_assert_uint_eq(after.moves_to_win, result.moves);
    ck_assert_uint_eq(after.moves, result.moves);
    ck_assert_uint_eq(after.pushes, result.pushes);
    ck_assert_uint_le(after.moves, before.moves);
    ck_assert_uint_le(after.pushes, before.pushes);
    return result;
}

static OptimizedSolution optimize(const Level *level, const char *steps)
{
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, ample_seconds, MEBIBYTES(64));
    return optimize_within(level, steps, &budget);
}

static const struct {
    const char *rows;
    const char *given;
    const char *shortest;
} cases[] = {
    {"#####|#@$.#|#####", "r", "R"},
    /* A loop, a long walk, and a box pushed there and back. */
    {"######|#@-$.#|######", "rlrlrR", "rR"},
    {"######|#----#|#----#|#@-$.#|######", "uurddR", "rR"},
    {"########|#------#|#--@$.-#|########", "urrdLLulldRRR", "R"},
    /* The boxes in a better order. */
    {"###########|#.$@----$.#|###########", "rrrrRlllllL", "LrrrrrR"},
    /* Steps after the win. */
    {"#####|#@$.#|#####", "Rlr", "R"},
    /* A level that starts solved still needs a push. */
    {"#######|#-----#|#-@*--#|#-----#|#######", "lrurrdLulldR", "RurrdL"},
    {"#######|#-----#|#--*@-#|#-----#|#######", "ulldRurrdL", "LulldR"},
};

START_TEST(finds_the_shortest_solution_of_a_tiny_level)
{
    const Level level = level_of(cases[_i].rows);
    ck_assert_uint_eq(optimize(&level, cases[_i].given).moves, strlen(cases[_i].shortest));
}
END_TEST

START_TEST(refuses_what_is_not_a_solution)
{
    static const char *const refused[][3] = {
        {"#####|#@$.#|#####", "U", "move 1"},
        {"######|#@-$.#|######", "r", "do not solve"},
        {"######|#@-$.#|######", "", "do not solve"},
        {"#####|#-$.#|#####", "R", "no player"},
    };
    const Level level = level_of(refused[_i][0]);
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, ample_seconds, MEBIBYTES(1));
    OptimizedSolution result;
    Error error;
    ck_assert(!sokoban_optimize(&level, refused[_i][1], &budget, &result, &error));
    ck_assert_contains(error.message, refused[_i][2]);
}
END_TEST

/* A walled room with scattered walls and boxes, and the player in the middle. */
static Level random_room(Random *random, int side, int walls, int boxes)
{
    Level level = level_new(side, side);
    until_test_ends(level.squares);
    for (int i = 0; i < side; i++)
        level.squares[i] = level.squares[side * (side - 1) + i] = level.squares[side * i] =
            level.squares[side * i + side - 1] = SQUARE_WALL;
    const int middle = side / 2 * side + side / 2;
    level.squares[middle] = SQUARE_PLAYER;
    level.squares[middle + 1] = SQUARE_BOX;
    for (int placed = 1; placed < walls + boxes;) {
        const int square = random_below(random, side * side);
        if (level.squares[square] == 0 && square != middle + 2)
            level.squares[square] = placed++ < boxes ? SQUARE_BOX : SQUARE_WALL;
    }
    return level;
}

/* Walks at random, and puts the goals where that leaves the boxes. */
static const char *wander(Random *random, Level *level, int tries)
{
    Level board = level_copy(level);
    int player = level_player(level);
    Text steps = {0};
    size_t last_push = 0;
    for (int i = 0; i < tries; i++) {
        const char step = (char)(i == 0 ? 'r' : "lurd"[random_below(random, 4)]);
        const int offset = sokoban_step_offset(level, step);
        uint8_t *ahead = board.squares + player + offset;
        if (*ahead & SQUARE_WALL)
            continue;
        if (*ahead & SQUARE_BOX) {
            if (ahead[offset] & (SQUARE_WALL | SQUARE_BOX))
                continue;
            *ahead ^= SQUARE_BOX;
            ahead[offset] ^= SQUARE_BOX;
            last_push = steps.length + 1;
        }
        player += offset;
        text_add_char(&steps, step);
    }
    text_cut(&steps, last_push);
    for (int i = 0; i < level->width * level->height; i++)
        if (board.squares[i] & SQUARE_BOX)
            level->squares[i] |= SQUARE_GOAL;
    level_free(&board);
    return until_test_ends(text_take(&steps));
}

START_TEST(random_wandering_gets_shorter_and_stays_so)
{
    Random random = random_from_seed(1);
    size_t given = 0;
    size_t shortened = 0;
    for (int round = 0; round < 150; round++) {
        Level level = random_room(&random, 7 + round % 2, round % 7, 1 + round % 4);
        const char *steps = wander(&random, &level, 150);
        const OptimizedSolution result = optimize(&level, steps);
        optimize(&level, result.solution);
        given += strlen(steps);
        shortened += result.moves;
    }
    ck_assert_uint_lt(shortened * 3, given);
}
END_TEST

typedef struct {
    Budget budget;
    size_t moves;
} Target;

static void stop_at_target(void *owner, const char *solution)
{
    Target *target = owner;
    if (strlen(solution) <= target->moves)
        budget_cancel(&target->budget);
}

START_TEST(a_solution_longer_than_a_stretch_is_shortened_throughout)
{
    enum { WIDTH = 200, BOXES = WIDTH - 2 };
    Level level = level_new(WIDTH, 6);
    until_test_ends(level.squares);
    memset(level.squares, SQUARE_WALL, (size_t)WIDTH * 6);
    Text steps = {0};
    for (int x = 1; x <= BOXES; x++) {
        level.squares[1 * WIDTH + x] = level.squares[2 * WIDTH + x] = 0;
        level.squares[3 * WIDTH + x] = SQUARE_BOX;
        level.squares[4 * WIDTH + x] = SQUARE_GOAL;
        text_add(&steps, x < BOXES ? "Duurd" : "D");
    }
    level.squares[2 * WIDTH + 1] = SQUARE_PLAYER;
    const char *given = until_test_ends(text_take(&steps));
    Target target = {.moves = 3 * BOXES - 2};
    budget_start(&target.budget, BUDGET_CPU_TIME, ample_seconds, MEBIBYTES(64));
    const ShortenRequest request = {.improved = stop_at_target, .owner = &target};
    ShortenedSolution result;
    ck_assert(sokoban_shorten(&level, given, &request, &target.budget, &result, NULL));
    ck_assert_uint_eq(replay_win(&level, until_test_ends(result.solution)).moves, target.moves);
}
END_TEST

START_TEST(a_huge_level_gets_an_answer_from_any_budget)
{
    static const struct {
        double seconds;
        size_t memory;
    } budgets[] = {{0, MEBIBYTES(64)}, {0.2, MEBIBYTES(64)}, {1000, 0}, {1000, 50000}};
    Random random = random_from_seed(2);
    Level level = random_room(&random, LEVEL_MAX_SIDE, 500, 3000);
    const char *steps = wander(&random, &level, 50000);
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, budgets[_i].seconds, budgets[_i].memory);
    optimize_within(&level, steps, &budget);
}
END_TEST

START_TEST(cancelling_gives_back_the_solution)
{
    const Level level = level_of("######|#@-$.#|######");
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, ample_seconds, MEBIBYTES(1));
    budget_cancel(&budget);
    ck_assert_str_eq(optimize_within(&level, "rlrr", &budget).solution, "rlrR");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, finds_the_shortest_solution_of_a_tiny_level, 0, G_N_ELEMENTS(cases));
    tcase_add_loop_test(tests, refuses_what_is_not_a_solution, 0, 4);
    tcase_add_test(tests, random_wandering_gets_shorter_and_stays_so);
    tcase_add_test(tests, a_solution_longer_than_a_stretch_is_shortened_throughout);
    tcase_add_loop_test(tests, a_huge_level_gets_an_answer_from_any_budget, 0, 4);
    tcase_add_test(tests, cancelling_gives_back_the_solution);
}
