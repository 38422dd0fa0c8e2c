/* Nearly every table look-up misses the processor's cache. So the search goes depth first by
 * batches: it makes all the children of a batch, asking for their entries as it goes, and only then
 * reads them. The misses overlap, and no branch depends on one. */
#include "tiles/slide/ida_star.h"

#include "tiles/common/grid.h"

#include <glib.h>

enum { MAX_CELLS = SLIDE_PATTERN_MAX_CELLS, BATCH = 48, POSITIONS_PER_POLL = 50000 };

typedef struct {
    uint64_t homes; /* four bits a cell, and zeros for the blank */
    uint64_t keys[SLIDE_VIEWS];
    uint8_t distance;
    uint8_t blank;
    uint8_t came_from;
    uint8_t parent; /* its place in the level above */
} Node;

/* The children of one batch, of which the first `done` have been searched. */
typedef struct {
    Node nodes[BATCH * (TILE_DIRECTIONS - 1) + 1];
    int count;
    int done;
} Level;

/* The cells that the blank can go on to. */
typedef struct {
    uint8_t count;
    uint8_t cells[TILE_DIRECTIONS];
} Exits;

struct SlideIdaStar {
    const SlideInstance *instances;
    SlideHeuristic *heuristics;
    int instance_count;
    Exits exits[MAX_CELLS][MAX_CELLS]; /* by the blank's cell and the one it came from */
    uint8_t distances[MAX_CELLS][MAX_CELLS];

    int bound;    /* every shorter solution has been ruled out */
    int instance; /* being searched to that bound */
    int depth;    /* -1 when that search is over */
    Level *levels;
};

static void describe_board(SlideIdaStar *search, const SlideInstance *instance)
{
    for (int cell = 0; cell < instance->cells; cell++) {
        for (int other = 0; other < instance->cells; other++) {
            search->distances[cell][other] =
                (uint8_t)tile_grid_distance(instance->width, cell, other);
            Exits *exits = &search->exits[cell][other];
            for (int direction = 0; direction < TILE_DIRECTIONS; direction++) {
                const int next =
                    tile_grid_neighbour(instance->width, instance->height, cell, direction);
                if (next >= 0 && next != other)
                    exits->cells[exits->count++] = (uint8_t)next;
            }
        }
    }
}

SlideIdaStar *slide_ida_star_new(const SlideInstance *instances, int count, SlideTables *tables,
                                 const Budget *budget)
{
    SlideIdaStar *search = g_new0(SlideIdaStar, 1);
    search->instances = instances;
    search->heuristics = g_malloc0_n((size_t)count, sizeof *search->heuristics);
    search->instance_count = count;
    search->bound = slide_instance_distance(&instances[0]);
    search->instance = search->depth = -1;
    describe_board(search, &instances[0]);
    for (int i = 0; i < count; i++) {
        if (!slide_tables_heuristic(tables, &instances[i], budget, &search->heuristics[i])) {
            slide_ida_star_free(search);
            return NULL;
        }
    }
    return search;
}

void slide_ida_star_free(SlideIdaStar *search)
{
    if (!search)
        return;
    free(search->heuristics);
    free(search->levels);
    free(search);
}

static Node root_of(const SlideInstance *instance, const SlideHeuristic *heuristic)
{
    Node root = {.distance = (uint8_t)slide_instance_distance(instance)};
    root.blank = root.came_from = (uint8_t)slide_instance_find(instance, instance->blank_home);
    for (int cell = 0; cell < instance->cells; cell++) {
        if (cell != root.blank)
            root.homes |= (uint64_t)instance->homes[cell] << 4 * cell;
        for (int view = 0; view < SLIDE_VIEWS; view++)
            root.keys[view] += heuristic->shares[instance->homes[cell]][cell][view];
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

static inline void prefetch(const SlideHeuristic *heuristic, uint64_t key)
{
    __builtin_prefetch(heuristic->entries[0] + slide_heuristic_index(key, 0) / 2);
    __builtin_prefetch(heuristic->entries[1] + slide_heuristic_index(key, 1) / 2);
}

static inline int detours(const SlideHeuristic *heuristic, uint64_t key)
{
    return slide_pattern_detours(heuristic->entries[0], slide_heuristic_index(key, 0)) +
           slide_pattern_detours(heuristic->entries[1], slide_heuristic_index(key, 1)) +
           slide_pattern_detours(heuristic->entries[2], slide_heuristic_index(key, 2));
}

static int make_children(const SlideIdaStar *search, Level *level, Node *restrict children)
{
    const SlideHeuristic *heuristic = &search->heuristics[search->instance];
    const int end = MIN(level->done + BATCH, level->count);
    int count = 0;
    for (int parent = level->done; parent < end; parent++) {
        const Node node = level->nodes[parent];
        const Exits *exits = &search->exits[node.blank][node.came_from];
        for (int i = 0; i < exits->count; i++) {
            const uint8_t cell = exits->cells[i];
            const uint64_t home = node.homes >> 4 * cell & 15;
            Node *child = &children[count++];
            child->homes = node.homes ^ home << 4 * cell ^ home << 4 * node.blank;
            for (int view = 0; view < SLIDE_VIEWS; view++) {
                child->keys[view] = node.keys[view] + heuristic->shares[home][node.blank][view] -
                                    heuristic->shares[home][cell][view];
                prefetch(heuristic, child->keys[view]);
            }
            child->distance = (uint8_t)(node.distance + search->distances[home][node.blank] -
                                        search->distances[home][cell]);
            child->blank = cell;
            child->came_from = node.blank;
            child->parent = (uint8_t)parent;
        }
    }
    level->done = end;
    return count;
}

/* Goes down to the children of the next batch, and returns how many it looked at. */
static int descend(SlideIdaStar *search)
{
    const SlideHeuristic *heuristic = &search->heuristics[search->instance];
    Level *below = &search->levels[search->depth + 1];
    const int made = make_children(search, &search->levels[search->depth], below->nodes);
    const int moves_left = search->bound - ++search->depth;
    int kept = 0;
    for (int i = 0; i < made; i++) {
        const Node *child = &below->nodes[i];
        const int plain = detours(heuristic, child->keys[0]);
        const int mirrored = detours(heuristic, child->keys[1]);
        const int most = MAX(plain, mirrored);
        const bool in_reach = child->distance + 2 * most <= moves_left;
        below->nodes[kept] = *child;
        kept += in_reach;
    }
    below->count = kept;
    below->done = 0;
    return made;
}

/* Only a solved board is kept at the depth of the bound. */
static void trace(const SlideIdaStar *search, int depth, int place, TilePath *path)
{
    if (depth == 0)
        return;
    const Node *node = &search->levels[depth].nodes[place];
    trace(search, depth - 1, node->parent, path);
    tile_path_add(path, node->came_from, node->blank);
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
            positions -= unpolled;
            unpolled = 0;
            if (positions <= 0 || budget_spent(budget))
                break;
        }
    }
    return MIN(search->bound, best->length);
}
