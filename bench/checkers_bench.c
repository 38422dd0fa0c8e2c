/* The strength of the computer players. It takes about 30 minutes of CPU time. */
#include "puzzlegames/checkers_match.h"
#include "report.h"

#include <glib.h>
#include <stddef.h>

#define EASY CHECKERS_EASY
#define MEDIUM CHECKERS_MEDIUM
#define HARD CHECKERS_HARD
#define GREEDY CHECKERS_GREEDY
#define DEPTH3 CHECKERS_DEPTH3

enum { GAMES = 100, SEED = 2009, MOST_MOVES_ALONE = 30 };
static const double think = 0.1;

typedef struct {
    const char *title;
    int players;
    CheckersLevel levels[CHECKERS_CAMPS];
    int target;
    CheckersHouseRules house;
} Pairing;

/* The target is the move on which the game is won. */
static const Pairing checks[] = {
    {"greedy alone", 1, {GREEDY}, 71, 0},
    {"greedy in 2 seats", 2, {GREEDY, GREEDY}, 126, 0},
    {"greedy in 3 seats", 3, {GREEDY, GREEDY, GREEDY}, 139, 0},
    {"greedy in 4 seats", 4, {GREEDY, GREEDY, GREEDY, GREEDY}, 162, 0},
    {"greedy in 6 seats", 6, {GREEDY, GREEDY, GREEDY, GREEDY, GREEDY, GREEDY}, 194, 0},
    {"depth3, then greedy", 2, {DEPTH3, GREEDY}, 101, 0},
    {"greedy, then depth3", 2, {GREEDY, DEPTH3}, 100, 0},
    {"depth3 in 2 seats", 2, {DEPTH3, DEPTH3}, 107, 0},
};

/* The target is the first player's share of wins. */
static const Pairing contests[] = {
    {"medium against easy", 2, {MEDIUM, EASY}, 80, 0},
    {"hard against five greedy", 6, {HARD, GREEDY, GREEDY, GREEDY, GREEDY, GREEDY}, 70, 0},
    {"hard against depth3", 2, {HARD, DEPTH3}, 90, 0},
    {"hard against greedy", 2, {HARD, GREEDY}, 99, 0},
    {"hard against medium", 2, {HARD, MEDIUM}, 80, 0},
    {"hard against greedy, with long hops", 2, {HARD, GREEDY}, 90, CHECKERS_LONG_HOPS},
    {"hard against greedy, with 15 marbles", 2, {HARD, GREEDY}, 90, CHECKERS_FIFTEEN_PIECES},
    {"greedy against beginner", 2, {GREEDY, CHECKERS_BEGINNER}, 95, 0},
};

static CheckersResult play(const Pairing *pairing, int random_moves, int number)
{
    CheckersMatch match = {.player_count = pairing->players,
                           .think = think,
                           .seed = SEED,
                           .random_moves = random_moves,
                           .stops_at_winner = true};
    for (int i = 0; i < pairing->players; i++)
        match.levels[i] = pairing->levels[i];
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, think, CHECKERS_THINKING_MEMORY);
    CheckersResult result;
    checkers_match_try(&match, pairing->house, number, &budget, &result);
    return result;
}

/* A game that stalls does not count as won, whoever leads. */
static int games_won(const Pairing *pairing)
{
    int won = 0;
    for (int number = 0; number < GAMES; number++) {
        const CheckersResult result = play(pairing, 2, number);
        won += result.has_winner && result.ranking[0] == 0;
    }
    return won;
}

int main(void)
{
    report_heading("Chinese checkers: the baselines, from the start");
    int agreeing = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        const int moves = play(&checks[i], 0, 0).moves;
        report_figure(checks[i].title, moves, "moves");
        agreeing += moves == checks[i].target;
    }
    report_at_least("games of the known length", agreeing, (int)G_N_ELEMENTS(checks), "");

    report_heading("Chinese checkers: 100 ms of CPU time a move, 100 games each");
    const Pairing alone = {.players = 1, .levels = {HARD}};
    report_at_most("hard alone on the board", play(&alone, 0, 0).moves, MOST_MOVES_ALONE, "moves");
    for (size_t i = 0; i < G_N_ELEMENTS(contests); i++)
        report_at_least(contests[i].title, 100.0 * games_won(&contests[i]) / GAMES,
                        contests[i].target, "% won");
    return report_status();
}
