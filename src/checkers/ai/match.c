#include "puzzlegames/checkers_match.h"

enum { LONGEST_COURSE_GAME = 2000 };

static bool random_move(const Checkers *game, Random *random, CheckersMove *move)
{
    CheckersMove moves[CHECKERS_MOST_MOVES];
    const int count = checkers_list_all_moves(game, moves);
    if (count > 0)
        *move = moves[random_below(random, count)];
    return count > 0;
}

static void take_turn(Checkers *game, const CheckersMatch *match, int player, Budget *budget,
                      Random *random)
{
    budget->started += budget_elapsed(budget); /* budget_start would forget a cancellation */
    CheckersMove move;
    const bool is_opening = checkers_turns_taken(game, checkers_turn(game)) < match->random_moves;
    if (is_opening ? random_move(game, random, &move)
                   : checkers_choose_move(game, match->levels[player], budget, random, &move))
        checkers_play_move(game, move, NULL);
    else
        checkers_pass(game, NULL);
}

static bool has_winner(const Checkers *game)
{
    return checkers_status(game, checkers_ranking(game).seats[0]) == CHECKERS_HOME;
}

bool checkers_match_try(const CheckersMatch *match, CheckersHouseRules house, int number,
                        Budget *budget, CheckersResult *result)
{
    const int count = match->player_count;
    const CheckersSeats seats = checkers_usual_seats(count);
    int player_in[CHECKERS_CAMPS] = {0};
    for (int player = 0; player < count; player++)
        player_in[seats.seats[(player + number % count) % count]] = player;
    Random random = random_from_seed(match->seed);
    random = random_from_seed(random_next(&random) + (uint64_t)(number / count));

    Checkers *game = checkers_new_with(&seats, match->variant, house);
    *result = (CheckersResult){0};
    while (!budget_cancelled(budget) && !checkers_is_over(game) &&
           !(match->stops_at_winner && has_winner(game)) &&
           (match->variant == CHECKERS_FAIR || result->moves < LONGEST_COURSE_GAME)) {
        take_turn(game, match, player_in[checkers_turn(game)], budget, &random);
        result->moves++;
    }
    const CheckersSeats ranking = checkers_ranking(game);
    for (int i = 0; i < count; i++)
        result->ranking[i] = player_in[ranking.seats[i]];
    result->has_winner = has_winner(game);
    result->is_drawn = count > 1 && checkers_place(game, ranking.seats[1]) == 1;
    checkers_free(game);
    return !budget_cancelled(budget);
}

CheckersResult checkers_match_play(const CheckersMatch *match, int number)
{
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, match->think, CHECKERS_THINKING_MEMORY);
    CheckersResult result;
    checkers_match_try(match, 0, number, &budget, &result);
    return result;
}
