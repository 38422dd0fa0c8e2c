#include "puzzlegames/slide_solver.h"

#include "base/file.h"
#include "base/memory.h"
#include "support/permutations.h"
#include "support/slide_oracle.h"
#include "support/test.h"
#include "tiles/slide/proof.h"
#include "tiles/slide/reduction.h"

#include <glib.h>
#include <sys/stat.h>

enum { NO_HURRY = 20, AMPLE = MEBIBYTES(64) };

/* 55 moves from the goal, as far as a 5x2 board can be. */
#define DEEPEST_5X2 "0 5 3 2 1/9 4 8 7 6"

static SlideResult solve_and_replay(const SlideBoard *board, SlideTables *tables, double seconds)
{
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, seconds, AMPLE);
    Text solution = {0};
    const SlideResult result = slide_solve(board, tables, &budget, &solution);
    SlideBoard played = *board;
    bool legal = true;
    for (const char *step = text_string(&solution); *step; step++)
        legal &= !slide_board_is_won(&played) && slide_board_step(&played, *step);
    ck_assert(legal && slide_board_is_won(&played) && result.solvable);
    ck_assert(result.moves == (int)solution.length && result.at_least <= result.moves);
    text_free(&solution);
    return result;
}

static int shortest(const SlideBoard *board, SlideTables *tables)
{
    const SlideResult result = solve_and_replay(board, tables, NO_HURRY);
    ck_assert(result.shortest);
    return result.moves;
}

/* By IDA* alone: beam searches would settle small boards before it started. */
static int proven_with_tables(const SlideBoard *board, SlideTables *tables, int jobs)
{
    if (slide_board_is_won(board))
        return 0;
    SlideInstance instances[SLIDE_MAX_CELLS];
    const int count = slide_instances_of(board, instances);
    TilePath path = {0};
    slide_reduction_finish(&instances[0], &path);
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, NO_HURRY, AMPLE);
    SlideProof *proof = slide_proof_new(instances, count, tables, jobs, &budget);
    const int bound = slide_proof_advance(proof, INT64_MAX, &budget, &path);
    SlideBoard played = *board;
    tile_path_play(&path, 0, path.length, played.tiles);
    ck_assert(bound == path.length && slide_board_is_won(&played));
    slide_proof_free(proof);
    tile_path_free(&path);
    return bound;
}

START_TEST(distances_on_3x3_have_the_known_histogram)
{
    static const int known[] = {1,     2,     4,     8,     16,    20,    39,    62,
                                116,   152,   286,   396,   748,   1024,  1893,  2512,
                                4485,  5638,  9529,  10878, 16993, 17110, 23952, 20224,
                                24047, 15578, 14560, 6274,  3910,  760,   221,   2};
    const SlideBoard deepest[] = {slide_board_from("867/254/301"), slide_board_from("647/850/321")};
    const uint8_t *distances = slide_oracle(&deepest[0]);
    int histogram[SLIDE_ORACLE_UNSOLVABLE + 1] = {0};
    for (int number = 0; number < permutation_count(9); number++)
        histogram[distances[number]]++;
    ck_assert_mem_eq(histogram, known, sizeof known);
    ck_assert_int_eq(shortest(&deepest[0], NULL), 31);
    ck_assert_int_eq(shortest(&deepest[1], NULL), 31);
}
END_TEST

START_TEST(seventeen_3x3_boards_are_28_moves_from_any_win)
{
    SlideBoard board = slide_board_from("HGF/ED_/CBA");
    const uint8_t *distances = slide_oracle(&board);
    ck_assert_int_eq(distances[permutation_number(board.tiles, 9)], 28);
    int deepest = 0;
    for (int number = 0; number < permutation_count(9); number++) {
        if (distances[number] != 28)
            continue;
        permutation_of(number, board.tiles, 9);
        ck_assert_int_eq(shortest(&board, NULL), 28);
        deepest++;
    }
    ck_assert_int_eq(deepest, 17);
}
END_TEST

static const int small_shapes[][2] = {{2, 2}, {3, 2}, {2, 3}, {4, 2}, {2, 4}, {3, 3}};

