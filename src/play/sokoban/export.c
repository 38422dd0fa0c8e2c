#include "play/sokoban/export.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/str.h"
#include "base/translate.h"
#include "play/sokoban/branches.h"
#include "play/sokoban/caption.h"
#include "play/sokoban/level_session.h"
#include "play/sokoban/library.h"
#include "play/sokoban/origin.h"
#include "sokoban/formats/entries.h"
#include "sokoban/rules/reverse.h"

#include <string.h>

enum { HASH_DIGITS = 16 };

static const GameRules *const both_ways[] = {&sokoban_rules, &reverse_rules};

typedef struct {
    Store *store;
    SokobanProgress *progress;
    Collection *out;
    GHashTable *waiting;  /* the fingerprints of the levels that are still to be looked at */
    const Budget *budget; /* may be NULL */
} Export;

static void wait_for(const Export *self, uint64_t fingerprint)
{
    g_hash_table_add(self->waiting, g_memdup2(&fingerprint, sizeof fingerprint));
}

static Export export_start(Store *store, SokobanProgress *progress, const char *title)
{
    const Export self = {store, progress, collection_new(""),
                         g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL), NULL};
    str_replace(&self.out->title, title);
    return self;
}

static void add_solutions(const LevelRecord *record, CollectionEntry *entry)
{
    const BestSolution *list[RECORD_SOLUTIONS];
    const size_t count = record ? sokoban_record_list(record, list) : 0;
    for (size_t i = 0; i < count; i++) {
        const Snapshot line = {
            .steps = list[i]->steps, .played = list[i]->moves, .helped = list[i]->helped};
        caption_write(entry, &(Work){WORK_SOLUTION, line, list[i]->optimized});
    }
}

static void add_game(Store *store, const GameRules *rules, Snapshots *snapshots,
                     CollectionEntry *entry)
{
    g_autofree char *slot = level_session_slot(rules, &entry->level);
    g_autoptr(Session) session = session_load(store, rules, slot);
    if (!session)
        return;
    const Branches branches = {session, snapshots};
    if (session->help_marks.length == 0) /* its earlier attempts are not among the branches yet */
        branches_keep_all(&branches, false);
    g_auto(Snapshot) present = branches_present(&branches);
    if (*present.steps && !game_is_won(session->game))
        caption_write(entry, &(Work){WORK_SAVED_GAME, present, false});
}

static void add_level(const Export *self, const Level *level, const Document *origin)
{
    g_auto(CollectionEntry) work = {.level = level_copy(level)};
    g_autoptr(Snapshots) snapshots = snapshots_open(self->store, level);
    add_solutions(sokoban_progress_record(self->progress, level_fingerprint(level)), &work);
    for (size_t i = 0; i < G_N_ELEMENTS(both_ways); i++)
        add_game(self->store, both_ways[i], snapshots, &work);
    for (size_t i = 0; i < snapshots_count(snapshots); i++) {
        const Snapshot *line = snapshots_at(snapshots, i);
        caption_write(&work, &(Work){line->name ? WORK_SNAPSHOT : WORK_BRANCH, *line, false});
    }
    if (work.move_list_count == 0)
        return;
    CollectionEntry *entry = collection_add(self->out, level, "");
    origin_describe(origin, snapshots_view(snapshots), entry);
    entry->move_lists = g_steal_pointer(&work.move_lists);
    entry->move_list_count = work.move_list_count;
    work.move_list_count = 0;
}

/* False if the budget ran out. */
static bool add_collection(const Export *self, const Collection *collection)
{
    for (size_t i = 0; i < collection->count; i++) {
        if (self->budget && budget_spent(self->budget))
            return false;
        const CollectionEntry *entry = &collection->entries[i];
        const uint64_t fingerprint = level_fingerprint(&entry->level);
        if (!entry->problem && g_hash_table_remove(self->waiting, &fingerprint)) {
            g_auto(Document) origin = origin_of(collection, entry);
            add_level(self, &entry->level, &origin);
        }
    }
    return true;
}

Collection *export_copy_levels(const Collection *collection)
{
    Collection *copy = collection_new(collection->name);
    str_replace(&copy->title, collection->title);
    str_replace(&copy->author, collection->author);
    for (size_t i = 0; i < collection->count; i++) {
        const CollectionEntry *from = &collection->entries[i];
        CollectionEntry *entry = entries_add(copy);
        entry->level = level_copy(&from->level);
        entry->problem = g_strdup(from->problem);
        str_replace(&entry->title, from->title);
        str_replace(&entry->author, from->author);
        str_replace(&entry->comments, from->comments);
    }
    return copy;
}

Collection *export_collection(Store *store, SokobanProgress *progress, const Collection *collection,
                              const Budget *budget)
{
    Export self = export_start(store, progress, collection_label(collection));
    self.budget = budget;
    str_replace(&self.out->author, collection->author);
    for (size_t i = 0; i < collection->count; i++)
        wait_for(&self, level_fingerprint(&collection->entries[i].level));
    if (!add_collection(&self, collection))
        g_clear_pointer(&self.out, collection_free);
    g_hash_table_unref(self.waiting);
    return self.out;
}

