/* One player's connection to a room, and for a host the server and its computer players. */
#ifndef UI_CHECKERS_ONLINE_ONLINE_SESSION_H
#define UI_CHECKERS_ONLINE_ONLINE_SESSION_H

#include "net/client/secrets.h"
#include "net/hosting.h"

#include <glib.h>

/* Where a person wants to play, and how. */
typedef struct {
    bool hosts;
    bool admits_others; /* the host lets other machines in */
    Address address;    /* of a host, only the port counts */
    char room[WIRE_LONGEST_ROOM + 1];
    char name[WIRE_NAME_SIZE];
    bool watches;
    bool unlisted;
    double turn_seconds; /* a host's choice; 0 for no clock */
    int misses;          /* likewise; see RoomSettings */
    /* The seats that a host fills. Others are ready once so many are there, or with 0 by a key. */
    int players;
    CheckersLevel level;  /* of a host's computer players */
    double think_seconds; /* for the computer in the person's seat; 0 for the usual pace */
} OnlineRequest;

/* Checks both, and copies them. A watcher needs no name. */
bool online_request_name(OnlineRequest *request, const char *room, const char *name, Error *error);

/* It borrows the request's strings and the secret. */
JoinRequest online_request_join(const OnlineRequest *request, const char *secret);

/* Read the fields freely, but change them only through the functions. */
typedef struct {
    struct event_base *events;
    OnlineRequest request;
    Callback *changed;
    void *owner;
    Hosting *hosting;
    AddressText address; /* the server's, as others would type it */
    Link *link;
    Client *client; /* the link's */
    SecretKeeper secrets;
    bool is_starting;
    int starts_with; /* it starts unasked once so many are in the room; 0 for never */
    bool is_muted;
    GPtrArray *bots; /* their names */
} OnlineSession;

/* `changed` runs after each message and on a failure. It must not free or restart the session.
 * NULL, with the reason, if a host cannot listen. */
OnlineSession *online_session_begin(struct event_base *events, Store *store,
                                    const OnlineRequest *request, Callback *changed, void *owner,
                                    Error *error);
void online_session_end(OnlineSession *session);
/* Back to the lobby, to be ready once as many are there again. The client may be a new one. */
void online_session_rematch(OnlineSession *session);

/* How many would play if the game were started now; a number that can. */
int online_session_seats(const OnlineSession *session);
/* Readies the person. A host first fills the spare seats. */
void online_session_start(OnlineSession *session);
void online_session_take_back_start(OnlineSession *session);

#endif
