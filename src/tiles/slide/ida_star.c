/* Nearly every table look-up misses the processor's cache. So the search goes depth first by
 * batches: it makes all the children of a batch, asking for their entries as it goes, and only then
 * reads them. The misses overlap, and no branch depends on one. */
#include "tiles/slide/ida_star.h"

#include "tiles/common/grid.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum { MAX_CELLS = SLIDE_PATTERN_MAX_CELLS, BATCH = 48, POSITIONS_PER_POLL = 50000 };
enum { MOST_CHILDREN = BATCH * (TILE_DIRECTIONS - 1) + 1, SHARING_DEPTH = 14 };
static const double growth_per_pass = 6; /* two moves deeper, on the fifteen puzzle */

/* A trail is how the blank came to its cell: from which one, and after how many turns in a row to
 * the left (negative) or to the right. */
enum { MOST_TURNS = 5, TRAILS = (2 * MOST_TURNS + 1) * MAX_CELLS };

static uint8_t trail_of(int came_from, int turns)
{
    return (uint8_t)((turns + MOST_TURNS) * MAX_CELLS + came_from);
}

typedef struct {
    uint64_t homes; /* four bits a cell, and zeros for the blank */
    uint64_t keys[SLIDE_VIEWS];
    uint16_t detours[SLIDE_VIEWS]; /* four bits a group */
    uint8_t distance;
    uint8_t blank;
    uint8_t trail;
    uint8_t parent; /* its place in the level above */
} Node;

/* A move changes one group in each view. This is where that group's new entry is, and goes. */
typedef struct {
    const uint8_t *byte;
    uint8_t from_bit;
    uint8_t to_bit;
} Lookup;

/* The children of one batch, of which the first `done` have been searched. */
typedef struct {
    Node nodes[MOST_CHILDREN];
    int count;
    int done;
} Level;

/* The cells that the blank can go on to. */
typedef struct {
    uint8_t count;
    uint8_t cells[TILE_DIRECTIONS];
    uint8_t trails[TILE_DIRECTIONS];
} Exits;

struct SlideIdaStar {
    const SlideInstance *instances;
    const SlideHeuristic *heuristics;
    int instance_count;
    int part;
    int parts;
    Exits exits[MAX_CELLS][TRAILS]; /* by the blank's cell and its trail */
    uint8_t distances[MAX_CELLS][MAX_CELLS];

    int bound;    /* every shorter solution has been ruled out */
    int instance; /* being searched to that bound */
    int depth;    /* -1 when that search is over */
    Level *levels;
    uint8_t parents[MOST_CHILDREN + TILE_DIRECTIONS]; /* the moves of the batch in hand */
    uint8_t cells[MOST_CHILDREN + TILE_DIRECTIONS];
    uint8_t trails[MOST_CHILDREN + TILE_DIRECTIONS];
    Lookup lookups[MOST_CHILDREN][SLIDE_VIEWS];
    double positions; /* seen in all */
};

/* Six moves round a 2x2 block come to the same as six the other way round. So of those two, the one
 * that ends along a row is left out. */
static Exits exits_of(const SlideInstance *instance, int cell, int came_from, int turns)
{
    const int width = instance->width;
    Exits exits = {0};
    for (int direction = 0; direction < TILE_DIRECTIONS; direction++) {
        const int next = tile_grid_neighbour(width, instance->height, cell, direction);
        if (next < 0 || next == came_from)
            continue;
        const int turn = (cell % width - came_from % width) * (next / width - cell / width) -
                         (cell / width - came_from / width) * (next % width - cell % width);
        const int run = turn * turns > 0 ? turns + turn : turn;
        if (ABS(run) >= MOST_TURNS && next / width == cell / width)
            continue;
        exits.cells[exits.count] = (uint8_t)next;
        exits.trails[exits.count++] = trail_of(cell, CLAMP(run, -MOST_TURNS, MOST_TURNS));
    }
    return exits;
}

static void describe_board(SlideIdaStar *search, const SlideInstance *instance)
{
    for (int cell = 0; cell < instance->cells; cell++) {
        for (int other = 0; other < instance->cells; other++) {
            const int distance = tile_grid_distance(instance->width, cell, other);
            search->distances[cell][other] = (uint8_t)distance;
            for (int turns = -MOST_TURNS; turns <= MOST_TURNS && distance <= 1; turns++)
                search->exits[cell][trail_of(other, turns)] =
                    exits_of(instance, cell, other, turns);
        }
    }
}

