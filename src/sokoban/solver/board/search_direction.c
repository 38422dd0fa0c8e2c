#include "sokoban/solver/board/search_direction.h"

#include "sokoban/solver/board/bitboard_shift.h"
#include "sokoban/solver/board/box_reach.h"

static void find_live_squares(SearchDirection *direction, BoxReach *box_reach)
{
    const Board *board = direction->board;
    set_copy(direction->live, direction->targets, board->words);
    FOR_EACH_SQUARE (target, direction->targets, board->words)
        box_reach_start(box_reach, target, ALL_SIDES);
    const BoxPaths paths = box_reach_explore(box_reach, !direction->pulls, board->floor);
    for (int i = paths.count - 1; i >= 0; i--) {
        set_add(direction->live, paths.states[i].square);
        direction->nearest[paths.states[i].square] = (Square)paths.states[i].pushes;
    }
}

bool search_direction_init(SearchDirection *direction, const Board *board, bool pulls, Arena *arena)
{
    *direction = (SearchDirection){.board = board,
                                   .pulls = pulls,
                                   .start = pulls ? board->goals : board->boxes,
                                   .targets = pulls ? board->boxes : board->goals,
                                   .live = ARENA_NEW(arena, Word, board->words),
                                   .nearest = ARENA_NEW(arena, Square, board->squares)};
    for (int side = 0; side < SIDES; side++)
        direction->travel[side] = board->step[pulls ? side : opposite(side)];

    Arena scratch = {.limits = arena->limits};
    BoxReach *box_reach = box_reach_new(board, &scratch);
    if (box_reach)
        find_live_squares(direction, box_reach);
    arena_clear(&scratch);
    return box_reach != NULL;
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