START_TEST(both_searches_agree_with_a_complete_one)
{
    SlideBoard board = slide_board_ordered(small_shapes[_i / 3][0], small_shapes[_i / 3][1],
                                           (SlideGoal)(_i % 3), SLIDE_NUMBERS);
    const uint8_t *distances = slide_oracle(&board);
    SlideTables *tables = slide_tables_new(NULL);
    const int count = permutation_count(slide_board_cells(&board));
    for (int number = 0; number < count; number += count / 130 + 1) {
        permutation_of(number, board.tiles, slide_board_cells(&board));
        ck_assert(slide_board_is_solvable(&board, NULL) ==
                  (distances[number] != SLIDE_ORACLE_UNSOLVABLE));
        if (distances[number] == SLIDE_ORACLE_UNSOLVABLE)
            continue;
        ck_assert_int_eq(shortest(&board, NULL), distances[number]);
        ck_assert_int_eq(proven_with_tables(&board, tables, 1 + number % 3), distances[number]);
    }
    slide_tables_free(tables);
}
END_TEST

static const struct {
    int width, height;
    SlideGoal goal;
} table_shapes[] = {{5, 2, SLIDE_GOAL_ANY},
                    {2, 6, SLIDE_GOAL_ANY},
                    {4, 3, SLIDE_GOAL_ANY},
                    {5, 3, SLIDE_GOAL_CORNER},
                    {4, 4, SLIDE_GOAL_ANY}};

START_TEST(tables_agree_with_an_exhaustive_beam)
{
    SlideBoard board = slide_board_ordered(table_shapes[_i].width, table_shapes[_i].height,
                                           table_shapes[_i].goal, SLIDE_NUMBERS);
    SlideTables *tables = slide_tables_new(NULL);
    Random random = random_from_seed(5);
    for (int deal = 0; deal < 20; deal++) {
        slide_board_deal(&board, SLIDE_MEDIUM, &random);
        for (int step = 0; step < 8; step++)
            slide_board_step(&board, "UDLR"[random_below(&random, 4)]);
        ck_assert_int_eq(proven_with_tables(&board, tables, 1 + deal % 3), shortest(&board, NULL));
    }
    slide_tables_free(tables);
}
END_TEST

/* With every tile of a board in it, a table holds the true distances. */
START_TEST(a_large_table_is_exact)
{
    const SlidePattern pattern = {_i ? 3 : 2, _i ? 3 : 4, 7 + _i, 7 + _i, {0, 1, 2, 3, 4, 5, 6, 7}};
    SlideBoard board =
        slide_board_ordered(pattern.width, pattern.height, SLIDE_GOAL_CORNER, SLIDE_NUMBERS);
    const uint8_t *distances = slide_oracle(&board);
    uint8_t *entries = until_test_ends(calloc(slide_pattern_bytes(&pattern), 1));
    SlideSetNumbers *numbers = until_test_ends(malloc(sizeof *numbers));
    slide_set_numbers_fill(numbers);
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, NO_HURRY, AMPLE);
    SlidePatternBuilder *builder = slide_pattern_builder_new(&pattern, entries);
    ck_assert(slide_pattern_build(builder, &budget));
    slide_pattern_builder_free(builder);
    Random random = random_from_seed(9);
    for (int deal = 0; deal < 500; deal++) {
        slide_board_shuffle(&board, &random);
        uint32_t cells = 0;
        for (int cell = 0; cell <= pattern.count; cell++)
            cells |= board.tiles[cell] ? (uint32_t)cell << 4 * (board.tiles[cell] - 1) : 0;
        SlideInstance instance;
        slide_instances_of(&board, &instance);
        const int detours =
            slide_pattern_detours(entries, slide_pattern_rank(numbers, cells, pattern.count));
        ck_assert_int_eq(slide_instance_distance(&instance) + 2 * detours,
                         distances[permutation_number(board.tiles, pattern.count + 1)]);
    }
}
END_TEST

