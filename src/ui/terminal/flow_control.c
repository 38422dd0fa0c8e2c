#include "ui/terminal/flow_control.h"

#include "base/clock.h"

#include <glib.h>

enum { FRAMES_IN_FLIGHT = 3 };
static const double longest_wait = 2.0; /* then the answers are taken to be lost */

bool flow_asks_after(FlowControl *flow, const Canvas *frame)
{
    const uint64_t hash = canvas_hash(frame);
    /* An answer wakes the loop, which draws again: to ask after that frame too would never end. */
    const bool is_new = hash != flow->last_frame;
    const bool ignores_requests = !flow->has_answered && flow->unanswered > 0;
    flow->last_frame = hash;
    if (!is_new || ignores_requests)
        return false;
    flow->unanswered = flow_is_waiting(flow) ? flow->unanswered + 1 : 1;
    flow->asked_at = clock_now();
    return true;
}

void flow_take_answer(FlowControl *flow)
{
    flow->has_answered = true;
    flow->unanswered = MAX(flow->unanswered - 1, 0);
}

bool flow_is_waiting(const FlowControl *flow)
{
    return flow->unanswered > 0 && clock_now() - flow->asked_at < longest_wait;
}

bool flow_is_behind(const FlowControl *flow)
{
    return flow->unanswered >= FRAMES_IN_FLIGHT && flow_is_waiting(flow);
}
