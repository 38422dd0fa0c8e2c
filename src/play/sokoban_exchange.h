/* Solutions on their way between the player's progress and level files. */
#ifndef PLAY_SOKOBAN_EXCHANGE_H
#define PLAY_SOKOBAN_EXCHANGE_H

#include "play/sokoban_progress.h"
#include "puzzlegames/sokoban_collection.h"

typedef struct {
    size_t solutions;
    size_t bests; /* of those, how many beat what was kept */
    size_t refused;
    Error first_refusal;
} ImportReport;

/* Replays every stored move list, whatever its title claims. Those that win count as helped. */
ImportReport sokoban_progress_import(SokobanProgress *progress, const Collection *collection);
/* A new collection of those levels that are solved, each with its best solutions. */
Collection *sokoban_progress_export(SokobanProgress *progress, const Collection *collection);

#endif
