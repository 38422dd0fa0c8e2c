/* Whatever clients might send to a room. The first byte of data1 says which client it is, and a
 * blank line stands for time running out. */
#include "net/server/room.h"

#include <stdint.h>
#include <stdlib.h>

enum { CLIENTS = 8 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

static void on_send(void *client, const Text *frames)
{
    (void)client;
    if (frames->bytes[frames->length - 1] != '\n')
        abort();
}

static void on_game_began(void *is_member)
{
    *(bool *)is_member = true;
}

static void on_game_ended(void *is_member)
{
    *(bool *)is_member = false;
}

static void on_set_timer(void *owner, double seconds)
{
    (void)owner, (void)seconds;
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

static void request(Room *room, bool *is_member, const WireMessage *message)
{
    if (!*is_member) {
        *is_member = room_join(room, is_member, message->data2, NULL) == WIRE_NO_FAULT;
    } else if (message->op == WIRE_READY) {
        room_ready(room, is_member, NULL);
    } else if (message->op == WIRE_MOVE) {
        room_move(room, is_member, message->data2, NULL);
    } else {
        room_leave(room, is_member);
        *is_member = false;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    static const RoomCallbacks callbacks = {on_send,      on_game_began, on_game_ended,
                                            on_set_timer, on_unix_time,  on_log};
    const RoomSettings settings = {CHECKERS_FAIR, WIRE_TURN_SECONDS, count % 2 == 0};
    bool members[CLIENTS] = {false};
    Room *room = room_new(&settings, &callbacks, NULL);
    WireReader reader = {0};
    wire_reader_add(&reader, bytes, count);
    for (;;) {
        WireMessage message;
        const WireRead line = wire_reader_next(&reader, &message);
        if (line == WIRE_READ_MESSAGE)
            request(room, &members[(uint8_t)message.data1[0] % CLIENTS], &message);
        else if (line == WIRE_READ_BLANK)
            room_on_timer(room);
        else if (line != WIRE_READ_RUBBISH)
            break;
    }
    wire_reader_free(&reader);
    room_free(room);
    return 0;
}
