#include "base/memory.h"
#include "puzzlegames/sokoban.h"
#include "puzzlegames/sokoban_solver.h"
#include "sokoban/solver/solution.h"
#include "support/collections.h"
#include "support/process.h"
#include "support/small_levels.h"
#include "support/test.h"

#include <glib.h>
#include <pthread.h>
#include <stdlib.h>

enum { AMPLE_SECONDS = 600, AMPLE_MIB = 512, BATCHES = 5, LEVELS_PER_BATCH = 1000 };

/* Nine goals behind one door, to be filled from the back. */
static const char warehouse[] =
    "################|#...-####------#|#...-#--#-$-$--#|#...----$--$-$-#|"
    "#----#--#-$-$--#|######-@#--$-$-#|-----#---------#|-----###########";

static Level room(int width, int height)
{
    const Level level = level_new(width, height);
    for (int i = 0; i < width * height; i++)
        if (i < width || i >= width * (height - 1) || i % width == 0 || i % width == width - 1)
            level.squares[i] = SQUARE_WALL;
    level.squares[width + 1] = SQUARE_PLAYER;
    until_test_ends(level.squares);
    return level;
}

/* Boxes and goals like the squares of a chessboard: no search gets far with it. */
static Level chessboard(int side)
{
    const Level level = room(side, side);
    for (int y = 3; y < side - 3; y++)
        for (int x = 3; x < side - 3; x++)
            level.squares[y * side + x] = (x + y) % 2 ? SQUARE_BOX : SQUARE_GOAL;
    return level;
}

static SolverAnswer solve_within(const Level *level, double seconds, int mebibytes, int jobs)
{
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, seconds, MEBIBYTES(mebibytes));
    const SolverAnswer answer = sokoban_solve(level, &budget, jobs);
    ck_assert_int_eq(answer.solution != NULL, answer.status == SOLVER_SOLVED);
    if (answer.solution) {
        SokobanReplay replay;
        Text spelled = {0};
        ck_assert(sokoban_replay(level, answer.solution, &replay, &spelled, NULL) && replay.solved);
        ck_assert(strcmp(text_string(&spelled), answer.solution) == 0);
        ck_assert(replay.moves_to_win == answer.moves && replay.pushes == answer.pushes);
        text_free(&spelled);
        until_test_ends(answer.solution);
    }
    return answer;
}

static SolverAnswer solve(const Level *level)
{
    return solve_within(level, AMPLE_SECONDS, AMPLE_MIB, 1);
}

static const struct {
    const char *rows;
    SolverStatus status;
    const char *reason;
} cases[] = {
    {"######|#@-$.#|######", SOLVER_SOLVED, ""},
    {"######|#----#|#+$--#|######", SOLVER_SOLVED, ""},
    {"#######|#-----#|#-@*--#|#-----#|#######", SOLVER_SOLVED, ""},
    {"#######|#@$.#*#|#######", SOLVER_SOLVED, ""},
    {"######|#@$$.#|######", SOLVER_INVALID, "2 boxes but 1 goal"},
    {"######|#@$..#|######", SOLVER_INVALID, "1 box but 2 goals"},
    {"#####|#@--#|#####", SOLVER_INVALID, "no box"},
    {"#####|#-$.#|#####", SOLVER_INVALID, "no player"},
    {"#####|#@$.|#####", SOLVER_INVALID, "open"},
    {"#####|#$-.#|#-@-#|#####", SOLVER_UNSOLVABLE, "no solution"},
    {"#######|#@$$..#|#######", SOLVER_UNSOLVABLE, "no solution"},
    {"####|#@*#|####", SOLVER_UNSOLVABLE, "no solution"},
    {"#####|#@*-#|#####", SOLVER_UNSOLVABLE, "no solution"},
    {"#####|#@#*#|#####", SOLVER_UNSOLVABLE, "no solution"},
};

START_TEST(each_kind_of_level_gets_its_answer)
{
    const Level level = level_of(cases[_i].rows);
    const SolverAnswer answer = solve(&level);
    ck_assert_int_eq(answer.status, cases[_i].status);
    ck_assert_contains(answer.reason.message, cases[_i].reason);
}
END_TEST

START_TEST(an_empty_level_is_invalid)
{
    ck_assert_int_eq(solve(&(Level){0}).status, SOLVER_INVALID);
}
END_TEST

START_TEST(it_agrees_with_breadth_first_search)
{
    int solvable = 0;
    for (int i = 0; i < LEVELS_PER_BATCH; i++) {
        const int seed = _i * LEVELS_PER_BATCH + i;
        Level level = small_level((uint64_t)seed);
        const bool expected = small_level_is_solvable(&level);
        ck_assert_msg(solve(&level).status == (expected ? SOLVER_SOLVED : SOLVER_UNSOLVABLE),
                      "seed %d", seed);
        solvable += expected;
        level_free(&level);
    }
    ck_assert(solvable > LEVELS_PER_BATCH / 10 && solvable < LEVELS_PER_BATCH * 9 / 10);
}
END_TEST

