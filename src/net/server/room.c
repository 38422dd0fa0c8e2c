#include "net/server/room.h"

#include "base/memory.h"
#include "net/protocol/wire_board.h"

#include <glib.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef enum { IN_LOBBY, IN_TURN, IN_PAUSE, ENDED } Phase;

typedef struct {
    void *client; /* NULL for a player who has left the game */
    char name[WIRE_LONGEST_NAME + 1];
    bool ready;
    int seat;
    bool known_home;
} Member;

struct Room {
    const RoomSettings *settings;
    const RoomCallbacks *callbacks;
    void *owner;
    Phase phase;
    Member members[WIRE_ROOM_SIZE]; /* in order of joining */
    int count;
    Checkers *game;
};

Room *room_new(const RoomSettings *settings, const RoomCallbacks *callbacks, void *owner)
{
    const Room room = {.settings = settings, .callbacks = callbacks, .owner = owner};
    return g_memdup2(&room, sizeof room);
}

void room_free(Room *room)
{
    checkers_free(room->game);
    g_free(room);
}

bool room_is_running(const Room *room)
{
    return room->phase != IN_LOBBY;
}

bool room_is_finished(const Room *room)
{
    for (int i = 0; i < room->count; i++)
        if (room->members[i].client)
            return false;
    return true;
}

static Member *member_of(Room *room, const void *client)
{
    Member *member = room->members;
    while (member->client != client)
        member++;
    return member;
}

static Member *member_at(Room *room, int seat)
{
    Member *member = room->members;
    while (member->seat != seat)
        member++;
    return member;
}

PRINTF_LIKE(2, 3) static void log_event(const Room *room, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *event = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    room->callbacks->log(room->owner, event);
}

static void tell(const Room *room, void *client, WireOp op, const char *data1, const char *data2)
{
    g_auto(Text) frame = {0};
    wire_write(&frame, op, data1, data2);
    if (client)
        room->callbacks->send(client, &frame);
}

/* `except` may be NULL. */
static void tell_all(const Room *room, const Member *except, WireOp op, const char *data1,
                     const char *data2)
{
    g_auto(Text) frame = {0};
    wire_write(&frame, op, data1, data2);
    for (int i = 0; i < room->count; i++)
        if (room->members[i].client && &room->members[i] != except)
            room->callbacks->send(room->members[i].client, &frame);
}

/* Under the fair rules, one player's move can bring another home. */
static void announce_arrivals(Room *room)
{
    for (int i = 0; i < room->count; i++) {
        Member *member = &room->members[i];
        if (member->known_home || checkers_status(room->game, member->seat) != CHECKERS_HOME)
            continue;
        member->known_home = true;
        tell(room, member->client, WIRE_END_TURN, "", "");
        log_event(room, "%s is home", member->name);
    }
}

static void end_game(Room *room)
{
    const CheckersSeats ranking = checkers_ranking(room->game);
    g_auto(Text) names = {0};
    for (int i = 0; i < ranking.count; i++)
        wire_add_word(&names, member_at(room, ranking.seats[i])->name);
    tell_all(room, NULL, WIRE_END_GAME, text_string(&names), "");
    log_event(room, "game ended%s: %s",
              checkers_has_stalled(room->game) ? " for lack of progress" : "", text_string(&names));
    room->phase = ENDED;
    for (int i = 0; i < room->count; i++) {
        if (room->members[i].client)
            room->callbacks->game_ended(room->members[i].client);
        room->members[i].client = NULL;
    }
}

/* Some clients take a forfeit to be the current player's, and some remove the pieces of whoever
 * leaves. So a seat forfeits only in its own turn, and its leaving is announced after that. */
static void forfeit(Room *room, const Member *member)
{
    checkers_forfeit(room->game, member->seat);
    tell_all(room, NULL, WIRE_MOVE, wire_seat_name(member->seat), WIRE_FORFEIT);
    if (!member->client)
        tell_all(room, NULL, WIRE_LEAVE, member->name, "");
    log_event(room, "%s forfeits %s", member->name, member->client ? "on time" : "by leaving");
}

static void begin_turn(Room *room)
{
    while (!checkers_is_over(room->game)) {
        const Member *member = member_at(room, checkers_turn(room->game));
        /* There is no message for a pass, so a player without a move is simply skipped. */
        if (member->client && checkers_pass(room->game, NULL)) {
            log_event(room, "%s cannot move", member->name);
            continue;
        }
        char time[24];
        snprintf(time, sizeof time, "%lld", room->callbacks->unix_time(room->owner));
        tell_all(room, NULL, WIRE_START_TURN, wire_seat_name(member->seat), time);
        if (member->client) {
            room->phase = IN_TURN;
            room->callbacks->set_timer(room->owner, room->settings->turn_seconds);
            return;
        }
        forfeit(room, member);
    }
    end_game(room);
}

