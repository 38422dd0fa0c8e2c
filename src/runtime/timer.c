#include "runtime/timer.h"

#include "base/clock.h"

#include <glib.h>

static void expire(evutil_socket_t descriptor, short what, void *data)
{
    (void)descriptor, (void)what;
    Timer *timer = data;
    timer_stop(timer);
    timer->callback(timer->data);
}

void timer_start(Timer *timer, struct event_base *events, double seconds, Callback *callback,
                 void *data)
{
    timer_stop(timer);
    *timer = (Timer){evtimer_new(events, expire, timer), callback, data};
    const struct timeval delay = clock_timeval(seconds);
    evtimer_add(timer->event, &delay);
}

void timer_stop(Timer *timer)
{
    g_clear_pointer(&timer->event, event_free);
}
