#include "puzzlegames/checkers.h"
#include "puzzlegames/random.h"
#include "support/checkers_positions.h"
#include "support/test.h"

#include <glib.h>
#include <limits.h>
#include <stdlib.h>

enum { A, B, C, D, E, F };

static long perft(const Checkers *game, int depth)
{
    CheckersMove moves[CHECKERS_MAX_MOVES];
    const int count = checkers_list_moves(game, moves);
    if (depth == 1)
        return count;
    long total = 0;
    for (int i = 0; i < count; i++) {
        Checkers *next = checkers_copy(game);
        if (checkers_play_move(next, moves[i], NULL))
            total += perft(next, depth - 1);
        checkers_free(next);
    }
    return total;
}

static const struct {
    const char *position;
    long counts[5];
} perfts[] = {
    {"fair DA", {14, 196, 4760, 115600, 3188520}},   {"fair DFB", {14, 196, 2744, 66640, 1618400}},
    {"fair DEAB", {14, 199, 2786, 39601, 958384}},   {"fair DFAC", {14, 196, 2786, 39601, 958384}},
    {"fair DEFABC", {14, 199, 2828, 40189, 571130}},
};

START_TEST(perft_from_the_start)
{
    const Checkers *game = position_from_text(perfts[_i].position);
    for (int depth = 1; depth <= 5; depth++)
        ck_assert_int_eq(perft(game, depth), perfts[_i].counts[depth - 1]);
}
END_TEST

START_TEST(perft_in_a_middle_game)
{
    const Checkers *game = position_with("fair DA D", MIDDLE_GAME);
    ck_assert_int_eq(perft(game, 1), 66);
    ck_assert_int_eq(perft(game, 2), 4144);
    ck_assert_int_eq(perft(game, 3), 270971);
}
END_TEST

START_TEST(coordinates_name_each_hole_once)
{
    for (int hole = 0; hole < CHECKERS_HOLES; hole++) {
        ck_assert_int_eq(checkers_hole_at(checkers_row(hole), checkers_column(hole)), hole);
        ck_assert_int_eq(checkers_hole_at_axial(checkers_x(hole), checkers_y(hole)), hole);
        ck_assert_int_eq(checkers_turned(hole, 3), CHECKERS_HOLES - 1 - hole);
    }
    ck_assert_int_eq(checkers_hole_at_axial(-4, 8), 0);
    ck_assert_int_eq(checkers_hole_at_axial(5, 0), CHECKERS_NONE);
    ck_assert_int_eq(checkers_hole_at_axial(INT_MAX, INT_MIN), CHECKERS_NONE);
    ck_assert_int_eq(checkers_hole_at(0, 13), CHECKERS_NONE);
}
END_TEST

START_TEST(each_target_is_the_opposite_camp)
{
    const int tip = checkers_tip(_i);
    ck_assert_int_eq(checkers_distance(tip, checkers_tip(checkers_target(_i))), 16);
    ck_assert_int_eq(checkers_turned(0, _i), tip);
    char board[CHECKERS_HOLES + 1] = "";
    for (int hole = 0; hole < CHECKERS_HOLES; hole++) {
        ck_assert((checkers_camp_of(hole) == _i) == (checkers_distance(hole, tip) <= 3));
        board[hole] = (char)(checkers_camp_of(hole) == checkers_target(_i) ? 'A' + _i : '.');
    }
    const Checkers *game = position_from_text(
        until_test_ends(g_strdup_printf("course %c %c %s", 'A' + _i, 'A' + _i, board)));
    ck_assert_int_eq(checkers_status(game, _i), CHECKERS_HOME);
    ck_assert_int_eq(checkers_distance_sum(game, _i), 20);
}
END_TEST

static Game *game_after(const char *start, const char *const *moves, size_t count)
{
    Error error = {""};
    Game *game = game_new(&checkers_rules, start, &error);
    for (size_t i = 0; i < count; i++)
        ck_assert_msg(game_play(game, moves[i], &error), "%s: %s", moves[i], error.message);
    return game;
}

START_TEST(the_far_end_of_a_chain_is_one_move)
{
    Game *game = game_after("fair DA", (const char *[]){"115-102", "3-14", "120-104"}, 3);
    ck_assert_str_eq(game_history_entry(game, 2), "120-115-104");
    ck_assert_int_eq(checkers_turn(game_state(game)), A);
    game_free(game);
}
END_TEST

