#include "sokoban/rules/box_routes.h"

#include "base/memory.h"
#include "sokoban/rules/sides.h"
#include "sokoban/rules/walker.h"

#include <ctype.h>
#include <glib.h>
#include <limits.h>
#include <stdlib.h>

enum { START = 0, NOT_REACHED = 0, NOT_ON_ROUTE = INT_MAX };

/* A place of the box, with the player where the last push left him. */
typedef struct {
    int box;
    int player;
    int pushes;
    int next[WALK_DIRECTIONS]; /* the stop after a push that way, if this is a quickest way there */
    int moves_left;            /* these two are for the route last asked for */
    int best_direction;
} Stop;

struct BoxRoutes {
    Level board; /* without the box */
    Walker walker;
    Stop *stops; /* in order of pushes */
    size_t capacity;
    int count;
    int *stop_at; /* by square and the direction of the push that led there */
};

static int add_stop(BoxRoutes *routes, Stop stop)
{
    routes->stops =
        memory_grow(routes->stops, &routes->capacity, (size_t)routes->count + 1, sizeof stop);
    routes->stops[routes->count] = stop;
    return routes->count++;
}

static void try_pushes(BoxRoutes *routes, const Sides *sides, int from)
{
    const Stop stop = routes->stops[from];
    const int region = from == START ? sides_region_of_player(sides, stop.box)
                                     : sides_region(sides, stop.box, stop.player);
    if (region == SIDES_NO_REGION)
        return;
    for (int direction = 0; direction < WALK_DIRECTIONS; direction++) {
        const int offset = routes->walker.offsets[direction];
        const int to = stop.box + offset;
        if (routes->board.squares[to] & (SQUARE_WALL | SQUARE_BOX) ||
            sides_region(sides, stop.box, stop.box - offset) != region)
            continue;
        int *next = &routes->stop_at[to * WALK_DIRECTIONS + direction];
        if (*next == NOT_REACHED)
            *next =
                add_stop(routes, (Stop){.box = to, .player = stop.box, .pushes = stop.pushes + 1});
        if (routes->stops[*next].pushes == stop.pushes + 1)
            routes->stops[from].next[direction] = *next;
    }
}

BoxRoutes *box_routes_new(const Level *board, int box)
{
    const int player = level_player(board);
    BoxRoutes *routes = g_new0(BoxRoutes, 1);
    routes->board = level_copy(board);
    routes->board.squares[box] ^= SQUARE_BOX;
    routes->walker = walker_new(&routes->board);
    routes->stop_at = g_new0(int, (size_t)(board->width * board->height) * WALK_DIRECTIONS);

    Sides *sides = sides_new(&routes->walker, player);
    add_stop(routes, (Stop){.box = box, .player = player});
    for (int from = START; from < routes->count; from++)
        try_pushes(routes, sides, from);
    free(sides);
    return routes;
}

void box_routes_free(BoxRoutes *routes)
{
    if (!routes)
        return;
    walker_free(&routes->walker);
    level_free(&routes->board);
    free(routes->stops);
    free(routes->stop_at);
    free(routes);
}

static int fewest_pushes(const BoxRoutes *routes, int square)
{
    int fewest = NOT_ON_ROUTE;
    for (int direction = 0; direction < WALK_DIRECTIONS; direction++) {
        const int stop = routes->stop_at[square * WALK_DIRECTIONS + direction];
        if (stop != NOT_REACHED && routes->stops[stop].pushes < fewest)
            fewest = routes->stops[stop].pushes;
    }
    return fewest;
}

bool box_routes_reach(const BoxRoutes *routes, int square)
{
    return square != routes->stops[START].box && fewest_pushes(routes, square) != NOT_ON_ROUTE;
}

static int walk_behind_box(BoxRoutes *routes, const Stop *stop, int direction, Text *steps)
{
    const int behind = stop->box - routes->walker.offsets[direction];
    routes->board.squares[stop->box] ^= SQUARE_BOX;
    const int length = walker_find(&routes->walker, stop->player, behind, steps);
    routes->board.squares[stop->box] ^= SQUARE_BOX;
    return length;
}

static void choose_push(BoxRoutes *routes, Stop *stop)
{
    for (int direction = 0; direction < WALK_DIRECTIONS; direction++) {
        const int next = stop->next[direction];
        if (next == NOT_REACHED || routes->stops[next].moves_left == NOT_ON_ROUTE)
            continue;
        const int moves =
            walk_behind_box(routes, stop, direction, NULL) + 1 + routes->stops[next].moves_left;
        if (moves < stop->moves_left) {
            stop->moves_left = moves;
            stop->best_direction = direction;
        }
    }
}

bool box_routes_write(BoxRoutes *routes, int square, Text *steps)
{
    if (!box_routes_reach(routes, square))
        return false;

    /* Going backwards measures only the walks that lie on a route with the fewest pushes. */
    const int pushes = fewest_pushes(routes, square);
    for (int i = routes->count - 1; i >= START; i--) {
        Stop *stop = &routes->stops[i];
        stop->moves_left = stop->box == square && stop->pushes == pushes ? 0 : NOT_ON_ROUTE;
        choose_push(routes, stop);
    }
    for (const Stop *stop = &routes->stops[START]; stop->moves_left > 0;
         stop = &routes->stops[stop->next[stop->best_direction]]) {
        walk_behind_box(routes, stop, stop->best_direction, steps);
        text_add_char(steps, (char)toupper(WALK_STEPS[stop->best_direction]));
    }
    return true;
}
