/* The best solutions of the current level: replaying, shortening, importing and exporting them. */
#ifndef UI_SOKOBAN_PLAY_SOLUTIONS_H
#define UI_SOKOBAN_PLAY_SOLUTIONS_H

#include "ui/sokoban/play/navigation.h"

typedef struct {
    CurrentLevel *current;
    Navigation *navigation;
    char *export_path; /* while the player is asked about replacing it */
    char replay_labels[RECORD_SOLUTIONS][64];
} Solutions;

void solutions_offer(Solutions *self);

#endif
