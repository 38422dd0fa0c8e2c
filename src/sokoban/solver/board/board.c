#include "sokoban/solver/board/board.h"

#include "base/numbers.h"
#include "sokoban/solver/board/bitboard_shift.h"

#include <glib.h>
#include <stdlib.h>

enum { BOX_ON_GOAL = SQUARE_BOX | SQUARE_GOAL };

static void wall_off_outside(Level *level)
{
    const int area = level->width * level->height;
    bool *inside = g_new0(bool, (size_t)area);
    level_mark_inside(level, inside);
    for (int i = 0; i < area; i++)
        if (!inside[i])
            level->squares[i] = SQUARE_WALL;
    free(inside);
}

/* Whether the box is in a corner, or in a 2 by 2 block of walls and boxes. The full freeze test
 * needs the board that this helps to lay out. */
static bool is_stuck(const uint8_t *box, int width)
{
    for (int corner = 0; corner < 4; corner++) {
        const int across = corner % 2 ? 1 : -1;
        const int down = corner / 2 ? width : -width;
        const uint8_t solid = SQUARE_WALL | SQUARE_BOX;
        if (box[across] & box[down] & SQUARE_WALL)
            return true;
        if (box[across] & solid && box[down] & solid && box[across + down] & solid)
            return true;
    }
    return false;
}

static void wall_off_stuck_boxes(Level *level)
{
    for (int i = 0; i < level->width * level->height; i++)
        if (level->squares[i] == BOX_ON_GOAL && is_stuck(&level->squares[i], level->width))
            level->squares[i] = SQUARE_WALL;
}

/* The only way out of an empty square: 0 if it has several, or is not empty. */
static int only_exit(const uint8_t *square, int width)
{
    int exits = 0;
    int exit = 0;
    for (int side = 0; side < SIDES && *square == 0; side++) {
        const int step = direction_offset(side, width);
        if (!(square[step] & SQUARE_WALL)) {
            exits++;
            exit = step;
        }
    }
    return exits == 1 ? exit : 0;
}

static void wall_off_dead_ends(Level *level)
{
    for (int i = 0; i < level->width * level->height; i++) {
        uint8_t *square = &level->squares[i];
        for (int exit; (exit = only_exit(square, level->width)) != 0; square += exit)
            *square = SQUARE_WALL;
    }
}

static void lay_out(Board *board, const Level *level)
{
    int left = level->width;
    int top = level->height;
    int right = 0;
    int bottom = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        if (!(level->squares[i] & SQUARE_WALL)) {
            left = MIN(left, i % level->width);
            right = MAX(right, i % level->width);
            top = MIN(top, i / level->width);
            bottom = i / level->width;
        }
    }
    const int columns = right - left + 2;
    const int stride = columns + (columns % WORD_BITS == 0);
    const int squares = stride * (bottom - top + 3) + 1;
    const int words = (squares + WORD_BITS - 1) / WORD_BITS;
    *board = (Board){.words = words,
                     .stride = stride,
                     .squares = squares,
                     .floor = g_new0(Word, (size_t)words),
                     .boxes = g_new0(Word, (size_t)words),
                     .goals = g_new0(Word, (size_t)words)};
    for (int side = 0; side < SIDES; side++)
        board->step[side] = direction_offset(side, stride);
    for (int i = 0; i < level->width * level->height; i++) {
        const int square = (i / level->width - top + 1) * stride + i % level->width - left + 1;
        if (!(level->squares[i] & SQUARE_WALL))
            set_add(board->floor, square);
        if (level->squares[i] & SQUARE_BOX)
            set_add(board->boxes, square);
        if (level->squares[i] & SQUARE_GOAL)
            set_add(board->goals, square);
        if (level->squares[i] & SQUARE_PLAYER)
            board->player = square;
    }
    board->box_count = set_count(board->boxes, words);
}

bool board_init(Board *board, const Level *level)
{
    Level trimmed = level_copy(level);
    wall_off_outside(&trimmed);
    wall_off_stuck_boxes(&trimmed);
    const bool hopeful = level_check(&trimmed, NULL);
    wall_off_outside(&trimmed);
    wall_off_dead_ends(&trimmed);
    lay_out(board, &trimmed);
    level_free(&trimmed);
    return hopeful && board->box_count > 0;
}

void board_free(Board *board)
{
    free(board->floor);
    free(board->boxes);
    free(board->goals);
}

/* The carry of the addition runs along a whole row of open squares in one step. */
INLINE Word spread(Shape shape, const Word *open, const Word *region, int i)
{
    const Word grown = (region[i] | having_beside(shape, region, i)) & open[i];
    return grown | (((open[i] + grown) ^ open[i]) & open[i]);
}

/* Sweeps the board until nothing is gained. */
INLINE void flood_by_sweeps(Shape shape, const Word *open, Word *restrict region)
{
    for (Word gained = 1; gained;) {
        gained = 0;
        FOR_EACH_WORD_OF (i, shape) {
            const Word word = spread(shape, open, region, i);
            gained |= word ^ region[i];
            region[i] = word;
        }
    }
}

