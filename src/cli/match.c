#include "cli/commands.h"
#include "cli/house_rules.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress_bar.h"
#include "puzzlegames/checkers_match.h"

#include <glib.h>
#include <string.h>

enum { MOST_GAMES = 1000000, LONGEST_THINK_MS = 600000, RANDOM_MOVES = 2 };

typedef struct {
    int wins;
    int places; /* summed over the games */
} Score;

static bool read_players(const char *list, CheckersMatch *match, Error *error)
{
    if (!list)
        return error_set(error, "match needs --players, such as --players hard,greedy");
    g_autofree char *names = g_strdup(list);
    for (char *rest = names; rest; match->player_count++) {
        const char *name = g_strstrip(strsep(&rest, ","));
        CheckersLevel level;
        if (!checkers_level_from_name(name, &level))
            return error_set(
                error, "--players: '%s' is not beginner, easy, medium, hard, greedy or depth3",
                name);
        if (match->player_count < CHECKERS_CAMPS)
            match->levels[match->player_count] = level;
    }
    return checkers_usual_seats(match->player_count).count > 0 ||
           error_set(error, "--players: a match has 1, 2, 3, 4 or 6 players, not %d",
                     match->player_count);
}

static void print_json(const CheckersMatch *match, int number, const CheckersResult *result)
{
    json_t *ranking = json_array();
    for (int i = 0; i < match->player_count; i++)
        json_array_append_new(ranking, json_integer(result->ranking[i] + 1));
    output_json(json_pack("{s:i, s:o, s:i, s:b, s:b}", "game", number + 1, "ranking", ranking,
                          "moves", result->moves, "stalled", !result->has_winner, "drawn",
                          result->is_drawn));
}

static void print_row(const CheckersMatch *match, int number, const CheckersResult *result)
{
    printf("%4d  %5d ", number + 1, result->moves);
    for (int i = 0; i < match->player_count; i++) {
        const int player = result->ranking[i];
        printf("%s %d %s", i ? "," : "", player + 1, checkers_level_name(match->levels[player]));
    }
    puts(result->is_drawn ? " (drawn)" : result->has_winner ? "" : " (stalled)");
}

static void print_scores(const CheckersMatch *match, const Score *scores, int games)
{
    puts("\nSeat  Player   Wins   Share  Mean place");
    for (int i = 0; i < match->player_count; i++)
        printf("%4d  %-8s %4d  %5.1f%%  %10.2f\n", i + 1, checkers_level_name(match->levels[i]),
               scores[i].wins, 100.0 * scores[i].wins / games, (double)scores[i].places / games);
}

static void play(const CheckersMatch *match, CheckersHouseRules house, int games, bool as_json)
{
    Score scores[CHECKERS_CAMPS] = {{0}};
    Progress progress = progress_start((size_t)games);
    if (!as_json)
        puts("Game  Moves  Ranking");
    int number = 0;
    for (; number < games && fflush(stdout) == 0; number++) {
        progress_show(&progress, number);
        Budget *budget = interrupt_budget(BUDGET_CPU_TIME, match->think, CHECKERS_THINKING_MEMORY);
        CheckersResult result;
        const bool finished = checkers_match_try(match, house, number, budget, &result);
        progress_hide(&progress);
        if (!finished)
            break;
        (as_json ? print_json : print_row)(match, number, &result);
        scores[result.ranking[0]].wins += !result.is_drawn;
        for (int i = 0; i < match->player_count; i++)
            scores[result.ranking[i]].places += i + 1;
    }
    if (!as_json && number > 0)
        print_scores(match, scores, number);
}

static Status run(const Arguments *arguments, Error *error)
{
    CheckersMatch match = {.seed = random_fresh_seed(), .random_moves = RANDOM_MOVES};
    int games = 1;
    int think = 100;
    if (!read_players(arguments_text(arguments, "players"), &match, error))
        return STATUS_UNUSABLE;
    if (match.player_count == 1)
        match.random_moves = 0;
    if (!arguments_int(arguments, "games", 1, MOST_GAMES, &games, error) ||
        !arguments_int(arguments, "think", 1, LONGEST_THINK_MS, &think, error) ||
        !arguments_int(arguments, "opening", 0, CHECKERS_PIECES, &match.random_moves, error) ||
        !arguments_seed(arguments, &match.seed, error))
        return STATUS_UNUSABLE;
    CheckersHouseRules house;
    if (!arguments_house_rules(arguments, match.player_count, &house, error))
        return STATUS_UNUSABLE;
    match.think = think / 1000.0;
    play(&match, house, games, arguments_has(arguments, "json"));
    return STATUS_DONE;
}

static const Option options[] = {
    {"players", "A,B,...", "1, 2, 3, 4 or 6 of beginner, easy, medium, hard, greedy and depth3"},
    {"games", "N", "how many; players move one camp on each game (1)"},
    {"think", "MS", "CPU time for a move (100)"},
    {"opening", "N", "random moves that each player starts with (2; alone, 0)"},
    {"seed", "N", "repeat the same openings and whims"},
    HOUSE_OPTION,
    JSON_OPTION,
    {0},
};

const Command match_command = {
    .name = "match",
    .summary = "Play Chinese checkers between computer players",
    .options = options,
    .run = run,
};
