/* Keeps frames from queueing on a slow link. Each new frame ends with a status request, and the
 * terminal's answer shows that it has arrived. Start with `Pacer pacer = {0}`. */
#ifndef UI_TERMINAL_PACER_H
#define UI_TERMINAL_PACER_H

#include "ui/terminal/canvas.h"

typedef struct {
    bool has_answered;
    int unanswered;
    double asked_at;
    uint64_t last_frame;
} Pacer;

/* Whether a request should follow this frame; if so, it counts as sent. */
bool pacer_asks_after(Pacer *pacer, const Canvas *frame);
void pacer_take_answer(Pacer *pacer);
/* Whether an answer may still come, and whether so many may that drawing should wait. */
bool pacer_is_waiting(const Pacer *pacer);
bool pacer_is_behind(const Pacer *pacer);

#endif
