/* The server's clients and its rooms by name. It takes each request to the room that it is for. */
#ifndef NET_SERVER_ROOM_REGISTRY_H
#define NET_SERVER_ROOM_REGISTRY_H

#include "net/server/log.h"
#include "net/server/server.h"

#include <event2/event.h>

typedef struct RoomRegistry RoomRegistry;

RoomRegistry *room_registry_new(struct event_base *loop, const ServerSettings *settings,
                                ServerLog *log);
/* Tells each client that the server is stopping, and closes its socket. */
void room_registry_free(RoomRegistry *registry);
/* Takes over the descriptor. */
void room_registry_admit(RoomRegistry *registry, int descriptor, const Address *peer);

#endif
