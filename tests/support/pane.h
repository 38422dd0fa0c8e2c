/* The real program in a tmux pane. Every wait is for something on the screen, with a deadline;
 * on failure the screen is shown. Each pane has a private tmux server that ends with the test. */
#ifndef SUPPORT_PANE_H
#define SUPPORT_PANE_H

#include "support/process.h"

#include <stdbool.h>

typedef struct Pane Pane;

typedef struct {
    int width; /* 80 by 24 if 0 */
    int height;
    const char *const *environment; /* such as WORDS("TERM=vt100"); may be NULL */
    const char *const *command;
} PaneSetup;

typedef struct {
    int x; /* from 0, in columns */
    int y;
} Spot;

/* puzzlegames with these arguments at 80x24. Both return once something has been drawn. */
Pane *pane_start(const char *const *arguments);
Pane *pane_start_with(const PaneSetup *setup);

/* Keys by their tmux names, divided by spaces: "Up Up Enter C-z u". */
void pane_keys(Pane *pane, const char *keys);
/* Each character as it is. */
void pane_type(Pane *pane, const char *text);
void pane_paste(Pane *pane, const char *text);
void pane_click(Pane *pane, int x, int y);
void pane_click_text(Pane *pane, const char *text);
/* Presses at the first spot, moves through the rest and lets go at the last. */
void pane_drag(Pane *pane, const Spot *spots, int count);
void pane_resize(Pane *pane, int width, int height);

/* The screen now, as text or with its colours' escape sequences. Valid until the test ends. */
const char *pane_text(Pane *pane);
const char *pane_text_with_colors(Pane *pane);
/* These return the screen that satisfied them. A text that ends in a digit does not match a
 * longer number: "Moves 1" is not found in "Moves 12". */
const char *pane_wait(Pane *pane, const char *text);
const char *pane_wait_gone(Pane *pane, const char *text);
const char *pane_wait_until(Pane *pane, bool (*ready)(const char *screen, const void *data),
                            const void *data);
/* Waits for a text, and returns where it starts. */
Spot pane_find(Pane *pane, const char *text);
/* Waits for the program to copy something by OSC 52, and returns it. */
const char *pane_clipboard(Pane *pane);
/* Waits until a file exists and holds a text. */
void wait_for_file(const char *path, const char *text);

pid_t pane_pid(const Pane *pane);
/* A tmux format for the pane, such as "#{alternate_on}". */
const char *pane_query(Pane *pane, const char *format);
/* Each waits for the program to end, and fails on a sanitizer's report. End each pane so. */
Outcome pane_wait_exit(Pane *pane);
void pane_quit(Pane *pane);
void pane_hang_up(Pane *pane);

#endif
