/* Nearly every table look-up misses the processor's cache. So the search goes depth first by
 * batches: it makes all the children of a batch, asking for their entries as it goes, and only then
 * reads them. The misses overlap, and no branch depends on one. */
#include "tiles/slide/proof.h"

#include "tiles/common/tile_grid.h"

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
    Node nodes[BATCH * (TILE_GRID_WAYS - 1) + 1];
    int count;
    int done;
} Level;

/* The cells that the blank can go on to. */
typedef struct {
    uint8_t count;
    uint8_t cells[TILE_GRID_WAYS];
} Exits;

struct SlideProof {
    const SlideTask *tasks;
    SlideGuide *guides;
    int task_count;
    Exits exits[MAX_CELLS][MAX_CELLS]; /* by the blank's cell and the one it came from */
    uint8_t distances[MAX_CELLS][MAX_CELLS];

    int bound; /* every shorter solution has been ruled out */
    int task;  /* being searched to that bound */
    int depth; /* -1 when that search is over */
    Level *levels;
};

static void describe_board(SlideProof *proof, const SlideTask *task)
{
    for (int cell = 0; cell < task->cells; cell++) {
        for (int other = 0; other < task->cells; other++) {
            proof->distances[cell][other] = (uint8_t)tile_grid_distance(task->width, cell, other);
            Exits *exits = &proof->exits[cell][other];
            for (int way = 0; way < TILE_GRID_WAYS; way++) {
                const int next = tile_grid_neighbour(task->width, task->height, cell, way);
                if (next >= 0 && next != other)
                    exits->cells[exits->count++] = (uint8_t)next;
            }
        }
    }
}

SlideProof *slide_proof_new(const SlideTask *tasks, int count, SlideTables *tables,
                            const Budget *budget)
{
    SlideProof *proof = g_new0(SlideProof, 1);
    proof->tasks = tasks;
    proof->guides = g_malloc0_n((size_t)count, sizeof *proof->guides);
    proof->task_count = count;
    proof->bound = slide_task_distance(&tasks[0]);
    proof->task = proof->depth = -1;
    describe_board(proof, &tasks[0]);
    for (int i = 0; i < count; i++) {
        if (!slide_tables_guide(tables, &tasks[i], budget, &proof->guides[i])) {
            slide_proof_free(proof);
            return NULL;
        }
    }
    return proof;
}

void slide_proof_free(SlideProof *proof)
{
    if (!proof)
        return;
    free(proof->guides);
    free(proof->levels);
    free(proof);
}

static Node root_of(const SlideTask *task, const SlideGuide *guide)
{
    Node root = {.distance = (uint8_t)slide_task_distance(task)};
    root.blank = root.came_from = (uint8_t)slide_task_find(task, task->blank_home);
    for (int cell = 0; cell < task->cells; cell++) {
        if (cell != root.blank)
            root.homes |= (uint64_t)task->homes[cell] << 4 * cell;
        for (int view = 0; view < SLIDE_VIEWS; view++)
            root.keys[view] += guide->shares[task->homes[cell]][cell][view];
    }
    return root;
}

/* Moves on to the next task, or after the last one to the next bound. */
static void begin_pass(SlideProof *proof)
{
    if (++proof->task == proof->task_count) {
        proof->task = 0;
        proof->bound++;
    }
    const Node root = root_of(&proof->tasks[proof->task], &proof->guides[proof->task]);
    if (root.distance > proof->bound || (proof->bound - root.distance) % 2 == 1)
        return;
    proof->levels = g_renew(Level, proof->levels, (size_t)proof->bound + 2);
    proof->levels[0] = (Level){.nodes = {root}, .count = 1};
    proof->depth = 0;
}

static inline void prefetch(const SlideGuide *guide, uint64_t key)
{
    __builtin_prefetch(guide->entries[0] + slide_guide_index(key, 0) / 2);
    __builtin_prefetch(guide->entries[1] + slide_guide_index(key, 1) / 2);
}

static inline int detours(const SlideGuide *guide, uint64_t key)
{
    return slide_pattern_detours(guide->entries[0], slide_guide_index(key, 0)) +
           slide_pattern_detours(guide->entries[1], slide_guide_index(key, 1)) +
           slide_pattern_detours(guide->entries[2], slide_guide_index(key, 2));
}

static int make_children(const SlideProof *proof, Level *level, Node *restrict children)
{
    const SlideGuide *guide = &proof->guides[proof->task];
    const int end = MIN(level->done + BATCH, level->count);
    int count = 0;
    for (int parent = level->done; parent < end; parent++) {
        const Node node = level->nodes[parent];
        const Exits *exits = &proof->exits[node.blank][node.came_from];
        for (int i = 0; i < exits->count; i++) {
            const uint8_t cell = exits->cells[i];
            const uint64_t home = node.homes >> 4 * cell & 15;
            Node *child = &children[count++];
            child->homes = node.homes ^ home << 4 * cell ^ home << 4 * node.blank;
            for (int view = 0; view < SLIDE_VIEWS; view++) {
                child->keys[view] = node.keys[view] + guide->shares[home][node.blank][view] -
                                    guide->shares[home][cell][view];
                prefetch(guide, child->keys[view]);
            }
            child->distance = (uint8_t)(node.distance + proof->distances[home][node.blank] -
                                        proof->distances[home][cell]);
            child->blank = cell;
            child->came_from = node.blank;
            child->parent = (uint8_t)parent;
        }
    }
    level->done = end;
    return count;
}

/* Goes down to the children of the next batch, and returns how many it looked at. */
static int descend(SlideProof *proof)
{
    const SlideGuide *guide = &proof->guides[proof->task];
    Level *below = &proof->levels[proof->depth + 1];
    const int made = make_children(proof, &proof->levels[proof->depth], below->nodes);
    const int moves_left = proof->bound - ++proof->depth;
    int kept = 0;
    for (int i = 0; i < made; i++) {
        const Node *child = &below->nodes[i];
        const int plain = detours(guide, child->keys[0]);
        const int mirrored = detours(guide, child->keys[1]);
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
static void trace(const SlideProof *proof, int depth, int place, TilePath *path)
{
    if (depth == 0)
        return;
    const Node *node = &proof->levels[depth].nodes[place];
    trace(proof, depth - 1, node->parent, path);
    tile_path_add(path, node->came_from, node->blank);
}

int slide_proof_advance(SlideProof *proof, int64_t positions, Budget *budget, TilePath *best)
{
    int unpolled = 0;
    while (proof->bound < best->length) {
        if (proof->depth < 0) {
            begin_pass(proof);
        } else if (proof->levels[proof->depth].done == proof->levels[proof->depth].count) {
            proof->depth--;
        } else if (proof->depth == proof->bound) {
            tile_path_free(best);
            trace(proof, proof->depth, 0, best);
        } else if ((unpolled += descend(proof)) >= POSITIONS_PER_POLL) {
            atomic_fetch_add(&budget->positions, (unsigned)unpolled);
            positions -= unpolled;
            unpolled = 0;
            if (positions <= 0 || budget_spent(budget))
                break;
        }
    }
    return MIN(proof->bound, best->length);
}
