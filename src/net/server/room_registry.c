#include "net/server/room_registry.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/translate.h"
#include "net/server/connection.h"
#include "runtime/timer.h"

#include <glib.h>
#include <string.h>
#include <time.h>

/* Computer players on a server that does not pause move far faster than the rate limit. */
enum { LINES_EARNED_BY_A_MOVE = 10 };
/* For a request that sends much to its sender or to others. */
enum { LINES_CHARGED = 10 };
enum { LONGEST_LISTING = 48 << 10, MOST_LISTED = 200, MOST_SPELLINGS_TRIED = 8 };

/* A room, with the name and the timer that it does not have itself. */
typedef struct {
    char *name;
    char *key; /* see key_of */
    bool unlisted;
    char *deserted_by; /* the last to go, while only held seats keep the room; a host */
    RoomRegistry *registry;
    Room *room;
    Timer timer;
} RoomEntry;

typedef struct {
    RoomRegistry *registry;
    Connection *connection;
    char *peer;
    char *host;
    RoomEntry *entry; /* NULL outside a room */
    int refused_joins;
} RemoteClient;

struct RoomRegistry {
    struct event_base *loop;
    const ServerSettings *settings;
    ServerLog *log;
    GTree *rooms;        /* by key; a tree, which no choice of names can slow down */
    GTree *desertions;   /* by host, a count of rooms */
    GHashTable *clients; /* a set */
};

static void wait_for_join(void *handle)
{
    RemoteClient *client = handle;
    client->entry = NULL;
    connection_drop_after(client->connection,
                          client->registry->settings->limits.seconds_without_room,
                          N_("no room was joined in time"));
}

static void send_frames(void *handle, const Text *frames)
{
    connection_send(((RemoteClient *)handle)->connection, frames);
}

static void keep_player(void *handle)
{
    connection_keep(((RemoteClient *)handle)->connection);
}

static void wait_for_game(void *handle)
{
    RemoteClient *client = handle;
    connection_drop_after(client->connection, client->registry->settings->limits.seconds_in_lobby,
                          N_("no game started in time"));
}

/* Returns the new count. */
static unsigned count_desertions(RoomRegistry *registry, const char *host, int change)
{
    if (!g_tree_lookup(registry->desertions, host))
        g_tree_insert(registry->desertions, g_strdup(host), g_new0(unsigned, 1));
    unsigned *count = g_tree_lookup(registry->desertions, host);
    const unsigned total = *count += (unsigned)change;
    if (total == 0)
        g_tree_remove(registry->desertions, host);
    return total;
}

static void end_desertion(RoomEntry *entry)
{
    if (entry->deserted_by)
        count_desertions(entry->registry, entry->deserted_by, -1);
    g_clear_pointer(&entry->deserted_by, g_free);
}

static void remove_room(RoomEntry *entry)
{
    room_dismiss_watchers(entry->room);
    g_tree_remove(entry->registry->rooms, entry->key);
}

static void clear_if_finished(RoomEntry *entry)
{
    if (room_is_finished(entry->room))
        remove_room(entry);
}

/* After something that may have taken the client out of the room. */
static void clear_unless_held(RoomEntry *entry, const RemoteClient *client)
{
    bool is_kept = !room_is_finished(entry->room);
    if (is_kept && room_is_deserted(entry->room) && !entry->deserted_by) {
        entry->deserted_by = g_strdup(client->host);
        is_kept = count_desertions(entry->registry, client->host, 1) <=
                  entry->registry->settings->limits.deserted_rooms;
    }
    if (!is_kept)
        remove_room(entry);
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
    if (seconds < 0)
        timer_stop(&entry->timer);
    else
        timer_start(&entry->timer, entry->registry->loop, seconds, on_timer, entry);
}

static long long unix_time(void *entry)
{
    (void)entry;
    return time(NULL);
}

static double now(void *entry)
{
    (void)entry;
    return clock_now();
}

static void log_room_event(void *owner, const char *event)
{
    const RoomEntry *entry = owner;
    server_log(entry->registry->log, "room %s: %s", entry->name, event);
}

