/* A computer player thinking on a worker. Start with `Thinker thinker = {0}`. */
#ifndef UI_CHECKERS_THINKER_H
#define UI_CHECKERS_THINKER_H

#include "play/jobs.h"
#include "puzzlegames/checkers_player.h"

typedef struct {
    Job *job;
    bool has_answer;
    CheckersPath answer;
} Thinker;

/* Copies the game, in which the player in turn must have a move. A frame follows the answer. */
void thinker_start(Thinker *thinker, Jobs *jobs, const Checkers *game, CheckersLevel level,
                   double seconds);
/* Stops it and forgets any answer. Call it before the thinker goes away. */
void thinker_stop(Thinker *thinker);

#endif
