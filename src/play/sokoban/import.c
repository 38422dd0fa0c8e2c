#include "play/sokoban/import.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/translate.h"
#include "play/sokoban/branches.h"
#include "play/sokoban/caption.h"
#include "play/sokoban/level_session.h"
#include "play/sokoban/origin.h"
#include "sokoban/rules/line.h"
#include "sokoban/rules/reverse.h"

#include <math.h>
#include <string.h>

typedef struct {
    const CollectionEntry *entry;
    Work work;
    char *solution; /* forward, if the moves played win */
} ImportedLine;

static char *solution_of(const Snapshot *line, const Level *level)
{
    Game *game = snapshot_game(line, level, NULL);
    g_auto(Text) solution = {0};
    if (game && line->reverse)
        reverse_meet(game, "", &solution);
    else if (game && game_is_won(game))
        sokoban_write_attempt(game, &solution);
    game_free(game);
    return solution.length > 0 ? text_take(&solution) : NULL;
}

char *import_solution(const Level *level, const char *moves)
{
    g_auto(Snapshot) line = {0};
    if (!snapshot_read_moves(&line, level, moves, NULL))
        return NULL;
    line.played = strlen(line.steps);
    return solution_of(&line, level);
}

static void clear_line(void *data)
{
    ImportedLine *line = data;
    snapshot_clear(&line->work.line);
    g_free(line->solution);
}

/* Returns the number of its steps. */
static size_t take_list(Import *import, const CollectionEntry *entry, const StoredMoves *list,
                        const Snapshot *moves)
{
    ImportedLine line = {entry, {.line = *moves}, solution_of(moves, &entry->level)};
    caption_read(list, line.solution && !moves->reverse, &line.work);
    const WorkKind kind = line.work.kind;
    if (kind == WORK_SOLUTION)
        import->solutions++;
    else if (kind == WORK_SAVED_GAME)
        import->games++;
    else
        import->snapshots++;
    g_array_append_val(import->lines, line);
    return strlen(moves->steps);
}

static bool can_replay(const CollectionEntry *entry, size_t steps_so_far, const Budget *budget,
                       Error *why)
{
    if (entry->problem)
        return error_set(why, _("the level cannot be played: %s"), entry->problem);
    if (steps_so_far > MEBIBYTES(COLLECTION_MAX_MIB))
        return error_set(why, _("the moves pass the limit of %d MiB"), COLLECTION_MAX_MIB);
    return !budget_spent(budget) ||
           error_set(why, _("there was no time left to check these moves"));
}

Import *import_check(Collection *collection, const Budget *budget)
{
    Import *import = g_new(Import, 1);
    *import = (Import){.collection = collection,
                       .lines = g_array_new(false, false, sizeof(ImportedLine)),
                       .refusals = g_ptr_array_new_with_free_func(g_free)};
    g_array_set_clear_func(import->lines, clear_line);
    size_t steps = 0;
    for (size_t i = 0; i < collection->count; i++) {
        const CollectionEntry *entry = &collection->entries[i];
        for (size_t j = 0; j < entry->move_list_count; j++) {
            const StoredMoves *list = &entry->move_lists[j];
            Snapshot moves = {0};
            Error why;
            if (can_replay(entry, steps, budget, &why) &&
                snapshot_read_moves(&moves, &entry->level, list->moves, &why)) {
                steps += take_list(import, entry, list, &moves);
                continue;
            }
            error_set(&why, _("level %zu: %s"), i + 1, why.message);
            error_locate(&why, entry->file, list->line);
            g_ptr_array_add(import->refusals, g_strdup(why.message));
        }
    }
    return import;
}

void import_free(Import *import)
{
    if (!import)
        return;
    g_array_unref(import->lines);
    g_ptr_array_unref(import->refusals);
    collection_free(import->collection);
    g_free(import);
}

