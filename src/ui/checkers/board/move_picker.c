#include "ui/checkers/board/move_picker.h"

#include "base/numbers.h"

void move_picker_point(MovePicker *picker, int hole)
{
    picker->cursor = hole;
    picker->column = checkers_column(checkers_turned(hole, picker->sixths));
}

/* Of two holes equally near, the one towards the middle, which has more room beyond it. */
static int nearest_in_row(int row, int column)
{
    const int inwards = column > CHECKERS_COLUMNS / 2 ? -1 : 1;
    int hole = CHECKERS_NONE;
    for (int off = 0; off < CHECKERS_COLUMNS && hole == CHECKERS_NONE; off++)
        hole = checkers_hole_at(row, column + inwards * off);
    return hole;
}

void move_picker_steer(MovePicker *picker, int dx, int dy)
{
    const int seen = checkers_turned(picker->cursor, picker->sixths);
    const int row = checkers_row(seen) + dy;
    const int next = dy ? nearest_in_row(row, picker->column)
                        : checkers_hole_at(row, checkers_column(seen) + 2 * dx);
    if (next == CHECKERS_NONE)
        return;
    picker->cursor = checkers_turned(next, -picker->sixths);
    if (dx)
        picker->column = checkers_column(next);
}

int move_picker_held(const MovePicker *picker)
{
    return picker->chain.length > 0 ? picker->chain.holes[picker->chain.length - 1] : CHECKERS_NONE;
}

/* Takes the chain on to the hole, if it can go there. */
static bool lead(CheckersPath *chain, const Checkers *game, int hole)
{
    if (chain->length == 1)
        return checkers_find_path(game, chain->holes[0], hole, chain);
    return chain->length > 1 && checkers_extend_path(game, chain, hole);
}

bool move_picker_reaches(const MovePicker *picker, const Checkers *game, int hole)
{
    CheckersPath chain = picker->chain;
    return lead(&chain, game, hole);
}

static bool can_go_on(const CheckersPath *chain, const Checkers *game)
{
    for (int hole = 0; hole < CHECKERS_HOLES; hole++) {
        CheckersPath longer = *chain;
        if (lead(&longer, game, hole))
            return true;
    }
    return false;
}

static bool can_move(const Checkers *game, int hole)
{
    return checkers_piece_at(game, hole) == checkers_turn(game) &&
           can_go_on(&(CheckersPath){1, {(uint8_t)hole}}, game);
}

void move_picker_cycle(MovePicker *picker, const Checkers *game, int step)
{
    /* Turned like this the target is at the top, so reading order is the order wanted. */
    const int upright = -checkers_target(checkers_turn(game));
    const int held = move_picker_held(picker);
    int at = checkers_turned(picker->cursor, upright);
    if (picker->cursor == held)
        at = step > 0 ? -1 : CHECKERS_HOLES;
    for (int i = 1; i <= CHECKERS_HOLES; i++) {
        const int hole = checkers_turned(int_wrap(at + i * step, CHECKERS_HOLES), -upright);
        if (held == CHECKERS_NONE ? can_move(game, hole)
                                  : hole == held || move_picker_reaches(picker, game, hole)) {
            /* The held piece itself comes last, as the way to stop or to put it back. */
            if (hole == picker->cursor || (hole == held && picker->chain.length == 1))
                continue;
            move_picker_point(picker, hole);
            return;
        }
    }
}

void move_picker_drop(MovePicker *picker)
{
    if (picker->chain.length > 0)
        move_picker_point(picker, picker->chain.holes[0]);
    picker->chain.length = 0;
}

static Picked take_up(MovePicker *picker, const Checkers *game)
{
    if (!can_move(game, picker->cursor))
        return PICKED_STUCK;
    picker->chain = (CheckersPath){1, {(uint8_t)picker->cursor}};
    return PICKED_PART;
}

Picked move_picker_pick(MovePicker *picker, const Checkers *game)
{
    CheckersPath *chain = &picker->chain;
    const int hole = picker->cursor;
    const int held = move_picker_held(picker);
    const int length = chain->length;
    if (hole == held && length > 1)
        return PICKED_MOVE;
    if (hole == held) {
        move_picker_drop(picker);
        return PICKED_PART;
    }
    if (length <= 1 && checkers_piece_at(game, hole) == checkers_turn(game))
        return take_up(picker, game);
    if (!lead(chain, game, hole))
        return length == 0 ? PICKED_NOT_OWN : PICKED_OUT_OF_REACH;
    const bool is_one_hop = chain->length == length + 1 && checkers_distance(held, hole) == 2;
    return is_one_hop && can_go_on(chain, game) ? PICKED_PART : PICKED_MOVE;
}