START_TEST(estimates_never_exceed_the_truth)
{
    const SlideBoard one_away = slide_board_from("123/456/708");
    ck_assert_int_eq(solve_and_replay(&one_away, NULL, 0).at_least, 1);
    const SlideBoard with_a_reversed_line = slide_board_from("381/654/027");
    ck_assert_int_eq(shortest(&with_a_reversed_line, NULL), 26);
}
END_TEST

START_TEST(an_unsolvable_board_is_answered_without_a_search)
{
    const SlideBoard board = slide_board_from("1 2 3 7 / 12 8 15 4 / 13 10 11 5 / 9 6 14 0");
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, NO_HURRY, AMPLE);
    Text solution = {0};
    ck_assert(!slide_solve(&board, NULL, &budget, &solution).solvable);
    ck_assert(solution.length == 0 && budget.positions == 0);
}
END_TEST

START_TEST(every_shape_is_solved_on_any_budget)
{
    Random random = random_from_seed(6);
    for (int shape = 0; shape < 81; shape++) {
        SlideBoard board =
            slide_board_ordered(2 + shape % 9, 2 + shape / 9, (SlideGoal)_i, SLIDE_NUMBERS);
        int at_once = 0;
        for (int deal = 0; deal < 3; deal++) {
            slide_board_shuffle(&board, &random);
            at_once = solve_and_replay(&board, NULL, 0).moves;
        }
        ck_assert_int_le(solve_and_replay(&board, NULL, 0.006).moves, at_once);
    }
}
END_TEST

START_TEST(a_large_board_near_its_goal_is_proven)
{
    SlideBoard board = slide_board_ordered(10, 10, (SlideGoal)_i, SLIDE_NUMBERS);
    for (const char *step = "DDRRDRULLDDR"; *step; step++)
        slide_board_step(&board, *step);
    ck_assert_int_le(shortest(&board, NULL), 12);
}
END_TEST

static void *cancel_once_searching(void *opaque)
{
    Budget *budget = opaque;
    while (budget->positions == 0)
        g_thread_yield();
    budget_cancel(budget);
    return NULL;
}

START_TEST(another_thread_can_cancel)
{
    SlideBoard board = slide_board_ordered(8, 8, SLIDE_GOAL_CORNER, SLIDE_NUMBERS);
    slide_board_shuffle(&board, &(Random){7});
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, 1e9, AMPLE);
    GThread *thread = g_thread_new(NULL, cancel_once_searching, &budget);
    Text solution = {0};
    const SlideResult result = slide_solve(&board, NULL, &budget, &solution);
    g_thread_join(thread);
    ck_assert(result.solvable && !result.shortest && result.at_least < result.moves);
    text_free(&solution);
}
END_TEST

static void *solve_with_cache(void *folder)
{
    const SlideBoard board = slide_board_from(DEEPEST_5X2);
    SlideTables *tables = slide_tables_new(folder);
    ck_assert_int_eq(shortest(&board, tables), 55);
    slide_tables_free(tables);
    return NULL;
}

static char *cache_folder(const char *name)
{
    return until_test_ends(g_strdup(scratch_path(name)));
}

static ino_t inode_of(const char *path)
{
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return status.st_ino;
}

#define SAMPLE "slide-2x5-9-678.v1"

static Text sample_table(void)
{
    Text sample = {0};
    ck_assert(file_read("tests/samples/" SAMPLE, AMPLE, &sample, NULL));
    until_test_ends(sample.bytes);
    return sample;
}

static void check_cached_table(void)
{
    const Text sample = sample_table();
    Text cached = {0};
    ck_assert(file_read(scratch_path("cache/" SAMPLE), AMPLE, &cached, NULL));
    ck_assert_uint_eq(cached.length, sample.length);
    ck_assert_mem_eq(cached.bytes, sample.bytes, sample.length);
    text_free(&cached);
}

START_TEST(a_cached_table_is_used_as_it_is)
{
    const Text sample = sample_table();
    const char *path = scratch_bytes("cache/" SAMPLE, sample.bytes, sample.length);
    const ino_t before = inode_of(path);
    solve_with_cache(cache_folder("cache"));
    ck_assert(inode_of(path) == before);
}
END_TEST