START_TEST(a_goal_room_is_packed_however_it_is_turned)
{
    const Level upright = level_of(warehouse);
    Level level = level_turned(&upright, _i % 4, _i >= 4);
    ck_assert_int_eq(solve(&level).status, SOLVER_SOLVED);
    level_free(&level);
}
END_TEST

START_TEST(it_solves_from_every_position_of_a_game)
{
    const Level level = level_of(warehouse);
    Game *game = sokoban_game_new(&level, NULL);
    for (const char *step = solve(&level).solution; step[1]; step++) {
        ck_assert(game_play(game, (const char[]){*step, '\0'}, NULL));
        if (*step <= 'Z')
            ck_assert_int_eq(solve(sokoban_board(sokoban_of(game))).status, SOLVER_SOLVED);
    }
    game_free(game);
}
END_TEST

START_TEST(one_job_repeats_itself_and_many_agree)
{
    const Level level = level_of(warehouse);
    const Level lost = level_of("#######|#-----#|#-$$--#|#-$$.-#|#@-...#|#######");
    ck_assert_str_eq(solve(&level).solution, solve(&level).solution);
    for (int jobs = 0; jobs <= 12; jobs += 2) {
        ck_assert_int_eq(solve_within(&level, AMPLE_SECONDS, AMPLE_MIB, jobs).status,
                         SOLVER_SOLVED);
        ck_assert_int_eq(solve_within(&lost, AMPLE_SECONDS, AMPLE_MIB, jobs).status,
                         SOLVER_UNSOLVABLE);
    }
}
END_TEST

START_TEST(a_block_of_boxes_on_goals_is_no_deadlock)
{
    const Level level = room(30, 30);
    for (int i = 0; i < 20 * 20; i++)
        level.squares[(5 + i / 20) * 30 + 5 + i % 20] = SQUARE_BOX | SQUARE_GOAL;
    level.squares[2 * 30 + 3] = SQUARE_BOX;
    level.squares[2 * 30 + 4] = SQUARE_GOAL;
    ck_assert_uint_eq(solve(&level).pushes, 1);
}
END_TEST

/* The widths about 65 and 129 are where a row of the bitboard meets a whole number of words. */
static const int sizes[][2] = {{255, 255}, {255, 6}, {6, 255}, {64, 7},
                               {65, 7},    {66, 7},  {129, 70}};

START_TEST(a_huge_but_easy_level_is_solved)
{
    const int width = sizes[_i][0];
    const int height = sizes[_i][1];
    const Level level = room(width, height);
    level.squares[2 * width + 2] = level.squares[3 * width + 3] = SQUARE_BOX;
    level.squares[(height - 1) * width - 2] = level.squares[(height - 1) * width - 3] = SQUARE_GOAL;
    ck_assert_int_eq(solve(&level).status, SOLVER_SOLVED);
}
END_TEST

/* Too large for a plan, and too tangled for the greedy search alone. */
START_TEST(a_huge_hall_of_small_chessboards_is_solved)
{
    const Level level = room(70, 70);
    for (int patch = 0; patch < 9; patch++) {
        uint8_t *corner = level.squares + (3 + patch / 3 * 20) * 70 + 3 + patch % 3 * 20;
        for (int i = 0; i < 25; i++)
            corner[i / 5 * 70 + i % 5] = i % 2 ? SQUARE_BOX : SQUARE_GOAL;
        corner[2 * 70 + 2] = 0;
    }
    ck_assert_int_eq(solve(&level).status, SOLVER_SOLVED);
}
END_TEST

/* It needs more than an eighth of the memory, so idle jobs must not keep their shares. */
START_TEST(a_thousand_boxes_beside_their_goals_are_solved)
{
    const Level level = room(255, 255);
    for (int i = 0; i < 1200; i++) {
        const int box = (2 + i / 60 * 3) * 255 + 2 + i % 60 * 4;
        level.squares[box] = SQUARE_BOX;
        level.squares[box + 1] = SQUARE_GOAL;
    }
    ck_assert_uint_eq(solve_within(&level, AMPLE_SECONDS, 64, 8).pushes, 1200);
}
END_TEST

START_TEST(a_spent_budget_is_never_taken_for_a_proof)
{
    const Level level = chessboard(_i ? 254 : 30);
    const SolverAnswer late = solve_within(&level, 0.05, AMPLE_MIB, 1);
    ck_assert_int_eq(late.status, SOLVER_TIMEOUT);
    ck_assert_contains(late.reason.message, "time");
    const SolverAnswer cramped = solve_within(&level, AMPLE_SECONDS, 0, 1);
    ck_assert_int_eq(cramped.status, SOLVER_MEMORY);
    ck_assert_contains(cramped.reason.message, "memory");
}
END_TEST