START_TEST(a_chain_goes_on_only_by_hops_and_never_back)
{
    Game *game = game_after("fair DA", (const char *[]){"115-102", "3-14"}, 2);
    CheckersPath chain = {2, {120, 115}};
    ck_assert(!checkers_extend_path(game_state(game), &chain, 120));
    ck_assert(checkers_extend_path(game_state(game), &chain, 104));
    ck_assert(!checkers_extend_path(game_state(game), &chain, 103));
    ck_assert(!checkers_extend_path(game_state(game), &chain, 115));
    ck_assert_int_eq(chain.length, 3);
    ck_assert(checkers_check_path(game_state(game), &chain, NULL));
    game_free(game);
}
END_TEST

static const char *const bad_moves[][2] = {
    {"0-16", "no piece on hole 0"}, {"111-103-90", "a step cannot"},
    {"120-115-120", "twice"},       {"120-115-111", "is taken"},
    {"120-115-106", "neither"},     {"120-115-116-105", "is taken"},
    {"120-60", "cannot reach"},     {"111-111", "cannot reach"},
    {"pass", "without a move"},     {"111", "not a move"},
    {"111-121", "not a move"},      {"111-103-", "not a move"},
    {"111--103", "not a move"},     {"111-99999999999999999999", "not a move"},
};

START_TEST(a_bad_move_is_refused_with_its_reason)
{
    Game *game = game_after("fair DA", (const char *[]){"115-102", "3-14"}, 2);
    Error error;
    ck_assert(!game_play(game, bad_moves[_i][0], &error));
    ck_assert_contains(error.message, bad_moves[_i][1]);
    ck_assert_int_eq(checkers_turn(game_state(game)), D);
    game_free(game);
}
END_TEST

START_TEST(one_piece_wins_a_full_target_by_fair_rules_only)
{
    static const uint8_t south[] = {115, 102, 89, 78, 68, 59, 49, 38, 27, 15, 6};
    static const uint8_t north[] = {6, 14, 26, 37, 47, 57, 66, 76, 87, 99};
    Checkers *game = position_from_text(_i ? "fair DA" : "course DA");
    for (int i = 0; i < 10; i++) {
        ck_assert(checkers_play_move(game, (CheckersMove){south[i], south[i + 1]}, NULL));
        ck_assert(i == 9 || checkers_play_move(game, (CheckersMove){north[i], north[i + 1]}, NULL));
    }
    ck_assert_int_eq(checkers_is_over(game), _i);
    ck_assert_int_eq(checkers_status(game, D), _i ? CHECKERS_HOME : CHECKERS_PLAYING);
}
END_TEST

START_TEST(an_opponent_can_fill_the_last_hole)
{
    Checkers *game = position_with("fair DFB F", "D 0 1 2 3 4 5 7 8 9 60 "
                                                 "F 14 40 41 42 43 44 50 51 52 53 "
                                                 "B 70 71 72 73 74 80 81 82 83 84");
    ck_assert(checkers_play_move(game, (CheckersMove){14, 6}, NULL));
    ck_assert_int_eq(checkers_status(game, D), CHECKERS_HOME);
    ck_assert(checkers_play_move(game, (CheckersMove){70, 69}, NULL));
    ck_assert_int_eq(checkers_turn(game), F);
}
END_TEST

START_TEST(a_game_without_progress_ends_level)
{
    static const CheckersMove shuffle[] = {{111, 102}, {6, 14}, {102, 111}, {14, 6}};
    Checkers *game = position_from_text(_i ? "fair DA" : "course DA");
    for (int turn = 0; turn < 62; turn++)
        ck_assert(checkers_play_move(game, shuffle[turn % 4], NULL));
    ck_assert_int_eq(checkers_is_over(game), _i);
    ck_assert_int_eq(checkers_has_stalled(game), _i);
    ck_assert_int_eq(checkers_place(game, A), 1);
    ck_assert_int_eq(checkers_place(game, D), 1);
}
END_TEST

START_TEST(a_player_without_a_move_passes)
{
    Checkers *game = position_with("course DAB D", SOUTH_SHUT_IN);
    CheckersMove moves[CHECKERS_MAX_MOVES];
    ck_assert_int_eq(checkers_list_moves(game, moves), 0);
    ck_assert(checkers_pass(game, NULL));
    ck_assert_int_eq(checkers_turn(game), A);
}
END_TEST

