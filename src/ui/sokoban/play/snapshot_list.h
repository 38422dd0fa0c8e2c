/* The current level's snapshots and branches, as cards: open, name and delete them. */
#ifndef UI_SOKOBAN_PLAY_SNAPSHOT_LIST_H
#define UI_SOKOBAN_PLAY_SNAPSHOT_LIST_H

#include "ui/sokoban/play/current_level.h"

void snapshot_list_open(CurrentLevel *current);
/* Asks for a name, and keeps the line on the board under it. */
void snapshot_list_take(CurrentLevel *current);

extern const Binding snapshot_bindings[];

#endif
