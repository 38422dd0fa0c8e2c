/* Breadth-first search from the goal, on bitsets.
 *
 * A placement is a set of cells and the order in which the tiles are read in them. The free cells
 * form regions, within which the blank travels at no cost. A node is a set with one of its regions
 * and has a bit for each order. Most moves keep the order, and so carry all the bits at once. */
#include "tiles/slide/pattern_db.h"

#include "tiles/common/grid.h"

#include <glib.h>
#include <string.h>

enum {
    MAX_CELLS = SLIDE_PATTERN_MAX_CELLS,
    MAX_TILES = SLIDE_PATTERN_MAX_TILES,
    MAX_ORDERS = 40320,
    MOST_DETOURS = 15,
    DISTANCE_SHIFT = 24, /* above any small table's index */
    NODES_PER_POLL = 512
};

typedef struct {
    unsigned cells;
    uint16_t nodes[MAX_CELLS]; /* by the blank's cell */
    uint64_t *recorded;
} Set;

typedef struct {
    int set;
    unsigned region;
    uint64_t *seen;
    uint64_t *layers[2]; /* by the parity of the depth */
    bool waiting[2];     /* whether the layer has been added to */
} Node;

struct SlidePatternBuilder {
    SlidePattern pattern;
    uint8_t *entries;
    int cells;
    unsigned neighbours[MAX_CELLS];
    /* By tile and cell: its share of a small table's index, and above that its distance from home.
     */
    uint32_t shares[MAX_TILES][MAX_CELLS];

    int order_count;
    int words;                             /* in a bitset of orders */
    uint8_t orders[MAX_ORDERS][MAX_TILES]; /* the tile at each rank */
    /* What an order becomes when the tile read at one rank comes to be read at another. */
    uint16_t reordered[MAX_TILES][MAX_TILES][MAX_ORDERS];
    uint16_t list[MAX_ORDERS];
    uint64_t fresh[MAX_ORDERS / 64];

    SlideSetNumbers set_numbers;
    Set *sets;
    Node *nodes;
    uint64_t *bitsets;
    int node_count;
    int depth;
    int next_node;
    bool growing;
};

typedef SlidePatternBuilder Builder;

static bool is_large(const SlidePattern *pattern)
{
    return pattern->count > SLIDE_PATTERN_SMALL_TILES;
}

size_t slide_pattern_bytes(const SlidePattern *pattern)
{
    size_t entries = 1;
    for (int tile = 0; tile < pattern->count; tile++)
        entries *= (size_t)(pattern->width * pattern->height - (is_large(pattern) ? tile : 0));
    return (entries + 1) / 2;
}

void slide_set_numbers_fill(SlideSetNumbers *numbers)
{
    uint16_t counts[MAX_CELLS + 1] = {0};
    for (unsigned set = 0; set < G_N_ELEMENTS(numbers->of); set++)
        numbers->of[set] = counts[__builtin_popcount(set)]++;
}

/* In the lowest set of cells, a placement's rank is its order's number. */
static uint16_t order_number(const Builder *builder, const uint8_t *order)
{
    uint32_t cells = 0;
    for (int rank = 0; rank < builder->pattern.count; rank++)
        cells |= (uint32_t)rank << 4 * order[rank];
    return (uint16_t)slide_pattern_rank(&builder->set_numbers, cells, builder->pattern.count);
}

static void add_order(Builder *builder, const uint8_t *order)
{
    const int count = builder->pattern.count;
    const int number = order_number(builder, order);
    builder->order_count++;
    memcpy(builder->orders[number], order, MAX_TILES);
    for (int from = 0; from < count; from++) {
        for (int step = -1; step <= 1; step += 2) {
            uint8_t moved[MAX_TILES];
            memcpy(moved, order, MAX_TILES);
            for (int to = from + step; to >= 0 && to < count; to += step) {
                tile_grid_exchange(moved, to - step, to);
                builder->reordered[from][to][number] = order_number(builder, moved);
            }
        }
    }
}

static void list_orders(Builder *builder, uint8_t *order, int settled)
{
    if (settled == builder->pattern.count)
        add_order(builder, order);
    for (int rank = settled; rank < builder->pattern.count; rank++) {
        tile_grid_exchange(order, settled, rank);
        list_orders(builder, order, settled + 1);
        tile_grid_exchange(order, settled, rank);
    }
}

