#include "base/memory.h"
#include "puzzlegames/checkers_match.h"
#include "support/test.h"

static const CheckersSeats two = {2, {3, 0}};

/* By coordinates, with the moving piece lifted from `start`. */
static bool is_long_hop(const Checkers *game, int start, int from, int to)
{
    const int length = checkers_distance(from, to);
    const int across = checkers_x(to) - checkers_x(from);
    const int up = checkers_y(to) - checkers_y(from);
    if (length == 0 || length % 2 == 1 || (across != 0 && up != 0 && across != -up))
        return false;
    for (int i = 1; i <= length; i++) {
        const int hole = checkers_hole_at_axial(checkers_x(from) + across / length * i,
                                                checkers_y(from) + up / length * i);
        const bool is_taken = hole != start && checkers_piece_at(game, hole) != CHECKERS_NONE;
        if (hole == CHECKERS_NONE || is_taken != (2 * i == length))
            return false;
    }
    return true;
}

static void mark_long_hops(const Checkers *game, int start, int from, bool *reached)
{
    reached[from] = true;
    for (int to = 0; to < CHECKERS_HOLES; to++)
        if (!reached[to] && is_long_hop(game, start, from, to))
            mark_long_hops(game, start, to, reached);
}

static int count_moves_from(const Checkers *game, int from)
{
    bool reached[CHECKERS_HOLES] = {0};
    mark_long_hops(game, from, from, reached);
    int count = 0;
    for (int to = 0; to < CHECKERS_HOLES; to++) {
        const bool is_step =
            checkers_distance(from, to) == 1 && checkers_piece_at(game, to) == CHECKERS_NONE;
        const bool is_move = is_step || (reached[to] && to != from);
        CheckersPath path;
        ck_assert((checkers_find_path(game, from, to, &path) &&
                   checkers_check_path(game, &path, NULL)) == is_move);
        count += is_move;
    }
    return count;
}

START_TEST(long_hops_agree_with_the_rule_as_it_is_worded)
{
    const CheckersSeats seats = checkers_usual_seats(_i ? 2 : 6);
    Checkers *game = checkers_new_with(&seats, CHECKERS_COURSE,
                                       CHECKERS_LONG_HOPS | (_i ? CHECKERS_FIFTEEN_PIECES : 0));
    Random random = random_from_seed(3);
    for (int turn = 0; turn < 120; turn++) {
        CheckersMove moves[CHECKERS_MOST_MOVES];
        const int count = checkers_list_all_moves(game, moves);
        int expected = 0;
        for (int from = 0; from < CHECKERS_HOLES && turn % 8 == 7; from++)
            expected += checkers_piece_at(game, from) == checkers_turn(game)
                            ? count_moves_from(game, from)
                            : 0;
        ck_assert(turn % 8 != 7 || count == expected);
        ck_assert(checkers_play_move(game, moves[random_below(&random, count)], NULL));
    }
    checkers_free(game);
}
END_TEST

START_TEST(house_rules_are_part_of_a_position)
{
    Game *game =
        checkers_game_new_with(&two, CHECKERS_FAIR, CHECKERS_LONG_HOPS | CHECKERS_FIFTEEN_PIECES);
    ck_assert_contains(game_start(game), "fair+long-hops+fifteen DA ");
    ck_assert_int_eq(checkers_distance_sum(game_state(game), 3), 200);
    g_auto(Text) position = {0};
    game_write_position(game, &position);
    Game *again = game_new(&checkers_rules, position.bytes, NULL);
    ck_assert_int_eq(checkers_piece_count(game_state(again)), 15);
    ck_assert(checkers_house_rules(game_state(again)) & CHECKERS_LONG_HOPS);
    game_free(again);
    game_free(game);
    Error error;
    ck_assert_ptr_null(game_new(&checkers_rules, "fair+fifteen DFB", &error));
    ck_assert_contains(error.message, "two seats");
    ck_assert_ptr_null(game_new(&checkers_rules, "fair+flying DA", &error));
    ck_assert_contains(error.message, "'flying' is not a house rule");
}
END_TEST

static CheckersResult play(CheckersLevel first, CheckersLevel second, CheckersHouseRules house,
                           int number)
{
    const CheckersMatch match = {
        .player_count = 2, .levels = {first, second}, .seed = 1, .random_moves = 2};
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, 0.001, CHECKERS_THINKING_MEMORY);
    CheckersResult result;
    ck_assert(checkers_match_try(&match, house, number, &budget, &result));
    return result;
}

START_TEST(every_level_gets_home_and_beats_the_beginner)
{
    for (CheckersLevel level = CHECKERS_EASY; level <= CHECKERS_HARD; level++) {
        const CheckersResult result = play(level, CHECKERS_BEGINNER, (CheckersHouseRules)_i, _i);
        ck_assert(result.has_winner && result.ranking[0] == 0);
    }
    const CheckersResult slow =
        play(CHECKERS_BEGINNER, CHECKERS_BEGINNER, (CheckersHouseRules)_i, 0);
    ck_assert(slow.has_winner);
    ck_assert_int_gt(slow.moves, 2 * 90);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, long_hops_agree_with_the_rule_as_it_is_worded, 0, 2);
    tcase_add_test(tests, house_rules_are_part_of_a_position);
    tcase_add_loop_test(tests, every_level_gets_home_and_beats_the_beginner, 0, 4);
}
