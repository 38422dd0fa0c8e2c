/* Joining, the lobby and errors. The game itself is in client_game.c. */
#include "net/client/client.h"

#include "base/utf8.h"
#include "net/client/client_game.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

enum { JOIN_SECONDS = 15, LONGEST_QUOTE = 200 };

void client_init(Client *client, const char *room, const char *name)
{
    *client = (Client){.seat = CHECKERS_NONE, .turn = CHECKERS_NONE};
    snprintf(client->room, sizeof client->room, "%s", room);
    snprintf(client->name, sizeof client->name, "%s", name);
}

void client_free(Client *client)
{
    checkers_free(client->game);
    checkers_free(client->before_move);
    text_free(&client->unsent);
}

void client_connected(Client *client, double now)
{
    wire_write(&client->unsent, WIRE_JOIN, client->room, client->name);
    client->deadline = now + JOIN_SECONDS;
}

bool client_is_done(const Client *client)
{
    return client->phase == CLIENT_RANKED || client->phase == CLIENT_FAILED;
}

static void complain(Client *client, const char *words)
{
    error_set(&client->notice, "%s", words);
    client->notice_count++;
}

void client_fail(Client *client, const char *reason)
{
    if (client_is_done(client))
        return;
    complain(client, reason);
    client->phase = CLIENT_FAILED;
    client->deadline = 0;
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
    while (client->member_count < CLIENT_MOST_MEMBERS - 1 &&
           wire_next_word(&names, name, sizeof name)) {
        flags += strspn(flags, " ");
        add_member(client, name, *flags == '1');
        flags += *flags != '\0';
    }
    add_member(client, client->name, false);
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
    const bool about_us = g_str_equal(message->data1, client->name);
    if (message->op == WIRE_JOIN && !about_us)
        add_member(client, message->data1, false);
    else if (message->op == WIRE_LEAVE && !about_us)
        remove_from_lobby(client, message->data1);
    else if (message->op == WIRE_READY && subject)
        subject->ready = true;
    else if (message->op == WIRE_START_GAME)
        client_game_start(client, message->data1, message->data2);
    else if (message->op == WIRE_START_TURN || message->op == WIRE_MOVE)
        client_fail(client, "the game in that room has already begun");
}

static const char *plain_words(WireFault fault)
{
    switch (fault) {
    case WIRE_NOT_IN_ROOM:
        return "the server says that you are not in a room";
    case WIRE_ROOM_IS_RUNNING:
        return "the game in that room has already begun";
    case WIRE_ROOM_NOT_RUNNING:
        return "the game has not begun yet";
    case WIRE_INVALID_JOIN:
        return "the server would not let you in";
    case WIRE_OUTTURN_MOVE:
        return "it is not your turn";
    case WIRE_INVALID_MOVE:
        return "the server refused that move";
    case WIRE_INVALID_REQ:
        return "the server did not understand us";
    default:
        return "the server says";
    }
}

/* The server's own words are quoted only where the code does not say it all. One server puts them
 * where the code belongs. */
static const char *explanation(WireFault fault, const WireMessage *message)
{
    if (fault == WIRE_INVALID_JOIN)
        return *message->data2 ? message->data2 : "the name may be taken, or the room full";
    if (fault != WIRE_OTHER_ERROR)
        return "";
    if (*message->data2)
        return message->data2;
    const bool is_code =
        strspn(message->data1, "0123456789_ABCDEFGHIJKLMNOPQRSTUVWXYZ") == strlen(message->data1);
    return is_code ? "something went wrong" : message->data1;
}

static void receive_error(Client *client, const WireMessage *message)
{
    const WireFault fault = wire_fault_read(message->data1);
    if (client->phase == CLIENT_PLAYING && !client_game_refused(client, fault))
        return;
    const char *detail = explanation(fault, message);
    g_autofree char *words =
        g_strdup_printf("%s%s%.*s", plain_words(fault), *detail ? ": " : "", LONGEST_QUOTE, detail);
    if (client->phase == CLIENT_JOINING)
        client_fail(client, words);
    else
        complain(client, words);
}

void client_receive(Client *client, const WireMessage *message, double now)
{
    if (client_is_done(client))
        return;
    g_autofree char *data1 = g_strdup(message->data1);
    g_autofree char *data2 = g_strdup(message->data2);
    utf8_make_printable(data1);
    utf8_make_printable(data2);
    const WireMessage printable = {message->op, g_strstrip(data1), g_strstrip(data2)};
    if (message->op == WIRE_ERROR)
        receive_error(client, &printable);
    else if (message->op == WIRE_CLOSE)
        client_fail(client, "the server put you out of the room");
    else if (client->phase == CLIENT_PLAYING)
        client_game_receive(client, &printable, now);
    else if (client->phase == CLIENT_IN_LOBBY)
        receive_in_lobby(client, &printable);
    else if (message->op == WIRE_JOIN_REPLY)
        enter_lobby(client, data1, data2);
}

void client_tick(Client *client, double now)
{
    if (client->deadline == 0 || now < client->deadline)
        return;
    if (client->phase == CLIENT_PLAYING)
        client_game_time_out(client, now);
    else
        client_fail(client, "the server does not answer; it may not be a Chinese checkers server");
}

void client_ready(Client *client)
{
    if (client->phase != CLIENT_IN_LOBBY || client->asked_ready)
        return;
    client->asked_ready = true;
    wire_write(&client->unsent, WIRE_READY, client->name, "");
}

/* In a lobby, either order of LEAVE's fields breaks one server or another; closing suits all. */
void client_leave(Client *client)
{
    if (client->phase == CLIENT_PLAYING)
        wire_write(&client->unsent, WIRE_LEAVE, client->room, client->name);
}
