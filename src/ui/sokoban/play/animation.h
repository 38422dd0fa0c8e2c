/* The game is always up to date, but the picture of a long move lags behind and catches up. */
#ifndef UI_SOKOBAN_PLAY_ANIMATION_H
#define UI_SOKOBAN_PLAY_ANIMATION_H

#include "ui/sokoban/play/current_level.h"

typedef struct {
    const CurrentLevel *current;
    size_t played; /* history entries, when the position last changed */
    size_t steps_behind;
    size_t stride;
    Timer timer;
} Animation;

/* After each change: one new move is shown step by step, and anything else at once. */
void animation_follow(Animation *animation);
/* The steps that the picture has yet to show. */
const char *animation_pending(const Animation *animation);
void animation_stop(Animation *animation);

#endif
