#include "play/sokoban/progress.h"

#include "base/memory.h"
#include "base/str.h"
#include "base/translate.h"
#include "puzzlegames/sokoban.h"

#include <ctype.h>
#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define LIST_NAME "sokoban/solved"
#define RECORDS_FOLDER "sokoban/best"

static const StoreFormat list_format = {PATH_STATE, "sokoban-solved", 1};
static const StoreFormat record_format = {PATH_STATE, "sokoban-best", 1};

typedef struct {
    uint64_t fingerprint;
    bool loaded;
    LevelRecord record; /* without steps if its document is gone */
} SolvedLevel;

struct SokobanProgress {
    Store *store;
    GHashTable *levels; /* each SolvedLevel, by its fingerprint */
    Document unlisted;  /* solved, but not yet in the stored list */
};

static char *record_name(uint64_t fingerprint)
{
    return g_strdup_printf(RECORDS_FOLDER "/%016" PRIx64, fingerprint);
}

static void record_free(LevelRecord *record)
{
    free(record->by_moves.steps);
    free(record->by_pushes.steps);
    free(record->own_by_moves.steps);
    free(record->own_by_pushes.steps);
}

static BestSolution solution_new(const char *steps, bool helped, bool optimized)
{
    BestSolution solution = {
        .steps = g_strdup(steps), .moves = strlen(steps), .helped = helped, .optimized = optimized};
    for (; *steps; steps++)
        solution.pushes += isupper(*steps) != 0;
    return solution;
}

/* Of equal solutions, the player's own is the better. */
static bool offer(BestSolution *best, const BestSolution *rival, bool pushes_first)
{
    const bool by_pushes =
        pushes_first ? rival->pushes != best->pushes : rival->moves == best->moves;
    const size_t old = by_pushes ? best->pushes : best->moves;
    const size_t new = by_pushes ? rival->pushes : rival->moves;
    if (best->steps && (new == old ? rival->helped || !best->helped : new > old))
        return false;
    free(best->steps);
    *best = solution_new(rival->steps, rival->helped, rival->optimized);
    return true;
}

static bool offer_for_both(BestSolution *by_moves, BestSolution *by_pushes,
                           const BestSolution *rival)
{
    const bool fewer_moves = offer(by_moves, rival, false);
    const bool fewer_pushes = offer(by_pushes, rival, true);
    return fewer_moves || fewer_pushes;
}

static bool record_add(LevelRecord *record, const char *steps, bool helped, bool optimized)
{
    BestSolution rival = solution_new(steps, helped, optimized);
    const bool best = offer_for_both(&record->by_moves, &record->by_pushes, &rival);
    const bool own_best =
        !helped && offer_for_both(&record->own_by_moves, &record->own_by_pushes, &rival);
    record->unaided = record->unaided || !helped;
    free(rival.steps);
    return best || own_best;
}

size_t sokoban_record_list(const LevelRecord *record, const BestSolution *list[RECORD_SOLUTIONS])
{
    const BestSolution *const all[RECORD_SOLUTIONS] = {
        &record->by_moves, &record->by_pushes, &record->own_by_moves, &record->own_by_pushes};
    size_t count = 0;
    for (size_t i = 0; i < RECORD_SOLUTIONS; i++) {
        bool is_new = all[i]->steps != NULL;
        for (size_t j = 0; is_new && j < count; j++)
            is_new = !g_str_equal(all[i]->steps, list[j]->steps);
        if (is_new)
            list[count++] = all[i];
    }
    return count;
}

/* Each "own" or "helped" line is a solution, and an "optimized" line marks the one above it. */
static bool record_add_document(LevelRecord *record, const Document *document)
{
    bool sound = true;
    for (size_t i = 0; i < document->count; i++) {
        const DocumentField *field = &document->fields[i];
        const bool helped = g_str_equal(field->key, "helped");
        if (!helped && !g_str_equal(field->key, "own"))
            continue;
        const bool optimized =
            helped && i + 1 < document->count && g_str_equal(field[1].key, "optimized");
        if (*field->value && field->value[strspn(field->value, "lurdLURD")] == '\0')
            record_add(record, field->value, helped, optimized);
        else
            sound = false;
    }
    record->unaided = record->unaided || document_get_int(document, "unaided", 0, 1, 0);
    return sound;
}

static Document record_document(const LevelRecord *record)
{
    Document document = {0};
    document_set_int(&document, "unaided", record->unaided);
    const BestSolution *list[RECORD_SOLUTIONS] = {0};
    const size_t count = sokoban_record_list(record, list);
    for (size_t i = 0; i < count; i++) {
        document_add(&document, list[i]->helped ? "helped" : "own", list[i]->steps);
        if (list[i]->optimized)
            document_add(&document, "optimized", "1");
    }
    return document;
}

static void merge_record(Document *stored, const Document *change)
{
    LevelRecord record = {0};
    record_add_document(&record, stored);
    record_add_document(&record, change);
    document_free(stored);
    *stored = record_document(&record);
    document_set(stored, "level", document_get(change, "level", NULL));
    record_free(&record);
}

static void free_level(void *data)
{
    SolvedLevel *level = data;
    record_free(&level->record);
    free(level);
}

