#include "play/sokoban/import.h"
#include "base/translate.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "play/sokoban/library.h"

#include <math.h>

static Status run(const Arguments *arguments, Error *error)
{
    Collection *collection = library_open(arguments->operands[0], error);
    if (!collection)
        return STATUS_UNUSABLE;
    Budget unlimited;
    budget_start(&unlimited, BUDGET_WALL_TIME, INFINITY, SIZE_MAX);
    g_autoptr(Import) import = import_check(collection, &unlimited);
    for (size_t i = 0; i < collection->warning_count; i++) {
        error_set(error, "%s", collection->warnings[i]);
        output_error(error);
    }
    for (guint i = 0; i < import->refusals->len; i++) {
        error_set(error, "%s", (const char *)import->refusals->pdata[i]);
        output_error(error);
    }

    Store *store = store_new();
    store_start(store);
    SokobanProgress *progress = sokoban_progress_open(store);
    const size_t bests =
        import_apply(import, store, progress, arguments_has(arguments, "mine"), NULL);
    sokoban_progress_close(progress);
    if (!output_close_store(store)) {
        error_set(error, _("the import may not be whole; mend the above and import again"));
        return STATUS_UNUSABLE;
    }
    printf(_("Solutions: %zu (new bests: %zu)\nSnapshots: %zu\nSaved games: %zu\nRefused: %u\n"),
           import->solutions, bests, import->snapshots, import->games, import->refusals->len);
    return import->refusals->len > 0 || collection->warning_count > 0 ? STATUS_NEGATIVE
                                                                      : STATUS_DONE;
}

const Command import_command = {
    .name = "import",
    .operands = "FILE",
    .summary = N_("Add a file's Sokoban solutions and snapshots to your progress"),
    .least_operands = 1,
    .most_operands = 1,
    .options = (const Option[]){{"mine", NULL, N_("they are your own work, unless marked")}, {0}},
    .run = run,
};
