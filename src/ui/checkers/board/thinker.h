/* A computer player thinking on a worker. Start with `Thinker thinker = {0}`. */
#ifndef UI_CHECKERS_BOARD_THINKER_H
#define UI_CHECKERS_BOARD_THINKER_H

#include "puzzlegames/checkers_player.h"
#include "runtime/jobs.h"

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
