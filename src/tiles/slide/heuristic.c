#include "tiles/slide/heuristic.h"

#include <glib.h>
#include <string.h>
#include <sys/mman.h>

enum { MIRROR_COLUMNS = 1, MIRROR_ROWS = 2, TRANSPOSE = 4, SYMMETRIES = 8 };
enum { LOCK_POLL_MICROSECONDS = 1000 };

/* About what the large tables cost, when they are in the cache and when they are not. */
static const double large_load_seconds = 0.5;
static const double large_build_seconds = 15;

typedef struct {
    SlidePattern pattern;
    uint8_t *entries;
    SlidePatternBuilder *builder; /* until the entries are complete */
} Table;

struct SlideTables {
    char *folder;
    size_t large_memory;
    atomic_int users;          /* searches that hold a heuristic */
    atomic_bool was_too_short; /* a search has lacked the time to build the large tables */
    GMutex mutex;              /* guards the rest */
    GPtrArray *tables;
    SlideSetNumbers *set_numbers;
};

/* Zeros, on huge pages if the system will: look-ups are scattered, and would each miss the TLB. */
static uint8_t *map_entries(const SlidePattern *pattern)
{
    const size_t bytes = slide_pattern_bytes(pattern);
    void *entries = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (entries == MAP_FAILED)
        return NULL;
#ifdef MADV_HUGEPAGE
    madvise(entries, bytes, MADV_HUGEPAGE);
#endif
    return entries;
}

static void free_table(void *data)
{
    Table *table = data;
    munmap(table->entries, slide_pattern_bytes(&table->pattern));
    slide_pattern_builder_free(table->builder);
    g_free(table);
}

SlideTables *slide_tables_new(const char *cache_folder)
{
    SlideTables *tables = g_new0(SlideTables, 1);
    tables->folder = g_strdup(cache_folder);
    tables->tables = g_ptr_array_new_with_free_func(free_table);
    g_mutex_init(&tables->mutex);
    return tables;
}

void slide_tables_allow(SlideTables *tables, size_t memory)
{
    tables->large_memory = memory;
}

