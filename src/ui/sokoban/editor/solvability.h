/* What can be said of a level as it is drawn: why it is not playable, or whether it has a solution,
 * which is searched for in the background. */
#ifndef UI_SOKOBAN_EDITOR_SOLVABILITY_H
#define UI_SOKOBAN_EDITOR_SOLVABILITY_H

#include "puzzlegames/sokoban_level.h"
#include "ui/app/app.h"

/* Start with `Solvability check = {.app = app, .solved = ..., .owner = ...}`, and do not move it.
 */
typedef struct {
    App *app;
    Level level;
    Timer delay;
    Job *search;
    Tone tone;
    Error finding;
    char *solution;   /* NULL until one is found */
    Callback *solved; /* told when it is */
    void *owner;
} Solvability;

void solvability_update(Solvability *check, const Level *level);
void solvability_free(Solvability *check);

#endif
