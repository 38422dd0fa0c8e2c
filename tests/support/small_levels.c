#include "support/small_levels.h"

#include "puzzlegames/random.h"

#include <glib.h>
#include <stdlib.h>

enum { SIDE = 8 };

typedef struct {
    uint64_t boxes;
    int player;
} State;

/* Somewhere that has none of the `unwanted` bits. */
static int random_square(const Level *level, Random *random, uint8_t unwanted)
{
    for (;;) {
        const int square = random_below(random, level->width * level->height);
        if (!(level->squares[square] & unwanted))
            return square;
    }
}

static bool is_corner(const Level *level, int square)
{
    const uint8_t *at = &level->squares[square];
    return (at[-1] | at[1]) & (at[-level->width] | at[level->width]) & SQUARE_WALL;
}

static Level random_level(Random *random)
{
    const int width = 6 + random_below(random, SIDE - 5);
    const int height = 6 + random_below(random, SIDE - 6);
    Level level = level_new(width, height);
    for (int i = 0; i < width * height; i++)
        if (i < width || i >= width * (height - 1) || i % width == 0 || i % width == width - 1)
            level.squares[i] = SQUARE_WALL;
    for (int walls = random_below(random, width * height / 6); walls > 0; walls--)
        level.squares[random_square(&level, random, SQUARE_WALL)] = SQUARE_WALL;
    for (int boxes = 1 + random_below(random, 4); boxes > 0; boxes--) {
        int box = random_square(&level, random, SQUARE_WALL | SQUARE_BOX);
        for (int tries = 0; tries < 4 && is_corner(&level, box); tries++) /* too plainly lost */
            box = random_square(&level, random, SQUARE_WALL | SQUARE_BOX);
        level.squares[box] |= SQUARE_BOX;
        const bool at_home = random_below(random, 3) == 0 && !(level.squares[box] & SQUARE_GOAL);
        level.squares[at_home ? box : random_square(&level, random, SQUARE_WALL | SQUARE_GOAL)] |=
            SQUARE_GOAL;
    }
    level.squares[random_square(&level, random, SQUARE_WALL | SQUARE_BOX)] |= SQUARE_PLAYER;
    return level;
}

Level small_level(uint64_t seed)
{
    Random random = random_from_seed(seed);
    for (;;) {
        Level level = random_level(&random);
        if (level_check(&level, NULL))
            return level;
        level_free(&level);
    }
}

static uint64_t squares_with(const Level *level, uint8_t bit)
{
    uint64_t squares = 0;
    for (int i = 0; i < level->width * level->height; i++)
        squares |= (uint64_t)((level->squares[i] & bit) != 0) << i;
    return squares;
}

typedef struct {
    GArray *queue;     /* of State */
    uint64_t *layouts; /* an open hash table, with */
    uint64_t *players; /* the squares that the player has had in each layout */
    size_t slots;
} Seen;

static void visit(Seen *seen, State state)
{
    size_t slot = (size_t)(state.boxes * 0x9e3779b97f4a7c15 >> 40) % seen->slots;
    while (seen->layouts[slot] && seen->layouts[slot] != state.boxes)
        slot = (slot + 1) % seen->slots;
    if (seen->players[slot] >> state.player & 1)
        return;
    seen->layouts[slot] = state.boxes;
    seen->players[slot] |= (uint64_t)1 << state.player;
    g_array_append_val(seen->queue, state);
}

/* Twice the number of ways to place the boxes. */
static size_t slots_for(const Level *level)
{
    const int floor = level->width * level->height - level_count(level, SQUARE_WALL);
    size_t layouts = 1;
    for (int i = 0; i < level_count(level, SQUARE_BOX); i++)
        layouts = layouts * (size_t)(floor - i) / (size_t)(i + 1);
    return 2 * layouts;
}

bool small_level_is_solvable(const Level *level)
{
    const int steps[] = {-1, -level->width, 1, level->width};
    const uint64_t walls = squares_with(level, SQUARE_WALL);
    const uint64_t goals = squares_with(level, SQUARE_GOAL);
    Seen seen = {.queue = g_array_new(false, false, sizeof(State)), .slots = slots_for(level)};
    seen.layouts = g_malloc0_n(seen.slots, sizeof *seen.layouts);
    seen.players = g_malloc0_n(seen.slots, sizeof *seen.players);
    visit(&seen, (State){squares_with(level, SQUARE_BOX), level_player(level)});
    bool won = false;
    for (size_t i = 0; i < seen.queue->len * G_N_ELEMENTS(steps) && !won; i++) {
        const int step = steps[i % G_N_ELEMENTS(steps)];
        State state = g_array_index(seen.queue, State, i / G_N_ELEMENTS(steps));
        state.player += step;
        if (walls >> state.player & 1)
            continue;
        if (state.boxes >> state.player & 1) {
            if ((walls | state.boxes) >> (state.player + step) & 1)
                continue;
            state.boxes ^= (uint64_t)1 << state.player | (uint64_t)1 << (state.player + step);
            won = state.boxes == goals;
        }
        visit(&seen, state);
    }
    g_array_unref(seen.queue);
    free(seen.layouts);
    free(seen.players);
    return won;
}
