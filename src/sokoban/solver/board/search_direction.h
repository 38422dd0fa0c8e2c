/* A direction of search: pushing the boxes from the start to the goals, or pulling them back from
 * the goals to where they start. Either way, the squares that they must end on are the targets. */
#ifndef SOKOBAN_SOLVER_BOARD_SEARCH_DIRECTION_H
#define SOKOBAN_SOLVER_BOARD_SEARCH_DIRECTION_H

#include "sokoban/solver/board/board.h"

typedef struct {
    const Board *board;
    bool pulls;
    const Word *start;
    const Word *targets;
    Word *live;        /* the squares from which a lone box can reach a target */
    Square *nearest;   /* by live square: the pushes to the nearest target */
    int travel[SIDES]; /* where a box goes when the player moves it from each side */
} SearchDirection;

/* One box pushed or pulled any distance. The player ends on `side` of it. */
typedef struct {
    Square from;
    Square to;
    uint8_t side;
    bool sinks; /* the box then leaves the board; see unpack_heuristic.h */
} MacroMove;

/* For each side, the boxes that the player can move one square from there. */
typedef struct {
    Word from_side[SIDES][MAX_WORDS];
    Word any[MAX_WORDS];
} Movable;

bool search_direction_init(SearchDirection *direction, const Board *board, bool pulls,
                           Arena *arena);

/* Leaves out moves onto squares that are not live. */
void search_direction_movable(const SearchDirection *direction, const Word *boxes,
                              const Word *reach, Movable *movable);

static inline MacroMove search_direction_move(const SearchDirection *direction, int box, int side)
{
    return (MacroMove){(Square)box, (Square)(box + direction->travel[side]), (uint8_t)side, false};
}

static inline uint64_t macro_move_name(MacroMove move)
{
    return (uint64_t)move.from << 24 | (uint64_t)move.to << 8 | move.side;
}

/* Moves the box and returns the player's square. */
static inline int macro_move_play(const Board *board, MacroMove move, Word *boxes)
{
    set_remove(boxes, move.from);
    set_add(boxes, move.to);
    return move.to + board->step[move.side];
}

#endif
