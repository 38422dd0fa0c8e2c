#include "net/server/room_registry.h"

#include "net/server/connection.h"
#include "runtime/timer.h"

#include <glib.h>
#include <time.h>

/* Computer players on a server that does not pause move far faster than the rate limit. */
enum { LINES_EARNED_BY_A_MOVE = 10 };

/* A room, with the name and the timer that it does not have itself. */
typedef struct {
    char *name;
    RoomRegistry *registry;
    Room *room;
    Timer timer;
} RoomEntry;

typedef struct {
    RoomRegistry *registry;
    Connection *connection;
    char *peer;
    RoomEntry *entry; /* NULL outside a room */
    int refused_joins;
} RemoteClient;

struct RoomRegistry {
    struct event_base *loop;
    const ServerSettings *settings;
    ServerLog *log;
    GTree *rooms;        /* by name; a tree, which no choice of names can slow down */
    GHashTable *clients; /* a set */
};

static void wait_for_join(void *handle)
{
    RemoteClient *client = handle;
    client->entry = NULL;
    connection_drop_after(client->connection,
                          client->registry->settings->limits.seconds_without_room,
                          "no room was joined in time");
}

static void send_frames(void *handle, const Text *frames)
{
    connection_send(((RemoteClient *)handle)->connection, frames);
}

static void keep_player(void *handle)
{
    connection_keep(((RemoteClient *)handle)->connection);
}

static void clear_if_finished(RoomEntry *entry)
{
    if (room_is_finished(entry->room))
        g_tree_remove(entry->registry->rooms, entry->name);
}

static void on_timer(void *data)
{
    RoomEntry *entry = data;
    room_on_timer(entry->room);
    clear_if_finished(entry);
}

static void set_timer(void *owner, double seconds)
{
    RoomEntry *entry = owner;
    timer_start(&entry->timer, entry->registry->loop, seconds, on_timer, entry);
}

static long long unix_time(void *entry)
{
    (void)entry;
    return time(NULL);
}

static void log_room_event(void *owner, const char *event)
{
    const RoomEntry *entry = owner;
    server_log(entry->registry->log, "room %s: %s", entry->name, event);
}

static const RoomCallbacks callbacks = {.send = send_frames,
                                        .game_began = keep_player,
                                        .game_ended = wait_for_join,
                                        .set_timer = set_timer,
                                        .unix_time = unix_time,
                                        .log = log_room_event};

static int compare_names(const void *a, const void *b, void *unused)
{
    (void)unused;
    return g_strcmp0(a, b);
}

static void free_entry(void *data)
{
    RoomEntry *entry = data;
    timer_stop(&entry->timer);
    room_free(entry->room);
    g_free(entry->name);
    g_free(entry);
}

static WireFault join(RemoteClient *client, const char *room, const char *name, Error *why)
{
    RoomEntry *entry = g_tree_lookup(client->registry->rooms, room);
    if (client->entry && !(entry && room_is_running(entry->room)))
        return wire_refuse(why, WIRE_OTHER_ERROR, "you are in a room already");
    if (!wire_accepts_room(room))
        return wire_refuse(why, WIRE_INVALID_JOIN,
                           "a room's name takes 1 to 64 bytes, without control characters");
    if (!entry) {
        entry = g_new0(RoomEntry, 1);
        *entry = (RoomEntry){.name = g_strdup(room), .registry = client->registry};
        entry->room = room_new(&client->registry->settings->room, &callbacks, entry);
        g_tree_insert(client->registry->rooms, entry->name, entry);
    }
    const WireFault fault = room_join(entry->room, client, name, why);
    if (fault != WIRE_NO_FAULT) {
        clear_if_finished(entry);
        return fault;
    }
    server_log(client->registry->log, "room %s: %s joined from %s", room, name, client->peer);
    client->entry = entry;
    connection_drop_after(client->connection, client->registry->settings->limits.seconds_in_lobby,
                          "no game started in time");
    return WIRE_NO_FAULT;
}