static void start_if_all_ready(Room *room)
{
    const CheckersSeats seats = wire_seats(room->count);
    for (int i = 0; i < room->count; i++)
        if (!room->members[i].ready)
            return;
    if (seats.count == 0)
        return;
    g_auto(Text) names = {0};
    g_auto(Text) letters = {0};
    for (int i = 0; i < room->count; i++) {
        room->members[i].seat = seats.seats[i];
        wire_add_word(&names, room->members[i].name);
        wire_add_word(&letters, wire_seat_name(seats.seats[i]));
        room->callbacks->game_began(room->members[i].client);
    }
    room->game = checkers_new(&seats, room->settings->rules);
    tell_all(room, NULL, WIRE_START_GAME, text_string(&names), text_string(&letters));
    log_event(room, "game began: %s", text_string(&names));
    begin_turn(room);
}

WireFault room_join(Room *room, void *client, const char *name, Error *why)
{
    if (room_is_running(room))
        return wire_refuse(why, WIRE_ROOM_IS_RUNNING, "the game has begun");
    if (!wire_check_name(name, why))
        return WIRE_INVALID_JOIN;
    if (room->count == WIRE_ROOM_SIZE)
        return wire_refuse(why, WIRE_INVALID_JOIN, "the room is full");
    g_auto(Text) names = {0};
    char flags[WIRE_ROOM_SIZE + 1] = "";
    for (int i = 0; i < room->count; i++) {
        if (g_str_equal(room->members[i].name, name))
            return wire_refuse(why, WIRE_INVALID_JOIN, "that name is taken");
        wire_add_word(&names, room->members[i].name);
        flags[i] = room->members[i].ready ? '1' : '0';
    }
    Member *member = &room->members[room->count++];
    *member = (Member){.client = client, .seat = CHECKERS_NONE};
    snprintf(member->name, sizeof member->name, "%s", name);
    tell_all(room, member, WIRE_JOIN, name, "");
    tell(room, member->client, WIRE_JOIN_REPLY, text_string(&names), flags);
    return WIRE_NO_FAULT;
}

WireFault room_ready(Room *room, const void *client, Error *why)
{
    if (room_is_running(room))
        return wire_refuse(why, WIRE_OTHER_ERROR, "the game has begun");
    Member *member = member_of(room, client);
    if (member->ready)
        return WIRE_NO_FAULT;
    member->ready = true;
    tell_all(room, NULL, WIRE_READY, member->name, "");
    log_event(room, "%s is ready", member->name);
    start_if_all_ready(room);
    return WIRE_NO_FAULT;
}

static bool read_legal_path(const Checkers *game, const char *text, CheckersPath *path)
{
    if (wire_read_path(text, path) != WIRE_PATH_WHOLE || !checkers_check_path(game, path, NULL))
        return false;
    return wire_path_is_safe(path) ||
           checkers_find_path(game, path->holes[0], path->holes[path->length - 1], path);
}

WireFault room_move(Room *room, const void *client, const char *path, Error *why)
{
    if (!room_is_running(room))
        return wire_refuse(why, WIRE_ROOM_NOT_RUNNING, "the game has not begun");
    const Member *mover = member_of(room, client);
    if (room->phase != IN_TURN || checkers_turn(room->game) != mover->seat)
        return wire_refuse(why, WIRE_OUTTURN_MOVE, "it is not your turn");
    CheckersPath move;
    if (!read_legal_path(room->game, path, &move))
        return wire_refuse(why, WIRE_INVALID_MOVE,
                           "a move is one step, or a chain of hops, by a piece of your own");
    checkers_play_path(room->game, &move, NULL);
    g_auto(Text) text = {0};
    wire_write_path(&move, &text);
    tell_all(room, mover, WIRE_MOVE, wire_seat_name(mover->seat), text_string(&text));
    log_event(room, "%s moved %s", mover->name, text_string(&text));
    announce_arrivals(room);
    if (room->settings->pauses && !checkers_is_over(room->game)) {
        room->phase = IN_PAUSE;
        room->callbacks->set_timer(room->owner, wire_path_seconds(&move));
    } else {
        begin_turn(room);
    }
    return WIRE_NO_FAULT;
}

void room_leave(Room *room, const void *client)
{
    Member *member = member_of(room, client);
    log_event(room, "%s left", member->name);
    member->client = NULL;
    if (!room_is_running(room)) {
        tell_all(room, NULL, WIRE_LEAVE, member->name, "");
        const Member *last = &room->members[--room->count];
        memmove(member, member + 1, (size_t)(last - member) * sizeof *member);
        start_if_all_ready(room);
    } else if (checkers_status(room->game, member->seat) == CHECKERS_FORFEITED) {
        tell_all(room, NULL, WIRE_LEAVE, member->name, "");
    } else if (room->phase == IN_TURN && checkers_turn(room->game) == member->seat) {
        forfeit(room, member);
        begin_turn(room);
    }
}

void room_on_timer(Room *room)
{
    if (room->phase == IN_TURN)
        forfeit(room, member_at(room, checkers_turn(room->game)));
    if (room->phase == IN_TURN || room->phase == IN_PAUSE)
        begin_turn(room);
}
