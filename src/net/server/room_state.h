/* The inside of a room, and what its files share. */
#ifndef NET_SERVER_ROOM_STATE_H
#define NET_SERVER_ROOM_STATE_H

#include "net/server/room.h"

#include <glib.h>

typedef enum { ROOM_IN_LOBBY, ROOM_IN_TURN, ROOM_IN_PAUSE } RoomPhase;

/* What a turn is waiting for. */
typedef enum { WAIT_FOR_MOVE, WAIT_FOR_RETURN, WAIT_FOR_STAND_IN } RoomWait;

typedef struct {
    void *client; /* NULL for a player who is away, or has left the game */
    char name[WIRE_NAME_SIZE];
    char plain_name[WIRE_LONGEST_NAME + 1];
    char secret[EXTENSION_SECRET_LENGTH + 1];
    bool is_extended;
    bool ready;
    bool was_ready; /* as plain clients see it, for whom it cannot be taken back */
    int seat;       /* kept after a game, until the player asks for a rematch */
    bool known_home;
    bool is_away;
    bool has_stand_in;
    double hold_left;
    int misses;
    int wins;
    double chat_paid_until; /* each line takes its share of time, and may run a little ahead */
} Member;

/* The latest game, for those who come back or come late. */
typedef struct {
    Text opening; /* the START_GAME frame */
    Text moves;   /* as HISTORY has them */
    int move_count;
    Text ending; /* the END_GAME frame, once there is one */
} RoomRecord;

struct Room {
    const RoomSettings *settings;
    const RoomCallbacks *callbacks;
    void *owner;
    RoomPhase phase;
    Member members[WIRE_ROOM_SIZE]; /* in order of turn */
    int count;
    GSList *watchers;
    Checkers *game;
    RoomRecord record;
    RoomWait wait;
    double wait_began;
    double turn_left; /* when the wait began */
};

/* room_news.c: what a room says. */

typedef enum { TO_PLAIN = 1, TO_EXTENDED = 2, TO_WATCHERS = 4 } RoomAudience;
#define TO_OURS (TO_EXTENDED | TO_WATCHERS)
#define TO_ALL (TO_PLAIN | TO_OURS)

void room_log(const Room *room, const char *format, ...) PRINTF_LIKE(2, 3);
/* Here `client` and `except` may be NULL. */
void room_tell(const Room *room, void *client, WireOp op, const char *data1, const char *data2);
void room_send(const Room *room, unsigned audience, const Member *except, const Text *frames);
void room_tell_all(const Room *room, const Member *except, WireOp op, const char *data1,
                   const char *data2);
void room_tell_turn(const Room *room);
void room_tell_status(const Room *room, unsigned audience);
/* All that a client needs on coming in. `member` is NULL for a watcher. */
void room_welcome(const Room *room, void *client, const Member *member, bool with_game);

/* room_game.c: the referee and the clock. */

void room_begin_game(Room *room);
WireFault room_move(Room *room, Member *mover, const WireMessage *message, Error *why);
/* After a player has left, dropped out, come back or been given a stand-in. */
void room_review_turn(Room *room);
void room_on_game_timer(Room *room);
/* Of what the turn is waiting for; negative if no clock is running. */
double room_seconds_left(const Room *room);

#endif