/* Whether the line is the game on its level afterwards. */
static bool resume_game(const ImportTarget *to, const Level *level, const Snapshot *line)
{
    const GameRules *rules = line->reverse ? &reverse_rules : &sokoban_rules;
    g_autofree char *slot = level_session_slot(rules, level);
    g_autoptr(Session) old = session_load(to->store, rules, slot);
    if (old && game_history_length(old->game) > 0 && !game_is_won(old->game)) {
        g_auto(Snapshot) present = branches_present(&(Branches){.session = old});
        return present.played == line->played && g_str_equal(present.steps, line->steps);
    }
    if (!to->mine || (to->in_play && level_fingerprint(to->in_play) == level_fingerprint(level)))
        return false;
    Game *game = line->reverse ? reverse_game_new(level, NULL) : sokoban_game_new(level, NULL);
    g_autofree char *played = g_strndup(line->steps, line->played);
    line_play(game, played);
    const size_t place = game_history_played(game);
    line_play(game, line->steps + line->played);
    game_seek(game, place);
    g_autoptr(Session) session = session_new(game, slot);
    session->helped = line->helped;
    if (old)
        session_succeed(session, old);
    return session_save(to->store, session);
}

static bool is_a_best(const LevelRecord *record, const char *steps)
{
    const BestSolution *list[RECORD_SOLUTIONS];
    for (size_t i = record ? sokoban_record_list(record, list) : 0; i-- > 0;)
        if (g_str_equal(list[i]->steps, steps))
            return true;
    return false;
}

static bool add_solution(const ImportTarget *to, const ImportedLine *line)
{
    const Level *level = &line->entry->level;
    const bool helped = line->work.line.helped || !to->mine;
    return (line->work.optimized
                ? sokoban_progress_add_optimized(to->progress, level, line->solution)
                : sokoban_progress_add(to->progress, level, line->solution, helped)) ==
           SOLUTION_BEST;
}

/* A solution that is no best is kept as a branch. */
static void add_line(const ImportTarget *to, const ImportedLine *line, Snapshots *snapshots)
{
    const Level *level = &line->entry->level;
    Snapshot kept = line->work.line; /* borrowed */
    kept.helped = kept.helped || !to->mine;
    if (line->work.kind == WORK_SOLUTION &&
        is_a_best(sokoban_progress_record(to->progress, level_fingerprint(level)), kept.steps))
        return;
    if (line->work.kind != WORK_SAVED_GAME || !resume_game(to, level, &kept))
        snapshots_add(snapshots, &kept);
}

static size_t add_level(const ImportTarget *to, const Collection *collection,
                        const ImportedLine *lines, size_t count)
{
    const CollectionEntry *entry = lines->entry;
    size_t bests = 0;
    /* Solutions go first: of equals the first stays, and a won branch has no optimiser's mark. */
    for (size_t i = 0; i < count; i++)
        bests += lines[i].work.kind == WORK_SOLUTION && add_solution(to, &lines[i]);
    for (size_t i = 0; i < count; i++)
        bests +=
            lines[i].work.kind != WORK_SOLUTION && lines[i].solution && add_solution(to, &lines[i]);
    g_autoptr(Snapshots) snapshots = snapshots_open(to->store, &entry->level);
    for (size_t i = 0; i < count; i++)
        add_line(to, &lines[i], snapshots);
    if (to->mine && origin_view(entry) != 0 && snapshots_view(snapshots) == 0)
        snapshots_set_view(snapshots, origin_view(entry));
    Document origin = origin_of(collection, entry);
    origin_save(to->store, level_fingerprint(&entry->level), &origin);
    return bests;
}

bool import_apply_part(Import *import, const ImportTarget *to, double seconds)
{
    const double deadline = clock_now() + seconds;
    const ImportedLine *lines = (const void *)import->lines->data;
    while (import->applied < import->lines->len) {
        const size_t first = import->applied;
        while (import->applied < import->lines->len &&
               lines[import->applied].entry == lines[first].entry)
            import->applied++;
        import->bests += add_level(to, import->collection, lines + first, import->applied - first);
        if (clock_now() >= deadline)
            break;
    }
    sokoban_progress_save(to->progress);
    return import->applied == import->lines->len;
}

size_t import_apply(Import *import, Store *store, SokobanProgress *progress, bool mine,
                    const Level *in_play)
{
    import->applied = import->bests = 0;
    import_apply_part(import, &(ImportTarget){store, progress, mine, in_play}, INFINITY);
    return import->bests;
}