void slide_tables_free(SlideTables *tables)
{
    if (!tables)
        return;
    g_ptr_array_unref(tables->tables);
    g_mutex_clear(&tables->mutex);
    g_free(tables->set_numbers);
    g_free(tables->folder);
    g_free(tables);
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
 * has the 6-6-3 and 8-7 splits of Korf and Felner. */
static SlidePattern pattern_of(const SlideInstance *instance, SlideTableSize size, int group)
{
    static const uint8_t groups_4x4[] = {0, 2, 2, 2, 0, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 1};
    const bool small = size == SLIDE_TABLES_SMALL;
    SlidePattern pattern = {.width = MIN(instance->width, instance->height),
                            .height = MAX(instance->width, instance->height),
                            .blank_home = standard_blank_home(instance)};
    for (int cell = 0; cell < instance->cells; cell++) {
        const int band = (cell - (cell > pattern.blank_home)) /
                         (small ? SLIDE_PATTERN_SMALL_TILES : SLIDE_PATTERN_MAX_TILES);
        if (cell != pattern.blank_home &&
            group == (small && pattern.width == 4 ? groups_4x4[cell] : band))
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

/* What the table counts for against a search's memory. Large ones have an allowance of their own.
 */
static size_t charge_for(const SlidePattern *pattern)
{
    return pattern->count > SLIDE_PATTERN_SMALL_TILES ? 0 : slide_pattern_bytes(pattern);
}

static bool make_room(SlideTables *tables, const SlidePattern *pattern, size_t memory)
{
    size_t needed = charge_for(pattern);
    for (guint i = 0; i < tables->tables->len; i++)
        needed += charge_for(&table_at(tables, i)->pattern);
    for (guint i = tables->tables->len; i-- > 0 && needed > memory && tables->users == 0;) {
        if (!same_shape(&table_at(tables, i)->pattern, pattern)) {
            needed -= charge_for(&table_at(tables, i)->pattern);
            g_ptr_array_remove_index_fast(tables->tables, i);
        }
    }
    return needed <= memory;
}

static Table *add(SlideTables *tables, const SlidePattern *pattern, const Budget *budget)
{
    if (budget_spent(budget) || !make_room(tables, pattern, budget->memory))
        return NULL;
    uint8_t *entries = map_entries(pattern);
    if (!entries)
        return NULL;
    Table *table = g_memdup2(&(Table){*pattern, entries, NULL}, sizeof *table);
    const bool whole = pattern->count == 0 ||
                       (tables->folder && slide_pattern_load(pattern, tables->folder, entries));
    if (!whole && !(table->builder = slide_pattern_builder_new(pattern, entries))) {
        free_table(table);
        return NULL;
    }
    g_ptr_array_add(tables->tables, table);
    return table;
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

bool slide_tables_ready(SlideTables *tables, const SlideInstance *instance)
{
    if (!g_mutex_trylock(&tables->mutex))
        return false;
    const SlidePattern last = pattern_of(instance, SLIDE_TABLES_SMALL, SLIDE_GROUPS - 1);
    const Table *table = find(tables, &last);
    const bool ready = table && !table->builder;
    g_mutex_unlock(&tables->mutex);
    return ready;
}

/* A build that runs out of time carries on with the next board, so in a list it pays even then. */
bool slide_tables_worth_growing(SlideTables *tables, const SlideInstance *instance, double seconds,
                                const Budget *budget)
{
    const SlidePattern first = pattern_of(instance, SLIDE_TABLES_LARGE, 0);
    if (tables->large_memory < (size_t)SLIDE_LARGE_TABLES_MIB << 20 || first.width != 4 ||
        first.blank_home != instance->cells - 1 || seconds < large_load_seconds)
        return false;
    if (tables->folder && slide_pattern_is_cached(&first, tables->folder))
        return true;
    const double left = budget->seconds - budget_elapsed(budget);
    if (seconds < MIN(left, large_build_seconds))
        return false;
    return left > large_build_seconds || atomic_exchange(&tables->was_too_short, true);
}

/* `groups` and `weights` are by standard home. A weight is what one cell further adds to the key.
 */
static void set_view(SlideHeuristic *heuristic, int view, const SlideInstance *instance,
                     int symmetry, const SlideGroup *groups, const uint64_t *weights)
{
    for (int home = 0; home < instance->cells; home++) {
        const int standard = seen_through(instance, symmetry, home);
        heuristic->groups[home][view] = groups[standard];
        for (int cell = 0; cell < instance->cells; cell++)
            heuristic->shares[home][cell][view] =
                weights[standard] * (uint64_t)seen_through(instance, symmetry, cell);
    }
}

static bool make_heuristic(SlideTables *tables, const SlideInstance *instance, SlideTableSize size,
                           const Budget *budget, SlideHeuristic *heuristic)
{
    SlideGroup groups[SLIDE_PATTERN_MAX_CELLS] = {0};
    uint64_t weights[SLIDE_PATTERN_MAX_CELLS] = {0};
    uint8_t shift = 0;
    for (int number = 0; number < SLIDE_GROUPS; number++) {
        const SlidePattern pattern = pattern_of(instance, size, number);
        const int bits = 4 * pattern.count;
        const SlideGroup group = {entries_of(tables, &pattern, budget),
                                  (uint32_t)(((uint64_t)1 << bits) - 1), shift,
                                  (uint8_t)pattern.count, (uint8_t)(4 * number)};
        if (!group.entries)
            return false;
        uint64_t weight = (uint64_t)1 << shift;
        for (int tile = 0; tile < pattern.count; tile++, weight *= (uint64_t)instance->cells) {
            groups[pattern.homes[tile]] = group;
            weights[pattern.homes[tile]] = weight;
        }
        shift = (uint8_t)(shift + bits);
    }
    /* Where only one symmetry fits, both views are the same. */
    const int blank_home = standard_blank_home(instance);
    int fitting = 0;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        if (seen_through(instance, symmetry, instance->blank_home) == blank_home)
            for (int view = fitting++; view < SLIDE_VIEWS; view++)
                set_view(heuristic, view, instance, symmetry, groups, weights);
    heuristic->set_numbers = size == SLIDE_TABLES_LARGE ? tables->set_numbers : NULL;
    return true;
}

bool slide_tables_acquire(SlideTables *tables, const SlideInstance *instances, int count,
                          SlideTableSize size, const Budget *budget, SlideHeuristic *heuristics)
{
    /* Another thread may be building, for longer than this one has. */
    for (; !g_mutex_trylock(&tables->mutex); g_usleep(LOCK_POLL_MICROSECONDS))
        if (budget_spent(budget))
            return false;
    if (size == SLIDE_TABLES_LARGE && !tables->set_numbers)
        slide_set_numbers_fill(tables->set_numbers = g_new(SlideSetNumbers, 1));
    bool made = true;
    for (int i = 0; i < count && made; i++)
        made = make_heuristic(tables, &instances[i], size, budget, &heuristics[i]);
    tables->users += made;
    g_mutex_unlock(&tables->mutex);
    return made;
}

void slide_tables_release(SlideTables *tables)
{
    tables->users--;
}