static const RoomCallbacks callbacks = {.send = send_frames,
                                        .game_began = keep_player,
                                        .released = wait_for_join,
                                        .set_timer = set_timer,
                                        .unix_time = unix_time,
                                        .log = log_room_event,
                                        .waits = wait_for_game,
                                        .now = now};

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
    end_desertion(entry);
    g_free(entry->key);
    g_free(entry->name);
    g_free(entry);
}

/* The name without its case, a line end, and the name: so attic and Attic are neighbours. */
static char *key_of(const char *room)
{
    g_autofree char *folded = g_utf8_casefold(room, -1);
    return g_strconcat(folded, "\n", room, NULL);
}

static void hint_at_similar_room(RemoteClient *client, const char *key)
{
    g_autofree char *prefix = g_strndup(key, strcspn(key, "\n") + 1);
    GTreeNode *node = g_tree_lower_bound(client->registry->rooms, prefix);
    for (int i = 0; node && i < MOST_SPELLINGS_TRIED; i++, node = g_tree_node_next(node)) {
        const RoomEntry *other = g_tree_node_value(node);
        if (other->unlisted || g_str_equal(other->key, key) ||
            !g_str_has_prefix(other->key, prefix))
            continue;
        g_auto(Text) frame = {0};
        wire_write(&frame, WIRE_SIMILAR, other->name, "");
        connection_send(client->connection, &frame);
        return;
    }
}

/* Those that can be joined come first, in case not all fit. */
static void list_rooms(RemoteClient *client)
{
    g_auto(Text) frames = {0};
    int total = 0;
    for (int running = 0; running <= 1; running++) {
        for (GTreeNode *node = g_tree_node_first(client->registry->rooms); node;
             node = g_tree_node_next(node)) {
            const RoomEntry *entry = g_tree_node_value(node);
            if (entry->unlisted || room_is_running(entry->room) != running)
                continue;
            if (++total <= MOST_LISTED && frames.length < LONGEST_LISTING)
                wire_write_extra(&frames, WIRE_LISTING, entry->name, "", room_listing(entry->room));
        }
    }
    wire_write_extra(&frames, WIRE_JOIN_REPLY, "", "",
                     json_pack("{sisi}", "version", EXTENSION_VERSION, "rooms", total));
    connection_send(client->connection, &frames);
}

static RoomEntry *add_room(RoomRegistry *registry, const JoinRequest *request)
{
    RoomEntry *entry = g_new0(RoomEntry, 1);
    *entry = (RoomEntry){.name = g_strdup(request->room),
                         .key = key_of(request->room),
                         .unlisted = request->unlisted,
                         .registry = registry};
    entry->room = room_new(&registry->settings->room, &callbacks, entry);
    g_tree_insert(registry->rooms, entry->key, entry);
    return entry;
}

static WireFault join(RemoteClient *client, const JoinRequest *request, Error *why)
{
    if (request->purpose == JOIN_TO_LIST) {
        list_rooms(client);
        return WIRE_NO_FAULT;
    }
    g_autofree char *key = key_of(request->room);
    RoomEntry *entry = g_tree_lookup(client->registry->rooms, key);
    if (client->entry)
        return entry && room_is_running(entry->room)
                   ? wire_refuse(why, WIRE_ROOM_IS_RUNNING, "the game has begun")
                   : wire_refuse(why, WIRE_OTHER_ERROR, N_("you are in a room already"));
    if (!wire_accepts_room(request->room))
        return wire_refuse(why, WIRE_INVALID_JOIN,
                           N_("a room's name takes 1 to 64 bytes, without control characters"));
    if (request->is_extended)
        hint_at_similar_room(client, key);
    if (!entry && request->purpose != JOIN_TO_PLAY)
        return wire_refuse(why, WIRE_DECLINED, N_("nobody is in that room"));
    if (!entry)
        entry = add_room(client->registry, request);
    const WireFault fault = room_join(entry->room, client, request, why);
    if (fault != WIRE_NO_FAULT) {
        clear_if_finished(entry);
        return fault;
    }
    if (request->purpose == JOIN_TO_WATCH)
        server_log(client->registry->log, "room %s: %s watches", entry->name, client->peer);
    else
        server_log(client->registry->log, "room %s: %s joined from %s", entry->name,
                   room_name_of(entry->room, client), client->peer);
    client->entry = entry;
    if (!room_is_deserted(entry->room))
        end_desertion(entry);
    return WIRE_NO_FAULT;
}

