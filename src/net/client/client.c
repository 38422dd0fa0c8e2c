/* Joining, the lobby and errors. The game itself is in client_game.c. */
#include "net/client/client.h"

#include "base/translate.h"
#include "base/utf8.h"
#include "net/client/client_parts.h"

#include <glib.h>
#include <string.h>

enum { JOIN_SECONDS = 15, LONGEST_QUOTE = 200, LONGEST_BACKLOG = 8 * EXTENSION_MOST_MOVES };

void client_init(Client *client, const JoinRequest *request)
{
    *client = (Client){.purpose = request->purpose,
                       .unlisted = request->unlisted,
                       .id = extension_plain_name(request->name),
                       .seat = CHECKERS_NONE,
                       .turn = CHECKERS_NONE,
                       .turn_seconds = WIRE_TURN_SECONDS,
                       .history = g_array_new(false, false, sizeof(ClientMove)),
                       .rooms = g_array_new(false, false, sizeof(ClientRoom))};
    g_strlcpy(client->room, request->room, sizeof client->room);
    g_strlcpy(client->name, request->name, sizeof client->name);
    client_keep_secret(client, request->secret ? request->secret : "");
}

void client_free(Client *client)
{
    checkers_free(client->game);
    checkers_free(client->before_move);
    g_array_unref(client->history);
    g_array_unref(client->rooms);
    g_queue_clear_full(&client->chat, g_free);
    text_free(&client->backlog);
    text_free(&client->unsent);
}

void client_connected(Client *client, double now)
{
    const bool returns = client->purpose == JOIN_TO_PLAY && client->phase == CLIENT_PLAYING;
    join_request_write(&client->unsent,
                       &(JoinRequest){.room = client->room,
                                      .name = client->name,
                                      .secret = *client->secret ? client->secret : NULL,
                                      .purpose = returns ? JOIN_TO_RETURN : client->purpose,
                                      .unlisted = client->unlisted});
    client->deadline = now + JOIN_SECONDS;
}

bool client_disconnected(Client *client)
{
    if (!client->is_extended || client_is_done(client) || client->has_left)
        return false;
    client->is_cut_off = true;
    client->awaits_game = false;
    client->deadline = client->turn_ends = 0;
    text_free(&client->unsent);
    return true;
}

bool client_is_done(const Client *client)
{
    return client->phase >= CLIENT_RANKED;
}

bool client_has_extension(const Client *client)
{
    return client->is_extended && !client->is_cut_off && client->phase != CLIENT_FAILED;
}

static void complain(Client *client, const char *words)
{
    error_set(&client->notice, "%s", words);
    client->notice_count++;
}

void client_fail(Client *client, const char *reason)
{
    client->is_cut_off = client->phase == CLIENT_RANKED;
    if (client_is_done(client))
        return;
    complain(client, reason);
    client->phase = CLIENT_FAILED;
    client->deadline = 0;
}

static void fail_for_lack_of_extension(Client *client)
{
    client_fail(client,
                client->purpose == JOIN_TO_LIST
                    ? _("this server speaks only the course's protocol, which has no list of rooms")
                    : _("this server speaks only the course's protocol, which has no watching"));
}

static const char *why_put_out(const Client *client)
{
    if (!client->is_extended)
        return _("the server put you out of the room");
    return client->purpose == JOIN_TO_WATCH ? _("all the players have left the room")
                                            : _("you have taken your seat from somewhere else");
}

static bool is_joining(const Client *client)
{
    return client->phase == CLIENT_JOINING || client->is_cut_off;
}

int client_head_count(const Client *client)
{
    return client->member_count - client->unnamed_leavers;
}

static ClientMember *member_named(Client *client, const char *name)
{
    const int index = client_find_member(client, name);
    return index < 0 ? NULL : &client->members[index];
}

/* A name that is listed already belongs to someone who left without being named. */
static void add_member(Client *client, const char *name, bool ready)
{
    ClientMember *member = member_named(client, name);
    if (member && client->unnamed_leavers > 0)
        client->unnamed_leavers--;
    if (!member && (!*name || client->member_count == CLIENT_MOST_MEMBERS))
        return;
    if (!member)
        member = &client->members[client->member_count++];
    *member = client_new_member(name, CHECKERS_NONE);
    member->ready = ready;
}

