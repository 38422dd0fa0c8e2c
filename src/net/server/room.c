/* Who is in a room, and their requests. The game itself is in room_game.c. */
#include "net/server/room_state.h"

#include "base/memory.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "net/protocol/wire_board.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>

enum { CHAT_LINES_AT_ONCE = 5, SECONDS_A_CHAT_LINE = 2 };

Room *room_new(const RoomSettings *settings, const RoomCallbacks *callbacks, void *owner)
{
    const Room room = {.settings = settings, .callbacks = callbacks, .owner = owner};
    return g_memdup2(&room, sizeof room);
}

void room_free(Room *room)
{
    checkers_free(room->game);
    g_slist_free(room->watchers);
    text_free(&room->record.opening);
    text_free(&room->record.moves);
    text_free(&room->record.ending);
    g_free(room);
}

bool room_is_running(const Room *room)
{
    return room->phase != ROOM_IN_LOBBY;
}

bool room_is_deserted(const Room *room)
{
    for (int i = 0; i < room->count; i++)
        if (room->members[i].client)
            return false;
    return true;
}

bool room_is_finished(const Room *room)
{
    for (int i = 0; i < room->count; i++)
        if (room->members[i].is_away)
            return false;
    return room_is_deserted(room);
}

/* NULL for a watcher. */
static Member *member_of(Room *room, const void *client)
{
    for (int i = 0; i < room->count; i++)
        if (room->members[i].client == client)
            return &room->members[i];
    return NULL;
}

const char *room_name_of(Room *room, const void *client)
{
    const Member *member = member_of(room, client);
    return member ? member->name : "";
}

static void remove_from_lobby(Room *room, Member *member)
{
    room_tell_all(room, member, WIRE_LEAVE, member->plain_name, "");
    const Member *last = &room->members[--room->count];
    memmove(member, member + 1, (size_t)(last - member) * sizeof *member);
}

/* After a game a seat is held only so that its player can see the end. */
static void give_up_held_seats(Room *room)
{
    for (int i = room->count - 1; i >= 0; i--)
        if (room->members[i].is_away)
            remove_from_lobby(room, &room->members[i]);
}

/* Tells of a change in the lobby, and starts the game if all who are there are ready. */
static void review_lobby(Room *room)
{
    int present = 0;
    int ready = 0;
    for (int i = 0; i < room->count; i++) {
        present += !room->members[i].is_away;
        ready += room->members[i].ready;
    }
    const bool starts = ready == present && wire_seats(present).count > 0;
    if (starts)
        give_up_held_seats(room);
    room_tell_status(room, TO_OURS);
    if (starts)
        room_begin_game(room);
}

static void review(Room *room)
{
    if (room_is_running(room)) {
        room_review_turn(room);
        room_tell_status(room, TO_OURS);
    } else {
        review_lobby(room);
    }
}

static bool make_secret(char secret[EXTENSION_SECRET_LENGTH + 1])
{
    uint8_t bytes[EXTENSION_SECRET_LENGTH / 2];
    if (getentropy(bytes, sizeof bytes) != 0)
        return false;
    for (size_t i = 0; i < sizeof bytes; i++)
        snprintf(secret + 2 * i, 3, "%02x", bytes[i]);
    return true;
}

/* The comparison takes as long however much of a guess is right. */
static Member *member_with_secret(Room *room, const char *secret)
{
    if (!secret || strlen(secret) != EXTENSION_SECRET_LENGTH)
        return NULL;
    for (int i = 0; i < room->count; i++) {
        Member *member = &room->members[i];
        int difference = 0;
        for (int at = 0; at < EXTENSION_SECRET_LENGTH; at++)
            difference |= member->secret[at] ^ secret[at];
        if (difference == 0 && (member->client || member->is_away))
            return member;
    }
    return NULL;
}

/* The server may not have noticed yet that the player's last connection is dead. */
static void give_seat_back(Room *room, Member *member, void *client)
{
    if (member->client) {
        room_tell(room, member->client, WIRE_CLOSE, "", "");
        room->callbacks->released(member->client);
    }
    member->client = client;
    member->is_away = member->has_stand_in = member->ready = false;
    room_log(room, "%s is back", member->name);
    room_review_turn(room);
    room_welcome(room, client, member, member->seat != CHECKERS_NONE);
    room_tell_status(room, TO_OURS);
}

