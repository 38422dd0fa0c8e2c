#include "sokoban/solver/board/search_direction.h"

#include "sokoban/solver/board/bitboard_shift.h"
#include "sokoban/solver/board/box_reach.h"

#include <glib.h>
#include <stdlib.h>

void search_direction_init(SearchDirection *direction, const Board *board, bool pulls)
{
    *direction = (SearchDirection){
        .board = board,
        .pulls = pulls,
        .start = pulls ? board->goals : board->boxes,
        .targets = pulls ? board->boxes : board->goals,
        .live = g_memdup2(pulls ? board->boxes : board->goals, (size_t)board->words * sizeof(Word)),
        .nearest = g_new0(Square, (size_t)board->squares)};
    for (int side = 0; side < SIDES; side++)
        direction->travel[side] = board->step[pulls ? side : opposite(side)];

    BoxReach *box_reach = box_reach_new(board);
    FOR_EACH_SQUARE (target, direction->targets, board->words)
        box_reach_start(box_reach, target, ALL_SIDES);
    const BoxPaths paths = box_reach_explore(box_reach, !pulls, board->floor);
    for (int i = paths.count - 1; i >= 0; i--) {
        set_add(direction->live, paths.states[i].square);
        direction->nearest[paths.states[i].square] = (Square)paths.states[i].pushes;
    }
    box_reach_free(box_reach);
}

void search_direction_free(SearchDirection *direction)
{
    free(direction->live);
    free(direction->nearest);
}

INLINE Word from_any_side(const Movable *movable, int i)
{
    return movable->from_side[LEFT][i] | movable->from_side[UP][i] | movable->from_side[RIGHT][i] |
           movable->from_side[DOWN][i];
}

/* The boxes with the player on one side and a square of `landing` on side `ahead`. */
INLINE Word movable_from(Shape shape, const Word *boxes, const Word *reach, const Word *landing,
                         int i, int side, int ahead)
{
    return boxes[i] & having_on_side(shape, reach, i, side) &
           having_on_side(shape, landing, i, ahead);
}

INLINE void find_pushable(Shape shape, const Word *live, const Word *boxes, const Word *reach,
                          Movable *restrict movable)
{
    Word landing[MAX_WORDS];
    FOR_EACH_WORD_OF (i, shape)
        landing[i] = live[i] & ~boxes[i];
    FOR_EACH_WORD_OF (i, shape) {
        movable->from_side[LEFT][i] = movable_from(shape, boxes, reach, landing, i, LEFT, RIGHT);
        movable->from_side[UP][i] = movable_from(shape, boxes, reach, landing, i, UP, DOWN);
        movable->from_side[RIGHT][i] = movable_from(shape, boxes, reach, landing, i, RIGHT, LEFT);
        movable->from_side[DOWN][i] = movable_from(shape, boxes, reach, landing, i, DOWN, UP);
        movable->any[i] = from_any_side(movable, i);
    }
}

/* A pull lands the box where the player stood, and he needs a square to step back to. */
INLINE void find_pullable_from(Shape shape, const Word *live, const Word *boxes, const Word *reach,
                               Word *restrict pullable, int side)
{
    Word landing[MAX_WORDS];
    FOR_EACH_WORD_OF (i, shape)
        landing[i] = live[i] & reach[i] & having_on_side(shape, reach, i, side);
    FOR_EACH_WORD_OF (i, shape)
        pullable[i] = boxes[i] & having_on_side(shape, landing, i, side);
}

INLINE void find_pullable(Shape shape, const Word *live, const Word *boxes, const Word *reach,
                          Movable *restrict movable)
{
    find_pullable_from(shape, live, boxes, reach, movable->from_side[LEFT], LEFT);
    find_pullable_from(shape, live, boxes, reach, movable->from_side[UP], UP);
    find_pullable_from(shape, live, boxes, reach, movable->from_side[RIGHT], RIGHT);
    find_pullable_from(shape, live, boxes, reach, movable->from_side[DOWN], DOWN);
    FOR_EACH_WORD_OF (i, shape)
        movable->any[i] = from_any_side(movable, i);
}

void search_direction_movable(const SearchDirection *direction, const Word *boxes,
                              const Word *reach, Movable *movable)
{
    if (direction->pulls)
        WITH_SHAPE(direction->board, find_pullable, direction->live, boxes, reach, movable);
    else
        WITH_SHAPE(direction->board, find_pushable, direction->live, boxes, reach, movable);
}
