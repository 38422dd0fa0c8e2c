#include "cli/commands.h"
#include "cli/output.h"
#include "net/bot.h"
#include "net/wire_board.h"

enum { DEFAULT_THINK_MS = 1000, LONGEST_THINK_MS = 600000 };

typedef struct {
    Address address;
    const char *room;
    const char *name;
    BotSettings bot;
} Request;

static bool read_place(const Arguments *arguments, Request *request, Error *error)
{
    request->room = arguments_text(arguments, "room");
    request->name = arguments_text(arguments, "name");
    if (!request->room || !request->name)
        return error_set(error, "join needs --room and --name");
    return address_parse(arguments_operand(arguments, 0), &request->address, error) &&
           wire_check_room(request->room, error) && wire_check_name(request->name, error);
}

static bool read_bot(const Arguments *arguments, BotSettings *bot, Error *error)
{
    static const char *const levels[] = {
        [CHECKERS_EASY] = "easy", [CHECKERS_MEDIUM] = "medium", [CHECKERS_HARD] = "hard", NULL};
    int level = CHECKERS_HARD;
    int think_ms = DEFAULT_THINK_MS;
    int players = 2;
    if (!arguments_choice(arguments, "bot", levels, &level, error) ||
        !arguments_int(arguments, "think", 1, LONGEST_THINK_MS, &think_ms, error))
        return false;
    if (!arguments_int(arguments, "players", 0, WIRE_ROOM_SIZE, &players, NULL) ||
        wire_seats(players).count == 0)
        return error_set(error, "--players takes 2, 3, 4 or 6, not '%s'",
                         arguments_text(arguments, "players"));
    *bot = (BotSettings){.level = (CheckersLevel)level,
                         .think_seconds = think_ms / 1000.0,
                         .players = players,
                         .patient = !arguments_has(arguments, "think")};
    return true;
}

static Status report(const Client *client)
{
    if (client->phase == CLIENT_FAILED) {
        output_error(&client->notice);
        return client->member_count > 0 ? STATUS_NEGATIVE : STATUS_UNUSABLE;
    }
    for (int i = 0; i < client->ranking.count; i++) {
        const int seat = client->ranking.seats[i];
        printf("%d. %s%s\n", i + 1, client_member_at(client, seat)->name,
               checkers_status(client->game, seat) == CHECKERS_FORFEITED ? " (forfeited)" : "");
    }
    return STATUS_DONE;
}

static Status play_as_bot(const Request *request)
{
    Link *link = link_open(&request->address, request->room, request->name);
    bot_play(link, &request->bot);
    const Status status = report(link_client(link));
    link_close(link);
    return status;
}

static Status run(const Arguments *arguments)
{
    Request request;
    Error error;
    if (!read_place(arguments, &request, &error) || !read_bot(arguments, &request.bot, &error))
        return output_refusal(&error);
    return play_as_bot(&request);
}

static const Option options[] = {
    {"room", "R", "the room, which the first to join creates"},
    {"name", "N", "your name: up to 20 of A-Z, a-z, 0-9 and _"},
    {"players", "N", "be ready once so many are in the room (a bot: 2)"},
    {"bot", "easy|medium|hard", "let the computer play one game, without a terminal"},
    {"think", "MS", "the computer's time for a move (1000); it then adds no pause of its own"},
    {0},
};

const Command join_command = {
    .name = "join",
    .operands = "HOST[:PORT]",
    .summary = "Play Chinese checkers on a server",
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .has_screen = true,
    .run = run,
};
