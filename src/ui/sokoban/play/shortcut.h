/* A better solution, made by reaching a position of a known one in fewer moves. */
#ifndef UI_SOKOBAN_PLAY_SHORTCUT_H
#define UI_SOKOBAN_PLAY_SHORTCUT_H

#include "ui/sokoban/play/current_level.h"

typedef struct {
    Text rest; /* from the present position to the win; empty if there is no shortcut */
    size_t moves;
    size_t moves_before; /* of the best solution that it beats */
    bool helped;
} Shortcut;

void shortcut_find(Shortcut *shortcut, const CurrentLevel *current);
void shortcut_take(Shortcut *shortcut, CurrentLevel *current);

#endif
