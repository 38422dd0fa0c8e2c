/* A solve played back at its own speed or by steps, with its wasted moves marked. */
#ifndef UI_SLIDE_REPLAY_SCREEN_H
#define UI_SLIDE_REPLAY_SCREEN_H

#include "play/solves.h"
#include "ui/app/app.h"

/* A solve that the rules do not replay gets a notice instead. */
void slide_replay_open(App *app, const Solve *solve);

extern const Binding slide_replay_bindings[];

#endif
