/* A computer player thinking on a worker. Start with `MoveSearch search = {0}`. */
#ifndef UI_CHECKERS_BOARD_MOVE_SEARCH_H
#define UI_CHECKERS_BOARD_MOVE_SEARCH_H

#include "puzzlegames/checkers_player.h"
#include "runtime/jobs.h"

typedef struct {
    Job *job;
    bool has_answer;
    CheckersPath answer;
} MoveSearch;

/* Copies the game, in which the player in turn must have a move. A frame follows the answer. */
void move_search_start(MoveSearch *search, Jobs *jobs, const Checkers *game, CheckersLevel level,
                       double seconds);
/* Stops it and forgets any answer. Call it before the search goes away. */
void move_search_stop(MoveSearch *search);

#endif
