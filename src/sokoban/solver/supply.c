#include "sokoban/solver/supply.h"

#include "sokoban/solver/yard.h"

#include <glib.h>
#include <stdlib.h>

enum { CHARTS = 2048, LARGEST_CHART = 2048 /* words; beyond it the test is not made */ };

/* A chart holds for one set of frozen boxes. It is a row of sets: those boxes, the live squares,
 * and then for each target the squares from which a box can get to it. */
enum { FROZEN, LIVE, SOURCES };

struct Supply {
    const Course *course;
    Meter *meter;
    int words;
    size_t chart_words;
    Word *charts[CHARTS]; /* by the hash of the frozen boxes; the newer one wins a place */
    Yard *yard;
    int *number;           /* by square: which target it is */
    const Word **taken_by; /* by square: the sources of the target that has the box there */
};

Supply *supply_new(const Course *course, Meter *meter)
{
    const Maze *maze = course->maze;
    Supply *supply = g_new0(Supply, 1);
    supply->course = course;
    supply->meter = meter;
    supply->words = maze->words;
    supply->chart_words = (size_t)(SOURCES + maze->box_count) * (size_t)maze->words;
    if (supply->chart_words > LARGEST_CHART)
        return supply;
    supply->yard = yard_new(maze);
    supply->number = g_malloc0_n((size_t)maze->squares, sizeof *supply->number);
    supply->taken_by = g_malloc0_n((size_t)maze->squares, sizeof *supply->taken_by);
    int count = 0;
    FOR_EACH_SQUARE (target, course->targets, maze->words)
        supply->number[target] = count++;
    return supply;
}

void supply_free(Supply *supply)
{
    for (int i = 0; i < CHARTS; i++)
        meter_release(supply->meter, supply->charts[i], supply->chart_words * sizeof(Word));
    yard_free(supply->yard);
    free(supply->number);
    free((void *)supply->taken_by);
    free(supply);
}

static void draw_chart(Supply *supply, const Word *frozen, Word *chart)
{
    const Course *course = supply->course;
    const int words = supply->words;
    Word *live = chart + LIVE * words;
    set_clear(chart, (int)supply->chart_words);
    set_copy(chart + FROZEN * words, frozen, words);
    yard_arrange(supply->yard, frozen);
    FOR_EACH_SQUARE (target, course->targets, words) {
        Word *sources = chart + (SOURCES + supply->number[target]) * words;
        set_add(sources, target);
        if (!set_has(frozen, target)) {
            yard_start(supply->yard, target, ALL_SIDES);
            const Trips trips = yard_travel(supply->yard, !course->pulls, course->maze->floor);
            for (int i = 0; i < trips.count; i++)
                set_add(sources, trips.stops[i].square);
            meter_spend(supply->meter, 15 * trips.count);
        }
        set_union(live, live, sources, words);
    }
}

static const Word *chart_for(Supply *supply, const Word *frozen)
{
    if (!supply->yard)
        return NULL;
    Word **chart = &supply->charts[set_hash(frozen, supply->words, 1) % CHARTS];
    if (*chart && set_equal(*chart + FROZEN * supply->words, frozen, supply->words))
        return *chart;
    if (!*chart)
        *chart = meter_allocate(supply->meter, supply->chart_words * sizeof(Word));
    if (*chart)
        draw_chart(supply, frozen, *chart);
    return *chart;
}

/* Kuhn's method: take a spare box, or one whose target can find another. */
static bool find_box(Supply *supply, const Word *sources, Word *spare, Word *untried)
{
    const int words = supply->words;
    for (int i = 0; i < words; i++) {
        if (sources[i] & spare[i]) {
            const int box = i * WORD_BITS + __builtin_ctzll(sources[i] & spare[i]);
            set_remove(spare, box);
            supply->taken_by[box] = sources;
            return true;
        }
    }
    for (int i = 0; i < words; i++) {
        while (sources[i] & untried[i]) {
            const int box = i * WORD_BITS + __builtin_ctzll(sources[i] & untried[i]);
            set_remove(untried, box);
            if (find_box(supply, supply->taken_by[box], spare, untried)) {
                supply->taken_by[box] = sources;
                return true;
            }
        }
    }
    return false;
}

bool supply_fails(Supply *supply, const Word *boxes, const Word *frozen, const Word *targets)
{
    const int words = supply->words;
    const Word *chart = chart_for(supply, frozen);
    if (!chart)
        return false;
    Word spare[MAX_WORDS];
    Word wanting[MAX_WORDS];
    Word untried[MAX_WORDS];
    set_minus(spare, boxes, targets, words);
    set_minus(wanting, targets, boxes, words);
    set_common(untried, boxes, targets, words);
    FOR_EACH_SQUARE (box, untried, words)
        supply->taken_by[box] = chart + (SOURCES + supply->number[box]) * words;
    meter_spend(supply->meter, 10 * supply->course->maze->box_count);
    FOR_EACH_SQUARE (target, wanting, words) {
        set_copy(untried, boxes, words);
        if (!find_box(supply, chart + (SOURCES + supply->number[target]) * words, spare, untried))
            return true;
    }
    return false;
}

const Word *supply_live(Supply *supply, const Word *frozen)
{
    const Word *chart = chart_for(supply, frozen);
    return chart ? chart + LIVE * supply->words : supply->course->live;
}
