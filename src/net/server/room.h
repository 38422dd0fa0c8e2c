/* One room of the server: its lobby, its games and its watchers. It has no sockets and no clock:
 * requests come in through these functions, and all that it wants goes out through RoomCallbacks.
 */
#ifndef NET_SERVER_ROOM_H
#define NET_SERVER_ROOM_H

#include "net/protocol/extension.h"
#include "puzzlegames/checkers.h"
#include "puzzlegames/error.h"
#include "puzzlegames/text.h"

#include <stdbool.h>

enum { ROOM_MOST_WATCHERS = 100 };

typedef struct {
    CheckersVariant rules;
    double turn_seconds; /* 0 for no clock */
    bool pauses;         /* after each move, while a plain client is there to show it */
    int misses;          /* turns in a row that the computer takes for a player out of time */
} RoomSettings;

/* `owner` and `client` are the caller's own handles. A callback must not call into the room. */
typedef struct {
    void (*send)(void *client, const Text *frames);
    /* The client is in a lobby, or in a game, or out of the room. */
    void (*waits)(void *client);
    void (*game_began)(void *client);
    void (*released)(void *client);
    /* Asks for one call of room_on_timer, or if negative none, in place of any asked for before. */
    void (*set_timer)(void *owner, double seconds);
    double (*now)(void *owner);
    long long (*unix_time)(void *owner);
    void (*log)(void *owner, const char *event);
} RoomCallbacks;

typedef struct Room Room;

Room *room_new(const RoomSettings *settings, const RoomCallbacks *callbacks, void *owner);
void room_free(Room *room);

/* A request returns WIRE_NO_FAULT, or changes nothing and says why. Except in room_join, the client
 * must be in the room. */
WireFault room_join(Room *room, void *client, const JoinRequest *request, Error *why);
WireFault room_request(Room *room, void *client, const WireMessage *message, Error *why);
/* The client's connection has gone. Its seat is held if it can come back. */
void room_lose(Room *room, const void *client);
void room_on_timer(Room *room);
/* For a room that is about to be freed. */
void room_dismiss_watchers(Room *room);

/* Of a player. */
const char *room_name_of(Room *room, const void *client);
/* The extra object of a LISTING. */
json_t *room_listing(const Room *room);
bool room_is_running(const Room *room);
/* No player is connected. */
bool room_is_deserted(const Room *room);
/* Nor is any seat held: the room should be freed. */
bool room_is_finished(const Room *room);

#endif
