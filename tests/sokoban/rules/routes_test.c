#include "puzzlegames/random.h"
#include "puzzlegames/sokoban.h"
#include "sokoban/rules/box_routes.h"
#include "sokoban/rules/deadlock.h"
#include "sokoban/rules/walks.h"
#include "support/collections.h"
#include "support/test.h"

#include <limits.h>

enum { SIDE = 8, AREA = SIDE * SIDE, PUSH_COST = 1000 };

static const int offsets[] = {-1, 1, -SIDE, SIDE};

static int place(Level *level, Random *random, uint8_t piece, uint8_t not_on)
{
    int square = 0;
    while (level->squares[square] & (SQUARE_WALL | not_on))
        square = random_below(random, AREA);
    level->squares[square] |= piece;
    return square;
}

static Level random_level(Random *random, int boxes)
{
    for (;;) {
        Level level = level_new(SIDE, SIDE);
        for (int i = 0; i < AREA; i++)
            if (i < SIDE || i >= AREA - SIDE || (i + 1) % SIDE < 2 || random_below(random, 5) == 0)
                level.squares[i] = SQUARE_WALL;
        for (int i = 0; i < boxes; i++) {
            place(&level, random, SQUARE_BOX, SQUARE_BOX);
            place(&level, random, SQUARE_GOAL, SQUARE_GOAL);
        }
        place(&level, random, SQUARE_PLAYER, SQUARE_BOX);
        if (level_check(&level, NULL))
            return level;
        level_free(&level);
    }
}

static bool lower(int *cost, int offer)
{
    if (offer >= *cost)
        return false;
    *cost = offer;
    return true;
}

/* The plain way: the cheapest steps to every place of the box and the player. */
static void cost_all_places(const Level *level, int start, int costs[AREA][AREA])
{
    for (int i = 0; i < AREA * AREA; i++)
        costs[i / AREA][i % AREA] = INT_MAX;
    costs[start][level_player(level)] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < AREA * AREA * 4; i++) {
            const int box = i / 4 / AREA;
            const int player = i / 4 % AREA;
            if (costs[box][player] == INT_MAX)
                continue;
            const int to = player + offsets[i % 4];
            const int front = to == box ? to + offsets[i % 4] : to;
            if (front == start || !(level->squares[front] & (SQUARE_WALL | SQUARE_BOX)))
                changed |= lower(&costs[to == box ? front : box][to],
                                 costs[box][player] + 1 + (to == box ? PUSH_COST : 0));
        }
    }
}

static int cost_of(const Level *level, Text *steps)
{
    SokobanReplay replay;
    Text spelled = {0};
    ck_assert(sokoban_replay(level, text_string(steps), &replay, &spelled, NULL));
    ck_assert_str_eq(text_string(&spelled), text_string(steps));
    text_free(&spelled);
    text_free(steps);
    return (int)(replay.pushes * PUSH_COST + replay.moves);
}

static void check_routes_of_box(const Level *level, int box)
{
    static int costs[AREA][AREA];
    cost_all_places(level, box, costs);
    BoxRoutes *routes = box_routes_new(level, box);
    for (int square = 0; square < AREA; square++) {
        int best = INT_MAX;
        for (int player = 0; player < AREA && square != box; player++)
            lower(&best, costs[square][player]);
        Text steps = {0};
        ck_assert_int_eq(
            box_routes_write(routes, square, &steps) ? cost_of(level, &steps) : INT_MAX, best);
        const int walk = costs[box][square] < PUSH_COST ? costs[box][square] : INT_MAX;
        ck_assert_int_eq(walk_player_to(level, square, &steps) ? cost_of(level, &steps) : INT_MAX,
                         walk);
    }
    box_routes_free(routes);
}

START_TEST(routes_agree_with_a_plain_search)
{
    Random random = random_from_seed(1);
    for (int round = 0; round < 100; round++) {
        Level level = random_level(&random, 1 + round % 3);
        for (int box = 0; box < AREA; box++)
            if (level.squares[box] & SQUARE_BOX)
                check_routes_of_box(&level, box);
        level_free(&level);
    }
}
END_TEST

START_TEST(a_box_passes_a_square_twice_to_turn_round)
{
    const Level level = level_of("----#####|#####---#|#.@-$---#|#####---#|----#####");
    BoxRoutes *routes = box_routes_new(&level, 22);
    Text steps = {0};
    ck_assert(box_routes_write(routes, 19, &steps));
    ck_assert_int_eq(cost_of(&level, &steps), 7 * PUSH_COST + 12);
    box_routes_free(routes);
}
END_TEST

