/* A program on an 80x24 pseudo-terminal, measured from outside as a player would feel it. */
#ifndef BENCH_PTY_H
#define BENCH_PTY_H

#include "puzzlegames/text.h"

#include <sys/types.h>

typedef struct {
    pid_t pid;
    int terminal;
    double started;
    Text output; /* of the last burst */
} Pty;

typedef struct {
    double seconds; /* to its last byte */
    size_t bytes;
} Burst;

/* `words` end with NULL. It gets TERM=xterm-256color, a UTF-8 locale and bench_scratch(). */
Pty pty_start(const char *const *words);
/* Output until a pause of 60 ms, timed from the start or from the keys. */
Burst pty_first_frame(Pty *pty);
Burst pty_press(Pty *pty, const char *keys);
/* Seconds from the start until this text has been sent; infinity if it never is. */
double pty_wait_for(Pty *pty, const char *text);
/* The same from pressing these keys. */
double pty_seconds_until(Pty *pty, const char *keys, const char *text);

double pty_peak_mebibytes(const Pty *pty);
/* How often any of its threads has gone to sleep so far. */
long pty_sleeps(const Pty *pty);
void pty_end(Pty *pty);

#endif
