#include "runtime/events.h"

#include <event2/thread.h>

struct event_base *events_new(void)
{
    evthread_use_pthreads();
    /* Precise, so that a timer is never early by clock_now; any descriptor, for standard input. */
    struct event_config *config = event_config_new();
    event_config_require_features(config, EV_FEATURE_FDS);
    event_config_set_flag(config, EVENT_BASE_FLAG_PRECISE_TIMER | EVENT_BASE_FLAG_NO_CACHE_TIME |
                                      EVENT_BASE_FLAG_IGNORE_ENV);
    struct event_base *events = event_base_new_with_config(config);
    event_config_free(config);
    return events;
}
