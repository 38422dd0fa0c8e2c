/* The screen's one job at a time, which the line under the board names and Esc cancels. */
#ifndef UI_SOKOBAN_PLAY_BACKGROUND_H
#define UI_SOKOBAN_PLAY_BACKGROUND_H

#include "ui/app/app.h"

typedef struct {
    JobType job; /* its `done` must call background_end */
    const char *message;
    double seconds;
    bool needs_position; /* so any move cancels it */
} BackgroundType;

typedef struct {
    Jobs *jobs;
    Job *job;
    const BackgroundType *type; /* NULL while nothing runs */
} Background;

/* Cancels what was running. */
void background_start(Background *background, const BackgroundType *type, void *owner, void *task);
void background_end(Background *background);
void background_cancel(Background *background);

#endif
