#include "play/sokoban/origin.h"

#include "base/memory.h"
#include "base/str.h"
#include "sokoban/formats/span.h"

#include <inttypes.h>

enum { LAST_VIEW = 7 };

static const StoreFormat format = {PATH_STATE, "sokoban-origin", 1};

static char *note_of(const CollectionEntry *entry, const char *key)
{
    char *note = NULL;
    Span value;
    for (Span rest = span_of(entry->comments); !note && !span_is_empty(rest);)
        if (span_has_key(span_next_line(&rest), key, &value))
            span_store(value, &note);
    return note;
}

Document origin_of(const Collection *collection, const CollectionEntry *entry)
{
    g_autofree char *name = note_of(entry, "Collection");
    g_autofree char *number = note_of(entry, "Number");
    g_auto(Text) rows = {0};
    level_write(&entry->level, &rows);
    Document origin = {0};
    document_add(&origin, ORIGIN_LEVEL, text_string(&rows));
    if (name && number) {
        document_add(&origin, ORIGIN_COLLECTION, name);
        document_add(&origin, ORIGIN_NUMBER, number);
    } else if (*collection->name) {
        document_add(&origin, ORIGIN_COLLECTION, collection_label(collection));
        document_addf(&origin, ORIGIN_NUMBER, "%td", entry - collection->entries + 1);
    }
    document_add(&origin, ORIGIN_TITLE, entry->title);
    document_add(&origin, ORIGIN_AUTHOR, collection_author(collection, entry));
    return origin;
}

void origin_describe(const Document *origin, int view, CollectionEntry *entry)
{
    span_store(span_of(document_get(origin, ORIGIN_TITLE, "")), &entry->title);
    span_store(span_of(document_get(origin, ORIGIN_AUTHOR, "")), &entry->author);
    g_auto(Text) notes = {0};
    text_add(&notes, "Collection: ");
    span_add_printable(span_of(document_get(origin, ORIGIN_COLLECTION, "none")), &notes);
    text_addf(&notes, "\nNumber: %d",
              document_get_int(origin, ORIGIN_NUMBER, 1, COLLECTION_MAX_LEVELS, 1));
    if (view != 0)
        text_addf(&notes, "\nView: %d", view);
    str_replace(&entry->comments, text_string(&notes));
}

int origin_view(const CollectionEntry *entry)
{
    g_autofree char *note = note_of(entry, "View");
    int view = 0;
    return note && str_to_int(note, 0, LAST_VIEW, &view) ? view : 0;
}

static char *name_of(uint64_t fingerprint)
{
    return g_strdup_printf("sokoban/origins/%016" PRIx64, fingerprint);
}

void origin_save(Store *store, uint64_t fingerprint, Document *origin)
{
    g_autofree char *name = name_of(fingerprint);
    store_save(store, &format, name, origin);
}

bool origin_load(Store *store, uint64_t fingerprint, Document *origin)
{
    g_autofree char *name = name_of(fingerprint);
    return store_load(store, &format, name, origin);
}
