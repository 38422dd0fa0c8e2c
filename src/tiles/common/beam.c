#include "tiles/common/beam.h"

#include "base/numbers.h"
#include "puzzlegames/random.h"
#include "tiles/common/grid.h"

#include <glib.h>
#include <limits.h>
#include <string.h>

enum {
    PARENT_BITS = 18,
    CELL_BITS = 7,
    SCORE_RANGE = 2048, /* scores further than this above a depth's best count as equal */
    SEEN_PER_BOARD = 8,
    LEAST_SEEN = 4096,
    STEPS_PER_POLL = 20000
};

/* How a kept board was reached. One for every board of every depth is most of the memory. */
typedef struct {
    unsigned parent : PARENT_BITS;
    unsigned from : CELL_BITS;
    unsigned to : CELL_BITS;
} Link;

typedef struct {
    TileStep step;
    int parent;
} Candidate;

typedef struct {
    uint8_t *items;
    TileStep *steps;
    uint64_t *hashes;
    int count;
} Layer;

typedef struct {
    const TileBeam *beam;
    Budget *budget;
    char *block; /* holds all the arrays */
    size_t size;
    Layer now;
    Layer next;
    uint64_t *keys; /* by cell and item */
    uint64_t *seen; /* hashes of kept boards; a newer one may push out an older */
    size_t seen_mask;
    TileStep *steps;
    Candidate *candidates;
    Candidate *sorted;
    int candidate_count;
    Link *links;
    int depth;
    int unpolled;
    bool complete;
} BeamSearch;

static void *reserve(BeamSearch *search, size_t count, size_t size)
{
    void *array = search->block ? search->block + search->size : NULL;
    search->size += (count * size + 7) / 8 * 8;
    return array;
}

static Layer reserve_layer(BeamSearch *search)
{
    const size_t width = (size_t)search->beam->width;
    Layer layer = {0};
    layer.items = reserve(search, width, (size_t)search->beam->cells);
    layer.steps = reserve(search, width, sizeof *layer.steps);
    layer.hashes = reserve(search, width, sizeof *layer.hashes);
    return layer;
}

/* Measures the block if there is none yet, and otherwise divides it. */
static void lay_out(BeamSearch *search)
{
    const TileBeam *beam = search->beam;
    const size_t width = (size_t)beam->width;
    const size_t most_steps = (size_t)beam->most_steps;
    size_t seen = LEAST_SEEN;
    while (seen < width * SEEN_PER_BOARD)
        seen *= 2;
    search->size = 0;
    search->now = reserve_layer(search);
    search->next = reserve_layer(search);
    search->keys = reserve(search, (size_t)beam->cells * (size_t)beam->cells, sizeof(uint64_t));
    search->seen = reserve(search, seen, sizeof(uint64_t));
    search->seen_mask = seen - 1;
    search->steps = reserve(search, most_steps, sizeof(TileStep));
    search->candidates = reserve(search, width * most_steps, sizeof(Candidate));
    search->sorted = reserve(search, width * most_steps, sizeof(Candidate));
    search->links = reserve(search, width * (size_t)MAX(beam->longest, 0), sizeof(Link));
}

static bool begin(BeamSearch *search)
{
    const TileBeam *beam = search->beam;
    lay_out(search);
    if (beam->width > 1 << PARENT_BITS || search->size > search->budget->memory)
        return false;
    search->block = calloc(1, search->size);
    if (!search->block)
        return false;
    lay_out(search);
    Random random = random_from_seed(0);
    for (int i = 0; i < beam->cells * beam->cells; i++)
        search->keys[i] = random_next(&random);
    memcpy(search->now.items, beam->items, (size_t)beam->cells);
    search->now.steps[0] = beam->start;
    search->now.hashes[0] = random_next(&random);
    search->now.count = 1;
    return true;
}

static bool out_of_budget(BeamSearch *search, int steps)
{
    search->unpolled += steps + 1;
    if (search->unpolled < STEPS_PER_POLL)
        return false;
    atomic_fetch_add(&search->budget->positions, (unsigned)search->unpolled);
    search->unpolled = 0;
    return budget_spent(search->budget);
}

static bool gather_candidates(BeamSearch *search)
{
    const TileBeam *beam = search->beam;
    const int reach = (beam->longest - search->depth - 1) * beam->distance_per_step;
    int count = 0;
    for (int parent = 0; parent < search->now.count; parent++) {
        const int steps = beam->expand(beam->rules, search->now.items + parent * beam->cells,
                                       search->now.steps[parent], search->steps);
        for (int i = 0; i < steps; i++) {
            search->candidates[count] = (Candidate){search->steps[i], parent};
            count += search->steps[i].distance <= reach;
        }
        if (out_of_budget(search, steps))
            return false;
    }
    search->candidate_count = count;
    return true;
}