static WireFault add_member(Room *room, void *client, const JoinRequest *request, Error *why)
{
    if (room_is_running(room))
        return wire_refuse(why, WIRE_ROOM_IS_RUNNING, N_("the game has begun"));
    if (!wire_check_plain_name(request->plain_name, NULL))
        return wire_refuse(why, WIRE_INVALID_JOIN, wire_plain_name_rule);
    if (!wire_check_name(request->name, NULL))
        return wire_refuse(why, WIRE_INVALID_JOIN, wire_name_rule);
    if (room->count == WIRE_ROOM_SIZE)
        return wire_refuse(why, WIRE_INVALID_JOIN, N_("the room is full"));
    for (int i = 0; i < room->count; i++)
        if (g_str_equal(room->members[i].name, request->name) ||
            g_str_equal(room->members[i].plain_name, request->plain_name))
            return wire_refuse(why, WIRE_INVALID_JOIN, N_("that name is taken"));
    Member *member = &room->members[room->count];
    *member =
        (Member){.client = client, .is_extended = request->is_extended, .seat = CHECKERS_NONE};
    if (member->is_extended && !make_secret(member->secret))
        return wire_refuse(why, WIRE_INVALID_JOIN, N_("the server has no random numbers"));
    g_strlcpy(member->name, request->name, sizeof member->name);
    g_strlcpy(member->plain_name, request->plain_name, sizeof member->plain_name);
    room->count++;
    room_tell_all(room, member, WIRE_JOIN, member->plain_name, "");
    room_welcome(room, client, member, false);
    room_tell_status(room, TO_OURS);
    return WIRE_NO_FAULT;
}

static bool shows_a_game(const Room *room)
{
    for (int i = 0; i < room->count; i++)
        if (room->members[i].seat != CHECKERS_NONE)
            return true;
    return false;
}

static WireFault add_watcher(Room *room, void *client, Error *why)
{
    if (g_slist_length(room->watchers) == ROOM_MOST_WATCHERS)
        return wire_refuse(why, WIRE_DECLINED, N_("a room takes at most 100 watchers"));
    room->watchers = g_slist_prepend(room->watchers, client);
    room_welcome(room, client, NULL, shows_a_game(room));
    room_tell_status(room, TO_EXTENDED);
    return WIRE_NO_FAULT;
}

WireFault room_join(Room *room, void *client, const JoinRequest *request, Error *why)
{
    if (request->purpose == JOIN_TO_WATCH)
        return add_watcher(room, client, why);
    Member *member = member_with_secret(room, request->secret);
    if (member) {
        give_seat_back(room, member, client);
        return WIRE_NO_FAULT;
    }
    return request->purpose == JOIN_TO_PLAY
               ? add_member(room, client, request, why)
               : wire_refuse(why, WIRE_DECLINED, N_("no seat is held for you in that room"));
}

static void leave(Room *room, const void *client)
{
    Member *member = member_of(room, client);
    if (!member) {
        room->watchers = g_slist_remove(room->watchers, client);
        room_tell_status(room, TO_EXTENDED);
        return;
    }
    room_log(room, "%s left", member->name);
    member->client = NULL;
    if (!room_is_running(room))
        remove_from_lobby(room, member);
    else if (checkers_status(room->game, member->seat) == CHECKERS_FORFEITED)
        room_tell_all(room, NULL, WIRE_LEAVE, member->plain_name, "");
    review(room);
}

void room_lose(Room *room, const void *client)
{
    Member *member = member_of(room, client);
    if (!member || !member->is_extended || member->seat == CHECKERS_NONE) {
        leave(room, client);
        return;
    }
    room_log(room, "%s is away", member->name);
    member->client = NULL;
    member->is_away = true;
    if (!room_is_running(room))
        room->callbacks->set_timer(room->owner, EXTENSION_HOLD_SECONDS);
    review(room);
}

