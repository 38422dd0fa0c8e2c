/* What a player knows of a room: the server's messages go in, and frames to send come out. It has
 * no socket and no clock, and makes allowances for every server in docs/protocol.md. */
#ifndef NET_CLIENT_CLIENT_H
#define NET_CLIENT_CLIENT_H

#include "net/protocol/extension.h"
#include "puzzlegames/checkers.h"
#include "puzzlegames/error.h"
#include "puzzlegames/text.h"

#include <glib.h>
#include <stdbool.h>

typedef enum {
    CLIENT_JOINING,
    CLIENT_IN_LOBBY,
    CLIENT_PLAYING,
    CLIENT_RANKED, /* the game has ended */
    CLIENT_LISTED, /* the list of rooms has come */
    CLIENT_FAILED  /* `notice` says why */
} ClientPhase;

/* Other servers allow longer names than ours, and may not say who has left their lobby. */
enum { CLIENT_NAME_SIZE = WIRE_NAME_SIZE, CLIENT_MOST_MEMBERS = 2 * WIRE_ROOM_SIZE };
enum { CLIENT_CHAT_KEPT = 100, CLIENT_MOST_ROOMS = 200 };

typedef struct {
    char id[CLIENT_NAME_SIZE]; /* its name in the course's frames */
    char name[CLIENT_NAME_SIZE];
    bool ready;
    int seat;
    bool home;
    bool left;
    /* Only our own server tells of these. */
    bool is_plain;
    bool is_away;
    bool has_stand_in;
    int misses;
    int wins;
} ClientMember;

typedef struct {
    int seat;
    CheckersPath path; /* empty for a forfeit */
} ClientMove;

typedef struct {
    char name[WIRE_LONGEST_ROOM + 1];
    char players[WIRE_ROOM_SIZE][CLIENT_NAME_SIZE];
    int player_count;
    int watchers;
    bool playing;
} ClientRoom;

/* Read the fields freely, but change them only through the functions. Their text is printable. */
typedef struct {
    ClientPhase phase;
    char room[WIRE_LONGEST_ROOM + 1];
    char name[WIRE_NAME_SIZE];
    PlainName id;
    JoinPurpose purpose;
    bool unlisted;
    ClientMember members[CLIENT_MOST_MEMBERS];
    int member_count;
    int unnamed_leavers; /* still among the members, because the server did not say who they are */
    bool asked_ready;

    Checkers *game; /* NULL until the start; it includes our move while that awaits its answer */
    CheckersVariant rules;
    GArray *history; /* of ClientMove: all that the server has accepted */
    int seat;        /* CHECKERS_NONE for a watcher */
    int turn;        /* the seat of the latest START_TURN */
    int turns_begun;
    bool turn_is_open; /* its player has neither moved nor forfeited */
    double turn_began;
    double turn_ends;    /* 0 while no clock runs */
    double turn_seconds; /* 0 for no clock; a guess unless the server is ours */
    double shown_until;  /* when other clients will have shown the latest move */
    int refusals;        /* of our moves in this turn */
    CheckersSeats ranking;

    bool is_extended; /* the server is ours, and so the following hold */
    char secret[EXTENSION_SECRET_LENGTH + 1];
    bool is_cut_off; /* from losing the connection until the server has caught us up */
    int misses_allowed;
    int watchers;
    char similar_room[WIRE_LONGEST_ROOM + 1];
    GQueue chat; /* the latest lines, each "NAME: TEXT" */
    double chat_heard_at;
    GArray *rooms;  /* of ClientRoom */
    int room_total; /* which may be more than were listed */

    Error notice; /* the latest complaint */
    int notice_count;
    Text unsent;

    Checkers *before_move; /* NULL unless our move awaits its answer */
    bool repeated_move;
    bool awaits_game;
    Text backlog; /* HISTORY, until its START_GAME */
    bool has_left;
    double deadline; /* for client_tick; 0 if there is none */
} Client;

/* The room must be UTF-8, and a player's name must have passed wire_check_name. */
void client_init(Client *client, const JoinRequest *request);
void client_free(Client *client);

/* Times are in seconds on any one clock. */
void client_connected(Client *client, double now);
void client_receive(Client *client, const WireMessage *message, double now);
void client_tick(Client *client, double now);
/* Whether to connect again, now that the connection has gone. */
bool client_disconnected(Client *client);
/* Once the game has ended, this only rules out a rematch. */
void client_fail(Client *client, const char *reason);
bool client_is_done(const Client *client);

/* NULL if there is none. */
const ClientMember *client_member_at(const Client *client, int seat);
/* An index, or -1. */
int client_find_member(const Client *client, const char *id);
/* Unlike `home`, this is false for a last player whom the server merely dismisses. */
bool client_has_arrived(const Client *client, const ClientMember *member);
int client_head_count(const Client *client);
bool client_may_move(const Client *client);

/* Whether the server is ours, and can hear us. The requests that need it do nothing otherwise. */
bool client_has_extension(const Client *client);

void client_ready(Client *client);
void client_unready(Client *client);
void client_chat(Client *client, const char *text);
void client_let_computer_stand_in(Client *client, const ClientMember *member);
/* From a game that has ended to the room's lobby. False if that takes a new connection. */
bool client_rematch(Client *client);
/* Sends the shortest path. False if we may not move now, or not like that. */
bool client_move(Client *client, CheckersMove move, double now);
/* Gives up the seat. */
void client_leave(Client *client);
/* Adds what should be sent before the connection is closed. It keeps a seat that can be kept. */
void client_close(Client *client);

#endif
