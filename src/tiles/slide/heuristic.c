#include "tiles/slide/heuristic.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { MIRROR_COLUMNS = 1, MIRROR_ROWS = 2, TRANSPOSE = 4, SYMMETRIES = 8 };

typedef struct {
    SlidePattern pattern;
    uint8_t *entries;
    SlidePatternBuilder *builder; /* until the entries are complete */
} Table;

struct SlideTables {
    char *folder;
    GPtrArray *tables;
};

static void free_table(void *data)
{
    Table *table = data;
    free(table->entries);
    slide_pattern_builder_free(table->builder);
    free(table);
}

SlideTables *slide_tables_new(const char *cache_folder)
{
    SlideTables *tables = g_new(SlideTables, 1);
    *tables = (SlideTables){g_strdup(cache_folder), g_ptr_array_new_with_free_func(free_table)};
    return tables;
}

void slide_tables_free(SlideTables *tables)
{
    if (!tables)
        return;
    g_ptr_array_unref(tables->tables);
    free(tables->folder);
    free(tables);
}

static Table *table_at(const SlideTables *tables, guint index)
{
    return tables->tables->pdata[index];
}

/* The cell as a symmetry shows it, or -1 if that leaves the board wider than it is high. */
static int seen_through(const SlideInstance *instance, int symmetry, int cell)
{
    int column = cell % instance->width;
    int row = cell / instance->width;
    if (symmetry & MIRROR_COLUMNS)
        column = instance->width - 1 - column;
    if (symmetry & MIRROR_ROWS)
        row = instance->height - 1 - row;
    if (symmetry & TRANSPOSE)
        return instance->height > instance->width ? -1 : column * instance->height + row;
    return instance->width > instance->height ? -1 : row * instance->width + column;
}

/* Tables are made only for upright boards with the blank's home as late as a symmetry can put it.
 */
static int standard_blank_home(const SlideInstance *instance)
{
    int home = 0;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        home = MAX(home, seen_through(instance, symmetry, instance->blank_home));
    return home;
}

/* Compact groups meet more of their own tiles. Bands of rows are compact on narrow boards, and 4x4
 * has the 6-6-3 split of Korf and Felner. */
static SlidePattern pattern_of(const SlideInstance *instance, int group)
{
    static const uint8_t groups_4x4[] = {0, 2, 2, 2, 0, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 1};
    SlidePattern pattern = {.width = MIN(instance->width, instance->height),
                            .height = MAX(instance->width, instance->height),
                            .blank_home = standard_blank_home(instance)};
    for (int cell = 0; cell < instance->cells; cell++) {
        const int band = (cell - (cell > pattern.blank_home)) / SLIDE_PATTERN_MAX_TILES;
        if (cell != pattern.blank_home && group == (pattern.width == 4 ? groups_4x4[cell] : band))
            pattern.homes[pattern.count++] = (uint8_t)cell;
    }
    return pattern;
}

static bool same_shape(const SlidePattern *a, const SlidePattern *b)
{
    return a->width == b->width && a->height == b->height;
}

static Table *find(const SlideTables *tables, const SlidePattern *pattern)
{
    for (guint i = 0; i < tables->tables->len; i++) {
        const SlidePattern *held = &table_at(tables, i)->pattern;
        if (same_shape(held, pattern) && held->blank_home == pattern->blank_home &&
            memcmp(held->homes, pattern->homes, sizeof held->homes) == 0)
            return table_at(tables, i);
    }
    return NULL;
}

static bool make_room(SlideTables *tables, const SlidePattern *pattern, size_t memory)
{
    size_t needed = slide_pattern_bytes(pattern);
    for (guint i = 0; i < tables->tables->len; i++)
        needed += slide_pattern_bytes(&table_at(tables, i)->pattern);
    for (guint i = tables->tables->len; i-- > 0 && needed > memory;) {
        if (!same_shape(&table_at(tables, i)->pattern, pattern)) {
            needed -= slide_pattern_bytes(&table_at(tables, i)->pattern);
            g_ptr_array_remove_index_fast(tables->tables, i);
        }
    }
    return needed <= memory;
}

static Table *add(SlideTables *tables, const SlidePattern *pattern, const Budget *budget)
{
    if (budget_spent(budget) || !make_room(tables, pattern, budget->memory))
        return NULL;
    Table table = {.pattern = *pattern, .entries = calloc(slide_pattern_bytes(pattern), 1)};
    if (!table.entries)
        return NULL;
    const bool empty = pattern->count == 0;
    if (!empty && !(tables->folder && slide_pattern_load(pattern, tables->folder, table.entries)))
        table.builder = slide_pattern_builder_new(pattern, table.entries);
    g_ptr_array_add(tables->tables, g_memdup2(&table, sizeof table));
    return table_at(tables, tables->tables->len - 1);
}

static const uint8_t *entries_of(SlideTables *tables, const SlidePattern *pattern,
                                 const Budget *budget)
{
    Table *table = find(tables, pattern);
    if (!table)
        table = add(tables, pattern, budget);
    if (table && table->builder && slide_pattern_build(table->builder, budget)) {
        g_clear_pointer(&table->builder, slide_pattern_builder_free);
        if (tables->folder)
            slide_pattern_save(pattern, tables->folder, table->entries);
    }
    return table && !table->builder ? table->entries : NULL;
}

bool slide_tables_ready(const SlideTables *tables, const SlideInstance *instance)
{
    const SlidePattern last = pattern_of(instance, SLIDE_GROUPS - 1);
    const Table *table = find(tables, &last);
    return table && !table->builder;
}

/* `weights` is by standard home: what one cell further adds to the key. */
static void set_view(SlideHeuristic *heuristic, int view, const SlideInstance *instance,
                     int symmetry, const uint64_t *weights)
{
    for (int home = 0; home < instance->cells; home++)
        for (int cell = 0; cell < instance->cells; cell++)
            heuristic->shares[home][cell][view] = weights[seen_through(instance, symmetry, home)] *
                                                  (uint64_t)seen_through(instance, symmetry, cell);
}

bool slide_tables_heuristic(SlideTables *tables, const SlideInstance *instance,
                            const Budget *budget, SlideHeuristic *heuristic)
{
    uint64_t weights[SLIDE_PATTERN_MAX_CELLS] = {0};
    for (int group = 0; group < SLIDE_GROUPS; group++) {
        const SlidePattern pattern = pattern_of(instance, group);
        heuristic->entries[group] = entries_of(tables, &pattern, budget);
        if (!heuristic->entries[group])
            return false;
        uint64_t weight = (uint64_t)1 << group * SLIDE_INDEX_BITS;
        for (int tile = 0; tile < pattern.count; tile++, weight *= (uint64_t)instance->cells)
            weights[pattern.homes[tile]] = weight;
    }
    /* Where only one symmetry fits, both views are the same. */
    const int blank_home = standard_blank_home(instance);
    int fitting = 0;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        if (seen_through(instance, symmetry, instance->blank_home) == blank_home)
            for (int view = fitting++; view < SLIDE_VIEWS; view++)
                set_view(heuristic, view, instance, symmetry, weights);
    return true;
}
