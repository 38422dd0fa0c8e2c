/* Moves that arrived faster than they can be shown. Start with `MoveQueue queue = {0}`. */
#ifndef UI_CHECKERS_ONLINE_MOVE_QUEUE_H
#define UI_CHECKERS_ONLINE_MOVE_QUEUE_H

#include "puzzlegames/checkers.h"
#include "ui/checkers/board/board_widget.h"

typedef struct {
    Checkers *positions[CHECKERS_CAMPS]; /* after each move; more than a round behind is skipped */
    int count;
    int moves_seen;
} MoveQueue;

int move_queue_moves_in(const Checkers *game);
/* Call after every change to the game. True if there was a new move. */
bool move_queue_follow(MoveQueue *queue, const Checkers *game);
/* Starts the next move once the widget is still. With none waiting, shows the game as it is. */
void move_queue_show(MoveQueue *queue, BoardWidget *widget, const Checkers *game);
/* Starts the next move, if any, without waiting. */
void move_queue_show_now(MoveQueue *queue, BoardWidget *widget);
void move_queue_free(MoveQueue *queue);

#endif