START_TEST(a_damaged_table_is_built_again)
{
    Text damaged = sample_table();
    const size_t lengths[] = {0, 10, damaged.length / 2, damaged.length - 1, damaged.length};
    if (lengths[_i] == damaged.length)
        memset(damaged.bytes + 100, 0xFF, 300);
    scratch_bytes("cache/" SAMPLE, damaged.bytes, lengths[_i]);
    solve_with_cache(cache_folder("cache"));
    check_cached_table();
}
END_TEST

START_TEST(an_unusable_cache_costs_only_time)
{
    scratch_file("file", "in the way");
    solve_with_cache(cache_folder("file/cache"));
    ck_assert_str_eq(content_of(scratch_path("file")), "in the way");
}
END_TEST

START_TEST(two_solvers_may_fill_one_cache_at_once)
{
    char *folder = cache_folder("cache");
    GThread *thread = g_thread_new(NULL, solve_with_cache, folder);
    solve_with_cache(folder);
    g_thread_join(thread);
    check_cached_table();
}
END_TEST

START_TEST(scrambles_are_repeatable_and_still_to_win)
{
    for (int shape = 0; shape < 81; shape += 1 + shape / 20 * 4) {
        SlideBoard board =
            slide_board_ordered(2 + shape % 9, 2 + shape / 9, (SlideGoal)(_i % 2), SLIDE_NUMBERS);
        SlideBoard again = board;
        slide_board_deal(&board, (SlideDifficulty)(_i / 2), &(Random){(uint64_t)shape});
        slide_board_deal(&again, (SlideDifficulty)(_i / 2), &(Random){(uint64_t)shape});
        ck_assert(slide_board_is_solvable(&board, NULL) && !slide_board_is_won(&board));
        ck_assert_mem_eq(&board, &again, sizeof board);
    }
}
END_TEST

START_TEST(harder_scrambles_are_further_from_the_goal)
{
    SlideBoard board = slide_board_ordered(3, 3, (SlideGoal)_i, SLIDE_LETTERS);
    Random random = random_from_seed(8);
    for (int deal = 0; deal < 30; deal++) {
        slide_board_deal(&board, SLIDE_EASY, &random);
        const int easy = shortest(&board, NULL);
        slide_board_deal(&board, SLIDE_MEDIUM, &random);
        const int medium = shortest(&board, NULL);
        slide_board_deal(&board, SLIDE_HARD, &random);
        ck_assert(easy >= 5 && easy <= 7 && medium > 7 && medium <= 13);
        ck_assert_int_gt(shortest(&board, NULL), 13);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, distances_on_3x3_have_the_known_histogram);
    tcase_add_test(tests, seventeen_3x3_boards_are_28_moves_from_any_win);
    tcase_add_loop_test(tests, both_searches_agree_with_a_complete_one, 0,
                        3 * G_N_ELEMENTS(small_shapes));
    tcase_add_loop_test(tests, tables_agree_with_an_exhaustive_beam, 0, G_N_ELEMENTS(table_shapes));
    tcase_add_loop_test(tests, a_large_table_is_exact, 0, 2);
    tcase_add_test(tests, estimates_never_exceed_the_truth);
    tcase_add_test(tests, an_unsolvable_board_is_answered_without_a_search);
    tcase_add_loop_test(tests, every_shape_is_solved_on_any_budget, 0, 3);
    tcase_add_loop_test(tests, a_large_board_near_its_goal_is_proven, 0, 2);
    tcase_add_test(tests, another_thread_can_cancel);
    tcase_add_test(tests, a_cached_table_is_used_as_it_is);
    tcase_add_loop_test(tests, a_damaged_table_is_built_again, 0, 5);
    tcase_add_test(tests, an_unusable_cache_costs_only_time);
    tcase_add_test(tests, two_solvers_may_fill_one_cache_at_once);
    tcase_add_loop_test(tests, scrambles_are_repeatable_and_still_to_win, 0, 8);
    tcase_add_loop_test(tests, harder_scrambles_are_further_from_the_goal, 0, 2);
}
