#include "puzzlegames/slide.h"

#include "support/permutations.h"
#include "support/slide_oracle.h"
#include "support/test.h"

#include <glib.h>

static const char *written(const SlideBoard *board)
{
    Text text = {0};
    slide_board_write_position(board, &text);
    return until_test_ends(text_take(&text));
}

static const struct {
    const char *text;
    int width, height;
    const char *position;
} readable[] = {
    {"ABC/DE_/GHF", 0, 0, "3x3 any ABC/DE_/GHF"},
    {" abc de0 ghf\r\n", 0, 0, "3x3 any ABC/DE_/GHF"},
    {"1 2 3 4 5 0 7 8 6", 0, 0, "3x3 corner 1 2 3/4 5 0/7 8 6"},
    {"[1, 2,\t3, 4, 5, _, 7, 8, 6]", 3, 3, "3x3 corner 1 2 3/4 5 0/7 8 6"},
    {"867/254/301", 0, 0, "3x3 corner 8 6 7/2 5 4/3 0 1"},
    {"8672543_1", 0, 0, "3x3 corner 8 6 7/2 5 4/3 0 1"},
    {"01 02\n03 __\n", 0, 0, "2x2 corner 1 2/3 0"},
    {"1 2 3 4 0 5", 2, 3, "2x3 corner 1 2/3 4/0 5"},
    {"1 2 3 4 / 5 6 7 8 / 9 10 0 11/", 0, 0, "4x3 corner 1 2 3 4/5 6 7 8/9 10 0 11"},
    {"ABCDEFGHI/JKLMNOPQR/STUVWXY_z", 0, 0, "9x3 any ABCDEFGHI/JKLMNOPQR/STUVWXY_Z"},
};

START_TEST(reads_boards_as_people_write_them)
{
    SlideBoard board;
    ck_assert(
        slide_board_read(&board, readable[_i].text, readable[_i].width, readable[_i].height, NULL));
    ck_assert_str_eq(written(&board), readable[_i].position);
}
END_TEST

static const struct {
    const char *text;
    int side;
    const char *cause;
} unreadable[] = {
    {" / ", 0, "empty"},
    {"1 2 3 4 5 0 7 8 8", 0, "tile 8 is repeated, and tile 6 is missing"},
    {"ABC/DE_/GHZ", 0, "tile Z is too high for this size, and tile F is missing"},
    {"1 2 3 4", 0, "the blank is missing"},
    {"1 2 0 0", 0, "the blank is repeated, and tile 3 is missing"},
    {"1 2 3 4 0", 0, "a count of 5 fits no size"},
    {"1 2 3 4 5 0", 0, "could be 3x2 or 2x3"},
    {"1 2 3 4 5 0", 3, "a 3x3 board has 9 cells, not 6"},
    {"AB/C_", 3, "the rows make a 2x2 board, not 3x3"},
    {"ABC/D_", 0, "row 1 has 3 and row 2 has 2"},
    {"A/B/C/_", 0, "1x4 is outside the limits"},
    {"A 2 C _", 0, "mixes letters and numbers"},
    {"1 2 -3 0", 0, "'-' is not a tile"},
    {"1 2 \033 0", 0, "0x1B"},
    {"1 2 99999999999999999999 0", 0, "above the limit of 99"},
    {"ABCDEFG/HIJKLMN/OPQRSTU/VWXYZA_", 0, "at most 26"},
};

START_TEST(names_what_is_wrong_with_a_board)
{
    SlideBoard board;
    Error error;
    const int side = unreadable[_i].side;
    ck_assert(!slide_board_read(&board, unreadable[_i].text, side, side, &error));
    ck_assert_contains(error.message, unreadable[_i].cause);
}
END_TEST

static const struct {
    int width, height;
    int deepest[2]; /* by goal */
} small_shapes[] = {{2, 2, {5, 6}},   {3, 2, {15, 21}}, {2, 3, {20, 21}},
                    {4, 2, {33, 36}}, {2, 4, {33, 36}}, {3, 3, {28, 31}}};

START_TEST(solvability_agrees_with_a_complete_search)
{
    const SlideGoal goal = (SlideGoal)(_i % 2);
    SlideBoard board = slide_board_ordered(small_shapes[_i / 2].width, small_shapes[_i / 2].height,
                                           goal, SLIDE_NUMBERS);
    const uint8_t *distances = slide_oracle(&board);
    const int cells = slide_board_cells(&board);
    int disagreements = 0;
    int deepest = 0;
    for (int number = 0; number < permutation_count(cells); number++) {
        permutation_of(number, board.tiles, cells);
        const bool reached = distances[number] != SLIDE_ORACLE_UNSOLVABLE;
        disagreements += slide_board_is_solvable(&board, NULL) != reached;
        if (reached && distances[number] > deepest)
            deepest = distances[number];
    }
    ck_assert_int_eq(disagreements, 0);
    ck_assert_int_eq(deepest, small_shapes[_i / 2].deepest[goal]);
}
END_TEST