START_TEST(running_out_of_memory_anywhere_is_survived)
{
    const Level level = level_of(warehouse);
    for (size_t bytes = 100; bytes < 600000; bytes += bytes / 64) {
        Budget budget;
        budget_start(&budget, BUDGET_CPU_TIME, AMPLE_SECONDS, bytes);
        const SolverAnswer answer = sokoban_solve(&level, &budget, 1);
        ck_assert(answer.status == SOLVER_SOLVED || answer.status == SOLVER_MEMORY);
        free(answer.solution);
    }
}
END_TEST

static void *cancel_once_under_way(void *opaque)
{
    Budget *budget = opaque;
    while (atomic_load(&budget->positions) == 0)
        g_thread_yield();
    budget_cancel(budget);
    return NULL;
}

START_TEST(another_thread_can_follow_and_cancel_the_search)
{
    const Level level = chessboard(30);
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, AMPLE_SECONDS, MEBIBYTES(AMPLE_MIB));
    GThread *thread = g_thread_new("canceller", cancel_once_under_way, &budget);
    const SolverAnswer answer = sokoban_solve(&level, &budget, 1 + 2 * _i);
    g_thread_join(thread);
    ck_assert_int_eq(answer.status, SOLVER_TIMEOUT);
    ck_assert_contains(answer.reason.message, "cancelled");
}
END_TEST

static void *solve_the_warehouse(void *opaque)
{
    const Level level = level_of(warehouse);
    for (int jobs = 1; jobs <= 3; jobs++)
        ck_assert_int_eq(solve_within(&level, AMPLE_SECONDS, AMPLE_MIB, jobs).status,
                         SOLVER_SOLVED);
    return opaque;
}

/* The guard is wide, so that no frame can step over it. */
START_TEST(a_stack_as_small_as_musls_is_enough)
{
    pthread_attr_t attributes;
    pthread_t thread;
    ck_assert(pthread_attr_init(&attributes) == 0 &&
              pthread_attr_setstacksize(&attributes, 128 << 10) == 0 &&
              pthread_attr_setguardsize(&attributes, MEBIBYTES(1)) == 0 &&
              pthread_create(&thread, &attributes, solve_the_warehouse, NULL) == 0 &&
              pthread_join(thread, NULL) == 0);
    pthread_attr_destroy(&attributes);
}
END_TEST

/* The sanitizers cannot start within a limit on address space. */
#ifdef __SANITIZE_ADDRESS__
static const char *const system_limits[] = {"-s 128"};
#else
static const char *const system_limits[] = {"-s 128", "-v 200000", "-v 120000", "-v 80000"};
#endif

START_TEST(what_the_system_refuses_ends_no_more_than_a_search)
{
    const char *path = scratch_file("warehouse.sok", warehouse);
    const Outcome outcome =
        run_command(WORDS("sh", "-c", "ulimit $0 && exec \"$@\"", system_limits[_i], program_path(),
                          "solve", "sokoban", path, "--jobs", "64", "--time", "600", "--json"));
    ck_assert_int_le(outcome.status, 1);
    ck_assert_contains(outcome.out, outcome.status == 0 ? "\"solved\"" : "\"memory\"");
}
END_TEST

START_TEST(a_wrong_solution_is_a_failure_and_no_timeout)
{
    const Level level = level_of("######|#@-$.#|######");
    g_auto(Text) steps = {0};
    text_add_char(&steps, 'r');
    SolverAnswer answer = {.status = SOLVER_SOLVED};
    solution_accept(&level, &steps, &answer);
    ck_assert_ptr_null(answer.solution);
    ck_assert_str_eq(solver_status_name(answer.status), "failed");
    ck_assert_contains(answer.reason.message, "bug");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_kind_of_level_gets_its_answer, 0, G_N_ELEMENTS(cases));
    tcase_add_test(tests, an_empty_level_is_invalid);
    tcase_add_loop_test(tests, it_agrees_with_breadth_first_search, 0, BATCHES);
    tcase_add_loop_test(tests, a_goal_room_is_packed_however_it_is_turned, 0, 8);
    tcase_add_test(tests, it_solves_from_every_position_of_a_game);
    tcase_add_test(tests, one_job_repeats_itself_and_many_agree);
    tcase_add_test(tests, a_block_of_boxes_on_goals_is_no_deadlock);
    tcase_add_loop_test(tests, a_huge_but_easy_level_is_solved, 0, G_N_ELEMENTS(sizes));
    tcase_add_test(tests, a_huge_hall_of_small_chessboards_is_solved);
    tcase_add_test(tests, a_thousand_boxes_beside_their_goals_are_solved);
    tcase_add_loop_test(tests, a_spent_budget_is_never_taken_for_a_proof, 0, 2);
    tcase_add_test(tests, running_out_of_memory_anywhere_is_survived);
    tcase_add_loop_test(tests, another_thread_can_follow_and_cancel_the_search, 0, 2);
    tcase_add_test(tests, a_stack_as_small_as_musls_is_enough);
    tcase_add_loop_test(tests, what_the_system_refuses_ends_no_more_than_a_search, 0,
                        G_N_ELEMENTS(system_limits));
    tcase_add_test(tests, a_wrong_solution_is_a_failure_and_no_timeout);
}
