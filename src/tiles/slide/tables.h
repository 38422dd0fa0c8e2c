/* Which pattern tables serve a task, and how it looks to them. */
#ifndef TILES_SLIDE_TABLES_H
#define TILES_SLIDE_TABLES_H

#include "puzzlegames/slide_solver.h"
#include "tiles/slide/pattern.h"
#include "tiles/slide/task.h"

enum { SLIDE_GROUPS = 3, SLIDE_VIEWS = 2, SLIDE_INDEX_BITS = 24 };

/* A view turns or mirrors the board so that the tables fit it. Its key holds the index of each
 * group side by side, and is the sum of the tiles' shares. */
typedef struct {
    const uint8_t *entries[SLIDE_GROUPS];
    uint64_t shares[SLIDE_PATTERN_MAX_CELLS][SLIDE_PATTERN_MAX_CELLS][SLIDE_VIEWS]; /* home, cell */
} SlideGuide;

/* Whether the task's tables are in memory. */
bool slide_tables_ready(const SlideTables *tables, const SlideTask *task);
/* False if the budget's time or memory is too little. A guide lasts until the tables are asked
 * about a board of another shape. */
bool slide_tables_guide(SlideTables *tables, const SlideTask *task, const Budget *budget,
                        SlideGuide *guide);

static inline uint32_t slide_guide_index(uint64_t key, int group)
{
    return (uint32_t)(key >> group * SLIDE_INDEX_BITS) & ((1U << SLIDE_INDEX_BITS) - 1);
}

#endif