void room_dismiss_watchers(Room *room)
{
    for (const GSList *each = room->watchers; each; each = each->next) {
        room_tell(room, each->data, WIRE_CLOSE, "", "");
        room->callbacks->released(each->data);
    }
    g_clear_pointer(&room->watchers, g_slist_free);
}

static WireFault set_ready(Room *room, Member *member, bool ready, Error *why)
{
    if (room_is_running(room))
        return wire_refuse(why, ready ? WIRE_OTHER_ERROR : WIRE_DECLINED, N_("the game has begun"));
    if (member->ready == ready)
        return WIRE_NO_FAULT;
    member->ready = ready;
    member->seat = CHECKERS_NONE;
    if (!member->was_ready)
        room_tell_all(room, NULL, WIRE_READY, member->plain_name, "");
    member->was_ready = true;
    room_log(room, ready ? "%s is ready" : "%s is not ready", member->name);
    review_lobby(room);
    return WIRE_NO_FAULT;
}

static WireFault chat(const Room *room, Member *member, const char *said, Error *why)
{
    if (!*said || g_utf8_strlen(said, -1) > EXTENSION_LONGEST_CHAT)
        return wire_refuse(why, WIRE_DECLINED, N_("a line of chat takes 1 to 200 characters"));
    const double now = room->callbacks->now(room->owner);
    const double paid_until = fmax(member->chat_paid_until, now) + SECONDS_A_CHAT_LINE;
    if (paid_until > now + (CHAT_LINES_AT_ONCE + 0.5) * SECONDS_A_CHAT_LINE)
        return wire_refuse(why, WIRE_DECLINED, N_("that is too much chat; wait a moment"));
    member->chat_paid_until = paid_until;
    g_autofree char *text = g_strdup(said);
    utf8_make_printable(text);
    g_auto(Text) frame = {0};
    wire_write(&frame, WIRE_CHAT, member->name, text);
    room_send(room, TO_OURS, NULL, &frame);
    return WIRE_NO_FAULT;
}

static WireFault let_computer_stand_in(Room *room, const char *plain_name, Error *why)
{
    for (int i = 0; i < room->count && room_is_running(room); i++) {
        Member *member = &room->members[i];
        if (!member->is_away || !g_str_equal(member->plain_name, plain_name))
            continue;
        member->has_stand_in = true;
        room_log(room, "the computer stands in for %s", member->name);
        review(room);
        return WIRE_NO_FAULT;
    }
    return wire_refuse(why, WIRE_DECLINED, N_("that player is not away"));
}

/* Takes a client from a game that has ended to the room as it is now. */
static WireFault rematch(Room *room, void *client, Member *member, Error *why)
{
    if (member && room_is_running(room))
        return wire_refuse(why, WIRE_DECLINED, N_("the game has begun"));
    if (member)
        member->seat = CHECKERS_NONE;
    room_welcome(room, client, member, room_is_running(room));
    return WIRE_NO_FAULT;
}

WireFault room_request(Room *room, void *client, const WireMessage *message, Error *why)
{
    Member *member = member_of(room, client);
    if (message->op == WIRE_LEAVE) {
        leave(room, client);
        room->callbacks->released(client);
        return WIRE_NO_FAULT;
    }
    const bool is_extended = !member || member->is_extended;
    if (message->op == WIRE_REMATCH && is_extended)
        return rematch(room, client, member, why);
    if (!member)
        return wire_refuse(why, WIRE_DECLINED, N_("a watcher can only watch"));
    if (message->op == WIRE_MOVE)
        return room_move(room, member, message, why);
    if (message->op == WIRE_READY || (message->op == WIRE_UNREADY && is_extended))
        return set_ready(room, member, message->op == WIRE_READY, why);
    if (message->op == WIRE_CHAT && is_extended)
        return chat(room, member, message->data2, why);
    if (message->op == WIRE_STAND_IN && is_extended)
        return let_computer_stand_in(room, message->data1, why);
    return wire_refuse(why, WIRE_INVALID_REQ, "a client sends JOIN, LEAVE, READY or MOVE");
}

void room_on_timer(Room *room)
{
    if (room_is_running(room)) {
        room_on_game_timer(room);
    } else {
        give_up_held_seats(room);
        room_tell_status(room, TO_OURS);
    }
}
