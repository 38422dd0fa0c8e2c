/* The player's work as a collection, ready to be written: each level that has any, with its best
 * solutions, its games under way, its snapshots and its branches. */
#ifndef PLAY_SOKOBAN_EXPORT_H
#define PLAY_SOKOBAN_EXPORT_H

#include "play/sokoban/progress.h"

/* As much of a collection as export_collection looks at, for a worker to own. */
Collection *export_copy_levels(const Collection *collection);
/* NULL if the budget, which may be NULL, runs out. */
Collection *export_collection(Store *store, SokobanProgress *progress, const Collection *collection,
                              const Budget *budget);
/* Reads every collection that it knows of. `missed` counts the solved levels whose board is
 * nowhere to be found. */
Collection *export_everything(Store *store, SokobanProgress *progress, size_t *missed);

/* The format must hold moves, and the file must not be one of `source`, which may be NULL. */
bool export_check_path(const char *path, const Collection *source, Error *error);

#endif
