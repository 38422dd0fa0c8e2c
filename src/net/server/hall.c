#include "net/server/hall.h"

#include "net/server/connection.h"
#include "runtime/timer.h"

#include <glib.h>
#include <time.h>

/* Computer players on a server that does not pause move far faster than the rate limit. */
enum { LINES_EARNED_BY_A_MOVE = 10 };

/* A room, with the name and the timer that it does not have itself. */
typedef struct {
    char *name;
    Hall *hall;
    Room *room;
    Timer alarm;
} Table;

typedef struct {
    Hall *hall;
    Connection *connection;
    char *peer;
    Table *table; /* NULL outside a room */
    int refused_joins;
} Visitor;

struct Hall {
    struct event_base *loop;
    const ServerSettings *settings;
    ServerLog *log;
    GTree *tables;        /* by name; a tree, which no choice of names can slow down */
    GHashTable *visitors; /* a set */
};

static void wait_for_join(void *client)
{
    Visitor *visitor = client;
    visitor->table = NULL;
    connection_drop_after(visitor->connection, visitor->hall->settings->limits.seconds_without_room,
                          "no room was joined in time");
}

static void send_frames(void *client, const Text *frames)
{
    connection_send(((Visitor *)client)->connection, frames);
}

static void keep_player(void *client)
{
    connection_keep(((Visitor *)client)->connection);
}

static void clear_if_deserted(Table *table)
{
    if (room_is_deserted(table->room))
        g_tree_remove(table->hall->tables, table->name);
}

static void on_alarm(void *data)
{
    Table *table = data;
    room_ring(table->room);
    clear_if_deserted(table);
}

static void set_alarm(void *owner, double seconds)
{
    Table *table = owner;
    timer_start(&table->alarm, table->hall->loop, seconds, on_alarm, table);
}

static long long unix_time(void *table)
{
    (void)table;
    return time(NULL);
}

static void log_room_event(void *owner, const char *event)
{
    const Table *table = owner;
    server_log(table->hall->log, "room %s: %s", table->name, event);
}

static const RoomOutlets outlets = {.send = send_frames,
                                    .game_began = keep_player,
                                    .game_ended = wait_for_join,
                                    .set_alarm = set_alarm,
                                    .unix_time = unix_time,
                                    .log = log_room_event};

static int compare_names(const void *a, const void *b, void *unused)
{
    (void)unused;
    return g_strcmp0(a, b);
}

static void free_table(void *data)
{
    Table *table = data;
    timer_stop(&table->alarm);
    room_free(table->room);
    g_free(table->name);
    g_free(table);
}

static Table *add_table(Hall *hall, const char *name)
{
    Table *table = g_new0(Table, 1);
    table->name = g_strdup(name);
    table->hall = hall;
    table->room = room_new(&hall->settings->room, &outlets, table);
    g_tree_insert(hall->tables, table->name, table);
    return table;
}

static WireFault join(Visitor *visitor, const char *room, const char *name, Error *why)
{
    Table *table = g_tree_lookup(visitor->hall->tables, room);
    if (visitor->table && !(table && room_is_running(table->room)))
        return wire_refuse(why, WIRE_OTHER_ERROR, "you are in a room already");
    if (!wire_accepts_room(room))
        return wire_refuse(why, WIRE_INVALID_JOIN,
                           "a room's name takes 1 to 64 bytes, without control characters");
    if (!table)
        table = add_table(visitor->hall, room);
    const WireFault fault = room_join(table->room, visitor, name, why);
    if (fault != WIRE_NO_FAULT) {
        clear_if_deserted(table);
        return fault;
    }
    server_log(visitor->hall->log, "room %s: %s joined from %s", room, name, visitor->peer);
    visitor->table = table;
    connection_drop_after(visitor->connection, visitor->hall->settings->limits.seconds_in_lobby,
                          "no game started in time");
    return WIRE_NO_FAULT;
}