SlideIdaStar *slide_ida_star_new(const SlideInstance *instances, const SlideHeuristic *heuristics,
                                 int count, int bound, int part, int parts)
{
    SlideIdaStar *search = g_new0(SlideIdaStar, 1);
    search->instances = instances;
    search->heuristics = heuristics;
    search->instance_count = count;
    search->part = part;
    search->parts = parts;
    search->bound = bound;
    search->instance = search->depth = -1;
    describe_board(search, &instances[0]);
    return search;
}

void slide_ida_star_free(SlideIdaStar *search)
{
    if (search)
        g_free(search->levels);
    g_free(search);
}

static Node root_of(const SlideInstance *instance, const SlideHeuristic *heuristic)
{
    Node root = {.distance = (uint8_t)slide_instance_distance(instance)};
    root.blank = (uint8_t)slide_instance_find(instance, instance->blank_home);
    root.trail = trail_of(root.blank, 0);
    for (int cell = 0; cell < instance->cells; cell++) {
        if (cell != root.blank)
            root.homes |= (uint64_t)instance->homes[cell] << 4 * cell;
        for (int view = 0; view < SLIDE_VIEWS; view++)
            root.keys[view] += heuristic->shares[instance->homes[cell]][cell][view];
    }
    for (int home = 0; home < instance->cells; home++) {
        for (int view = 0; view < SLIDE_VIEWS && home != instance->blank_home; view++) {
            const SlideGroup *group = &heuristic->groups[home][view];
            const uint32_t index =
                slide_heuristic_index(heuristic, group, root.keys[view], heuristic->set_numbers);
            root.detours[view] |=
                (uint16_t)(slide_pattern_detours(group->entries, index) << group->bit);
        }
    }
    return root;
}

/* Moves on to the next instance, or after the last one to the next bound. */
static void begin_pass(SlideIdaStar *search)
{
    if (++search->instance == search->instance_count) {
        search->instance = 0;
        search->bound++;
    }
    const Node root =
        root_of(&search->instances[search->instance], &search->heuristics[search->instance]);
    if (root.distance > search->bound || (search->bound - root.distance) % 2 == 1)
        return;
    search->levels = g_renew(Level, search->levels, (size_t)search->bound + 2);
    search->levels[0] = (Level){.nodes = {root}, .count = 1};
    search->depth = 0;
}

/* Lists the moves of the next batch. All four are written each time, to spare a branch. */
static int list_moves(SlideIdaStar *search, Level *level)
{
    const int end = MIN(level->done + BATCH, level->count);
    int count = 0;
    for (int parent = level->done; parent < end; parent++) {
        const Exits *exits = &search->exits[level->nodes[parent].blank][level->nodes[parent].trail];
        memcpy(&search->cells[count], exits->cells, TILE_DIRECTIONS);
        memcpy(&search->trails[count], exits->trails, TILE_DIRECTIONS);
        memset(&search->parents[count], parent, TILE_DIRECTIONS);
        count += exits->count;
    }
    level->done = end;
    return count;
}

__attribute__((always_inline)) static inline void make_children(SlideIdaStar *restrict search,
                                                                const Node *restrict parents,
                                                                int count, Node *restrict children,
                                                                bool ranked)
{
    const SlideHeuristic *restrict heuristic = &search->heuristics[search->instance];
    for (int i = 0; i < count; i++) {
        const Node *node = &parents[search->parents[i]];
        const uint8_t cell = search->cells[i];
        const uint8_t blank = node->blank;
        const uint64_t home = node->homes >> 4 * cell & 15;
        Node *child = &children[i];
        child->homes = node->homes ^ home << 4 * cell ^ home << 4 * blank;
#pragma GCC unroll 2
        for (int view = 0; view < SLIDE_VIEWS; view++) {
            const SlideGroup *group = &heuristic->groups[home][view];
            const uint64_t key = node->keys[view] + heuristic->shares[home][blank][view] -
                                 heuristic->shares[home][cell][view];
            const uint32_t index = slide_heuristic_index(heuristic, group, key, ranked);
            const Lookup lookup = {group->entries + index / 2, (uint8_t)(index % 2 * 4),
                                   group->bit};
            __builtin_prefetch(lookup.byte);
            search->lookups[i][view] = lookup;
            child->keys[view] = key;
            child->detours[view] = (uint16_t)(node->detours[view] & ~(15U << group->bit));
        }
        child->distance = (uint8_t)(node->distance + search->distances[home][blank] -
                                    search->distances[home][cell]);
        child->blank = cell;
        child->trail = search->trails[i];
        child->parent = search->parents[i];
    }
}