START_TEST(forfeits_clear_the_board_and_rank_last)
{
    Checkers *game = position_from_text("course ABDE");
    ck_assert(checkers_forfeit(game, D));
    ck_assert(!checkers_forfeit(game, D) && !checkers_forfeit(game, C));
    ck_assert_int_eq(checkers_piece_at(game, 120), CHECKERS_NONE);
    ck_assert_int_eq(checkers_turn(game), A);
    ck_assert(checkers_forfeit(game, A));
    ck_assert_int_eq(checkers_turn(game), B);
    ck_assert(checkers_forfeit(game, E));
    ck_assert(checkers_is_over(game));
    const CheckersSeats ranking = checkers_ranking(game);
    ck_assert_mem_eq(ranking.seats, ((int[]){B, E, A, D}), 4 * sizeof(int));
}
END_TEST

START_TEST(another_referee_can_be_followed)
{
    Checkers *game = position_from_text("course AD");
    ck_assert(checkers_force_path(game, &(CheckersPath){2, {120, 60}}));
    ck_assert_int_eq(checkers_piece_at(game, 60), D);
    ck_assert(!checkers_force_path(game, &(CheckersPath){2, {120, 61}}));
    ck_assert(!checkers_force_path(game, &(CheckersPath){2, {0, 60}}));
    ck_assert(!checkers_force_path(game, &(CheckersPath){2, {0, 200}}));
    ck_assert(checkers_force_turn(game, D) && !checkers_force_turn(game, B));
    ck_assert_int_eq(checkers_turn(game), D);
}
END_TEST

START_TEST(positions_survive_text_and_undo_in_random_games)
{
    const CheckersSeats seats = checkers_usual_seats((int[]){2, 3, 4, 6}[_i]);
    Game *game = checkers_game_new(&seats, CHECKERS_FAIR);
    Random random = random_from_seed((uint64_t)_i);
    Text first = {0}, second = {0};
    while (!game_is_won(game) && game_history_played(game) < 200) {
        CheckersMove moves[CHECKERS_MAX_MOVES];
        const int count = checkers_list_moves(game_state(game), moves);
        const CheckersMove move = moves[random_below(&random, count)];
        CheckersPath path;
        ck_assert(checkers_find_path(game_state(game), move.from, move.to, &path));
        ck_assert(checkers_check_path(game_state(game), &path, NULL));
        checkers_write_path(&path, &first);
        ck_assert(game_play(game, until_test_ends(text_take(&first)), NULL));
        game_write_position(game, &first);
        checkers_rules.write(position_from_text(text_string(&first)), &second);
        ck_assert_str_eq(text_string(&first), text_string(&second));
        text_free(&first);
        text_free(&second);
    }
    game_seek(game, 0);
    game_write_position(game, &first);
    ck_assert_str_eq(until_test_ends(text_take(&first)), game_start(game));
    game_free(game);
}
END_TEST

static const char *const bad_positions[][2] = {
    {"", "fields"},           {"fair DA D", "fields"},
    {"foul DA", "rules"},     {"fair DD", "different"},
    {"fair DG", "different"}, {"fair -", "different"},
    {"fair DA D ..", "121"},  {"fair DA D . B - 0 1,1", "not in"},
};

START_TEST(a_bad_position_is_refused_with_its_reason)
{
    Error error;
    ck_assert_ptr_null(game_new(&checkers_rules, bad_positions[_i][0], &error));
    ck_assert_contains(error.message, bad_positions[_i][1]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, perft_from_the_start, 0, G_N_ELEMENTS(perfts));
    tcase_add_test(tests, perft_in_a_middle_game);
    tcase_add_test(tests, coordinates_name_each_hole_once);
    tcase_add_loop_test(tests, each_target_is_the_opposite_camp, 0, CHECKERS_CAMPS);
    tcase_add_test(tests, the_far_end_of_a_chain_is_one_move);
    tcase_add_test(tests, a_chain_goes_on_only_by_hops_and_never_back);
    tcase_add_loop_test(tests, a_bad_move_is_refused_with_its_reason, 0, G_N_ELEMENTS(bad_moves));
    tcase_add_loop_test(tests, one_piece_wins_a_full_target_by_fair_rules_only, 0, 2);
    tcase_add_test(tests, an_opponent_can_fill_the_last_hole);
    tcase_add_loop_test(tests, a_game_without_progress_ends_level, 0, 2);
    tcase_add_test(tests, a_player_without_a_move_passes);
    tcase_add_test(tests, forfeits_clear_the_board_and_rank_last);
    tcase_add_test(tests, another_referee_can_be_followed);
    tcase_add_loop_test(tests, positions_survive_text_and_undo_in_random_games, 0, 4);
    tcase_add_loop_test(tests, a_bad_position_is_refused_with_its_reason, 0,
                        G_N_ELEMENTS(bad_positions));
}
