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
    MAX_ORDERS = 720,
    WORDS = (MAX_ORDERS + 63) / 64,
    MOST_DETOURS = 15,
    DISTANCE_SHIFT = 24 /* above any index */
};

typedef struct {
    uint64_t words[WORDS];
} Orders;

typedef struct {
    unsigned cells;
    uint16_t nodes[MAX_CELLS]; /* by the blank's cell */
    Orders recorded;
} Set;

typedef struct {
    int set;
    unsigned region;
    Orders seen;
    Orders layers[2]; /* by the parity of the depth */
} Node;

struct SlidePatternBuilder {
    SlidePattern pattern;
    uint8_t *entries;
    int cells;
    unsigned neighbours[MAX_CELLS];
    /* By tile and cell: its share of the index, and above that its distance from home. */
    uint32_t shares[MAX_TILES][MAX_CELLS];

    uint8_t orders[MAX_ORDERS][MAX_TILES];
    /* What an order becomes when the tile read at one rank comes to be read at another. */
    uint16_t reordered[MAX_TILES][MAX_TILES][MAX_ORDERS];

    uint16_t set_numbers[1 << MAX_CELLS];
    Set *sets;
    Node *nodes;
    int node_count;
    int depth;
};

typedef SlidePatternBuilder Builder;

size_t slide_pattern_bytes(const SlidePattern *pattern)
{
    size_t entries = 1;
    for (int tile = 0; tile < pattern->count; tile++)
        entries *= (size_t)(pattern->width * pattern->height);
    return (entries + 1) / 2;
}

static int order_number(const uint8_t *order, int count)
{
    int number = 0;
    for (int rank = 0; rank < count; rank++) {
        number *= count - rank;
        for (int later = rank + 1; later < count; later++)
            number += order[later] < order[rank];
    }
    return number;
}

static void add_order(Builder *builder, const uint8_t *order)
{
    const int count = builder->pattern.count;
    const int number = order_number(order, count);
    memcpy(builder->orders[number], order, MAX_TILES);
    for (int from = 0; from < count; from++) {
        for (int to = 0; to < count; to++) {
            uint8_t moved[MAX_TILES];
            memcpy(moved, order, MAX_TILES);
            const int step = to > from ? 1 : -1;
            for (int rank = from; rank != to; rank += step)
                tile_grid_exchange(moved, rank, rank + step);
            builder->reordered[from][to][number] = (uint16_t)order_number(moved, count);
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
        int digit = cell;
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
        builder->set_numbers[cells] = (uint16_t)set++;
    }
    return set;
}

static Node *node_at(const Builder *builder, unsigned cells, int blank)
{
    return &builder->nodes[builder->sets[builder->set_numbers[cells]].nodes[blank]];
}

SlidePatternBuilder *slide_pattern_builder_new(const SlidePattern *pattern, uint8_t *entries)
{
    Builder *builder = g_new0(Builder, 1);
    builder->pattern = *pattern;
    builder->entries = entries;
    builder->cells = pattern->width * pattern->height;
    describe_board(builder);
    list_orders(builder, (uint8_t[MAX_TILES]){0, 1, 2, 3, 4, 5}, 0);
    builder->sets = g_malloc0_n((size_t)list_nodes(builder), sizeof *builder->sets);
    builder->nodes = g_malloc0_n((size_t)builder->node_count, sizeof *builder->nodes);
    list_nodes(builder);
    unsigned homes = 0;
    for (int tile = 0; tile < pattern->count; tile++)
        homes |= 1U << pattern->homes[tile];
    node_at(builder, homes, pattern->blank_home)->layers[0].words[0] = 1;
    return builder;
}

void slide_pattern_builder_free(SlidePatternBuilder *builder)
{
    if (!builder)
        return;
    free(builder->sets);
    free(builder->nodes);
    free(builder);
}

static int list_bits(const Orders *orders, uint16_t *list)
{
    int count = 0;
    for (int word = 0; word < WORDS; word++)
        for (uint64_t bits = orders->words[word]; bits; bits &= bits - 1)
            list[count++] = (uint16_t)(word * 64 + __builtin_ctzll(bits));
    return count;
}

/* Removes from `orders` those that are `known`, and adds the rest to them. False if none is left.
 */
static bool keep_new(Orders *orders, Orders *known)
{
    uint64_t any = 0;
    for (int word = 0; word < WORDS; word++) {
        orders->words[word] &= ~known->words[word];
        known->words[word] |= orders->words[word];
        any |= orders->words[word];
    }
    return any != 0;
}

/* An entry holds the first depth at which any region reaches its placement. */
static void record(const Builder *builder, Set *set, Orders reached)
{
    if (!keep_new(&reached, &set->recorded))
        return;
    const int tiles = builder->pattern.count;
    int cells[MAX_TILES] = {0};
    unsigned rest = set->cells;
    for (int rank = 0; rest; rest &= rest - 1)
        cells[rank++] = __builtin_ctz(rest);
    uint16_t list[MAX_ORDERS];
    for (int i = list_bits(&reached, list); i-- > 0;) {
        const uint8_t *order = builder->orders[list[i]];
        uint32_t sum = 0;
        for (int rank = 0; rank < tiles; rank++)
            sum += builder->shares[order[rank]][cells[rank]];
        const uint32_t index = sum & ((1U << DISTANCE_SHIFT) - 1);
        const int detours = (builder->depth - (int)(sum >> DISTANCE_SHIFT)) / 2;
        builder->entries[index / 2] |= (uint8_t)(MIN(detours, MOST_DETOURS) << index % 2 * 4);
    }
}

static int rank_in(unsigned cells, int cell)
{
    return __builtin_popcount(cells & ((1U << cell) - 1));
}

/* Slides each tile that borders the node's region into it. */
static void spread(const Builder *builder, const Node *node, const Orders *reached)
{
    const unsigned cells = builder->sets[node->set].cells;
    uint16_t list[MAX_ORDERS];
    const int count = list_bits(reached, list);
    int rank = 0;
    for (unsigned rest = cells; rest; rest &= rest - 1, rank++) {
        const int from = __builtin_ctz(rest);
        for (unsigned gaps = builder->neighbours[from] & node->region; gaps; gaps &= gaps - 1) {
            const int to = __builtin_ctz(gaps);
            const unsigned moved = cells ^ 1U << from ^ 1U << to;
            uint64_t *next = node_at(builder, moved, from)->layers[~builder->depth & 1].words;
            const int new_rank = rank_in(moved, to);
            const uint16_t *reordered = builder->reordered[rank][new_rank];
            if (new_rank == rank)
                for (int word = 0; word < WORDS; word++)
                    next[word] |= reached->words[word];
            else
                for (int i = 0; i < count; i++)
                    next[reordered[list[i]] / 64] |= (uint64_t)1 << reordered[list[i]] % 64;
        }
    }
}

bool slide_pattern_build(SlidePatternBuilder *builder, const Budget *budget)
{
    for (bool growing = true; growing; builder->depth++) {
        if (budget_spent(budget))
            return false;
        growing = false;
        for (int i = 0; i < builder->node_count; i++) {
            Node *node = &builder->nodes[i];
            /* What is left here from two depths ago has been seen, and so drops out. */
            Orders *reached = &node->layers[builder->depth & 1];
            if (!keep_new(reached, &node->seen))
                continue;
            growing = true;
            record(builder, &builder->sets[node->set], *reached);
            spread(builder, node, reached);
        }
    }
    return true;
}
