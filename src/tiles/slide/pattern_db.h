/* One pattern database: what it costs to bring a group of tiles home when other tiles move free. */
#ifndef TILES_SLIDE_PATTERN_DB_H
#define TILES_SLIDE_PATTERN_DB_H

#include "puzzlegames/budget.h"

#include <stdint.h>

enum { SLIDE_PATTERN_MAX_CELLS = 16, SLIDE_PATTERN_MAX_TILES = 6 };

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

static inline int slide_pattern_detours(const uint8_t *entries, uint32_t index)
{
    return entries[index / 2] >> index % 2 * 4 & 15;
}

typedef struct SlidePatternBuilder SlidePatternBuilder;

/* Will fill in `entries`, which start as zeros. */
SlidePatternBuilder *slide_pattern_builder_new(const SlidePattern *pattern, uint8_t *entries);
/* False if the budget ran out first; another call carries on. */
bool slide_pattern_build(SlidePatternBuilder *builder, const Budget *budget);
void slide_pattern_builder_free(SlidePatternBuilder *builder);

/* False, leaving `entries` all zeros, if the file is missing or in any way wrong. */
bool slide_pattern_load(const SlidePattern *pattern, const char *folder, uint8_t *entries);
/* A failure costs only the time to build the table again, so it is not reported. */
void slide_pattern_save(const SlidePattern *pattern, const char *folder, const uint8_t *entries);

#endif
