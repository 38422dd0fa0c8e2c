/* A person's stay in a room, on the front end's loop: the connection, and for a host the server and
 * its computer players. It draws nothing. */
#ifndef UI_CHECKERS_ONLINE_VISIT_H
#define UI_CHECKERS_ONLINE_VISIT_H

#include "net/client/client.h"
#include "runtime/timer.h"
#include "ui/checkers/online/request.h"

typedef struct Visit Visit;

/* `changed` runs after each message and on a failure. It must not free or restart the visit.
 * NULL, with the reason, if a host cannot listen. */
Visit *visit_begin(struct event_base *events, const OnlineRequest *request, Callback *changed,
                   void *owner, Error *error);
void visit_end(Visit *visit);
/* Sends what the client has to say. Call it last before each frame. */
void visit_flush(Visit *visit);
/* Joins the room afresh, with a new client. */
void visit_again(Visit *visit);

const OnlineRequest *visit_request(const Visit *visit);
Client *visit_client(const Visit *visit);
/* The server's address as others would type it. */
const char *visit_address(const Visit *visit);
/* How many would play if the game were started now; a number that can. */
int visit_seats(const Visit *visit);

/* Readies the person. A host first fills the spare seats. */
void visit_start(Visit *visit);
bool visit_is_starting(const Visit *visit);

#endif
