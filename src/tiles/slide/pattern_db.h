/* One pattern database: what it costs to bring a group of tiles home when other tiles move free. */
#ifndef TILES_SLIDE_PATTERN_DB_H
#define TILES_SLIDE_PATTERN_DB_H

#include "puzzlegames/budget.h"

#include <stdint.h>

enum { SLIDE_PATTERN_MAX_CELLS = 16, SLIDE_PATTERN_MAX_TILES = 8, SLIDE_PATTERN_SMALL_TILES = 6 };

typedef struct {
    int width;
    int height;
    int blank_home;
    int count;
    uint8_t homes[SLIDE_PATTERN_MAX_TILES]; /* ascending */
} SlidePattern;

/* A placement's index has the cells of the tiles as its digits, in the base of the board's cell
 * count, the first tile's lowest. Its entry is four bits: the detours that the tiles cannot avoid,
 * each being two moves beyond their Manhattan distance. */
size_t slide_pattern_bytes(const SlidePattern *pattern);

/* Past the small number of tiles, too many such indexes would stand for no placement. A large table
 * goes by the set of cells instead, and then by the order of the tiles in it. */
typedef struct {
    uint16_t of[1 << SLIDE_PATTERN_MAX_CELLS]; /* how many lower sets have as many cells */
} SlideSetNumbers;

void slide_set_numbers_fill(SlideSetNumbers *numbers);

/* From the index in base 16 to a large table's. */
static inline uint32_t slide_pattern_rank(const SlideSetNumbers *numbers, uint32_t cells, int tiles)
{
    uint64_t below = 0; /* four bits for each cell: how many tiles so far lie before it */
    uint32_t set = 0;
    uint32_t order = 0;
    uint32_t orders = 1;
#pragma GCC unroll 8
    for (uint32_t tile = 1; tile <= (uint32_t)tiles; tile++, cells >>= 4) {
        const uint32_t cell = cells & 15;
        order += (uint32_t)(below >> 4 * cell & 15) * orders;
        below += 0x1111111111111110U << 4 * cell;
        set |= 1U << cell;
        orders *= tile;
    }
    return numbers->of[set] * orders + order;
}

static inline int slide_pattern_detours(const uint8_t *entries, uint32_t index)
{
    return entries[index / 2] >> index % 2 * 4 & 15;
}

typedef struct SlidePatternBuilder SlidePatternBuilder;

/* Will fill in `entries`, which start as zeros. NULL if there is not the memory. */
SlidePatternBuilder *slide_pattern_builder_new(const SlidePattern *pattern, uint8_t *entries);
/* False if the budget ran out first; another call carries on. */
bool slide_pattern_build(SlidePatternBuilder *builder, const Budget *budget);
void slide_pattern_builder_free(SlidePatternBuilder *builder);

/* False, leaving `entries` all zeros, if the file is missing or in any way wrong. */
bool slide_pattern_load(const SlidePattern *pattern, const char *folder, uint8_t *entries);
bool slide_pattern_is_cached(const SlidePattern *pattern, const char *folder);
/* A failure costs only the time to build the table again, so it is not reported. */
void slide_pattern_save(const SlidePattern *pattern, const char *folder, const uint8_t *entries);

#endif
