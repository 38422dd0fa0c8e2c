/* The Chinese checkers server: any number of rooms on one libevent loop. */
#ifndef NET_SERVER_SERVER_H
#define NET_SERVER_SERVER_H

#include "net/protocol/address.h"
#include "net/server/room.h"
#include "puzzlegames/error.h"

#include <stddef.h>

/* A client that passes one of these is dropped. */
typedef struct {
    double burst_lines;
    double lines_per_second;
    size_t unsent_bytes;
    int refused_joins; /* in a row */
    double seconds_without_room;
    double seconds_in_lobby;
    unsigned deserted_rooms; /* kept for one address; past it, the room goes with the connection */
} ServerLimits;

typedef struct {
    Address address; /* port 0 picks a free one */
    RoomSettings room;
    ServerLimits limits;
    int log_descriptor; /* -1 for no log */
} ServerSettings;

typedef struct Server Server;

/* Loopback, fair rules, the protocol's port and turn, and the man page's limits. */
ServerSettings server_defaults(void);
/* Listens, or returns NULL with the reason. */
Server *server_open(const ServerSettings *settings, Error *error);
/* Says goodbye to every client, and frees the port. */
void server_close(Server *server);
Address server_address(const Server *server);

/* Runs until server_stop, or until SIGTERM or SIGINT after server_stop_on_signals. */
void server_run(Server *server);
/* From any thread, if evthread_use_pthreads was called before server_open. */
void server_stop(Server *server);
void server_stop_on_signals(Server *server);

#endif
