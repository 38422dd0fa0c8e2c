#include "puzzlegames/swap.h"
#include "support/test.h"

#include <glib.h>

static int count_cycles(const SwapBoard *board)
{
    bool seen[SWAP_MAX_CELLS] = {false};
    int cycles = 0;
    for (int start = 0; start < swap_board_cells(board); start++) {
        cycles += !seen[start];
        for (int cell = start; !seen[cell]; cell = board->pieces[cell])
            seen[cell] = true;
    }
    return cycles;
}

START_TEST(any_two_cells_swap_and_the_position_says_so)
{
    Game *game = game_new(&swap_rules, "2x2 3 1 2 0 free", NULL);
    ck_assert(swap_game_is_free(game));
    ck_assert_str_eq(game_start(game), "2x2 3 1 2 0 free");
    ck_assert(!game_play(game, "1-1", NULL) && !game_play(game, "0-4", NULL));
    ck_assert(!swap_game_allows(game, -1, 0));
    ck_assert(game_play(game, "3-0", NULL) && game_is_won(game));
    game_free(game);
    game = game_new(&swap_rules, "2x2 3 1 2 0", NULL);
    ck_assert(!game_play(game, "0-3", NULL));
    game_free(game);
}
END_TEST

START_TEST(the_solution_wins_in_the_cells_less_the_cycles)
{
    Random random = random_from_seed((uint64_t)_i);
    SwapBoard board = swap_board_ordered(2 + _i % 9, 2 + _i / 4);
    const bool alike = _i % 2;
    for (int piece = 0; alike && piece < swap_board_cells(&board); piece++)
        board.looks[piece] = (uint8_t)(piece % 3);
    ck_assert(swap_board_shuffle(&board, &random));
    Text solution = {0};
    const SwapResult result = swap_solve_free(&board, &solution);
    ck_assert(result.shortest != alike);
    if (!alike)
        ck_assert_int_eq(result.moves, swap_board_cells(&board) - count_cycles(&board));
    Game *game = swap_game_new_free(&board, NULL);
    g_auto(GStrv) moves = g_strsplit(text_string(&solution), "\n", -1);
    text_free(&solution);
    for (int i = 0; i < result.moves; i++)
        ck_assert(game_play(game, moves[i], NULL));
    ck_assert(game_is_won(game));
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, any_two_cells_swap_and_the_position_says_so);
    tcase_add_loop_test(tests, the_solution_wins_in_the_cells_less_the_cycles, 0, 36);
}