static void sort_candidates(BeamSearch *search)
{
    const Candidate *candidates = search->candidates;
    int lowest = INT_MAX;
    int highest = 0;
    for (int i = 0; i < search->candidate_count; i++) {
        lowest = MIN(lowest, candidates[i].step.score);
        highest = MAX(highest, candidates[i].step.score);
    }
    const int last = int_clamp(highest - lowest, 0, SCORE_RANGE - 1);
    int starts[SCORE_RANGE + 1] = {0};
    for (int i = 0; i < search->candidate_count; i++)
        starts[MIN(candidates[i].step.score - lowest, last) + 1]++;
    for (int rank = 0; rank < last; rank++)
        starts[rank + 1] += starts[rank];
    for (int i = 0; i < search->candidate_count; i++)
        search->sorted[starts[MIN(candidates[i].step.score - lowest, last)]++] = candidates[i];
}

static void keep_if_new(BeamSearch *search, const Candidate *candidate)
{
    const int cells = search->beam->cells;
    const uint8_t *items = search->now.items + candidate->parent * cells;
    const unsigned from = candidate->step.exchange.from;
    const unsigned to = candidate->step.exchange.to;
    const uint64_t *at_from = search->keys + from * (unsigned)cells;
    const uint64_t *at_to = search->keys + to * (unsigned)cells;
    const uint64_t hash = search->now.hashes[candidate->parent] ^ at_from[items[from]] ^
                          at_from[items[to]] ^ at_to[items[from]] ^ at_to[items[to]];
    if (search->seen[hash & search->seen_mask] == hash)
        return;
    search->seen[hash & search->seen_mask] = hash;

    const int kept = search->next.count++;
    memcpy(search->next.items + kept * cells, items, (size_t)cells);
    tile_grid_exchange(search->next.items + kept * cells, (int)from, (int)to);
    search->next.steps[kept] = candidate->step;
    search->next.hashes[kept] = hash;
    search->links[(size_t)search->depth * (size_t)search->beam->width + (size_t)kept] =
        (Link){(unsigned)candidate->parent & ((1U << PARENT_BITS) - 1),
               from & ((1U << CELL_BITS) - 1), to & ((1U << CELL_BITS) - 1)};
}

/* Moves on to the next depth, whose boards are in order of score. False if it has none. */
static bool deepen(BeamSearch *search)
{
    if (!gather_candidates(search)) {
        search->complete = false;
        return false;
    }
    sort_candidates(search);
    search->next.count = 0;
    int tried = 0;
    while (tried < search->candidate_count && search->next.count < search->beam->width)
        keep_if_new(search, &search->sorted[tried++]);
    search->complete &= tried == search->candidate_count;
    const Layer spare = search->now;
    search->now = search->next;
    search->next = spare;
    search->depth++;
    return search->now.count > 0;
}

/* Adds the way to the first board of this depth. */
static void trace(const BeamSearch *search, int depth, TilePath *path)
{
    TilePath way = {.exchanges = g_new0(TileExchange, (size_t)depth), .length = depth};
    size_t board = 0;
    while (depth-- > 0) {
        const Link link = search->links[(size_t)depth * (size_t)search->beam->width + board];
        way.exchanges[depth] = (TileExchange){link.from, link.to};
        board = link.parent;
    }
    tile_path_append(path, &way, 0, way.length);
    tile_path_free(&way);
}

TileBeamResult tile_beam_search(const TileBeam *beam, Budget *budget, TilePath *path)
{
    BeamSearch search = {.beam = beam, .budget = budget, .complete = true};
    if (!begin(&search))
        return (TileBeamResult){.end = TILE_BEAM_TOO_WIDE};
    TileStep best = beam->start;
    int best_depth = 0;
    TileBeamEnd end = TILE_BEAM_CUT_OFF;
    while (best.distance > 0 && end != TILE_BEAM_STUCK && deepen(&search)) {
        if (search.now.steps[0].score < best.score) {
            best = search.now.steps[0];
            best_depth = search.depth;
        } else if (!search.complete && search.depth - best_depth > beam->patience) {
            end = TILE_BEAM_STUCK;
        }
    }
    trace(&search, best_depth, path);
    free(search.block);
    return (TileBeamResult){best.distance == 0 ? TILE_BEAM_FOUND : end, search.complete};
}
