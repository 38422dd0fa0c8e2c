#include "puzzlegames/swap.h"

#include "base/memory.h"
#include "support/permutations.h"
#include "support/test.h"
#include "tiles/common/grid.h"

#include <glib.h>

enum { UNSEEN = 255, NO_HURRY = 1000 };

/* The fewest swaps for each board, by its permutation_number. */
static const uint8_t *search_all(SwapBoard board)
{
    const int cells = swap_board_cells(&board);
    const int count = permutation_count(cells);
    uint8_t *distances = until_test_ends(g_malloc0((size_t)count));
    int *queue = until_test_ends(g_malloc0_n((size_t)count, sizeof *queue));
    int queued = 0;
    for (int number = 0; number < count; number++) {
        permutation_of(number, board.pieces, cells);
        distances[number] = swap_board_is_won(&board) ? 0 : UNSEEN;
        if (distances[number] == 0)
            queue[queued++] = number;
    }
    for (int head = 0; head < queued; head++) {
        permutation_of(queue[head], board.pieces, cells);
        for (int edge = 0; edge < 2 * cells; edge++) {
            const int a = edge / 2;
            const int b = a + (edge % 2 ? board.width : 1);
            if (!swap_board_adjacent(&board, a, b))
                continue;
            tile_grid_exchange(board.pieces, a, b);
            const int number = permutation_number(board.pieces, cells);
            tile_grid_exchange(board.pieces, a, b);
            if (distances[number] == UNSEEN) {
                distances[number] = (uint8_t)(distances[queue[head]] + 1);
                queue[queued++] = number;
            }
        }
    }
    return distances;
}

static SwapResult solve_and_replay(const SwapBoard *board, double seconds, size_t memory)
{
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, seconds, memory);
    Text solution = {0};
    const SwapResult result = swap_solve(board, &budget, &solution);
    Game *game = swap_game_new(board, NULL);
    bool legal = true;
    for (char *move = solution.bytes ? strtok(solution.bytes, "\n") : NULL; move;
         move = strtok(NULL, "\n"))
        legal &= game_play(game, move, NULL);
    ck_assert(legal && game_is_won(game));
    ck_assert_int_eq(swap_game_moves(game), result.moves);
    game_free(game);
    text_free(&solution);
    return result;
}

/* Checks a spread of boards, and the one in reverse order. */
static void check_solver(SwapBoard board, const uint8_t *distances)
{
    const int cells = swap_board_cells(&board);
    const int count = permutation_count(cells);
    for (int number = count - 1; number >= 0; number -= count / 150 + 1) {
        permutation_of(number, board.pieces, cells);
        const SwapResult result = solve_and_replay(&board, NO_HURRY, MEBIBYTES(32));
        ck_assert(result.shortest);
        ck_assert_int_eq(result.moves, distances[number]);
    }
}

START_TEST(distances_on_3x3_have_the_known_histogram)
{
    static const int known[] = {1,     12,    88,    470,   1978, 6658, 18081, 38936, 65246,
                                83000, 76688, 48316, 18975, 4024, 382,  24,    1};
    const SwapBoard board = swap_board_ordered(3, 3);
    const uint8_t *distances = search_all(board);
    int histogram[UNSEEN + 1] = {0};
    for (int number = 0; number < permutation_count(9); number++)
        histogram[distances[number]]++;
    ck_assert_mem_eq(histogram, known, sizeof known);
    check_solver(board, distances);
}
END_TEST

static const SwapBoard small_boards[] = {
    {2, 2, .looks = {0, 1, 2, 3}},
    {3, 2, .looks = {0, 1, 2, 3, 4, 5}},
    {2, 4, .looks = {0, 1, 2, 3, 4, 5, 6, 7}},
    {2, 3, .looks = {5, 5, 5, 5, 1, 1}},
    {4, 2, .looks = {0, 1, 2, 0, 1, 5, 6, 6}},
    {3, 3, .looks = {0, 0, 0, 3, 4, 5, 6, 7, 8}},
};

START_TEST(small_boards_are_solved_shortest)
{
    check_solver(small_boards[_i], search_all(small_boards[_i]));
}
END_TEST

