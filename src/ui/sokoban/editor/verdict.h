/* What can be said of a level as it is drawn: why it is not playable, or whether it has a solution,
 * which is searched for in the background. */
#ifndef UI_SOKOBAN_EDITOR_VERDICT_H
#define UI_SOKOBAN_EDITOR_VERDICT_H

#include "puzzlegames/sokoban_level.h"
#include "ui/app/app.h"

/* Start with `Verdict verdict = {.app = app}`, and do not move it. */
typedef struct {
    App *app;
    Level level;
    Timer delay;
    Job *search;
    Tone tone;
    Error words;
} Verdict;

void verdict_update(Verdict *verdict, const Level *level);
void verdict_free(Verdict *verdict);

#endif
