#include "ui/terminal/pacer.h"

#include "base/clock.h"

#include <glib.h>

enum { FRAMES_IN_FLIGHT = 3 };
static const double longest_wait = 2.0; /* then the answers are taken to be lost */

bool pacer_asks_after(Pacer *pacer, const Canvas *frame)
{
    const uint64_t hash = canvas_hash(frame);
    /* An answer wakes the loop, which draws again: to ask after that frame too would never end. */
    const bool is_new = hash != pacer->last_frame;
    const bool ignores_requests = !pacer->has_answered && pacer->unanswered > 0;
    pacer->last_frame = hash;
    if (!is_new || ignores_requests)
        return false;
    pacer->unanswered = pacer_is_waiting(pacer) ? pacer->unanswered + 1 : 1;
    pacer->asked_at = clock_now();
    return true;
}

void pacer_take_answer(Pacer *pacer)
{
    pacer->has_answered = true;
    pacer->unanswered = MAX(pacer->unanswered - 1, 0);
}

bool pacer_is_waiting(const Pacer *pacer)
{
    return pacer->unanswered > 0 && clock_now() - pacer->asked_at < longest_wait;
}

bool pacer_is_behind(const Pacer *pacer)
{
    return pacer->unanswered >= FRAMES_IN_FLIGHT && pacer_is_waiting(pacer);
}
