/* One player's connection to a room, and for a host the server and its computer players. */
#ifndef UI_CHECKERS_ONLINE_ONLINE_SESSION_H
#define UI_CHECKERS_ONLINE_ONLINE_SESSION_H

#include "net/client/client.h"
#include "runtime/timer.h"
#include "ui/checkers/online/request.h"

typedef struct OnlineSession OnlineSession;

/* `changed` runs after each message and on a failure. It must not free or restart the session.
 * NULL, with the reason, if a host cannot listen. */
OnlineSession *online_session_begin(struct event_base *events, const OnlineRequest *request,
                                    Callback *changed, void *owner, Error *error);
void online_session_end(OnlineSession *session);
/* Sends what the client has to say. Call it last before each frame. */
void online_session_flush(OnlineSession *session);
/* Joins the room afresh, with a new client. */
void online_session_rejoin(OnlineSession *session);

const OnlineRequest *online_session_request(const OnlineSession *session);
Client *online_session_client(const OnlineSession *session);
/* The server's address as others would type it. */
const char *online_session_address(const OnlineSession *session);
/* How many would play if the game were started now; a number that can. */
int online_session_seats(const OnlineSession *session);

/* Readies the person. A host first fills the spare seats. */
void online_session_start(OnlineSession *session);
bool online_session_is_starting(const OnlineSession *session);

#endif
