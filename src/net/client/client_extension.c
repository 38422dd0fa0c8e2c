/* What only our own server says, and what only it can be asked. */
#include "net/client/client_parts.h"

#include <string.h>

void client_keep_secret(Client *client, const char *secret)
{
    const bool is_secret = strspn(secret, "0123456789abcdef") == EXTENSION_SECRET_LENGTH;
    g_strlcpy(client->secret, is_secret ? secret : "", sizeof client->secret);
}

static void read_member(ClientMember *member, const json_t *entry)
{
    if (*extra_text(entry, "name"))
        client_copy_text(member->name, sizeof member->name, extra_text(entry, "name"));
    member->left = false;
    member->ready = extra_flag(entry, "ready");
    member->is_plain = extra_flag(entry, "plain");
    member->is_away = extra_flag(entry, "away");
    member->has_stand_in = extra_flag(entry, "stand_in");
    member->misses = extra_count(entry, "misses");
    member->wins = extra_count(entry, "wins");
}

/* In a lobby the status is the list of members. A game keeps its own, and notes who is missing. */
void client_receive_status(Client *client, const json_t *status, double now)
{
    const bool in_lobby = client->phase == CLIENT_IN_LOBBY;
    if (in_lobby)
        client->member_count = client->unnamed_leavers = 0;
    for (int i = 0; i < client->member_count; i++) {
        client->members[i].left = true;
        client->members[i].is_away = client->members[i].has_stand_in = false;
    }
    const json_t *entries = json_object_get(status, "members");
    for (size_t i = 0; i < MIN(json_array_size(entries), (size_t)WIRE_ROOM_SIZE); i++) {
        const json_t *entry = json_array_get(entries, i);
        const char *id = extra_text(entry, "id");
        if (in_lobby)
            client->members[client->member_count++] = client_new_member(id, CHECKERS_NONE);
        const int index = client_find_member(client, id);
        if (index >= 0)
            read_member(&client->members[index], entry);
    }
    client->turn_seconds = extra_count(status, "turn_ms") / 1000.0;
    client->misses_allowed = extra_count(status, "misses");
    client->watchers = extra_count(status, "watchers");
    const int left = extra_count(status, "left_ms");
    client->turn_ends = left > 0 ? now + left / 1000.0 : 0;
}

void client_receive_chat(Client *client, const WireMessage *message, double now)
{
    if (client->chat.length == CLIENT_CHAT_KEPT)
        g_free(g_queue_pop_head(&client->chat));
    g_queue_push_tail(&client->chat, g_strconcat(message->data1, ": ", message->data2, NULL));
    client->chat_heard_at = now;
}

void client_receive_listing(Client *client, const WireMessage *message)
{
    ClientRoom room = {.playing = extra_flag(message->extra, "playing"),
                       .watchers = extra_count(message->extra, "watchers")};
    client_copy_text(room.name, sizeof room.name, message->data1);
    const json_t *players = json_object_get(message->extra, "players");
    for (size_t i = 0; i < MIN(json_array_size(players), (size_t)WIRE_ROOM_SIZE); i++) {
        const char *name = json_string_value(json_array_get(players, i));
        if (name)
            client_copy_text(room.players[room.player_count++], CLIENT_NAME_SIZE, name);
    }
    if (client->rooms->len < CLIENT_MOST_ROOMS)
        g_array_append_val(client->rooms, room);
}

void client_unready(Client *client)
{
    if (!client_has_extension(client) || client->phase != CLIENT_IN_LOBBY || !client->asked_ready)
        return;
    client->asked_ready = false;
    wire_write(&client->unsent, WIRE_UNREADY, "", "");
}

void client_chat(Client *client, const char *text)
{
    if (client_has_extension(client))
        wire_write(&client->unsent, WIRE_CHAT, "", text);
}

void client_let_computer_stand_in(Client *client, const ClientMember *member)
{
    if (client_has_extension(client))
        wire_write(&client->unsent, WIRE_STAND_IN, member->id, "");
}
