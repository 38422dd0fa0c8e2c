/* The server's clients and its rooms by name. It takes each request to the room that it is for. */
#ifndef NET_SERVER_HALL_H
#define NET_SERVER_HALL_H

#include "net/server/log.h"
#include "net/server/server.h"

#include <event2/event.h>

typedef struct Hall Hall;

Hall *hall_new(struct event_base *loop, const ServerSettings *settings, ServerLog *log);
/* Tells each client that the server is stopping, and closes its socket. */
void hall_free(Hall *hall);
/* Takes over the descriptor. `peer` stands for the client in the log. */
void hall_admit(Hall *hall, int descriptor, const char *peer);

#endif
