#include "sokoban/rules/deadlock.h"

#include "sokoban/rules/floor.h"

#include <glib.h>

typedef struct {
    const uint8_t *squares;
    Floor floor;
    uint16_t *pushes; /* by square: to the nearest goal */
    bool *frozen;     /* by square: a wall, or a box that is thought never to move again */
} Analysis;

static void find_dead_squares(Analysis *analysis)
{
    for (int i = 0; i < analysis->floor.count; i++) {
        const uint16_t if_open = analysis->squares[i] & SQUARE_GOAL ? 0 : UNREACHED;
        analysis->pushes[i] = analysis->frozen[i] ? BLOCKED : if_open;
    }
    floor_measure_pushes(&analysis->floor, analysis->pushes);
}

static bool can_slide(const Analysis *analysis, int box, int direction)
{
    const uint16_t ahead = analysis->floor.squares[box].next[direction];
    const uint16_t behind = analysis->floor.squares[box].next[opposite(direction)];
    return !analysis->frozen[ahead] && !analysis->frozen[behind] &&
           (analysis->pushes[ahead] != UNREACHED || analysis->pushes[behind] != UNREACHED);
}

static bool thaw(Analysis *analysis, int box)
{
    const bool thaws =
        analysis->frozen[box] && (can_slide(analysis, box, LEFT) || can_slide(analysis, box, UP));
    if (thaws)
        analysis->frozen[box] = false;
    return thaws;
}

/* Supposes that every box is frozen, then thaws each that has room, which may give its neighbours
 * room. None of those left can be the first to move. */
static void find_frozen_boxes(Analysis *analysis)
{
    const Floor *floor = &analysis->floor;
    for (int i = 0; i < floor->count; i++)
        analysis->frozen[i] = i == OFF_FLOOR || analysis->squares[i] & SQUARE_BOX;
    int *thawed = g_new(int, (size_t)floor->count);
    int count = 0;
    for (int i = 0; i < floor->count; i++)
        if (thaw(analysis, i))
            thawed[count++] = i;
    while (count > 0) {
        const uint16_t *next = floor->squares[thawed[--count]].next;
        for (int direction = 0; direction < DIRECTIONS; direction++)
            if (thaw(analysis, next[direction]))
                thawed[count++] = next[direction];
    }
    g_free(thawed);
}

/* Blames each box off its goal that is frozen or on a dead square. */
static bool blame(const Analysis *analysis, bool *blamed)
{
    bool any = false;
    for (int i = 0; i < analysis->floor.count; i++) {
        const bool lost = analysis->squares[i] == SQUARE_BOX &&
                          (analysis->frozen[i] || analysis->pushes[i] == UNREACHED);
        if (blamed)
            blamed[i] = lost;
        any = any || lost;
    }
    return any;
}

static BoardDeadlock diagnose(Analysis *analysis, bool *blamed)
{
    analysis->frozen[OFF_FLOOR] = true;
    find_dead_squares(analysis);
    if (blame(analysis, blamed))
        return BOARD_DEAD_SQUARE;
    find_frozen_boxes(analysis);
    if (blame(analysis, blamed))
        return BOARD_FREEZE;
    /* Boxes frozen on goals may have shut the way to the other goals. */
    find_dead_squares(analysis);
    return blame(analysis, blamed) ? BOARD_DEAD_SQUARE : BOARD_NO_DEADLOCK;
}

BoardDeadlock board_deadlock(const Level *board, bool *blamed)
{
    const Floor floor = floor_of_board(board);
    Analysis analysis = {board->squares, floor, g_new(uint16_t, (size_t)floor.count),
                         g_new0(bool, (size_t)floor.count)};
    const BoardDeadlock deadlock = diagnose(&analysis, blamed);
    g_free(analysis.frozen);
    g_free(analysis.pushes);
    g_free(floor.squares);
    return deadlock;
}

void board_mark_dead_squares(const Level *board, bool *dead)
{
    const Floor floor = floor_of_board(board);
    Analysis analysis = {board->squares, floor, g_new(uint16_t, (size_t)floor.count),
                         g_new0(bool, (size_t)floor.count)};
    analysis.frozen[OFF_FLOOR] = true;
    find_dead_squares(&analysis);
    level_mark_inside(board, dead);
    for (int i = 0; i < floor.count; i++)
        dead[i] = dead[i] && analysis.pushes[i] == UNREACHED;
    g_free(analysis.frozen);
    g_free(analysis.pushes);
    g_free(floor.squares);
}
