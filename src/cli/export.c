#include "play/sokoban/export.h"
#include "base/memory.h"
#include "base/translate.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "play/sokoban/library.h"
#include "sokoban/formats/entries.h"

/* An export never takes the place of levels, as it would if the operands were swapped. */
static bool may_replace(const char *path, const Collection *work, Error *error)
{
    g_autoptr(Collection) old =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? collection_read(path, &(Error){0}) : NULL;
    g_autoptr(GHashTable) kept = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (size_t i = 0; i < work->count; i++) {
        const uint64_t fingerprint = level_fingerprint(&work->entries[i].level);
        g_hash_table_add(kept, g_memdup2(&fingerprint, sizeof fingerprint));
    }
    for (size_t i = 0; old && i < old->count; i++)
        if (!g_hash_table_contains(kept, &(uint64_t){level_fingerprint(&old->entries[i].level)}))
            return error_set(error, _("%s: its level %zu would be lost; name another file"), path,
                             i + 1);
    return true;
}

static bool write_work(const Collection *work, const char *path, Error *error)
{
    if (g_str_equal(path, "-")) {
        g_auto(Text) text = {0};
        if (!collection_write_text(work, FORMAT_SOK, &text, NULL, error))
            return false;
        fputs(text_string(&text), stdout);
        return true;
    }
    if (!may_replace(path, work, error) || !collection_write(work, path, NULL, error))
        return false;
    Error line;
    error_set(&line,
              P_("Wrote your work on %zu level to %s", "Wrote your work on %zu levels to %s",
                 work->count),
              work->count, path);
    puts(line.message);
    return true;
}

static Status run(const Arguments *arguments, Error *error)
{
    const char *path = arguments->operands[0];
    const char *source = arguments->operands[1];
    g_autoptr(Collection) collection = source ? library_open(source, error) : NULL;
    if ((source && !collection) ||
        !(g_str_equal(path, "-") || export_check_path(path, collection, error)))
        return STATUS_UNUSABLE;

    Store *store = store_new();
    store_start(store);
    SokobanProgress *progress = sokoban_progress_open(store);
    size_t missed = 0;
    g_autoptr(Collection) work = collection ? export_collection(store, progress, collection, NULL)
                                            : export_everything(store, progress, &missed);
    sokoban_progress_close(progress);
    const bool sound = output_close_store(store);
    if (missed > 0) {
        error_set(error, _("levels left out, since no file that is known holds their board: %zu"),
                  missed);
        output_error(error);
    }
    if (work->count == 0) {
        error_set(error, _("there is no work to export"));
        output_error(error);
        return STATUS_NEGATIVE;
    }
    if (!write_work(work, path, error))
        return STATUS_UNUSABLE;
    return sound && missed == 0 ? STATUS_DONE : STATUS_NEGATIVE;
}

const Command export_command = {
    .name = "export",
    .operands = "OUT [FILE|COLLECTION]",
    .summary = N_("Write your Sokoban solutions and snapshots as .sok"),
    .least_operands = 1,
    .most_operands = 2,
    .run = run,
};