static void enter_lobby(Client *client, const char *names, const char *flags)
{
    char name[CLIENT_NAME_SIZE];
    client->member_count = 0;
    while (client->member_count < CLIENT_MOST_MEMBERS - 1 &&
           wire_next_word(&names, name, sizeof name)) {
        flags += strspn(flags, " ");
        add_member(client, name, *flags == '1');
        flags += *flags != '\0';
    }
    if (client->purpose == JOIN_TO_PLAY) {
        add_member(client, client->id.text, false);
        ClientMember *own = member_named(client, client->id.text);
        if (own)
            client_copy_text(own->name, sizeof own->name, client->name);
    }
    client->asked_ready = client->is_cut_off = false;
    client->phase = CLIENT_IN_LOBBY;
    client->deadline = 0;
}

static void remove_from_lobby(Client *client, const char *name)
{
    ClientMember *member = member_named(client, name);
    if (member) {
        const ClientMember *last = &client->members[--client->member_count];
        memmove(member, member + 1, (size_t)(last - member) * sizeof *member);
    } else if ((!*name || g_str_equal(name, client->room)) && client_head_count(client) > 1) {
        client->unnamed_leavers++;
    }
}

static void receive_in_lobby(Client *client, const WireMessage *message)
{
    ClientMember *subject = member_named(client, message->data1);
    const bool about_us = g_str_equal(message->data1, client->id.text);
    if (message->op == WIRE_JOIN && !about_us)
        add_member(client, message->data1, false);
    else if (message->op == WIRE_LEAVE && !about_us)
        remove_from_lobby(client, message->data1);
    else if (message->op == WIRE_READY && subject)
        subject->ready = true;
    else if (message->op == WIRE_START_GAME)
        client_game_start(client, message);
    else if (message->op == WIRE_START_TURN || message->op == WIRE_MOVE)
        client_fail(client, _("the game in that room has already begun"));
}

/* NULL where the code does not say it all. */
static const char *plain_words(WireFault fault)
{
    switch (fault) {
    case WIRE_NOT_IN_ROOM:
        return _("the server says that you are not in a room");
    case WIRE_ROOM_IS_RUNNING:
        return _("the game in that room has already begun");
    case WIRE_ROOM_NOT_RUNNING:
        return _("the game has not begun yet");
    case WIRE_OUTTURN_MOVE:
        return _("it is not your turn");
    case WIRE_INVALID_MOVE:
        return _("the server refused that move");
    case WIRE_INVALID_REQ:
        return _("the server did not understand us");
    default:
        return NULL;
    }
}

/* The server's own words, which are in the catalogue if the server is ours. Another puts them where
 * the code belongs. */
static const char *explanation(WireFault fault, const WireMessage *message)
{
    if (*message->data2)
        return _(message->data2);
    if (fault == WIRE_INVALID_JOIN)
        return _("the name may be taken, or the room full");
    const bool is_code =
        strspn(message->data1, "0123456789_ABCDEFGHIJKLMNOPQRSTUVWXYZ") == strlen(message->data1);
    return is_code ? _("something went wrong") : message->data1;
}

static char *word_error(const Client *client, WireFault fault, const WireMessage *message)
{
    if (plain_words(fault))
        return g_strdup(plain_words(fault));
    if (client->purpose == JOIN_TO_WATCH && is_joining(client) && fault == WIRE_DECLINED &&
        *client->similar_room)
        return g_strdup_printf(_("you cannot watch %s, but there is also a room %s"), client->room,
                               client->similar_room);
    char quote[LONGEST_QUOTE + 1];
    utf8_copy(quote, sizeof quote, explanation(fault, message));
    return g_strdup_printf(fault == WIRE_INVALID_JOIN ? _("the server would not let you in: %s")
                                                      : _("the server says: %s"),
                           quote);
}

static void receive_error(Client *client, const WireMessage *message)
{
    const WireFault fault = wire_fault_read(message->data1);
    const bool asks_extension = client->purpose != JOIN_TO_PLAY && is_joining(client);
    if (asks_extension && fault != WIRE_DECLINED && fault != WIRE_OTHER_ERROR) {
        fail_for_lack_of_extension(client);
        return;
    }
    if (client->phase == CLIENT_PLAYING && !is_joining(client) && fault != WIRE_DECLINED &&
        !client_game_refused(client, fault))
        return;
    g_autofree char *words = word_error(client, fault, message);
    if (is_joining(client))
        client_fail(client, words);
    else
        complain(client, words);
}