static WireFault ask_room(Visitor *visitor, const WireMessage *message, Error *why)
{
    Table *table = visitor->table;
    if (!table)
        return wire_refuse(why, WIRE_NOT_IN_ROOM, "join a room first");
    WireFault fault = WIRE_NO_FAULT;
    if (message->op == WIRE_READY) {
        fault = room_ready(table->room, visitor, why);
    } else if (message->op == WIRE_MOVE) {
        fault = room_move(table->room, visitor, message->data2, why);
        if (fault == WIRE_NO_FAULT)
            connection_allow_lines(visitor->connection, LINES_EARNED_BY_A_MOVE);
    } else {
        room_leave(table->room, visitor);
        wait_for_join(visitor);
    }
    clear_if_deserted(table);
    return fault;
}

static WireFault answer(Visitor *visitor, const WireMessage *message, Error *why)
{
    if (!message)
        return wire_refuse(why, WIRE_INVALID_REQ,
                           "a frame is a JSON object with the strings data1 and data2, and an op");
    switch (message->op) {
    case WIRE_JOIN: {
        const WireFault fault = join(visitor, message->data1, message->data2, why);
        visitor->refused_joins = fault == WIRE_NO_FAULT ? 0 : visitor->refused_joins + 1;
        return fault;
    }
    case WIRE_READY:
    case WIRE_MOVE:
    case WIRE_LEAVE:
        return ask_room(visitor, message, why);
    default:
        return wire_refuse(why, WIRE_INVALID_REQ, "a client sends JOIN, LEAVE, READY or MOVE");
    }
}

static void on_received(void *owner, const WireMessage *message)
{
    Visitor *visitor = owner;
    Error why;
    const WireFault fault = answer(visitor, message, &why);
    if (fault == WIRE_NO_FAULT)
        return;
    server_log(visitor->hall->log, "%s refused with %d: %s", visitor->peer, (int)fault,
               why.message);
    connection_send_error(visitor->connection, fault, why.message);
    if (visitor->refused_joins >= visitor->hall->settings->limits.refused_joins)
        connection_drop(visitor->connection, "too many refused attempts to join");
}

static void free_visitor(void *data)
{
    Visitor *visitor = data;
    connection_free(visitor->connection);
    g_free(visitor->peer);
    g_free(visitor);
}

static void on_ended(void *owner, const char *reason)
{
    Visitor *visitor = owner;
    server_log(visitor->hall->log, "%s disconnected: %s", visitor->peer, reason);
    if (visitor->table) {
        room_leave(visitor->table->room, visitor);
        clear_if_deserted(visitor->table);
    }
    g_hash_table_remove(visitor->hall->visitors, visitor);
}

void hall_admit(Hall *hall, int descriptor, const char *peer)
{
    static const ConnectionHandlers handlers = {.received = on_received, .ended = on_ended};
    Visitor *visitor = g_new0(Visitor, 1);
    visitor->hall = hall;
    visitor->peer = g_strdup(peer);
    visitor->connection =
        connection_new(hall->loop, descriptor, &hall->settings->limits, &handlers, visitor);
    g_hash_table_add(hall->visitors, visitor);
    wait_for_join(visitor);
    server_log(hall->log, "%s connected", peer);
}

Hall *hall_new(struct event_base *loop, const ServerSettings *settings, ServerLog *log)
{
    Hall *hall = g_new0(Hall, 1);
    *hall = (Hall){.loop = loop, .settings = settings, .log = log};
    hall->tables = g_tree_new_full(compare_names, NULL, NULL, free_table);
    hall->visitors = g_hash_table_new_full(NULL, NULL, free_visitor, NULL);
    return hall;
}

void hall_free(Hall *hall)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, hall->visitors);
    for (void *visitor; g_hash_table_iter_next(&each, &visitor, NULL);)
        connection_drop(((Visitor *)visitor)->connection, "it is shutting down");
    g_hash_table_unref(hall->visitors);
    g_tree_unref(hall->tables);
    g_free(hall);
}
