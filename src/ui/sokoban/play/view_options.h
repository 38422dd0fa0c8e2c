/* How the player wants the board shown: turned and mirrored for each level, and with a grid and the
 * dead squares for all. Moves are stored as they are on the level, however it is shown. */
#ifndef UI_SOKOBAN_PLAY_VIEW_OPTIONS_H
#define UI_SOKOBAN_PLAY_VIEW_OPTIONS_H

#include "ui/sokoban/board/board_view.h"
#include "ui/sokoban/play/current_level.h"

/* A position of the current level, with the focus on its player. */
BoardScene view_options_scene(const CurrentLevel *current, const Level *board);
/* The direction on the level of an ACTION_MOVE, which follows the screen. */
int view_options_direction(const CurrentLevel *current, const Event *event);
void view_options_offer(CurrentLevel *current);

#endif
