#include "tiles/slide/beam.h"

#include "tiles/common/grid.h"

#include <glib.h>

enum { CONFLICT_SCORE = 14, PATIENCE = 40 };

typedef struct {
    uint16_t distance;
    uint16_t score;
} Cost;

typedef struct {
    int width;
    int height;
    int neighbours[SLIDE_MAX_CELLS][TILE_DIRECTIONS];
    uint8_t rows[SLIDE_MAX_CELLS];
    uint8_t columns[SLIDE_MAX_CELLS];
    int blank_home;
    Cost costs[SLIDE_MAX_CELLS][SLIDE_MAX_CELLS]; /* by home and cell */
} Rules;

static Rules *rules_new(const SlideInstance *instance)
{
    Rules *rules = g_new0(Rules, 1);
    rules->width = instance->width;
    rules->height = instance->height;
    rules->blank_home = instance->blank_home;
    for (int cell = 0; cell < instance->cells; cell++) {
        rules->rows[cell] = (uint8_t)(cell / instance->width);
        rules->columns[cell] = (uint8_t)(cell % instance->width);
        for (int direction = 0; direction < TILE_DIRECTIONS; direction++)
            rules->neighbours[cell][direction] =
                tile_grid_neighbour(instance->width, instance->height, cell, direction);
    }
    /* Squares favour the tiles with furthest to go, so that few are left behind. */
    for (int home = 0; home < instance->cells; home++) {
        for (int cell = 0; cell < instance->cells && home != instance->blank_home; cell++) {
            const int across = abs(rules->columns[cell] - rules->columns[home]);
            const int down = abs(rules->rows[cell] - rules->rows[home]);
            const int squares = across * across + down * down;
            rules->costs[home][cell] =
                (Cost){(uint16_t)(across + down), (uint16_t)(across + down + 2 * squares)};
        }
    }
    return rules;
}

/* A tile in its home row must let by each other tile of that row that is on the wrong side. */
static int conflicts(const Rules *rules, const uint8_t *homes, int home, int cell, bool in_row)
{
    const uint8_t *lines = in_row ? rules->rows : rules->columns;
    if (lines[cell] != lines[home])
        return 0;
    const int along = in_row ? 1 : rules->width;
    const int length = in_row ? rules->width : rules->height;
    int other = in_row ? cell - rules->columns[cell] : rules->columns[cell];
    int count = 0;
    for (int i = 0; i < length; i++, other += along)
        count += (lines[homes[other]] == lines[home]) & (homes[other] != rules->blank_home) &
                 ((other - cell) * (homes[other] - home) < 0);
    return count;
}

static int expand(const void *opaque, const uint8_t *homes, TileStep last, TileStep *steps)
{
    const Rules *rules = opaque;
    const int blank = last.exchange.to;
    int count = 0;
    for (int direction = 0; direction < TILE_DIRECTIONS; direction++) {
        const int cell = rules->neighbours[blank][direction];
        if (cell < 0 || cell == last.exchange.from)
            continue;
        const int home = homes[cell];
        const Cost *costs = rules->costs[home];
        const bool changes_row = direction < TILE_LEFT;
        const int new_conflicts = conflicts(rules, homes, home, blank, changes_row) -
                                  conflicts(rules, homes, home, cell, changes_row);
        steps[count++] = (TileStep){
            .score = last.score + costs[blank].score - costs[cell].score +
                     new_conflicts * CONFLICT_SCORE,
            .distance = (uint16_t)(last.distance + costs[blank].distance - costs[cell].distance),
            .exchange = {(uint8_t)blank, (uint8_t)cell}};
    }
    return count;
}

static TileStep first_step(const Rules *rules, const SlideInstance *instance)
{
    const uint8_t blank = (uint8_t)slide_instance_find(instance, instance->blank_home);
    TileStep step = {.distance = (uint16_t)slide_instance_distance(instance),
                     .exchange = {blank, blank}};
    int twice_conflicts = 0;
    for (int cell = 0; cell < instance->cells; cell++) {
        const int home = instance->homes[cell];
        step.score += rules->costs[home][cell].score;
        if (cell != blank)
            twice_conflicts += conflicts(rules, instance->homes, home, cell, true) +
                               conflicts(rules, instance->homes, home, cell, false);
    }
    step.score += twice_conflicts / 2 * CONFLICT_SCORE;
    return step;
}

TileBeamResult slide_beam_search(const SlideInstance *instance, int width, int to_beat,
                                 Budget *budget, TilePath *path)
{
    g_autofree Rules *rules = rules_new(instance);
    const TileStep start = first_step(rules, instance);
    const TileBeam beam = {.items = instance->homes,
                           .cells = instance->cells,
                           .start = start,
                           .expand = expand,
                           .rules = rules,
                           .most_steps = TILE_DIRECTIONS,
                           .distance_per_step = 1,
                           .width = width,
                           .longest = to_beat - 1 - (to_beat - 1 + start.distance) % 2,
                           .patience = PATIENCE};
    return tile_beam_search(&beam, budget, path);
}
