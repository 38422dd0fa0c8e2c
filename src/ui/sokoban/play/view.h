/* The picture of a Sokoban game, with its marks, counts and the line of advice. */
#ifndef UI_SOKOBAN_PLAY_VIEW_H
#define UI_SOKOBAN_PLAY_VIEW_H

#include "ui/sokoban/play/animation.h"
#include "ui/sokoban/play/background.h"
#include "ui/sokoban/play/pointer.h"

typedef struct {
    const CurrentLevel *current;
    const Pointer *pointer;
    const Background *background;
    BoardView board;
    Animation animation;
    bool is_stuck;
    bool *stuck_boxes;
} GameView;

/* For the game of a new session. */
void game_view_begin(GameView *view, const Game *game);
/* After each change of the position. */
void game_view_follow(GameView *view);
void game_view_draw(GameView *view, Frame *frame);
void game_view_free(GameView *view);

#endif
