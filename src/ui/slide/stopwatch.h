/* The speed-solver's side of a game: its timed moves, whether it counts, and its place in the log.
 */
#ifndef UI_SLIDE_STOPWATCH_H
#define UI_SLIDE_STOPWATCH_H

#include "ui/slide/solve_log.h"

/* Start with the log alone. */
typedef struct {
    SolveLog *log;
    Session *session;
    MoveTimes times;
} Stopwatch;

/* Call when the session or its position has changed. */
void stopwatch_follow(Stopwatch *watch, Session *session);
bool stopwatch_is_practice(const Stopwatch *watch);
/* Logs a win, and adds its speed and the averages to the report. */
void stopwatch_finish(Stopwatch *watch, Text *report);
/* Logs a game that is being given up, if it was begun. To finish it after all is practice. */
void stopwatch_abandon(Stopwatch *watch);
void stopwatch_free(Stopwatch *watch);

#endif