static WireFault ask_room(RemoteClient *client, const WireMessage *message, Error *why)
{
    RoomEntry *entry = client->entry;
    if (!entry)
        return wire_refuse(why, WIRE_NOT_IN_ROOM, "join a room first");
    const WireFault fault = room_request(entry->room, client, message, why);
    clear_unless_held(entry, client);
    return fault;
}

static WireFault answer(RemoteClient *client, const WireMessage *message, Error *why)
{
    if (!message)
        return wire_refuse(why, WIRE_INVALID_REQ,
                           "a frame is a JSON object with the strings data1 and data2, and an op");
    const WireOp op = message->op;
    WireFault fault;
    if (op == WIRE_JOIN) {
        const JoinRequest request = join_request_read(message);
        fault = join(client, &request, why);
        client->refused_joins = fault == WIRE_NO_FAULT ? 0 : client->refused_joins + 1;
    } else if (op == WIRE_READY || op == WIRE_MOVE || op == WIRE_LEAVE || op >= WIRE_CHAT) {
        fault = ask_room(client, message, why);
    } else {
        return wire_refuse(why, WIRE_INVALID_REQ, "a client sends JOIN, LEAVE, READY or MOVE");
    }
    if (fault == WIRE_NO_FAULT && op == WIRE_MOVE)
        connection_allow_lines(client->connection, LINES_EARNED_BY_A_MOVE);
    else if (fault == WIRE_NO_FAULT && (op == WIRE_JOIN || op > WIRE_CHAT))
        connection_allow_lines(client->connection, -LINES_CHARGED);
    return fault;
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
        connection_drop(client->connection, N_("too many refused attempts to join"));
}

static void free_client(void *data)
{
    RemoteClient *client = data;
    connection_free(client->connection);
    g_free(client->peer);
    g_free(client->host);
    g_free(client);
}

static void on_ended(void *owner, const char *reason)
{
    RemoteClient *client = owner;
    server_log(client->registry->log, "%s disconnected: %s", client->peer, reason);
    RoomEntry *entry = client->entry;
    if (entry) {
        room_lose(entry->room, client);
        clear_unless_held(entry, client);
    }
    g_hash_table_remove(client->registry->clients, client);
}

void room_registry_admit(RoomRegistry *registry, int descriptor, const Address *peer)
{
    static const ConnectionHandlers handlers = {.received = on_received, .ended = on_ended};
    RemoteClient *client = g_new0(RemoteClient, 1);
    client->registry = registry;
    client->peer = g_strdup(address_text(peer).text);
    client->host = g_strdup(peer->host);
    client->connection =
        connection_new(registry->loop, descriptor, &registry->settings->limits, &handlers, client);
    g_hash_table_add(registry->clients, client);
    wait_for_join(client);
    server_log(registry->log, "%s connected", client->peer);
}

RoomRegistry *room_registry_new(struct event_base *loop, const ServerSettings *settings,
                                ServerLog *log)
{
    RoomRegistry *registry = g_new0(RoomRegistry, 1);
    *registry = (RoomRegistry){.loop = loop, .settings = settings, .log = log};
    registry->rooms = g_tree_new_full(compare_names, NULL, NULL, free_entry);
    registry->desertions = g_tree_new_full(compare_names, NULL, g_free, g_free);
    registry->clients = g_hash_table_new_full(NULL, NULL, free_client, NULL);
    return registry;
}

void room_registry_free(RoomRegistry *registry)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, registry->clients);
    for (void *client; g_hash_table_iter_next(&each, &client, NULL);)
        connection_drop(((RemoteClient *)client)->connection, N_("it is shutting down"));
    g_hash_table_unref(registry->clients);
    g_tree_unref(registry->rooms);
    g_tree_unref(registry->desertions);
    g_free(registry);
}