static void describe_board(Builder *builder)
{
    const SlidePattern *pattern = &builder->pattern;
    for (int cell = 0; cell < builder->cells; cell++) {
        for (int direction = 0; direction < TILE_DIRECTIONS; direction++) {
            const int next = tile_grid_neighbour(pattern->width, pattern->height, cell, direction);
            builder->neighbours[cell] |= next < 0 ? 0 : 1U << next;
        }
        int digit = is_large(pattern) ? 0 : cell;
        for (int tile = 0; tile < pattern->count; tile++) {
            const int distance = tile_grid_distance(pattern->width, cell, pattern->homes[tile]);
            builder->shares[tile][cell] = (uint32_t)(distance << DISTANCE_SHIFT | digit);
            digit *= tile + 1 < pattern->count ? builder->cells : 0;
        }
    }
}

/* The region of the first of the free cells. */
static unsigned first_region(const Builder *builder, unsigned free_cells)
{
    unsigned region = 0;
    for (unsigned edge = free_cells & -free_cells; edge; edge &= free_cells & ~region) {
        const int cell = __builtin_ctz(edge);
        region |= 1U << cell;
        edge |= builder->neighbours[cell];
    }
    return region;
}

/* Only counts, unless the arrays are there. Returns the number of sets. */
static int list_nodes(Builder *builder)
{
    const unsigned all = (1U << builder->cells) - 1;
    int set = 0;
    builder->node_count = 0;
    for (unsigned cells = 0; cells < all; cells++) {
        if (__builtin_popcount(cells) != builder->pattern.count)
            continue;
        for (unsigned rest = all & ~cells; rest; builder->node_count++) {
            const unsigned region = first_region(builder, rest);
            rest &= ~region;
            if (!builder->nodes)
                continue;
            builder->sets[set].cells = cells;
            builder->nodes[builder->node_count] = (Node){.set = set, .region = region};
            for (unsigned left = region; left; left &= left - 1)
                builder->sets[set].nodes[__builtin_ctz(left)] = (uint16_t)builder->node_count;
        }
        set++;
    }
    return set;
}

static Node *node_at(const Builder *builder, unsigned cells, int blank)
{
    return &builder->nodes[builder->sets[builder->set_numbers.of[cells]].nodes[blank]];
}

static bool allocate_nodes(Builder *builder)
{
    const int set_count = list_nodes(builder);
    const size_t words = (size_t)builder->words;
    builder->sets = g_malloc0_n((size_t)set_count, sizeof *builder->sets);
    builder->nodes = g_malloc0_n((size_t)builder->node_count, sizeof *builder->nodes);
    uint64_t *next = builder->bitsets =
        g_try_new0(uint64_t, (size_t)(set_count + 3 * builder->node_count) * words);
    if (!next)
        return false;
    list_nodes(builder);
    for (int i = 0; i < set_count; i++, next += words)
        builder->sets[i].recorded = next;
    for (int i = 0; i < builder->node_count; i++, next += 3 * words) {
        builder->nodes[i].seen = next;
        builder->nodes[i].layers[0] = next + words;
        builder->nodes[i].layers[1] = next + 2 * words;
    }
    return true;
}

static void add_bit(uint64_t *orders, unsigned order)
{
    orders[order / 64] |= (uint64_t)1 << order % 64;
}

SlidePatternBuilder *slide_pattern_builder_new(const SlidePattern *pattern, uint8_t *entries)
{
    Builder *builder = g_try_new0(Builder, 1);
    if (!builder)
        return NULL;
    builder->pattern = *pattern;
    builder->entries = entries;
    builder->cells = pattern->width * pattern->height;
    describe_board(builder);
    slide_set_numbers_fill(&builder->set_numbers);
    uint8_t in_order[MAX_TILES] = {0, 1, 2, 3, 4, 5, 6, 7};
    list_orders(builder, in_order, 0);
    builder->words = (builder->order_count + 63) / 64;
    if (!allocate_nodes(builder)) {
        slide_pattern_builder_free(builder);
        return NULL;
    }
    unsigned homes = 0;
    for (int tile = 0; tile < pattern->count; tile++)
        homes |= 1U << pattern->homes[tile];
    Node *goal = node_at(builder, homes, pattern->blank_home);
    add_bit(goal->layers[0], order_number(builder, in_order));
    goal->waiting[0] = true;
    return builder;
}

void slide_pattern_builder_free(SlidePatternBuilder *builder)
{
    if (!builder)
        return;
    g_free(builder->sets);
    g_free(builder->nodes);
    g_free(builder->bitsets);
    g_free(builder);
}

