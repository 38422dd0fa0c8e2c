/* The one event loop: it sleeps in poll() until a descriptor is ready or a timer is due.
 *
 * A registration is named by its callback and data together; registering the same pair again
 * replaces it. Callbacks may register and forget anything, themselves included. */
#ifndef RUNTIME_LOOP_H
#define RUNTIME_LOOP_H

#include <event2/event.h>

typedef struct Loop Loop;
typedef void LoopCallback(void *data);

Loop *loop_new(void);
void loop_free(Loop *loop);
struct event_base *loop_base(const Loop *loop);

/* Calls back whenever poll() reports any of `events`, a hang-up or an error. */
void loop_watch(Loop *loop, int descriptor, short events, LoopCallback *callback, void *data);
/* Calls back once. */
void loop_after(Loop *loop, double seconds, LoopCallback *callback, void *data);
/* Calls back on each loop_notify, which the front end does before every frame. */
void loop_observe(Loop *loop, LoopCallback *callback, void *data);
void loop_notify(Loop *loop);

void loop_cancel(Loop *loop, LoopCallback *callback, const void *data);
/* Cancels everything with this data. Call it before freeing that. */
void loop_forget(Loop *loop, const void *data);

/* Sleeps until something happens, and runs the callbacks for it. */
void loop_turn(Loop *loop);
/* Makes the running callback the last of its turn. What else is ready waits for the next. */
void loop_end_turn(Loop *loop);

#endif
