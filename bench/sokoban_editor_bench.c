/* How long the editor takes over a large collection. */
#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "play/sokoban/draft_document.h"
#include "play/sokoban/draft_save.h"
#include "report.h"

#include <math.h>

enum { ROUNDS = 5 };

/* First to last is the worst move: all that lies between is written anew. */
static double move_and_save(Draft *draft)
{
    const double start = clock_cpu();
    manuscript_move(&draft->manuscript, 1, manuscript_count(&draft->manuscript));
    DraftSave *save = draft_save_new(draft, draft->path, SAVE_IN_PLACE, false);
    draft_save_write(save, NULL);
    if (save->succeeded)
        draft_note_saved(draft, save, true);
    const double seconds = save->succeeded ? clock_cpu() - start : INFINITY;
    draft_save_free(save);
    return seconds;
}

static double write_draft(const Draft *draft)
{
    const double start = clock_cpu();
    g_auto(Document) document = {0};
    draft_write(draft, &document);
    return clock_cpu() - start;
}

int main(void)
{
    report_heading("Editing Sven's collection of 1,623 levels, in CPU time");
    g_autofree char *original = bench_data("sokoban/sven.xsb");
    g_autofree char *path = g_build_filename(bench_scratch(), "sven.xsb", NULL);
    g_auto(Text) bytes = {0};
    if (!original || !file_read(original, MEBIBYTES(COLLECTION_MAX_MIB), &bytes, NULL) ||
        !file_write(path, bytes.bytes, bytes.length, NULL))
        return report_status();
    g_autoptr(Collection) collection = collection_read(path, NULL);
    g_autoptr(Draft) draft = draft_of_file(collection, 1);
    double saves[ROUNDS];
    double waits[ROUNDS];
    double drafts[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        const double start = clock_now();
        saves[round] = move_and_save(draft);
        waits[round] = clock_now() - start;
        drafts[round] = 1000 * write_draft(draft);
    }
    report_at_most("move one level and save", bench_median(saves, ROUNDS), 0.3, "s");
    report_figure("  in wall time, with the disk", bench_median(waits, ROUNDS), "s");
    report_figure("hand a draft to the store", bench_median(drafts, ROUNDS), "ms");
    return report_status();
}