/* Puts the entry among the detours, and returns their sum. */
static inline int complete(uint16_t *detours, Lookup lookup)
{
    const int all = *detours | (*lookup.byte >> lookup.from_bit & 15) << lookup.to_bit;
    *detours = (uint16_t)all;
    return (all & 15) + (all >> 4 & 15) + (all >> 8);
}

/* At one depth the boards are dealt out by a hash. Above it, every share sees the whole tree. */
static void keep_own_share(const SlideIdaStar *search, Level *level)
{
    int kept = 0;
    for (int i = 0; i < level->count; i++) {
        const int hash = (int)(level->nodes[i].homes * 0x9E3779B97F4A7C15U >> 40);
        if (hash % search->parts == search->part)
            level->nodes[kept++] = level->nodes[i];
    }
    level->count = kept;
}

/* Goes down to the children of the next batch, and returns how many it looked at. */
static int descend(SlideIdaStar *search)
{
    Level *below = &search->levels[search->depth + 1];
    Level *level = &search->levels[search->depth];
    const int made = list_moves(search, level);
    /* Two copies, so that the small tables' loop is free of the ranking. */
    if (search->heuristics->set_numbers)
        make_children(search, level->nodes, made, below->nodes, true);
    else
        make_children(search, level->nodes, made, below->nodes, false);
    const int moves_left = search->bound - ++search->depth;
    int kept = 0;
    for (int i = 0; i < made; i++) {
        uint16_t detours[SLIDE_VIEWS] = {below->nodes[i].detours[0], below->nodes[i].detours[1]};
        const int plain = complete(&detours[0], search->lookups[i][0]);
        const int mirrored = complete(&detours[1], search->lookups[i][1]);
        const bool in_reach = below->nodes[i].distance + 2 * MAX(plain, mirrored) <= moves_left;
        below->nodes[kept] = below->nodes[i];
        below->nodes[kept].detours[0] = detours[0];
        below->nodes[kept].detours[1] = detours[1];
        kept += in_reach;
    }
    below->count = kept;
    below->done = 0;
    if (search->depth == SHARING_DEPTH && search->parts > 1)
        keep_own_share(search, below);
    return made;
}

/* Only a solved board is kept at the depth of the bound. */
static void trace(const SlideIdaStar *search, int depth, int place, TilePath *path)
{
    if (depth == 0)
        return;
    const Node *node = &search->levels[depth].nodes[place];
    trace(search, depth - 1, node->parent, path);
    tile_path_add(path, node->trail % MAX_CELLS, node->blank);
}

int slide_ida_star_advance(SlideIdaStar *search, int64_t positions, Budget *budget, TilePath *best)
{
    int unpolled = 0;
    while (search->bound < best->length) {
        if (search->depth < 0) {
            begin_pass(search);
        } else if (search->levels[search->depth].done == search->levels[search->depth].count) {
            search->depth--;
        } else if (search->depth == search->bound) {
            tile_path_free(best);
            trace(search, search->depth, 0, best);
        } else if ((unpolled += descend(search)) >= POSITIONS_PER_POLL) {
            atomic_fetch_add(&budget->positions, (unsigned)unpolled);
            search->positions += unpolled;
            positions -= unpolled;
            unpolled = 0;
            if (positions <= 0 || budget_spent(budget))
                break;
        }
    }
    return MIN(search->bound, best->length);
}

double slide_ida_star_estimate(const SlideIdaStar *search, int bound)
{
    return search->positions * pow(growth_per_pass, (bound - search->bound - 1) / 2.0);
}
