#include "checkers/review/mistakes.h"

#include <limits.h>

enum { SUSPECTS = 12, LEAST_LOSS = 2, ROUNDS_AHEAD = 2 };

static const double seconds_a_suspect = 0.15;

int checkers_rival(const Checkers *position, int seat)
{
    int rival = CHECKERS_NONE;
    for (int other = 0; other < CHECKERS_CAMPS; other++) {
        const CheckersStatus status = checkers_status(position, other);
        if (other != seat && (status == CHECKERS_PLAYING || status == CHECKERS_HOME) &&
            (rival == CHECKERS_NONE ||
             checkers_distance_sum(position, other) < checkers_distance_sum(position, rival)))
            rival = other;
    }
    return rival;
}

int checkers_lead(const Checkers *position, int seat)
{
    const int rival = checkers_rival(position, seat);
    if (rival == CHECKERS_NONE || checkers_status(position, seat) == CHECKERS_FORFEITED)
        return 0;
    return checkers_distance_sum(position, rival) - checkers_distance_sum(position, seat);
}

static bool choose(const Checkers *position, CheckersLevel level, CheckersMove *move)
{
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, seconds_a_suspect, CHECKERS_THINKING_MEMORY);
    Random random = random_from_seed(1);
    return checkers_choose_move(position, level, &budget, &random, move);
}

/* The mover's lead once all have played on greedily, so that a ladder built or given counts. */
static int outlook(const Checkers *position, CheckersMove move)
{
    Checkers *game = checkers_copy(position);
    int turns = ROUNDS_AHEAD * checkers_seats(game)->count;
    while (checkers_play_move(game, move, NULL) && --turns > 0 &&
           choose(game, CHECKERS_GREEDY, &move)) {
    }
    const int lead = checkers_lead(game, checkers_turn(position));
    checkers_free(game);
    return lead;
}

static int best_outlook(const Checkers *position)
{
    CheckersMove moves[CHECKERS_MOST_MOVES];
    int best = INT_MIN / 2;
    for (int i = checkers_list_all_moves(position, moves); i-- > 0;) {
        const int lead = outlook(position, moves[i]);
        best = MAX(best, lead);
    }
    return best;
}

static int outlook_as_played(const Transcript *transcript, int index)
{
    const CheckersPath *path = &transcript_turn(transcript, index)->path;
    return outlook(transcript_position(transcript, index),
                   (CheckersMove){path->holes[0], path->holes[path->length - 1]});
}

static bool is_judged(const Transcript *transcript, int index)
{
    const CheckersSeats *seats = checkers_seats(transcript_position(transcript, 0));
    bool has_human = false;
    for (int i = 0; i < seats->count; i++)
        has_human = has_human || transcript->players[seats->seats[i]] == PLAYER_HUMAN;
    const Turn *turn = transcript_turn(transcript, index);
    return (!has_human || transcript->players[turn->seat] == PLAYER_HUMAN) &&
           checkers_check_path(transcript_position(transcript, index), &turn->path, NULL) &&
           checkers_status(transcript_position(transcript, index + 1), turn->seat) != CHECKERS_HOME;
}

static int compare_losses(const void *a, const void *b)
{
    return ((const Mistake *)b)->loss - ((const Mistake *)a)->loss;
}

/* The hard player's move in place of a suspect, and what that would have gained. */
static void consult(const Transcript *transcript, Mistake *suspect)
{
    const Checkers *position = transcript_position(transcript, suspect->turn);
    CheckersMove move;
    suspect->loss = 0;
    if (choose(position, CHECKERS_HARD, &move) &&
        checkers_find_path(position, move.from, move.to, &suspect->better))
        suspect->loss = outlook(position, move) - outlook_as_played(transcript, suspect->turn);
}

Mistakes mistakes_find(const Transcript *transcript, const Budget *budget)
{
    g_autoptr(GArray) suspects = g_array_new(false, false, sizeof(Mistake));
    for (int i = 0; i < transcript_length(transcript) && !budget_spent(budget); i++) {
        if (!is_judged(transcript, i))
            continue;
        const Mistake suspect = {.turn = i,
                                 .loss = best_outlook(transcript_position(transcript, i)) -
                                         outlook_as_played(transcript, i)};
        if (suspect.loss >= LEAST_LOSS)
            g_array_append_val(suspects, suspect);
    }
    g_array_sort(suspects, compare_losses);
    g_array_set_size(suspects, MIN(suspects->len, SUSPECTS));
    Mistakes mistakes = {0};
    for (guint i = 0; i < suspects->len; i++) {
        if (budget_cancelled(budget))
            return mistakes;
        consult(transcript, &g_array_index(suspects, Mistake, i));
    }
    g_array_sort(suspects, compare_losses);
    for (guint i = 0; i < MIN(suspects->len, MOST_MISTAKES); i++)
        if (g_array_index(suspects, Mistake, i).loss >= LEAST_LOSS)
            mistakes.worst[mistakes.count++] = g_array_index(suspects, Mistake, i);
    return mistakes;
}
