#include "base/memory.h"
#include "puzzlegames/checkers_match.h"
#include "support/checkers_positions.h"
#include "support/test.h"

#include <glib.h>

enum { A, B, C, D };

#define GREEDY CHECKERS_GREEDY
#define DEPTH3 CHECKERS_DEPTH3

static const struct {
    CheckersMatch match;
    int winner;
    int moves;
} known_games[] = {
    {{.player_count = 1, .levels = {GREEDY}}, 0, 71},
    {{.player_count = 2, .levels = {GREEDY, GREEDY}}, 1, 126},
    {{.player_count = 3, .levels = {GREEDY, GREEDY, GREEDY}}, 0, 139},
    {{.player_count = 4, .levels = {GREEDY, GREEDY, GREEDY, GREEDY}}, 1, 162},
    {{.player_count = 6, .levels = {GREEDY, GREEDY, GREEDY, GREEDY, GREEDY, GREEDY}}, 1, 194},
    {{.player_count = 2, .levels = {DEPTH3, GREEDY}}, 0, 101},
    {{.player_count = 2, .levels = {GREEDY, DEPTH3}}, 1, 100},
    {{.player_count = 2, .levels = {DEPTH3, DEPTH3}}, 0, 107},
};

START_TEST(the_baselines_play_the_known_games)
{
    CheckersMatch match = known_games[_i].match;
    match.stops_at_winner = true;
    const CheckersResult result = checkers_match_play(&match, 0);
    ck_assert(result.has_winner);
    ck_assert_int_eq(result.ranking[0], known_games[_i].winner);
    ck_assert_int_eq(result.moves, known_games[_i].moves);
}
END_TEST

/* With no time at all a search does the least that it can, which is the same on any machine. */
static bool choose(const Checkers *game, CheckersLevel level, Random *random, CheckersMove *move)
{
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, 0, CHECKERS_THINKING_MEMORY);
    return checkers_choose_move(game, level, &budget, random, move);
}

static void take_turn(Checkers *game, CheckersLevel level, Random *random)
{
    CheckersMove move;
    ck_assert(choose(game, level, random, &move) ? checkers_play_move(game, move, NULL)
                                                 : checkers_pass(game, NULL));
}

START_TEST(greedy_reaches_the_known_middle_game)
{
    Checkers *game = position_from_text("fair DA");
    for (int i = 0; i < 30; i++)
        take_turn(game, GREEDY, NULL);
    const Checkers *expected = position_with("fair DA D", MIDDLE_GAME);
    for (int hole = 0; hole < CHECKERS_HOLES; hole++)
        ck_assert_int_eq(checkers_piece_at(game, hole), checkers_piece_at(expected, hole));
}
END_TEST

/* The course rules give no credit for others' pieces, so all camps must really empty. */
START_TEST(each_level_brings_all_its_pieces_home)
{
    const CheckersLevel level = (CheckersLevel)(_i % 3);
    const CheckersSeats seats = checkers_usual_seats((int[]){2, 3, 4, 6}[_i / 3]);
    Checkers *game = until_test_ends(checkers_new(&seats, CHECKERS_COURSE));
    Random random = random_from_seed((uint64_t)_i);
    for (int turn = 0; turn < 100 * seats.count && !checkers_is_over(game); turn++)
        take_turn(game, level, &random);
    ck_assert(checkers_is_over(game));
    const CheckersSeats ranking = checkers_ranking(game);
    for (int i = 0; i < seats.count - 1; i++)
        ck_assert_int_eq(checkers_pieces_home(game, ranking.seats[i]), CHECKERS_PIECES);
}
END_TEST

START_TEST(a_parked_piece_is_surrounded)
{
    Checkers *game = position_with("fair DA D", "D 0 1 2 3 5 6 7 27 40 60 "
                                                "A 4 111 112 113 114 115 116 117 118 119");
    Random random = random_from_seed(1);
    for (int turn = 0; turn < 25 && checkers_force_turn(game, D); turn++)
        take_turn(game, (CheckersLevel)_i, &random);
    ck_assert_int_eq(checkers_status(game, D), CHECKERS_HOME);
}
END_TEST

START_TEST(no_level_moves_without_a_move)
{
    Random random = random_from_seed(1);
    CheckersMove move;
    ck_assert(
        !choose(position_with("course DAB D", SOUTH_SHUT_IN), (CheckersLevel)_i, &random, &move));
}
END_TEST

static const char *const thinking_positions[] = {"fair D", "fair DA", "fair DEFABC"};

START_TEST(hard_answers_when_cancelled_or_out_of_memory)
{
    Checkers *game = position_from_text(thinking_positions[_i % 3]);
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, _i < 3 ? 3600 : 0.01, _i < 3 ? MEBIBYTES(1) : 0);
    if (_i < 3)
        budget_cancel(&budget);
    Random random = random_from_seed(1);
    CheckersMove move;
    ck_assert(checkers_choose_move(game, CHECKERS_HARD, &budget, &random, &move));
    ck_assert(checkers_play_move(game, move, NULL));
}
END_TEST

/* The search ends as soon as it has seen the win, long before its time is up. */
START_TEST(hard_sees_a_win_two_moves_away)
{
    Checkers *game = position_with("fair DA D", "D 0 1 2 3 4 5 6 7 8 62 "
                                                "A 41 17 56 111 112 113 114 115 116 117");
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, 5, CHECKERS_THINKING_MEMORY);
    Random random = random_from_seed(1);
    CheckersMove move;
    for (int turn = 0; turn < 2 && checkers_force_turn(game, D); turn++) {
        ck_assert(checkers_choose_move(game, CHECKERS_HARD, &budget, &random, &move));
        ck_assert(checkers_play_move(game, move, NULL));
    }
    ck_assert_int_eq(checkers_status(game, D), CHECKERS_HOME);
}
END_TEST

START_TEST(medium_beats_easy)
{
    const CheckersMatch match = {
        .player_count = 2, .levels = {CHECKERS_MEDIUM, CHECKERS_EASY}, .random_moves = 2};
    int won = 0;
    for (int number = 0; number < 20; number++)
        won += checkers_match_play(&match, number).ranking[0] == 0;
    ck_assert_int_ge(won, 16);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_baselines_play_the_known_games, 0, G_N_ELEMENTS(known_games));
    tcase_add_test(tests, greedy_reaches_the_known_middle_game);
    tcase_add_loop_test(tests, each_level_brings_all_its_pieces_home, 0, 12);
    tcase_add_loop_test(tests, a_parked_piece_is_surrounded, 0, 3);
    tcase_add_loop_test(tests, no_level_moves_without_a_move, 0, CHECKERS_LEVELS);
    tcase_add_loop_test(tests, hard_answers_when_cancelled_or_out_of_memory, 0, 6);
    tcase_add_test(tests, hard_sees_a_win_two_moves_away);
    tcase_add_test(tests, medium_beats_easy);
}
