/* Whatever clients might send to a room. The last byte of data1 says which client it is, CLOSE
 * stands for its connection being lost, and a blank line for time running out. A JOIN with a secret
 * is given the one that the client was last told, which no fuzzer could guess. */
#include "net/server/room.h"

#include <glib.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { CLIENTS = 8 };

typedef struct {
    bool is_inside;
    bool is_extended;
    char secret[EXTENSION_SECRET_LENGTH + 1];
} FuzzClient;

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

static void on_send(void *handle, const Text *frames)
{
    FuzzClient *client = handle;
    WireReader reader = {0};
    WireMessage message;
    wire_reader_add(&reader, frames->bytes, frames->length);
    for (WireRead line; (line = wire_reader_next(&reader, &message)) != WIRE_READ_NOTHING;) {
        if (line != WIRE_READ_MESSAGE ||
            (!client->is_extended && (message.extra || message.op > WIRE_ERROR)))
            abort();
        if (message.op == WIRE_JOIN_REPLY)
            g_strlcpy(client->secret, extra_text(message.extra, "secret"), sizeof client->secret);
    }
    if (frames->bytes[frames->length - 1] != '\n')
        abort();
    wire_reader_free(&reader);
}

static void on_inside(void *client)
{
    ((FuzzClient *)client)->is_inside = true;
}

static void on_released(void *client)
{
    ((FuzzClient *)client)->is_inside = false;
}

static void on_set_timer(void *owner, double seconds)
{
    (void)owner, (void)seconds;
}

static double on_now(void *clock)
{
    return *(double *)clock += 1;
}

static long long on_unix_time(void *owner)
{
    (void)owner;
    return 0;
}

static void on_log(void *owner, const char *event)
{
    (void)owner, (void)event;
}

static void request(Room *room, FuzzClient *clients, const WireMessage *message)
{
    const size_t length = strlen(message->data1);
    FuzzClient *client = &clients[length > 0 ? (uint8_t)message->data1[length - 1] % CLIENTS : 0];
    if (!client->is_inside) {
        JoinRequest join = join_request_read(message);
        const FuzzClient before = *client;
        if (join.secret && *join.secret)
            join.secret = before.secret;
        client->is_extended = join.is_extended;
        room_join(room, client, &join, NULL);
    } else if (message->op == WIRE_CLOSE) {
        room_lose(room, client);
        client->is_inside = false;
    } else {
        room_request(room, client, message, NULL);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    static const RoomCallbacks callbacks = {on_send,      on_inside, on_inside,    on_released,
                                            on_set_timer, on_now,    on_unix_time, on_log};
    const RoomSettings settings = {CHECKERS_FAIR, count % 5 ? WIRE_TURN_SECONDS : 0, count % 2 == 0,
                                   (int)(count % 3)};
    FuzzClient clients[CLIENTS] = {0};
    double clock = 0;
    Room *room = room_new(&settings, &callbacks, &clock);
    WireReader reader = {0};
    wire_reader_add(&reader, bytes, count);
    for (;;) {
        WireMessage message;
        const WireRead line = wire_reader_next(&reader, &message);
        if (line == WIRE_READ_MESSAGE)
            request(room, clients, &message);
        else if (line == WIRE_READ_BLANK)
            room_on_timer(room);
        else if (line != WIRE_READ_RUBBISH)
            break;
    }
    json_decref(room_listing(room));
    room_dismiss_watchers(room);
    wire_reader_free(&reader);
    room_free(room);
    return 0;
}
