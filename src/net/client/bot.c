#include "net/client/bot.h"

#include "base/clock.h"
#include "net/protocol/wire_board.h"

#include <glib.h>
#include <math.h>

const char *const bot_level_names[] = {
    [CHECKERS_EASY] = "easy", [CHECKERS_MEDIUM] = "medium", [CHECKERS_HARD] = "hard", NULL};

static const double seconds_between_retries = 0.25;

/* A chain may stop after any hop: of those stops that are safe, take the one nearest to home. */
static CheckersMove cut_to_safe_length(const Checkers *game, CheckersMove move)
{
    CheckersPath path;
    if (!checkers_find_path(game, move.from, move.to, &path) || wire_path_is_safe(&path))
        return move;
    const int tip = checkers_tip(checkers_target(checkers_turn(game)));
    move.to = path.holes[1];
    for (path.length = 3; wire_path_is_safe(&path); path.length++) {
        const uint8_t stop = path.holes[path.length - 1];
        if (checkers_distance(stop, tip) <= checkers_distance(move.to, tip))
            move.to = stop;
    }
    return move;
}

CheckersMove bot_vet_move(const Client *client, CheckersMove best)
{
    CheckersMove moves[CHECKERS_MAX_MOVES];
    const int count = client->refusals > 0 ? checkers_list_moves(client->game, moves) : 0;
    return cut_to_safe_length(client->game, count > 0 ? moves[g_random_int_range(0, count)] : best);
}

double bot_earliest_move(const Client *client, bool patient)
{
    return fmax(patient ? client->shown_until : 0,
                client->turn_began + client->refusals * seconds_between_retries);
}

static void take_turn(Link *link, const BotSettings *settings)
{
    Client *client = link_client(link);
    const int turn = client->turns_begun;
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, settings->think_seconds, CHECKERS_THINKING_MEMORY);
    Random random = random_from_seed(random_fresh_seed());
    CheckersMove move;
    if (!checkers_choose_move(client->game, settings->level, &budget, &random, &move)) {
        link_wait_and_run(link, 0);
        return;
    }
    const double earliest = bot_earliest_move(client, settings->patient);
    do
        link_wait_and_run(link, earliest);
    while (client_may_move(client) && clock_now() < earliest);
    if (client->turns_begun == turn && client_may_move(client))
        client_move(client, bot_vet_move(client, move), clock_now());
}

void bot_play(Link *link, const BotSettings *settings)
{
    Client *client = link_client(link);
    while (!client_is_done(client)) {
        if (client_head_count(client) >= settings->players)
            client_ready(client);
        if (client_may_move(client))
            take_turn(link, settings);
        else
            link_wait_and_run(link, 0);
    }
}
