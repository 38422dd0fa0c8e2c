/* What the play screen works out between a click or a push and the next frame. */
#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "play/sokoban/hints.h"
#include "play/sokoban/library.h"
#include "pty.h"
#include "puzzlegames/sokoban.h"
#include "report.h"
#include "sokoban/formats/move_list.h"
#include "sokoban/rules/box_routes.h"
#include "sokoban/rules/deadlock.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

#define CAVEPACKER_MAPS "/usr/share/games/cavepacker/maps"

enum { ROUNDS = 5 };
static const double prompt_seconds = 0.1;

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
    const BoardDeadlock stuck = board_deadlock(&level, NULL);
    const double taken = (clock_cpu() - started) * 1000;
    level_free(&level);
    return stuck == BOARD_NO_DEADLOCK ? taken : INFINITY;
}

/* The most bytes that any of a few steps sends, after the `setup` keys. */
static double step_bytes(const char *level, const char *setup, const char *keys)
{
    Pty pty = pty_start(
        (const char *const[]){bench_program(), "sokoban", "first-steps", "--level", level, NULL});
    double most = isinf(pty_wait_for(&pty, "Pushes")) ? INFINITY : 0;
    pty_press(&pty, setup);
    for (; *keys; keys++)
        most = fmax(most, (double)pty_press(&pty, (const char[]){*keys, '\0'}).bytes);
    pty_end(&pty);
    return most;
}

typedef struct {
    int asked;
    int prompt;
} Hints;

static void ask_for_hint(const Game *game, Hints *hints)
{
    Text position = {0};
    Plan plan = {0};
    Budget budget;
    game_write_position(game, &position);
    budget_start(&budget, BUDGET_CPU_TIME, prompt_seconds, MEBIBYTES(512));
    sokoban_hints_search(text_string(&position), &budget, &plan);
    hints->asked++;
    hints->prompt += plan.verdict == PLAN_FOUND && budget_elapsed(&budget) <= prompt_seconds;
    plan_free(&plan);
    text_free(&position);
}

/* At the start of cavepacker-data's solution, and after each quarter of it. */
static void ask_along_solution(const Level *level, int number, Hints *hints)
{
    char *path = g_strdup_printf(CAVEPACKER_MAPS "/microban01_%04d.sol", number);
    Text moves = {0};
    MoveList list = {0};
    Game *game = sokoban_game_new(level, NULL);
    if (file_read(path, MEBIBYTES(1), &moves, NULL))
        move_list_read(text_string(&moves), NULL, &list, NULL);
    for (size_t i = 0; i < list.played; i++) {
        if (i % (list.played / 4 + 1) == 0)
            ask_for_hint(game, hints);
        game_play(game, (const char[]){list.steps[i], '\0'}, NULL);
    }
    game_free(game);
    free(list.steps);
    text_free(&moves);
    free(path);
}

static void report_hints(void)
{
    Collection *microban = library_open("microban", NULL);
    if (!microban)
        return;
    Hints hints = {0};
    for (size_t i = 0; i < microban->count; i++)
        ask_along_solution(&microban->entries[i].level, (int)i + 1, &hints);
    report_at_least("hints along Microban within 100 ms", 100.0 * hints.prompt / hints.asked, 95,
                    "%");
    collection_free(microban);
}

int main(void)
{
    report_heading("Playing Sokoban (times are CPU time)");
    report_at_most("a box's reach and a route across 50x50", slowest_route_ms(50), 20, "ms");
    report_figure("the same across 254x254", slowest_route_ms(254), "ms");
    report_at_most("the warning, a block of boxes on 255x255", warning_ms(255), 20, "ms");
    report_at_most("a step at 80x24, squares of 6x3", step_bytes("1", "d", "wsswad"), 149, "bytes");
    report_at_most("a step at 80x24, squares of 4x2", step_bytes("12", "w", "swsad"), 149, "bytes");
    report_figure("the same, on or off a goal", step_bytes("7", "a", "dwsswda"), "bytes");
    report_figure("a push at 80x24, squares of 4x2", step_bytes("12", "rd", "d"), "bytes");
    report_hints();
    return report_status();
}
