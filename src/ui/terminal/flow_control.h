/* Keeps frames from queueing on a slow link. Each new frame ends with a status request, and the
 * terminal's answer shows that it has arrived. Start with `FlowControl flow = {0}`. */
#ifndef UI_TERMINAL_FLOW_CONTROL_H
#define UI_TERMINAL_FLOW_CONTROL_H

#include "ui/terminal/canvas.h"

typedef struct {
    bool has_answered;
    int unanswered;
    double asked_at;
    uint64_t last_frame;
} FlowControl;

/* Whether a request should follow this frame; if so, it counts as sent. */
bool flow_asks_after(FlowControl *flow, const Canvas *frame);
void flow_take_answer(FlowControl *flow);
/* Whether an answer may still come, and whether so many may that drawing should wait. */
bool flow_is_waiting(const FlowControl *flow);
bool flow_is_behind(const FlowControl *flow);

#endif
