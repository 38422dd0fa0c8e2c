/* Additive pattern databases: which serve an instance, and how it looks to them. */
#ifndef TILES_SLIDE_HEURISTIC_H
#define TILES_SLIDE_HEURISTIC_H

#include "puzzlegames/slide_solver.h"
#include "tiles/slide/instance.h"
#include "tiles/slide/pattern_db.h"

enum { SLIDE_GROUPS = 3, SLIDE_VIEWS = 2, SLIDE_INDEX_BITS = 24 };

/* A view turns or mirrors the board so that the tables fit it. Its key holds the index of each
 * group side by side, and is the sum of the tiles' shares. */
typedef struct {
    const uint8_t *entries[SLIDE_GROUPS];
    uint64_t shares[SLIDE_PATTERN_MAX_CELLS][SLIDE_PATTERN_MAX_CELLS][SLIDE_VIEWS]; /* home, cell */
} SlideHeuristic;

/* Whether the instance's tables are in memory. */
bool slide_tables_ready(const SlideTables *tables, const SlideInstance *instance);
/* False if the budget's time or memory is too little. A heuristic lasts until the tables are asked
 * about a board of another shape. */
bool slide_tables_heuristic(SlideTables *tables, const SlideInstance *instance,
                            const Budget *budget, SlideHeuristic *heuristic);

static inline uint32_t slide_heuristic_index(uint64_t key, int group)
{
    return (uint32_t)(key >> group * SLIDE_INDEX_BITS) & ((1U << SLIDE_INDEX_BITS) - 1);
}

#endif