/* Each file of the folder that is named by the prefix and a fingerprint. */
static void wait_for_files(const Export *self, const char *folder, const char *prefix)
{
    g_autofree char *path = path_of_user(PATH_STATE, folder);
    g_autoptr(GDir) files = g_dir_open(path, 0, NULL);
    for (const char *name; files && (name = g_dir_read_name(files));) {
        guint64 fingerprint = 0;
        if (g_str_has_prefix(name, prefix) && strlen(name) == strlen(prefix) + HASH_DIGITS &&
            g_ascii_string_to_unsigned(name + strlen(prefix), 16, 0, G_MAXUINT64, &fingerprint,
                                       NULL))
            wait_for(self, fingerprint);
    }
}

/* `read` holds the sources that have been tried. */
static void add_source(const Export *self, const char *source, GHashTable *read)
{
    if (g_hash_table_size(self->waiting) == 0 || !g_hash_table_add(read, g_strdup(source)))
        return;
    g_autoptr(Collection) collection = library_reopen(source, &(Error){0});
    if (collection)
        add_collection(self, collection);
}

/* For a level in no listed collection: its save may name its file, and several files hold its
 * board. */
static bool add_stray(const Export *self, uint64_t fingerprint, GHashTable *read)
{
    g_auto(Document) origin = {0};
    const bool was_imported = origin_load(self->store, fingerprint, &origin);
    for (size_t i = 0; !was_imported && origin.count == 0 && i < G_N_ELEMENTS(both_ways); i++) {
        g_autofree char *slot =
            g_strdup_printf("%s-%016" G_GINT64_MODIFIER "x", both_ways[i]->name, fingerprint);
        g_autoptr(Session) session = session_load(self->store, both_ways[i], slot);
        if (!session)
            continue;
        const char *source = document_get(&session->details, DETAIL_SOURCE, NULL);
        if (source)
            add_source(self, source, read);
        document_add(&origin, ORIGIN_LEVEL, game_start(session->game));
        document_set(&origin, ORIGIN_COLLECTION, source ? path_name(source) : NULL);
        document_set(&origin, ORIGIN_NUMBER, document_get(&session->details, DETAIL_NUMBER, NULL));
        document_set(&origin, ORIGIN_TITLE, document_get(&session->details, DETAIL_TITLE, NULL));
    }
    if (!g_hash_table_remove(self->waiting, &fingerprint))
        return true;
    g_autofree char *rows = g_strdup(document_get(&origin, ORIGIN_LEVEL, NULL));
    rows = rows ? rows : sokoban_progress_rows(self->progress, fingerprint);
    rows = rows ? rows : snapshots_rows(self->store, fingerprint);
    Level level;
    if (!rows || !level_read(rows, &level, NULL))
        return false;
    add_level(self, &level, &origin);
    level_free(&level);
    return true;
}

static int compare_fingerprints(const void *a, const void *b)
{
    const uint64_t first = *(const uint64_t *)a;
    const uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

Collection *export_everything(Store *store, SokobanProgress *progress, size_t *missed)
{
    const Export self = export_start(store, progress, "Sokoban progress");
    wait_for_files(&self, "sokoban/best", "");
    wait_for_files(&self, "sokoban/snapshots", "");
    for (size_t i = 0; i < G_N_ELEMENTS(both_ways); i++) {
        g_autofree char *prefix = g_strconcat(both_ways[i]->name, "-", NULL);
        wait_for_files(&self, "saves", prefix);
    }
    g_autoptr(GHashTable) read = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Library library = library_list(store);
    for (size_t i = 0; i < library.count; i++)
        add_source(&self, library.items[i].source, read);
    library_free(&library);

    g_autoptr(GArray) strays = g_array_new(false, false, sizeof(uint64_t));
    GHashTableIter each;
    g_hash_table_iter_init(&each, self.waiting);
    for (void *fingerprint; g_hash_table_iter_next(&each, &fingerprint, NULL);)
        g_array_append_vals(strays, fingerprint, 1);
    g_array_sort(strays, compare_fingerprints);
    *missed = 0;
    for (guint i = 0; i < strays->len; i++)
        *missed += !add_stray(&self, g_array_index(strays, uint64_t, i), read);
    g_hash_table_unref(self.waiting);
    return self.out;
}

bool export_check_path(const char *path, const Collection *source, Error *error)
{
    LevelFormat format = FORMAT_SOK;
    if (!collection_format_of(path, &format, NULL) ||
        (format != FORMAT_SOK && format != FORMAT_RUN_LENGTH))
        return file_error(error, path, 0, _("only a .sok file can hold solutions"));
    g_autofree char *absolute = path_absolute(path);
    for (size_t i = 0; source && i < source->file_count; i++) {
        g_autofree char *input = path_absolute(source->files[i]);
        if (g_str_equal(absolute, input))
            return file_error(error, path, 0, _("the levels come from it; name another file"));
    }
    return true;
}
