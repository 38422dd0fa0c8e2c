/* Solutions on their way between the player's progress and level files. */
#ifndef PLAY_SOKOBAN_EXCHANGE_H
#define PLAY_SOKOBAN_EXCHANGE_H

#include "play/sokoban/progress.h"
#include "puzzlegames/budget.h"
#include "puzzlegames/sokoban_collection.h"

typedef struct {
    size_t solutions;
    size_t refused;
    Error first_refusal;
} SolutionCheck;

/* Replays every stored move list, whatever its title claims. Those that win become plain LURD, and
 * the others empty. It may run on a worker. */
SolutionCheck sokoban_check_solutions(Collection *collection, const Budget *budget);
/* Adds the lists of a checked collection, as helped. Returns how many are new bests. */
size_t sokoban_progress_import(SokobanProgress *progress, const Collection *collection);
/* A new collection of those levels that are solved, each with its best solutions. */
Collection *sokoban_progress_export(SokobanProgress *progress, const Collection *collection);

#endif
