/* A libevent timeout that can live in a zeroed struct, and is set in seconds. */
#ifndef RUNTIME_TIMER_H
#define RUNTIME_TIMER_H

#include <event2/event.h>

typedef void Callback(void *data);

typedef struct {
    struct event *event; /* NULL unless it is running */
    Callback *callback;
    void *data;
} Timer;

/* Calls back once, in place of what the timer was set for. A running timer must not move. */
void timer_start(Timer *timer, struct event_base *events, double seconds, Callback *callback,
                 void *data);
void timer_stop(Timer *timer);

#endif