static int list_bits(Builder *builder, const uint64_t *orders)
{
    int count = 0;
    for (int word = 0; word < builder->words; word++)
        for (uint64_t bits = orders[word]; bits; bits &= bits - 1)
            builder->list[count++] = (uint16_t)(word * 64 + __builtin_ctzll(bits));
    return count;
}

/* Puts in `fresh` the orders that are not `known`, and adds them to those. False if there is none.
 */
static bool find_fresh(int words, const uint64_t *orders, uint64_t *known, uint64_t *fresh)
{
    uint64_t any = 0;
    for (int word = 0; word < words; word++) {
        any |= fresh[word] = orders[word] & ~known[word];
        known[word] |= orders[word];
    }
    return any != 0;
}

/* An entry holds the first depth at which any region reaches its placement. */
static void record(Builder *builder, int set, const uint64_t *reached)
{
    if (!find_fresh(builder->words, reached, builder->sets[set].recorded, builder->fresh))
        return;
    uint32_t shares[MAX_TILES][MAX_TILES] = {0}; /* by rank and tile */
    unsigned rest = builder->sets[set].cells;
    for (int rank = 0; rest; rest &= rest - 1, rank++)
        for (int tile = 0; tile < MAX_TILES; tile++)
            shares[rank][tile] = builder->shares[tile][__builtin_ctz(rest)];
    const bool large = is_large(&builder->pattern);
    const uint32_t first = (uint32_t)(set * builder->order_count);
    const int depth = builder->depth;
    uint8_t *entries = builder->entries;
    for (int i = list_bits(builder, builder->fresh); i-- > 0;) {
        const uint8_t *order = builder->orders[builder->list[i]];
        uint32_t sum = 0;
#pragma GCC unroll 8
        for (int rank = 0; rank < MAX_TILES; rank++)
            sum += shares[rank][order[rank]];
        const uint32_t index =
            large ? first + builder->list[i] : sum & ((1U << DISTANCE_SHIFT) - 1);
        const int detours = (depth - (int)(sum >> DISTANCE_SHIFT)) / 2;
        entries[index / 2] |= (uint8_t)(MIN(detours, MOST_DETOURS) << index % 2 * 4);
    }
}

static int rank_in(unsigned cells, int cell)
{
    return __builtin_popcount(cells & ((1U << cell) - 1));
}

/* Slides each tile that borders the node's region into it. */
static void spread(Builder *builder, const Node *node, const uint64_t *reached)
{
    const unsigned cells = builder->sets[node->set].cells;
    const int count = list_bits(builder, reached);
    const int parity = ~builder->depth & 1;
    int rank = 0;
    for (unsigned rest = cells; rest; rest &= rest - 1, rank++) {
        const int from = __builtin_ctz(rest);
        for (unsigned gaps = builder->neighbours[from] & node->region; gaps; gaps &= gaps - 1) {
            const int to = __builtin_ctz(gaps);
            const unsigned moved = cells ^ 1U << from ^ 1U << to;
            Node *next = node_at(builder, moved, from);
            next->waiting[parity] = true;
            uint64_t *layer = next->layers[parity];
            const int new_rank = rank_in(moved, to);
            const uint16_t *reordered = builder->reordered[rank][new_rank];
            if (new_rank == rank)
                for (int word = 0; word < builder->words; word++)
                    layer[word] |= reached[word];
            else
                for (int i = 0; i < count; i++)
                    add_bit(layer, reordered[builder->list[i]]);
        }
    }
}

static void expand(Builder *builder, Node *node)
{
    const int parity = builder->depth & 1;
    /* What is left here from two depths ago has been seen, and so drops out. */
    uint64_t *reached = node->layers[parity];
    if (node->waiting[parity] && find_fresh(builder->words, reached, node->seen, reached)) {
        builder->growing = true;
        record(builder, node->set, reached);
        spread(builder, node, reached);
    }
    node->waiting[parity] = false;
}

bool slide_pattern_build(SlidePatternBuilder *builder, const Budget *budget)
{
    for (;; builder->depth++, builder->next_node = 0, builder->growing = false) {
        for (; builder->next_node < builder->node_count; builder->next_node++) {
            if (builder->next_node % NODES_PER_POLL == 0 && budget_spent(budget))
                return false;
            expand(builder, &builder->nodes[builder->next_node]);
        }
        if (!builder->growing)
            return true;
    }
}