/* Sweeping a large board would be slow, so only the words next to a gain are looked at again. */
static void flood_by_gains(Shape shape, const Word *open, Word *region)
{
    const int row = shape.stride / WORD_BITS;
    const int nearby[] = {0, -1, 1, -row, row, -row - 1, row + 1};
    Word pending[MAX_WORDS / WORD_BITS + 1] = {0};
    const int pending_words = shape.words / WORD_BITS + 1;
    for (int i = 0; i < shape.words; i++)
        set_add(pending, i);
    for (int i; (i = set_first(pending, pending_words)) >= 0;) {
        const Word before = region[i];
        for (Word word; (word = spread(shape, open, region, i)) != region[i];)
            region[i] = word;
        for (size_t n = 0; n < G_N_ELEMENTS(nearby) && region[i] != before; n++)
            set_add(pending, int_clamp(i + nearby[n], 0, shape.words - 1));
        set_remove(pending, i);
    }
}

void board_flood(const Board *board, const Word *open, Word *region)
{
    enum { MOST_SWEPT_WORDS = 20 };
    if (board->words <= MOST_SWEPT_WORDS)
        WITH_SHAPE(board, flood_by_sweeps, open, region);
    else
        flood_by_gains((Shape){board->words, board->stride}, open, region);
}

void board_reach(const Board *board, const Word *boxes, int player, Word *reach)
{
    Word open[MAX_WORDS];
    FOR_EACH_WORD (i, board->words) {
        open[i] = board->floor[i] & ~boxes[i];
        reach[i] = (Word)(i == player / WORD_BITS) << player % WORD_BITS;
    }
    board_flood(board, open, reach);
}

/* The three squares from `first` on, as bits. */
static unsigned three_from(const Word *set, int first)
{
    const unsigned bit = (unsigned)first % WORD_BITS;
    const Word *word = set + (unsigned)first / WORD_BITS;
    return (unsigned)(bit > WORD_BITS - 3 ? *word >> bit | word[1] << (WORD_BITS - bit)
                                          : *word >> bit) &
           7;
}

/* Whether the open sides of a square are joined to each other by way of its corners. */
static bool can_walk_round(const Board *board, const Word *open, int square)
{
    const unsigned above = three_from(open, square - board->stride - 1);
    const unsigned level = three_from(open, square - 1) & 5;
    const unsigned below = three_from(open, square + board->stride - 1);
    const unsigned upper = above & 2 ? above & level : 0;
    const unsigned lower = below & 2 ? below & level : 0;
    const unsigned sides = (level & 1) + (level >> 2) + (above >> 1 & 1) + (below >> 1 & 1);
    return sides <= 1 + (upper & 1) + (upper >> 2) + (lower & 1) + (lower >> 2);
}

void board_reach_after(const Board *board, const Word *boxes, int player, const Word *before,
                       int from, int to, Word *reach)
{
    Word open[MAX_WORDS];
    set_minus(open, board->floor, boxes, board->words);
    const bool pushed_out_of_reach = player == from && !set_has(before, to);
    if (pushed_out_of_reach || can_walk_round(board, open, to))
        set_common(reach, before, open, board->words);
    else
        set_clear(reach, board->words);
    set_add(reach, player);
    board_flood(board, open, reach);
}

bool board_take_region(const Board *board, Word *rest, Word *region)
{
    const int first = set_first(rest, board->words);
    if (first < 0)
        return false;
    set_clear(region, board->words);
    set_add(region, first);
    board_flood(board, rest, region);
    set_minus(rest, rest, region, board->words);
    return true;
}

INLINE void find_beside(Shape shape, const Word *set, Word *restrict beside)
{
    FOR_EACH_WORD_OF (i, shape)
        beside[i] = having_beside(shape, set, i);
}

void board_beside(const Board *board, const Word *set, Word *beside)
{
    WITH_SHAPE(board, find_beside, set, beside);
}

Square *board_steps_to(const Board *board, const Word *set, Arena *arena)
{
    Arena scratch = {.limits = arena->limits};
    Square *steps = ARENA_NEW(arena, Square, board->squares);
    Square *queue = ARENA_NEW(&scratch, Square, board->squares);
    if (!queue)
        return NULL;
    int queued = 0;
    FOR_EACH_SQUARE (square, set, board->words)
        queue[queued++] = (Square)square;
    for (int done = 0; done < queued; done++) {
        for (int side = 0; side < SIDES; side++) {
            const int next = queue[done] + board->step[side];
            if (set_has(board->floor, next) && !set_has(set, next) && steps[next] == 0) {
                steps[next] = (Square)(steps[queue[done]] + 1);
                queue[queued++] = (Square)next;
            }
        }
    }
    arena_clear(&scratch);
    return steps;
}
