#include "base/translate.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "net/client/bot.h"
#include "net/client/secrets.h"
#include "net/protocol/wire_board.h"
#include "ui/checkers/online/online.h"

enum { USUAL_PLAYERS = 2, LONGEST_THINK_MS = 600000 };
static const double usual_think_seconds = 1;

static bool read_request(const Arguments *arguments, OnlineRequest *request, Error *error)
{
    const char *room = arguments_text(arguments, "room");
    const char *name = arguments_text(arguments, "name");
    request->watches = arguments_has(arguments, "watch");
    request->unlisted = arguments_has(arguments, "unlisted");
    if (request->watches && arguments_has(arguments, "bot"))
        return error_set(error, _("a bot plays; it cannot --watch"));
    if (request->watches && !room)
        return error_set(error, _("join --watch needs --room"));
    if (!room || (!name && !request->watches))
        return error_set(error, _("join needs --room and --name"));
    int level = BOT_LEVELS - 1;
    int think_ms = 0;
    if (!address_parse(arguments->operands[0], &request->address, error) ||
        !online_request_name(request, room, name, error) ||
        !arguments_choice(arguments, "bot", bot_level_names, &level, error) ||
        !arguments_int(arguments, "think", 1, LONGEST_THINK_MS, &think_ms, error))
        return false;
    request->level = bot_levels[level];
    request->think_seconds = think_ms / 1000.0;
    arguments_int(arguments, "players", 0, WIRE_ROOM_SIZE, &request->players, NULL);
    return !arguments_has(arguments, "players") || wire_seats(request->players).count > 0 ||
           error_set(error, _("--players takes 2, 3, 4 or 6, not '%s'"),
                     arguments_text(arguments, "players"));
}

static Status report(const Client *client, Error *error)
{
    if (client->phase == CLIENT_FAILED) {
        *error = client->notice;
        if (client->member_count == 0)
            return STATUS_UNUSABLE;
        output_error(error);
        return STATUS_NEGATIVE;
    }
    for (int i = 0; i < client->ranking.count; i++) {
        const int seat = client->ranking.seats[i];
        const bool forfeited = checkers_status(client->game, seat) == CHECKERS_FORFEITED;
        printf(forfeited ? _("%d. %s (forfeited)") : "%d. %s", i + 1,
               client_member_at(client, seat)->name);
        putchar('\n');
    }
    return STATUS_DONE;
}

typedef struct {
    SecretKeeper *keeper;
    const Client *client;
} Bot;

static void keep_secret(void *data)
{
    const Bot *bot = data;
    secret_keeper_follow(bot->keeper, bot->client);
}

static Status play_as_bot(const OnlineRequest *request, Error *error)
{
    const bool has_pace = request->think_seconds > 0;
    const BotSettings settings = {
        .level = request->level,
        .think_seconds = has_pace ? request->think_seconds : usual_think_seconds,
        .players = request->players > 0 ? request->players : USUAL_PLAYERS,
        .patient = !has_pace};
    Store *store = store_new();
    store_start(store);
    SecretKeeper keeper = secret_keeper(store, &request->address, request->room, request->name);
    const JoinRequest join = online_request_join(request, keeper.secret);
    Link *link = link_open(NULL, &request->address, &join);
    Bot bot = {&keeper, link_client(link)};
    link_listen(link, keep_secret, &bot);
    bot_play(link, &settings);
    const Status status = report(link_client(link), error);
    link_close(link);
    store_finish(store);
    store_free(store);
    return status;
}

static bool open_screen(App *app, const Arguments *arguments, Error *error)
{
    OnlineRequest request = {0};
    return read_request(arguments, &request, error) && online_open(app, &request, error);
}

static Status run(const Arguments *arguments, Error *error)
{
    if (!arguments_has(arguments, "bot"))
        return screen_run(arguments, error);
    OnlineRequest request = {0};
    if (arguments_has(arguments, "kiosk"))
        error_set(error, _("guests cannot use --bot"));
    else if (read_request(arguments, &request, error))
        return play_as_bot(&request, error);
    return STATUS_UNUSABLE;
}

static const Option options[] = {
    {"room", "R", N_("the room, which the first to join creates")},
    {"name", "N", N_("your name: up to 20 letters, digits and _, in any script")},
    {"watch", NULL, N_("watch the room's games instead of playing")},
    {"unlisted", NULL, N_("if the room is new, keep it out of the list of rooms")},
    {"players", "N", N_("be ready once so many are in the room (a bot: 2)")},
    {"bot", "beginner|easy|medium|hard", N_("let the computer play one game, without a terminal")},
    {"think", "MS", N_("the computer's time for a move (1000); it then adds no pause of its own")},
    {0},
};

const Command join_command = {
    .name = "join",
    .operands = "HOST[:PORT]",
    .summary = N_("Play Chinese checkers on a server"),
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .open = open_screen,
    .run = run,
};
