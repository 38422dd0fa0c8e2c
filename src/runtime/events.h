/* The libevent loop that the screens, their timers and their sockets share. */
#ifndef RUNTIME_EVENTS_H
#define RUNTIME_EVENTS_H

#include <event2/event.h>

/* Any thread may wake it with event_active. Free it with event_base_free. */
struct event_base *events_new(void);

#endif