START_TEST(even_widths_count_the_row_of_the_blank)
{
    const SlideBoard slid = slide_board_from("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12");
    ck_assert(slide_board_is_solvable(&slid, NULL));
    SlideBoard exchanged = slide_board_from("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    Error error;
    ck_assert_ptr_null(slide_game_new(&exchanged, &error));
    ck_assert_contains(error.message, "cannot be solved");
    exchanged.goal = SLIDE_GOAL_ANY;
    ck_assert(slide_board_is_solvable(&exchanged, NULL));
}
END_TEST

START_TEST(every_shuffle_is_a_game_still_to_win)
{
    Random random = random_from_seed(1);
    for (int deal = 0; deal < 81 * 8; deal++) {
        SlideBoard board = slide_board_ordered(2 + deal % 9, 2 + deal / 9 % 9,
                                               (SlideGoal)(deal % 2), SLIDE_LETTERS);
        SlideBoard again = board;
        Random same = random;
        slide_board_shuffle(&board, &random);
        slide_board_shuffle(&again, &same);
        Game *game = slide_game_new(&board, NULL);
        ck_assert(game && !game_is_won(game));
        ck_assert_mem_eq(slide_game_board(game), &again, sizeof again);
        game_free(game);
    }
}
END_TEST

START_TEST(shuffles_are_uniform)
{
    const int boards = _i == SLIDE_GOAL_ANY ? 24 - 4 : 12 - 1;
    SlideBoard board = slide_board_ordered(2, 2, (SlideGoal)_i, SLIDE_NUMBERS);
    Random random = random_from_seed(2);
    int deals[24] = {0};
    for (int deal = 0; deal < boards * 1000; deal++) {
        slide_board_shuffle(&board, &random);
        deals[permutation_number(board.tiles, 4)]++;
    }
    int fair = 0;
    for (int number = 0; number < 24; number++)
        fair += deals[number] > 880 && deals[number] < 1120;
    ck_assert_int_eq(fair, boards);
}
END_TEST

START_TEST(a_click_slides_the_run_up_to_the_blank)
{
    const SlideBoard board = slide_board_from("_ABC/DEFG/HIJK");
    static const char *const moves[] = {"", "", "L",  "LL", "LLL", "U", "",
                                        "", "", "UU", "",   "",    "",  ""};
    for (int cell = -1; cell <= 12; cell++) {
        const SlideWord move = slide_board_click(&board, cell);
        ck_assert_str_eq(move.text, moves[cell + 1]);
    }
}
END_TEST

START_TEST(a_run_is_played_whole_and_undone_whole)
{
    Game *game = game_new(&slide_rules, "3x3 any ABC/DE_/GHF", NULL);
    Text moves = {0};
    game_list_moves(game, &moves);
    ck_assert_str_eq(until_test_ends(text_take(&moves)), "U\nD\nR\n");
    Error error;
    ck_assert(!game_play(game, "RRR", &error));
    ck_assert_str_eq(error.message, "no tile can slide right");
    ck_assert(!game_play(game, "Rx", NULL));
    ck_assert(game_play(game, "rr", NULL));
    ck_assert_str_eq(game_history_entry(game, 0), "RR");
    ck_assert_str_eq(written(slide_game_board(game)), "3x3 any ABC/_DE/GHF");
    ck_assert_int_eq(slide_game_moves(game), 2);
    ck_assert(game_undo(game));
    ck_assert_int_eq(slide_game_moves(game), 0);
    ck_assert(game_play(game, "U", NULL) && game_is_won(game));
    game_free(game);
}
END_TEST

START_TEST(the_goal_says_where_the_blank_may_end)
{
    SlideBoard board = slide_board_from("012/345/678");
    ck_assert(!slide_board_is_won(&board));
    board.goal = SLIDE_GOAL_ANY;
    ck_assert(slide_board_is_won(&board));
}
END_TEST

START_TEST(refuses_damaged_positions)
{
    static const char *const damaged[] = {
        "", "2x2", "2x2 any", "2x2 anyAB/C_", "11x2 any AB/C_", "3x3 any AB/C_"};
    for (size_t i = 0; i < G_N_ELEMENTS(damaged); i++)
        ck_assert_ptr_null(game_new(&slide_rules, damaged[i], NULL));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, reads_boards_as_people_write_them, 0, G_N_ELEMENTS(readable));
    tcase_add_loop_test(tests, names_what_is_wrong_with_a_board, 0, G_N_ELEMENTS(unreadable));
    tcase_add_loop_test(tests, solvability_agrees_with_a_complete_search, 0,
                        2 * G_N_ELEMENTS(small_shapes));
    tcase_add_test(tests, even_widths_count_the_row_of_the_blank);
    tcase_add_test(tests, every_shuffle_is_a_game_still_to_win);
    tcase_add_loop_test(tests, shuffles_are_uniform, 0, 2);
    tcase_add_test(tests, a_click_slides_the_run_up_to_the_blank);
    tcase_add_test(tests, a_run_is_played_whole_and_undone_whole);
    tcase_add_test(tests, the_goal_says_where_the_blank_may_end);
    tcase_add_test(tests, refuses_damaged_positions);
}
