#include "play/checkers_archive.h"

#include "base/file.h"
#include "base/memory.h"
#include "checkers/review/transcript_text.h"

#include <string.h>

enum { LATEST_RECALLED = 20 };

static const StoreFormat format = {PATH_STATE, TRANSCRIPT_FORMAT, TRANSCRIPT_VERSION};
static const char folder_name[] = "checkers/games";

static Document document_of(const Transcript *transcript)
{
    Document document = {0};
    g_auto(Text) text = {0};
    transcript_write(transcript, &text);
    char *rest = strchr(text.bytes, '\n') + 1; /* the store writes the heading */
    while (rest && *rest) {
        char *value = strsep(&rest, "\n");
        const char *key = strsep(&value, " ");
        document_add(&document, key, value);
    }
    return document;
}

void archive_keep(Store *store, ArchiveSlip *slip, Transcript *transcript)
{
    g_auto(Text) turns = {0};
    transcript_write_turns(transcript, &turns);
    const bool continues = slip->turns && g_str_has_prefix(text_string(&turns), slip->turns);
    if (!continues && slip->turns && g_str_has_prefix(slip->turns, text_string(&turns)))
        return;
    const gint64 now = g_get_real_time();
    if (!continues) {
        g_free(slip->name);
        slip->name =
            g_strdup_printf("%s/%" G_GINT64_FORMAT "-%08x", folder_name, now, g_random_int());
    }
    g_free(slip->turns);
    slip->turns = g_strdup(text_string(&turns));
    transcript->date = now / G_USEC_PER_SEC;
    Document document = document_of(transcript);
    store_save(store, &format, slip->name, &document);
}

void archive_recall(Store *store, ArchiveSlip *slip, const Transcript *transcript)
{
    g_autoptr(GPtrArray) names = archive_list();
    g_auto(Text) turns = {0};
    transcript_write_turns(transcript, &turns);
    for (guint i = 0; i < MIN(names->len, LATEST_RECALLED) && !slip->name; i++) {
        g_autoptr(Transcript) kept = archive_load(store, names->pdata[i]);
        if (!kept || kept->is_online || !g_str_equal(kept->start, transcript->start))
            continue;
        g_auto(Text) earlier = {0};
        transcript_write_turns(kept, &earlier);
        if (g_str_has_prefix(text_string(&turns), text_string(&earlier)))
            *slip = (ArchiveSlip){g_strdup(names->pdata[i]), g_strdup(text_string(&earlier))};
    }
}

void archive_slip_clear(ArchiveSlip *slip)
{
    g_clear_pointer(&slip->name, g_free);
    g_clear_pointer(&slip->turns, g_free);
}

GPtrArray *archive_list(void)
{
    g_autofree char *folder = path_of_user(format.area, folder_name);
    g_autoptr(GPtrArray) paths = file_list(folder, NULL);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = paths ? paths->len : 0; i-- > 0;)
        if (!strchr(path_name(paths->pdata[i]), '.')) /* or it was set aside */
            g_ptr_array_add(names, g_build_filename(folder_name, path_name(paths->pdata[i]), NULL));
    return names;
}

Transcript *archive_load(Store *store, const char *name)
{
    g_auto(Document) document = {0};
    if (!store_load(store, &format, name, &document))
        return NULL;
    g_auto(Text) text = {0};
    text_add_char(&text, '\n'); /* for the heading, so that an error names the file's own line */
    for (size_t i = 0; i < document.count; i++)
        text_addf(&text, "%s %s\n", document.fields[i].key, document.fields[i].value);
    Error error;
    Transcript *transcript = transcript_read(text.bytes, text.length, path_name(name), &error);
    if (!transcript)
        store_reject(store, &format, name, &error);
    return transcript;
}