START_TEST(what_lies_outside_the_walls_is_out_of_reach)
{
    const Level level = level_of("*-#####|--#@$.#|--#####");
    BoxRoutes *routes = box_routes_new(&level, 0);
    for (int square = 0; square < level.width * level.height; square++) {
        ck_assert(!box_routes_reach(routes, square));
        ck_assert(walk_player_to(&level, square, NULL) == (square == level_player(&level)));
    }
    ck_assert_int_eq(board_deadlock(&level, NULL), BOARD_NO_DEADLOCK);
    box_routes_free(routes);
}
END_TEST

static const struct {
    const char *rows;
    BoardDeadlock deadlock;
    int blamed;
} positions[] = {
    {"#####|#$-.#|#-@-#|#####", BOARD_DEAD_SQUARE, 1},
    {"######|#-$--#|#-@-.#|#----#|######", BOARD_DEAD_SQUARE, 1},
    {"######|#-$-.#|#-@--#|######", BOARD_NO_DEADLOCK, 0},
    {"#######|#.$$-.#|#-@---#|#######", BOARD_FREEZE, 2},
    {"#######|#-$*-.#|#-@---#|#######", BOARD_FREEZE, 1},
    {"#######|#-**--#|#-@$.-#|#######", BOARD_NO_DEADLOCK, 0},
    {"#######|#-----#|#-**--#|#-*$-.#|#@----#|#######", BOARD_FREEZE, 1},
    {"########|#--#---#|#-$$--.#|#-#---.#|#@-----#|########", BOARD_FREEZE, 2},
    {"##########|#-.-**-$-#|#####-@--#|##########", BOARD_DEAD_SQUARE, 1},
};

START_TEST(stuck_boxes_are_blamed)
{
    const Level level = level_of(positions[_i].rows);
    bool blamed[AREA];
    ck_assert_int_eq(board_deadlock(&level, blamed), positions[_i].deadlock);
    int count = 0;
    for (int i = 0; i < level.width * level.height; i++)
        count += blamed[i];
    ck_assert_int_eq(count, positions[_i].blamed);
}
END_TEST

START_TEST(a_block_of_boxes_on_goals_is_not_stuck)
{
    enum { ROOM = 28 };
    Level level = level_new(ROOM, ROOM);
    for (int i = 0; i < ROOM * ROOM; i++) {
        const int x = i % ROOM;
        const int y = i / ROOM;
        if (x % (ROOM - 1) == 0 || y % (ROOM - 1) == 0)
            level.squares[i] = SQUARE_WALL;
        else if (x >= 4 && x < 24 && y >= 4 && y < 24)
            level.squares[i] = SQUARE_BOX | SQUARE_GOAL;
    }
    memcpy(&level.squares[2 * ROOM + 2], (uint8_t[]){SQUARE_PLAYER, SQUARE_BOX, SQUARE_GOAL}, 3);
    ck_assert_int_eq(board_deadlock(&level, NULL), BOARD_NO_DEADLOCK);
    level_free(&level);
}
END_TEST

/* Whatever is pulled out of the solved position can be pushed back. */
START_TEST(no_position_that_can_be_won_is_blamed)
{
    Random random = random_from_seed(2);
    for (int round = 0; round < 300; round++) {
        Level level = random_level(&random, 2 + round % 7);
        uint8_t *squares = level.squares;
        for (int i = 0; i < AREA; i++)
            squares[i] =
                squares[i] & SQUARE_GOAL ? SQUARE_GOAL | SQUARE_BOX : squares[i] & SQUARE_WALL;
        int player = place(&level, &random, SQUARE_PLAYER, SQUARE_BOX);
        for (int step = 0; step < 200; step++) {
            const int offset = offsets[random_below(&random, 4)];
            if (squares[player + offset] & (SQUARE_WALL | SQUARE_BOX))
                continue;
            const uint8_t pulled =
                random_below(&random, 2) ? squares[player - offset] & SQUARE_BOX : 0;
            squares[player - offset] ^= pulled;
            squares[player] ^= pulled | SQUARE_PLAYER;
            player += offset;
            squares[player] ^= SQUARE_PLAYER;
            if (pulled)
                ck_assert_int_eq(board_deadlock(&level, NULL), BOARD_NO_DEADLOCK);
        }
        level_free(&level);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, routes_agree_with_a_plain_search);
    tcase_add_test(tests, a_box_passes_a_square_twice_to_turn_round);
    tcase_add_test(tests, what_lies_outside_the_walls_is_out_of_reach);
    tcase_add_loop_test(tests, stuck_boxes_are_blamed, 0, sizeof positions / sizeof *positions);
    tcase_add_test(tests, a_block_of_boxes_on_goals_is_not_stuck);
    tcase_add_test(tests, no_position_that_can_be_won_is_blamed);
}
