#include "sokoban/editor/survey.h"

#include "sokoban/editor/solutions.h"
#include "sokoban/rules/drawing.h"

static void spread_player(Level *level)
{
    const int area = level->width * level->height;
    g_auto(Level) blocked = level_copy(level);
    for (int i = 0; i < area; i++)
        blocked.squares[i] |= (level->squares[i] & SQUARE_BOX) ? SQUARE_WALL : 0;
    bool *reached = g_new0(bool, (guint)area);
    level_mark_inside(&blocked, reached);
    for (int i = 0; i < area; i++)
        level->squares[i] |= reached[i] ? SQUARE_PLAYER : 0;
    g_free(reached);
}

uint64_t survey_identity(const Level *level)
{
    g_auto(Level) plain = {0};
    if (!drawing_tidy(level, &plain, NULL))
        return 0;
    spread_player(&plain);
    uint64_t least = UINT64_MAX;
    for (int way = 0; way < 8; way++) {
        g_auto(Level) turned = level_turned(&plain, way % 4, way >= 4);
        const uint64_t fingerprint = level_fingerprint(&turned);
        least = MIN(least, fingerprint);
    }
    return least;
}

static void add_flaw(GArray *flaws, guint number, FlawKind kind, int original)
{
    g_array_append_vals(flaws, &(Flaw){(int)number, kind, original}, 1);
}

GArray *survey_pages(const GPtrArray *pages, const Budget *budget)
{
    GArray *flaws = g_array_new(false, false, sizeof(Flaw));
    g_autoptr(GArray) unsolved = g_array_new(false, false, sizeof(Flaw));
    g_autoptr(GHashTable) firsts = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (guint number = 1; number < pages->len && !budget_cancelled(budget); number++) {
        g_auto(CollectionEntry) entry = entry_copy(&((const Page *)pages->pdata[number])->entry);
        const uint64_t identity = survey_identity(&entry.level);
        if (identity == 0 || entry.has_strays) {
            add_flaw(flaws, number, FLAW_UNPLAYABLE, 0);
            continue;
        }
        const int first = GPOINTER_TO_INT(g_hash_table_lookup(firsts, &identity));
        if (first)
            add_flaw(flaws, number, FLAW_DUPLICATE, first);
        else
            g_hash_table_insert(firsts, g_memdup2(&identity, sizeof identity),
                                GUINT_TO_POINTER(number));
        if (solutions_drop_broken(&entry) > 0)
            add_flaw(flaws, number, FLAW_BROKEN_MOVES, 0);
        if (solutions_count(&entry) == 0)
            add_flaw(unsolved, number, FLAW_UNSOLVED, 0);
    }
    g_array_append_vals(flaws, unsolved->data, unsolved->len);
    return flaws;
}
