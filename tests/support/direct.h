/* A program on a pseudo-terminal of the test's own, for what tmux is too slow or too tidy for:
 * storms, kills and the very bytes that are sent. */
#ifndef SUPPORT_DIRECT_H
#define SUPPORT_DIRECT_H

#include "puzzlegames/text.h"
#include "support/process.h"

#include <stdbool.h>

typedef struct {
    Process process;
    int terminal;
    Text output; /* all that it has sent */
} Direct;

/* At 80x24 with TERM=xterm-256color. Its standard error goes to a file. */
Direct direct_start(const char *const *words);
void direct_send(Direct *direct, const char *bytes);
void direct_resize(const Direct *direct, int width, int height);
/* Takes what comes within that time. False once the program has closed the terminal. */
bool direct_read(Direct *direct, int milliseconds);
/* Waits for the text, and drops the output up to its end. */
void direct_expect(Direct *direct, const char *text);
/* Waits for the program to end. `out` is the output that was left. */
Outcome direct_finish(Direct *direct);

#endif