static void receive_reply(Client *client, const WireMessage *message)
{
    const json_t *extra = message->extra;
    client->is_extended = extra_count(extra, "version") > 0;
    client->awaits_game = client->is_extended && extra_flag(extra, "game");
    client_keep_secret(client, extra_text(extra, "secret"));
    text_free(&client->backlog);
    if (!client->is_extended && client->purpose != JOIN_TO_PLAY) {
        fail_for_lack_of_extension(client);
    } else if (client->purpose == JOIN_TO_LIST) {
        client->room_total = extra_count(extra, "rooms");
        client->phase = CLIENT_LISTED;
        client->deadline = 0;
    } else if (!client->awaits_game && client->phase == CLIENT_PLAYING) {
        client_fail(client, _("the game ended while the connection was down"));
    } else if (!client->awaits_game) {
        enter_lobby(client, message->data1, message->data2);
    }
}

static void receive_while_joining(Client *client, const WireMessage *message)
{
    if (message->op == WIRE_JOIN_REPLY)
        receive_reply(client, message);
    else if (message->op == WIRE_LISTING)
        client_receive_listing(client, message);
    else if (message->op == WIRE_SIMILAR)
        client_copy_text(client->similar_room, sizeof client->similar_room, message->data1);
    else if (message->op == WIRE_HISTORY && client->backlog.length < LONGEST_BACKLOG)
        text_add(&client->backlog, message->data1);
    else if (message->op == WIRE_START_GAME && client->awaits_game)
        client_game_start(client, message);
}

void client_receive(Client *client, const WireMessage *message, double now)
{
    if (client_is_done(client) && !client_has_extension(client))
        return;
    g_autofree char *data1 = g_strdup(message->data1);
    g_autofree char *data2 = g_strdup(message->data2);
    utf8_make_printable(data1);
    utf8_make_printable(data2);
    /* A part of the history may begin or end with the space between two moves. */
    if (message->op != WIRE_HISTORY)
        g_strstrip(data1);
    const WireMessage printable = {message->op, data1, g_strstrip(data2), message->extra};
    if (message->op == WIRE_ERROR)
        receive_error(client, &printable);
    else if (message->op == WIRE_CLOSE)
        client_fail(client, why_put_out(client));
    else if (message->op == WIRE_CHAT && client->is_extended)
        client_receive_chat(client, &printable, now);
    else if (is_joining(client))
        receive_while_joining(client, &printable);
    else if (message->op == WIRE_STATUS && client->is_extended)
        client_receive_status(client, message->extra, now);
    else if (client->phase == CLIENT_PLAYING)
        client_game_receive(client, &printable, now);
    else if (client->phase == CLIENT_IN_LOBBY)
        receive_in_lobby(client, &printable);
}

void client_tick(Client *client, double now)
{
    if (client->deadline == 0 || now < client->deadline)
        return;
    if (is_joining(client))
        client_fail(client,
                    _("the server does not answer; it may not be a Chinese checkers server"));
    else
        client_game_time_out(client, now);
}

void client_ready(Client *client)
{
    if (client->phase != CLIENT_IN_LOBBY || client->asked_ready || client->is_cut_off ||
        client->purpose != JOIN_TO_PLAY)
        return;
    client->asked_ready = true;
    wire_write(&client->unsent, WIRE_READY, client->id.text, "");
}

bool client_rematch(Client *client)
{
    if (client->phase != CLIENT_RANKED || !client_has_extension(client))
        return false;
    wire_write(&client->unsent, WIRE_REMATCH, "", "");
    g_clear_pointer(&client->game, checkers_free);
    client->member_count = client->notice_count = 0;
    client->phase = CLIENT_JOINING;
    return true;
}

/* In a lobby, either order of LEAVE's fields breaks one server or another; closing suits all. */
void client_leave(Client *client)
{
    const bool is_in_room = client->is_extended && client->purpose != JOIN_TO_LIST
                                ? client_has_extension(client)
                                : client->phase == CLIENT_PLAYING;
    if (is_in_room && !client->has_left)
        wire_write(&client->unsent, WIRE_LEAVE, client->room, client->id.text);
    client->has_left = true;
}

void client_close(Client *client)
{
    if (!client->is_extended || client->phase != CLIENT_PLAYING)
        client_leave(client);
}
