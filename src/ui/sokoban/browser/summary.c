#include "ui/sokoban/browser/summary.h"

#include "play/sokoban/library.h"

#include <glib.h>
#include <stdlib.h>

enum { MOST_ABOUT_BYTES = 2000 };

Summary *summary_read(const char *source, const char *name)
{
    Error error;
    Collection *collection = library_open(source, &error);
    Summary *summary = g_new0(Summary, 1);
    summary->title = g_strdup(collection && *collection->title ? collection->title : name);
    summary->author = g_strdup(collection ? collection->author : "");
    summary->about = g_strdup_printf("%.*s", MOST_ABOUT_BYTES,
                                     collection ? collection->comments : error.message);
    summary->count = collection ? collection->count : 0;
    summary->fingerprints = g_malloc0_n(summary->count + 1, sizeof *summary->fingerprints);
    for (size_t i = 0; collection && i < collection->count; i++) {
        const CollectionEntry *entry = &collection->entries[i];
        summary->fingerprints[i] = level_fingerprint(&entry->level);
        if (!entry->problem && summary->sample.width == 0)
            summary->sample = level_copy(&entry->level);
    }
    collection_free(collection);
    return summary;
}

void summary_count_solved(Summary *summary, const SokobanProgress *progress)
{
    summary->solved = 0;
    for (size_t i = 0; i < summary->count; i++)
        summary->solved += sokoban_progress_is_solved(progress, summary->fingerprints[i]);
}

void summary_free(Summary *summary)
{
    if (!summary)
        return;
    free(summary->title);
    free(summary->author);
    free(summary->about);
    free(summary->fingerprints);
    level_free(&summary->sample);
    free(summary);
}
