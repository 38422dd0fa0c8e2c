/* What the play screen works out between a click or a push and the next frame. */
#include "base/clock.h"
#include "report.h"
#include "sokoban/box_routes.h"
#include "sokoban/stuck.h"

#include <math.h>

enum { ROUNDS = 5 };

typedef bool IsWall(int x, int y);

static bool no_walls(int x, int y)
{
    return x < 0 && y < 0;
}

static bool pillars(int x, int y)
{
    return x % 3 == 0 && y % 3 == 0;
}

/* Long lanes, so that getting round the box is a long walk. */
static bool lanes(int x, int y)
{
    return y % 2 == 0 && y > 2 && x > 2 && x % 23 > 1;
}

/* The box starts near the top left corner, and its goal is near the bottom right one. */
static Level room(int side, IsWall *is_wall)
{
    Level level = level_new(side, side);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            if (x == 0 || y == 0 || x == side - 1 || y == side - 1 || is_wall(x, y))
                level.squares[y * side + x] = SQUARE_WALL;
    level.squares[side + 1] = SQUARE_PLAYER;
    level.squares[2 * side + 2] = SQUARE_BOX;
    level.squares[(side - 3) * (side + 1)] = SQUARE_GOAL;
    return level;
}

static double slowest_route_ms(int side)
{
    IsWall *const plans[] = {no_walls, pillars, lanes};
    double slowest = 0;
    for (size_t i = 0; i < sizeof plans / sizeof *plans; i++) {
        Level level = room(side, plans[i]);
        const double started = clock_cpu();
        for (int round = 0; round < ROUNDS; round++) {
            BoxRoutes *routes = box_routes_new(&level, 2 * side + 2);
            Text steps = {0};
            if (!box_routes_write(routes, (side - 3) * (side + 1), &steps))
                slowest = INFINITY;
            text_free(&steps);
            box_routes_free(routes);
        }
        slowest = fmax(slowest, (clock_cpu() - started) * 1000 / ROUNDS);
        level_free(&level);
    }
    return slowest;
}

static double warning_ms(int side)
{
    Level level = room(side, no_walls);
    for (int y = 4; y < side - 4; y++)
        for (int x = 4; x < side - 4; x++)
            level.squares[y * side + x] = SQUARE_BOX | SQUARE_GOAL;
    const double started = clock_cpu();
    const Stuck stuck = stuck_find(&level, NULL);
    const double taken = (clock_cpu() - started) * 1000;
    level_free(&level);
    return stuck == STUCK_NOWHERE ? taken : INFINITY;
}

int main(void)
{
    report_heading("Sokoban routes and warnings, in CPU time");
    report_at_most("a box's reach and a route across 50x50", slowest_route_ms(50), 20, "ms");
    report_figure("the same across 254x254", slowest_route_ms(254), "ms");
    report_at_most("the warning, a block of boxes on 255x255", warning_ms(255), 20, "ms");
    return report_status();
}
