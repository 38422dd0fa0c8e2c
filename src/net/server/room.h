/* One room of the server, from its lobby to its ranking. It has no sockets and no clock: requests
 * come in through these functions, and all that it wants done goes out through RoomCallbacks. */
#ifndef NET_SERVER_ROOM_H
#define NET_SERVER_ROOM_H

#include "net/protocol/wire.h"
#include "puzzlegames/checkers.h"
#include "puzzlegames/error.h"
#include "puzzlegames/text.h"

#include <stdbool.h>

typedef struct {
    CheckersVariant rules;
    double turn_seconds;
    bool pauses; /* after each move, for the time that clients take to show it */
} RoomSettings;

/* `owner` and `client` are the caller's own handles. A callback must not call into the room. */
typedef struct {
    void (*send)(void *client, const Text *frames);
    void (*game_began)(void *client);
    /* The client is no longer a member. */
    void (*game_ended)(void *client);
    /* Asks for one call of room_on_timer, in place of any that was asked for before. */
    void (*set_timer)(void *owner, double seconds);
    long long (*unix_time)(void *owner);
    void (*log)(void *owner, const char *event);
} RoomCallbacks;

typedef struct Room Room;

Room *room_new(const RoomSettings *settings, const RoomCallbacks *callbacks, void *owner);
void room_free(Room *room);

/* A request returns WIRE_NO_FAULT, or changes nothing and says why. Except in room_join, the client
 * must be a member. */
WireFault room_join(Room *room, void *client, const char *name, Error *why);
WireFault room_ready(Room *room, const void *client, Error *why);
WireFault room_move(Room *room, const void *client, const char *path, Error *why);
void room_leave(Room *room, const void *client);
void room_on_timer(Room *room);

bool room_is_running(const Room *room);
/* Everyone has left, or the game has ended: the room should be freed. */
bool room_is_finished(const Room *room);

#endif
