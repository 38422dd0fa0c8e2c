#include "net/client/bot.h"

#include "base/clock.h"
#include "net/protocol/wire_board.h"

#include <glib.h>
#include <math.h>

const CheckersLevel bot_levels[BOT_LEVELS] = {CHECKERS_BEGINNER, CHECKERS_EASY, CHECKERS_MEDIUM,
                                              CHECKERS_HARD};
const char *const bot_level_names[] = {"beginner", "easy", "medium", "hard", NULL};

static const double seconds_between_retries = 0.25;

CheckersMove bot_vet_move(const Client *client, CheckersMove best)
{
    CheckersMove moves[CHECKERS_MAX_MOVES];
    const int count = client->refusals > 0 ? checkers_list_moves(client->game, moves) : 0;
    return wire_safe_move(client->game, count > 0 ? moves[g_random_int_range(0, count)] : best);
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
    while (!client_is_done(client) || (settings->stays && client_rematch(client))) {
        if (client_head_count(client) >= settings->players)
            client_ready(client);
        if (client_may_move(client))
            take_turn(link, settings);
        else
            link_wait_and_run(link, 0);
    }
}
