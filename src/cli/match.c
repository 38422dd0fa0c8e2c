#include "base/translate.h"
#include "base/utf8.h"
#include "cli/commands.h"
#include "cli/house_rules.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress_bar.h"
#include "puzzlegames/checkers_match.h"

#include <glib.h>
#include <string.h>

enum { MOST_GAMES = 1000000, LONGEST_THINK_MS = 600000, RANDOM_MOVES = 2, LONGEST_LEVEL = 8 };

typedef struct {
    int wins;
    int places; /* summed over the games */
} Score;

static bool read_players(const char *list, CheckersMatch *match, Error *error)
{
    if (!list)
        return error_set(error, _("match needs --players, such as --players hard,greedy"));
    g_autofree char *names = g_strdup(list);
    for (char *rest = names; rest; match->player_count++) {
        const char *name = g_strstrip(strsep(&rest, ","));
        CheckersLevel level;
        if (!checkers_level_from_name(name, &level))
            return error_set(
                error, _("--players: '%s' is not beginner, easy, medium, hard, greedy or depth3"),
                name);
        if (match->player_count < CHECKERS_CAMPS)
            match->levels[match->player_count] = level;
    }
    return checkers_usual_seats(match->player_count).count > 0 ||
           error_set(error, _("--players: a match has 1, 2, 3, 4 or 6 players, not %d"),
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
    printf("%*d  %*d ", utf8_width(C_("match", "Game")), number + 1, utf8_width(_("Moves")),
           result->moves);
    for (int i = 0; i < match->player_count; i++) {
        const int player = result->ranking[i];
        printf("%s %d %s", i ? "," : "", player + 1, checkers_level_name(match->levels[player]));
    }
    if (result->is_drawn || !result->has_winner)
        printf(" %s", result->is_drawn ? _("(drawn)") : _("(stalled)"));
    putchar('\n');
}

static void print_scores(const CheckersMatch *match, const Score *scores, int games)
{
    const int player_columns = MAX(utf8_width(_("Player")), LONGEST_LEVEL);
    const int share_columns = MAX(utf8_width(_("Share")), (int)strlen("100.0%"));
    printf("\n%s  ", _("Seat"));
    output_aligned(_("Player"), -player_columns);
    printf(" %s  ", _("Wins"));
    output_aligned(_("Share"), share_columns);
    printf("  %s\n", _("Mean place"));
    for (int i = 0; i < match->player_count; i++)
        printf("%*d  %-*s %*d  %*.1f%%  %*.2f\n", utf8_width(_("Seat")), i + 1, player_columns,
               checkers_level_name(match->levels[i]), utf8_width(_("Wins")), scores[i].wins,
               share_columns - 1, 100.0 * scores[i].wins / games, utf8_width(_("Mean place")),
               (double)scores[i].places / games);
}

static void play(const CheckersMatch *match, CheckersHouseRules house, int games, bool as_json)
{
    Score scores[CHECKERS_CAMPS] = {{0}};
    Progress progress = progress_start((size_t)games);
    if (!as_json)
        printf("%s  %s  %s\n", C_("match", "Game"), _("Moves"), _("Ranking"));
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
    {"players", "A,B,...",
     N_("1, 2, 3, 4 or 6 of beginner, easy, medium, hard, greedy and depth3")},
    {"games", "N", N_("how many; players move one camp on each game (1)")},
    {"think", "MS", N_("CPU time for a move (100)")},
    {"opening", "N", N_("random moves that each player starts with (2; alone, 0)")},
    {"seed", "N", N_("repeat the same openings and whims")},
    HOUSE_OPTION,
    JSON_OPTION,
    {0},
};

const Command match_command = {
    .name = "match",
    .summary = N_("Play Chinese checkers between computer players"),
    .options = options,
    .run = run,
};
