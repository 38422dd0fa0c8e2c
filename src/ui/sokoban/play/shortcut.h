/* A better solution, made by reaching a position of a known one in fewer moves. */
#ifndef UI_SOKOBAN_PLAY_SHORTCUT_H
#define UI_SOKOBAN_PLAY_SHORTCUT_H

#include "ui/sokoban/play/solutions.h"

typedef struct {
    CurrentLevel *current;
    const Solutions *solutions;
    unsigned session;   /* the count of the CurrentLevel's sessions, when its file was asked for */
    Job *reading;       /* the file */
    GPtrArray *in_file; /* its solutions, shortest first; NULL until they are read */

    Text rest; /* from the present position to the win; empty if there is no shortcut */
    size_t moves;
    size_t moves_before; /* of the best solution that it beats */
    bool helped;
} Shortcut;

/* After each change of the position. */
void shortcut_follow(Shortcut *self);
void shortcut_take(Shortcut *self);
void shortcut_free(Shortcut *self);

#endif
