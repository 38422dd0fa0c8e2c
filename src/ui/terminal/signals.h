/* The signals that the loop handles, and the crashes that cannot wait for it. */
#ifndef UI_TERMINAL_SIGNALS_H
#define UI_TERMINAL_SIGNALS_H

#include <event2/event.h>
#include <glib.h>
#include <termios.h>

/* Calls back for the signals that end, suspend, continue and resize, until the array of events is
 * freed. Call it before curses starts, which then adds no handlers of its own. */
GPtrArray *signals_catch(struct event_base *events, event_callback_fn callback, void *data);
/* Stops this process's job as Ctrl+Z would, and returns when it is continued. */
void signals_suspend(void);
/* What to send to the terminal, and the modes to give it, should the program crash. */
void signals_restore_on_crash(const char *reset, const struct termios *modes);

#endif
