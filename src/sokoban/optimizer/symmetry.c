#include "sokoban/optimizer/symmetry.h"

#include <glib.h>
#include <string.h>

typedef struct {
    int left;
    int top;
    int right;
    int bottom;
} Bounds;

static bool is_floor(const Floor *floor, int square)
{
    const uint16_t *next = floor->squares[square].next;
    return next[LEFT] || next[UP] || next[RIGHT] || next[DOWN];
}

static Bounds bounds_of(const Floor *floor, int width)
{
    Bounds bounds = {.left = width, .top = floor->count};
    for (int square = 0; square < floor->count; square++)
        if (is_floor(floor, square))
            bounds = (Bounds){MIN(bounds.left, square % width), MIN(bounds.top, square / width),
                              MAX(bounds.right, square % width), square / width};
    return bounds;
}

static bool keeps(const uint16_t *map, const uint16_t *squares, int count)
{
    int kept = 0;
    for (int i = 0; i < count * count; i++)
        kept += map[squares[i / count]] == squares[i % count];
    return kept == count;
}

/* The bits of `kind` flip x, flip y, and then swap the two. */
static bool try_kind(const Problem *problem, int width, int kind, uint16_t *map)
{
    const Bounds bounds = bounds_of(&problem->floor, width);
    if (kind & 4 && bounds.right - bounds.left != bounds.bottom - bounds.top)
        return false;
    for (int square = 0; square < problem->floor.count; square++) {
        if (!is_floor(&problem->floor, square))
            continue;
        const int x = kind & 1 ? bounds.right - square % width : square % width - bounds.left;
        const int y = kind & 2 ? bounds.bottom - square / width : square / width - bounds.top;
        map[square] = (uint16_t)((bounds.top + (kind & 4 ? x : y)) * width + bounds.left +
                                 (kind & 4 ? y : x));
        if (!is_floor(&problem->floor, map[square]))
            return false;
    }
    return keeps(map, problem->starts, problem->box_count) &&
           keeps(map, problem->targets, problem->box_count) &&
           map[problem->last_player] == problem->last_player;
}

Symmetries symmetries_new(const Problem *problem, int width)
{
    Symmetries symmetries = {.box_count = problem->box_count};
    for (int kind = 0; kind < MOST_SYMMETRIES; kind++) {
        uint16_t *map = g_new0(uint16_t, (size_t)problem->floor.count);
        if (!try_kind(problem, width, kind, map)) {
            g_free(map);
            continue;
        }
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const bool flips = kind & (direction == LEFT || direction == RIGHT ? 1 : 2);
            symmetries.directions[symmetries.count][direction] =
                (uint8_t)((flips ? opposite(direction) : direction) ^ (kind & 4 ? 1 : 0));
        }
        symmetries.squares[symmetries.count++] = map;
    }
    return symmetries;
}

void symmetries_free(Symmetries *symmetries)
{
    for (int i = 0; i < symmetries->count; i++)
        g_free(symmetries->squares[i]);
}

int symmetries_normalise(const Symmetries *symmetries, uint16_t *position)
{
    const size_t bytes = (size_t)(1 + symmetries->box_count) * sizeof *position;
    uint16_t given[1 + PROBLEM_MOST_BOXES];
    uint16_t image[1 + PROBLEM_MOST_BOXES];
    memcpy(given, position, bytes);
    for (int symmetry = 0; symmetry < symmetries->count; symmetry++)
        position[0] = MIN(position[0], symmetries->squares[symmetry][given[0]]);
    int best = -1;
    for (int symmetry = 0; symmetry < symmetries->count; symmetry++) {
        const uint16_t *map = symmetries->squares[symmetry];
        if ((image[0] = map[given[0]]) != position[0])
            continue;
        for (int box = 1; box <= symmetries->box_count; box++) {
            int at = box;
            for (; at > 1 && image[at - 1] > map[given[box]]; at--)
                image[at] = image[at - 1];
            image[at] = map[given[box]];
        }
        if (best < 0 || memcmp(image, position, bytes) < 0) {
            memcpy(position, image, bytes);
            best = symmetry;
        }
    }
    return best;
}

int symmetries_compose(const Symmetries *symmetries, int first, int second)
{
    const uint8_t(*directions)[DIRECTIONS] = symmetries->directions;
    int both = 0;
    while (directions[both][LEFT] != directions[second][directions[first][LEFT]] ||
           directions[both][UP] != directions[second][directions[first][UP]])
        both++;
    return both;
}

int symmetries_inverse(const Symmetries *symmetries, int symmetry)
{
    int inverse = 0;
    while (symmetries_compose(symmetries, symmetry, inverse) != IDENTITY)
        inverse++;
    return inverse;
}

Push symmetries_map(const Symmetries *symmetries, int symmetry, Push push)
{
    return (Push){symmetries->squares[symmetry][push.from],
                  symmetries->directions[symmetry][push.direction]};
}
