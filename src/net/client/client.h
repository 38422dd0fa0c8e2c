/* What a player knows of a room: the server's messages go in, and frames to send come out. It has
 * no socket and no clock, and makes allowances for every server in docs/protocol.md. */
#ifndef NET_CLIENT_CLIENT_H
#define NET_CLIENT_CLIENT_H

#include "net/protocol/wire.h"
#include "puzzlegames/checkers.h"
#include "puzzlegames/error.h"
#include "puzzlegames/text.h"

#include <stdbool.h>

typedef enum {
    CLIENT_JOINING,
    CLIENT_IN_LOBBY,
    CLIENT_PLAYING,
    CLIENT_RANKED, /* the game has ended */
    CLIENT_FAILED  /* `notice` says why */
} ClientPhase;

/* Other servers allow longer names than ours, and may not say who has left their lobby. */
enum { CLIENT_NAME_SIZE = 64, CLIENT_MOST_MEMBERS = 2 * WIRE_ROOM_SIZE };

typedef struct {
    char name[CLIENT_NAME_SIZE];
    bool ready;
    int seat;
    bool home;
    bool left;
} ClientMember;

/* Read the fields freely, but change them only through the functions. Their text is printable. */
typedef struct {
    ClientPhase phase;
    char room[WIRE_LONGEST_ROOM + 1];
    char name[WIRE_LONGEST_NAME + 1];
    ClientMember members[CLIENT_MOST_MEMBERS];
    int member_count;
    int unnamed_leavers; /* still among the members, because the server did not say who they are */
    bool asked_ready;

    Checkers *game; /* NULL until the start; it includes our move while that awaits its answer */
    int seat;
    int turn; /* the seat of the latest START_TURN */
    int turns_begun;
    bool turn_is_open; /* its player has neither moved nor forfeited */
    double turn_began;
    double shown_until; /* when other clients will have shown the latest move */
    int refusals;       /* of our moves in this turn */
    CheckersSeats ranking;

    Error notice; /* the latest complaint */
    int notice_count;
    Text unsent;

    Checkers *before_move; /* NULL unless our move awaits its answer */
    bool repeated_move;
    double deadline; /* for client_tick; 0 if there is none */
} Client;

/* The room and name must have passed wire_check_room and wire_check_name. */
void client_init(Client *client, const char *room, const char *name);
void client_free(Client *client);

/* Times are in seconds on any one clock. */
void client_connected(Client *client, double now);
void client_receive(Client *client, const WireMessage *message, double now);
void client_tick(Client *client, double now);
/* Does nothing once the game has ended. */
void client_fail(Client *client, const char *reason);
bool client_is_done(const Client *client);

/* NULL if there is none. */
const ClientMember *client_member_at(const Client *client, int seat);
/* An index, or -1. */
int client_find_member(const Client *client, const char *name);
/* Unlike `home`, this is false for a last player whom the server merely dismisses. */
bool client_has_arrived(const Client *client, const ClientMember *member);
int client_head_count(const Client *client);
bool client_may_move(const Client *client);

void client_ready(Client *client);
/* Sends the shortest path. False if we may not move now, or not like that. */
bool client_move(Client *client, CheckersMove move, double now);
/* Adds what should be sent before the connection is closed. */
void client_leave(Client *client);

#endif