static SolvedLevel *list_level(SokobanProgress *progress, uint64_t fingerprint)
{
    SolvedLevel *level = g_hash_table_lookup(progress->levels, &fingerprint);
    if (!level) {
        level = g_new0(SolvedLevel, 1);
        level->fingerprint = fingerprint;
        g_hash_table_insert(progress->levels, &level->fingerprint, level);
    }
    return level;
}

/* The list is only an index: a level whose record is there has been solved. */
static void list_missing_levels(SokobanProgress *progress)
{
    enum { DIGITS = 16 };
    g_autofree char *folder = path_of_user(record_format.area, RECORDS_FOLDER);
    g_autoptr(GDir) records = g_dir_open(folder, 0, NULL);
    for (const char *name; records && (name = g_dir_read_name(records));) {
        const uint64_t fingerprint = strtoull(name, NULL, 16);
        if (strspn(name, "0123456789abcdef") != DIGITS || name[DIGITS] != '\0')
            continue;
        if (!sokoban_progress_is_solved(progress, fingerprint))
            document_add(&progress->unlisted, "level", name);
        list_level(progress, fingerprint)->loaded = false;
    }
    sokoban_progress_save(progress);
}

/* A record that is read again is merged with the one in memory, so nothing unsaved is lost. */
void sokoban_progress_refresh(SokobanProgress *progress)
{
    g_auto(Document) list = {0};
    store_load(progress->store, &list_format, LIST_NAME, &list);
    for (size_t i = 0; i < list.count; i++)
        if (g_str_equal(list.fields[i].key, "level"))
            list_level(progress, strtoull(list.fields[i].value, NULL, 16))->loaded = false;
    list_missing_levels(progress);
}

SokobanProgress *sokoban_progress_open(Store *store)
{
    SokobanProgress *progress = g_new0(SokobanProgress, 1);
    progress->store = store;
    progress->levels = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_level);
    sokoban_progress_refresh(progress);
    return progress;
}

void sokoban_progress_close(SokobanProgress *progress)
{
    if (!progress)
        return;
    g_hash_table_destroy(progress->levels);
    free(progress);
}

bool sokoban_progress_is_solved(const SokobanProgress *progress, uint64_t fingerprint)
{
    return g_hash_table_contains(progress->levels, &fingerprint);
}

static LevelRecord *load_record(SokobanProgress *progress, uint64_t fingerprint)
{
    SolvedLevel *level = list_level(progress, fingerprint);
    g_autofree char *name = record_name(fingerprint);
    g_auto(Document) document = {0};
    if (!level->loaded && store_load(progress->store, &record_format, name, &document) &&
        !record_add_document(&level->record, &document)) {
        Error why;
        error_set(&why, _("a solution is not plain LURD"));
        store_reject(progress->store, &record_format, name, &why);
    }
    level->loaded = true;
    return &level->record;
}

const LevelRecord *sokoban_progress_record(SokobanProgress *progress, uint64_t fingerprint)
{
    if (!sokoban_progress_is_solved(progress, fingerprint))
        return NULL;
    const LevelRecord *record = load_record(progress, fingerprint);
    return record->by_moves.steps ? record : NULL;
}

/* Two copies of the program may both list a level, which does no harm. */
static void append_levels(Document *stored, const Document *change)
{
    for (size_t i = 0; i < change->count; i++)
        document_add(stored, change->fields[i].key, change->fields[i].value);
}

void sokoban_progress_save(SokobanProgress *progress)
{
    if (progress->unlisted.count > 0)
        store_update(progress->store, &list_format, LIST_NAME, &progress->unlisted, append_levels);
}

static SolutionResult add(SokobanProgress *progress, const Level *level, const char *steps,
                          bool helped, bool optimized)
{
    SokobanReplay replay;
    g_auto(Text) spelled = {0};
    if (!sokoban_replay(level, steps, &replay, &spelled, NULL) || replay.moves_to_win == 0)
        return SOLUTION_REFUSED;
    text_cut(&spelled, replay.moves_to_win);
    const uint64_t fingerprint = level_fingerprint(level);
    if (!sokoban_progress_is_solved(progress, fingerprint))
        document_addf(&progress->unlisted, "level", "%016" PRIx64, fingerprint);
    LevelRecord *record = load_record(progress, fingerprint);
    if (!record_add(record, text_string(&spelled), helped, optimized))
        return SOLUTION_NO_BETTER;
    g_autofree char *name = record_name(fingerprint);
    g_auto(Text) rows = {0};
    level_write(level, &rows);
    Document change = record_document(record);
    document_add(&change, "level", text_string(&rows));
    store_update(progress->store, &record_format, name, &change, merge_record);
    return SOLUTION_BEST;
}

SolutionResult sokoban_progress_add(SokobanProgress *progress, const Level *level,
                                    const char *steps, bool helped)
{
    return add(progress, level, steps, helped, false);
}

SolutionResult sokoban_progress_add_optimized(SokobanProgress *progress, const Level *level,
                                              const char *steps)
{
    return add(progress, level, steps, true, true);
}

char *sokoban_progress_rows(SokobanProgress *progress, uint64_t fingerprint)
{
    g_autofree char *name = record_name(fingerprint);
    g_auto(Document) document = {0};
    store_load(progress->store, &record_format, name, &document);
    return g_strdup(document_get(&document, "level", NULL));
}
