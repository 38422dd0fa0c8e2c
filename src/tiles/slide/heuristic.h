/* Additive pattern databases: which serve an instance, and how it looks to them. */
#ifndef TILES_SLIDE_HEURISTIC_H
#define TILES_SLIDE_HEURISTIC_H

#include "puzzlegames/slide_solver.h"
#include "tiles/slide/instance.h"
#include "tiles/slide/pattern_db.h"

enum { SLIDE_GROUPS = 3, SLIDE_VIEWS = 2 };

/* Large tables split the fifteen puzzle's tiles 8-7, and serve no other. */
typedef enum { SLIDE_TABLES_SMALL, SLIDE_TABLES_LARGE } SlideTableSize;

typedef struct {
    const uint8_t *entries;
    uint32_t mask;
    uint8_t shift; /* where its index lies in a key */
    uint8_t tiles;
    uint8_t bit; /* where a search keeps its entry among the other groups' */
} SlideGroup;

/* A view turns or mirrors the board so that the tables fit it. Its key holds the index of each
 * group side by side, and is the sum of the tiles' shares. */
typedef struct {
    SlideGroup groups[SLIDE_PATTERN_MAX_CELLS][SLIDE_VIEWS];                        /* home */
    uint64_t shares[SLIDE_PATTERN_MAX_CELLS][SLIDE_PATTERN_MAX_CELLS][SLIDE_VIEWS]; /* home, cell */
    const SlideSetNumbers *set_numbers; /* NULL unless the tables are large, and so ranked */
} SlideHeuristic;

/* Whether the instance's small tables are in memory. */
bool slide_tables_ready(SlideTables *tables, const SlideInstance *instance);
/* Whether a search of this instance, with so many seconds still to go by the look of it, had better
 * change to the large tables. */
bool slide_tables_worth_growing(SlideTables *tables, const SlideInstance *instance, double seconds,
                                const Budget *budget);
/* A heuristic for each instance, or false if the budget's time or memory is too little. They last
 * until slide_tables_release. */
bool slide_tables_acquire(SlideTables *tables, const SlideInstance *instances, int count,
                          SlideTableSize size, const Budget *budget, SlideHeuristic *heuristics);
void slide_tables_release(SlideTables *tables);

/* Where the group's entry is, for the board with this key. */
static inline uint32_t slide_heuristic_index(const SlideHeuristic *heuristic,
                                             const SlideGroup *group, uint64_t key, bool ranked)
{
    const uint32_t index = (uint32_t)(key >> group->shift) & group->mask;
    if (!ranked)
        return index;
    /* Each count is a constant, so that the loop unrolls. */
    return group->tiles == SLIDE_PATTERN_MAX_TILES
               ? slide_pattern_rank(heuristic->set_numbers, index, SLIDE_PATTERN_MAX_TILES)
               : slide_pattern_rank(heuristic->set_numbers, index, SLIDE_PATTERN_MAX_TILES - 1);
}

#endif