static WireFault ask_room(RemoteClient *client, const WireMessage *message, Error *why)
{
    RoomEntry *entry = client->entry;
    if (!entry)
        return wire_refuse(why, WIRE_NOT_IN_ROOM, "join a room first");
    WireFault fault = WIRE_NO_FAULT;
    if (message->op == WIRE_READY) {
        fault = room_ready(entry->room, client, why);
    } else if (message->op == WIRE_MOVE) {
        fault = room_move(entry->room, client, message->data2, why);
        if (fault == WIRE_NO_FAULT)
            connection_allow_lines(client->connection, LINES_EARNED_BY_A_MOVE);
    } else {
        room_leave(entry->room, client);
        wait_for_join(client);
    }
    clear_if_finished(entry);
    return fault;
}

static WireFault answer(RemoteClient *client, const WireMessage *message, Error *why)
{
    if (!message)
        return wire_refuse(why, WIRE_INVALID_REQ,
                           "a frame is a JSON object with the strings data1 and data2, and an op");
    switch (message->op) {
    case WIRE_JOIN: {
        const WireFault fault = join(client, message->data1, message->data2, why);
        client->refused_joins = fault == WIRE_NO_FAULT ? 0 : client->refused_joins + 1;
        return fault;
    }
    case WIRE_READY:
    case WIRE_MOVE:
    case WIRE_LEAVE:
        return ask_room(client, message, why);
    default:
        return wire_refuse(why, WIRE_INVALID_REQ, "a client sends JOIN, LEAVE, READY or MOVE");
    }
}

static void on_received(void *owner, const WireMessage *message)
{
    RemoteClient *client = owner;
    Error why;
    const WireFault fault = answer(client, message, &why);
    if (fault == WIRE_NO_FAULT)
        return;
    server_log(client->registry->log, "%s refused with %d: %s", client->peer, (int)fault,
               why.message);
    connection_send_error(client->connection, fault, why.message);
    if (client->refused_joins >= client->registry->settings->limits.refused_joins)
        connection_drop(client->connection, "too many refused attempts to join");
}

static void free_client(void *data)
{
    RemoteClient *client = data;
    connection_free(client->connection);
    g_free(client->peer);
    g_free(client);
}

static void on_ended(void *owner, const char *reason)
{
    RemoteClient *client = owner;
    server_log(client->registry->log, "%s disconnected: %s", client->peer, reason);
    if (client->entry) {
        room_leave(client->entry->room, client);
        clear_if_finished(client->entry);
    }
    g_hash_table_remove(client->registry->clients, client);
}

void room_registry_admit(RoomRegistry *registry, int descriptor, const char *peer)
{
    static const ConnectionHandlers handlers = {.received = on_received, .ended = on_ended};
    RemoteClient *client = g_new0(RemoteClient, 1);
    client->registry = registry;
    client->peer = g_strdup(peer);
    client->connection =
        connection_new(registry->loop, descriptor, &registry->settings->limits, &handlers, client);
    g_hash_table_add(registry->clients, client);
    wait_for_join(client);
    server_log(registry->log, "%s connected", peer);
}

RoomRegistry *room_registry_new(struct event_base *loop, const ServerSettings *settings,
                                ServerLog *log)
{
    RoomRegistry *registry = g_new0(RoomRegistry, 1);
    *registry = (RoomRegistry){.loop = loop, .settings = settings, .log = log};
    registry->rooms = g_tree_new_full(compare_names, NULL, NULL, free_entry);
    registry->clients = g_hash_table_new_full(NULL, NULL, free_client, NULL);
    return registry;
}

void room_registry_free(RoomRegistry *registry)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, registry->clients);
    for (void *client; g_hash_table_iter_next(&each, &client, NULL);)
        connection_drop(((RemoteClient *)client)->connection, "it is shutting down");
    g_hash_table_unref(registry->clients);
    g_tree_unref(registry->rooms);
    g_free(registry);
}
