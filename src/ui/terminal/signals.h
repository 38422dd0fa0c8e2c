/* Signals only leave a mark and wake the loop, which does the work. */
#ifndef UI_TERMINAL_SIGNALS_H
#define UI_TERMINAL_SIGNALS_H

#include <stdbool.h>
#include <termios.h>

typedef struct {
    bool quit; /* a hang-up, an interrupt or a request to end */
    bool suspend;
    bool repaint; /* the window changed, or the program was continued */
} Signals;

/* Returns a descriptor that is readable when there is something to take. Call it before curses
 * starts, which then adds no handlers of its own. */
int signals_catch(void);
Signals signals_take(void);
/* Stops this process's job as Ctrl+Z would, and returns when it is continued. */
void signals_suspend(void);
/* What to send to the terminal, and the modes to give it, should the program crash. */
void signals_restore_on_crash(const char *reset, const struct termios *modes);

#endif