START_TEST(every_shape_is_solved_on_any_budget)
{
    Random random = random_from_seed(3);
    for (int shape = 0; shape < 81; shape++) {
        SwapBoard board = swap_board_ordered(2 + shape % 9, 2 + shape / 9);
        for (int piece = 0; piece < swap_board_cells(&board) / 2 && shape % 2; piece++)
            board.looks[piece] = (uint8_t)random_below(&random, 2);
        ck_assert(swap_board_shuffle(&board, &random) && !swap_board_is_won(&board));
        const int at_once = solve_and_replay(&board, 0, 0).moves;
        const int searched = solve_and_replay(&board, NO_HURRY, 150000).moves;
        ck_assert_int_le(searched, at_once - (swap_board_cells(&board) > 40));
    }
}
END_TEST

START_TEST(pieces_that_look_alike_are_interchangeable)
{
    Game *game = game_new(&swap_rules, "2x2 1 0 3 2 looks 0 0 2 3", NULL);
    ck_assert(swap_board_is_right(swap_game_board(game), 0));
    ck_assert(game_play(game, "2-3", NULL) && game_is_won(game));
    ck_assert_str_eq(game_start(game), "2x2 1 0 3 2 looks 0 0 2 3");
    game_free(game);

    SwapBoard board = {2, 2, .pieces = {0, 1, 2, 3}, .looks = {1, 1, 1, 0}};
    Random random = random_from_seed(4);
    for (int deal = 0; deal < 100; deal++)
        ck_assert(swap_board_shuffle(&board, &random) && board.pieces[3] != 3);
    board.looks[3] = 1;
    ck_assert(!swap_board_shuffle(&board, &random));
}
END_TEST

START_TEST(only_cells_that_share_an_edge_swap)
{
    Game *game = game_new(&swap_rules, "3x2 5 4 3 2 1 0", NULL);
    Text text = {0};
    game_list_moves(game, &text);
    ck_assert_str_eq(until_test_ends(text_take(&text)), "0-1\n0-3\n1-2\n1-4\n2-5\n3-4\n4-5\n");
    static const char *const illegal[] = {"2-3", "0-4", "1-1", "5-8", "1", "1-", "0-1x", "0-1 1-2"};
    for (size_t i = 0; i < G_N_ELEMENTS(illegal); i++)
        ck_assert(!game_play(game, illegal[i], NULL));
    ck_assert(game_play(game, "4-1", NULL) && game_play(game, "0-1", NULL) && game_undo(game));
    ck_assert_str_eq(game_history_entry(game, 0), "1-4");
    ck_assert_int_eq(swap_game_moves(game), 1);
    game_write_position(game, &text);
    ck_assert_str_eq(until_test_ends(text_take(&text)), "3x2 5 1 3 2 4 0");
    game_free(game);
}
END_TEST

static const char *const damaged[][2] = {
    {"1x2 0 1", "its size"},
    {"2x2 0 1 2", "4 numbers"},
    {"2x2 0 1 2 4", "from 0 to 3"},
    {"2x2 0 1 2 2", "piece 2 is repeated"},
    {"2x2 0 1 2 3 0", "goes on after"},
    {"2x2 0 1 2 3 looks 0 0", "4 numbers"},
};

START_TEST(names_what_is_wrong_with_a_position)
{
    Error error;
    ck_assert_ptr_null(game_new(&swap_rules, damaged[_i][0], &error));
    ck_assert_contains(error.message, damaged[_i][1]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, distances_on_3x3_have_the_known_histogram);
    tcase_add_loop_test(tests, small_boards_are_solved_shortest, 0, G_N_ELEMENTS(small_boards));
    tcase_add_test(tests, every_shape_is_solved_on_any_budget);
    tcase_add_test(tests, pieces_that_look_alike_are_interchangeable);
    tcase_add_test(tests, only_cells_that_share_an_edge_swap);
    tcase_add_loop_test(tests, names_what_is_wrong_with_a_position, 0, G_N_ELEMENTS(damaged));
}
