/* Two conveniences over libevent. */
#ifndef NET_SERVER_EVENTS_H
#define NET_SERVER_EVENTS_H

#include <event2/event.h>
#include <stdlib.h>

/* Like the rest of our allocation, this cannot fail. A timer has descriptor -1 and no kinds. */
static inline struct event *events_new(struct event_base *loop, int descriptor, short kinds,
                                       event_callback_fn callback, void *context)
{
    struct event *event = event_new(loop, descriptor, kinds, callback, context);
    if (!event)
        abort();
    return event;
}

/* Replaces the time that the timer was set for, if any. */
static inline void events_set_timer(struct event *timer, double seconds)
{
    const time_t whole = (time_t)seconds;
    const struct timeval delay = {whole, (suseconds_t)((seconds - (double)whole) * 1e6)};
    event_add(timer, &delay);
}

#endif
