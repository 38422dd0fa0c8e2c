#include "sokoban/optimizer/cursor.h"

#include "puzzlegames/sokoban.h"

StepCursor step_cursor_new(const Level *level)
{
    return (StepCursor){level_copy(level), level_player(level)};
}

void step_cursor_free(StepCursor *cursor)
{
    level_free(&cursor->board);
}

static void move_box(Level *board, int one_square, int other_square)
{
    board->squares[one_square] ^= SQUARE_BOX;
    board->squares[other_square] ^= SQUARE_BOX;
}

int step_cursor_play(StepCursor *cursor, char step)
{
    const int offset = sokoban_step_offset(&cursor->board, step);
    cursor->player += offset;
    if (!step_is_push(step))
        return -1;
    move_box(&cursor->board, cursor->player, cursor->player + offset);
    return cursor->player + offset;
}

void step_cursor_take_back(StepCursor *cursor, char step)
{
    const int offset = sokoban_step_offset(&cursor->board, step);
    if (step_is_push(step))
        move_box(&cursor->board, cursor->player, cursor->player + offset);
    cursor->player -= offset;
}
