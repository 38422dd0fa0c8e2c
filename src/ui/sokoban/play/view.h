/* The picture of a Sokoban game, with its marks, counts and the line of advice. */
#ifndef UI_SOKOBAN_PLAY_VIEW_H
#define UI_SOKOBAN_PLAY_VIEW_H

#include "ui/sokoban/play/pointer.h"
#include "ui/sokoban/play/shortcut.h"

/* The game is always up to date, but the picture of a long move lags behind and catches up. */
typedef struct {
    size_t played; /* history entries, when the position last changed */
    size_t steps_behind;
    size_t stride;
    Timer timer;
} Animation;

typedef struct {
    const CurrentLevel *current;
    const Pointer *pointer;
    const Shortcut *shortcut;
    unsigned session; /* the count of the CurrentLevel's sessions, when it was last followed */
    BoardView board;
    Animation animation;
    bool is_stuck;
    bool *stuck_boxes;
} GameView;

/* After each change of the position: one new move is shown step by step, anything else at once. */
void game_view_follow(GameView *view);
void game_view_draw(GameView *view, Frame *frame);
void game_view_free(GameView *view);

#endif
