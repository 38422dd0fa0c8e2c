/* The known solutions of the current level, the player's and its file's, and their menu. */
#ifndef UI_SOKOBAN_PLAY_SOLUTIONS_H
#define UI_SOKOBAN_PLAY_SOLUTIONS_H

#include "ui/sokoban/play/transfer.h"

enum { REPLAYS_A_PAGE = DIALOG_BUTTONS - 1 };

typedef struct {
    CurrentLevel *current;
    Navigation *navigation;
    Transfer transfer;
    GPtrArray *replays; /* of Snapshot, named by their labels; NULL until they are offered */
    guint first_shown;
} Solutions;

void solutions_offer(Solutions *self);
/* What sokoban_hints_recall needs to know of this level's file and of the player's progress. */
GStrv solutions_list_clues(const Solutions *self);
/* The same of the file alone. */
GStrv solutions_list_file_clues(const Solutions *self);
void solutions_free(Solutions *self);

#endif
