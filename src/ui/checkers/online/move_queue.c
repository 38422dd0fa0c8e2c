#include "ui/checkers/online/move_queue.h"

#include <glib.h>

int move_queue_moves_in(const Checkers *game)
{
    const CheckersSeats *seats = checkers_seats(game);
    int moves = 0;
    for (int i = 0; i < seats->count; i++)
        moves += checkers_turns_taken(game, seats->seats[i]);
    return moves;
}

static void drop_first(MoveQueue *queue)
{
    checkers_free(queue->positions[0]);
    queue->count--;
    for (int i = 0; i < queue->count; i++)
        queue->positions[i] = queue->positions[i + 1];
}

bool move_queue_follow(MoveQueue *queue, const Checkers *game)
{
    const int before = queue->moves_seen;
    queue->moves_seen = move_queue_moves_in(game);
    if (queue->moves_seen <= before)
        return false;
    if (queue->count == (int)G_N_ELEMENTS(queue->positions))
        drop_first(queue);
    queue->positions[queue->count++] = checkers_copy(game);
    return true;
}

void move_queue_show_now(MoveQueue *queue, BoardWidget *widget)
{
    if (queue->count == 0)
        return;
    board_widget_show_move(widget, queue->positions[0]);
    drop_first(queue);
}

void move_queue_show(MoveQueue *queue, BoardWidget *widget, const Checkers *game)
{
    while (queue->count > 0 && !board_widget_is_animating(widget))
        move_queue_show_now(queue, widget);
    if (queue->count == 0)
        board_widget_show(widget, game);
}

void move_queue_free(MoveQueue *queue)
{
    while (queue->count > 0)
        drop_first(queue);
}
