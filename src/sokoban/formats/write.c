/* Writes a collection in any format, and counts what that format cannot hold. */
#include "base/file.h"

#include "base/memory.h"
#include "base/str.h"
#include "base/translate.h"
#include "sokoban/formats/chf.h"
#include "sokoban/formats/gzip.h"
#include "sokoban/formats/slc.h"
#include "sokoban/formats/sok.h"

#include <glib.h>

static const char gzip_ending[] = ".gz";

bool collection_format_of(const char *path, LevelFormat *format, Error *error)
{
    static const struct {
        const char *ending;
        LevelFormat format;
    } endings[] = {{".xsb", FORMAT_SOK},        {".sok", FORMAT_SOK}, {".txt", FORMAT_SOK},
                   {".rle", FORMAT_RUN_LENGTH}, {".slc", FORMAT_SLC}, {".xml", FORMAT_SLC},
                   {".chf", FORMAT_CHF}};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *packed = g_strconcat(endings[i].ending, gzip_ending, NULL);
        if (str_ends_with_any_case(path, endings[i].ending) ||
            str_ends_with_any_case(path, packed)) {
            *format = endings[i].format;
            return true;
        }
    }
    return file_error(
        error, path, 0,
        _("the name must end in .xsb, .sok, .txt, .rle, .slc or .chf to give a format"));
}

bool collection_format_holds(LevelFormat format, const Level *level, Error *error)
{
    if (level->width == 0)
        return error_set(error, _("its board could not be read"));
    return format == FORMAT_SLC || format == FORMAT_CHF || sok_can_hold(level) ||
           error_set(error,
                     _("XSB and SOK need three rows, with a wall in the first and the last"));
}

void entries_count_dropped(const Collection *collection, LevelFormat format, Dropped *dropped)
{
    const bool bare = format == FORMAT_CHF;
    if (!bare && format != FORMAT_SLC)
        return;
    dropped->titles += bare && *collection->title;
    dropped->authors += bare && *collection->author;
    dropped->comments += bare && *collection->comments;
    for (size_t i = 0; i < collection->count; i++) {
        const CollectionEntry *entry = &collection->entries[i];
        dropped->titles += bare && *entry->title;
        dropped->authors += bare && *entry->author;
        dropped->comments += *entry->comments != '\0';
        dropped->move_lists += entry->move_list_count;
    }
}

static void write_as(const Collection *collection, LevelFormat format, Text *out)
{
    if (format == FORMAT_SLC) {
        slc_write(collection, out);
    } else if (format == FORMAT_CHF) {
        chf_write_rows(&collection->entries[0].level, out);
        text_add(out, "-1");
    } else {
        sok_write(collection, format == FORMAT_RUN_LENGTH, out);
    }
}

bool collection_write_text(const Collection *collection, LevelFormat format, Text *out,
                           Dropped *dropped, Error *error)
{
    if (format == FORMAT_CHF && collection->count > 1)
        return error_set(error, _("a .chf file holds one level, not %zu"), collection->count);
    error_set(error, _("there is no level to write"));
    Collection held = *collection; /* it borrows all but the array */
    held.entries = g_new(CollectionEntry, collection->count);
    held.count = 0;
    for (size_t i = 0; i < collection->count; i++)
        if (collection_format_holds(format, &collection->entries[i].level, error))
            held.entries[held.count++] = collection->entries[i];
    if (dropped) {
        *dropped = (Dropped){.levels = collection->count - held.count};
        entries_count_dropped(&held, format, dropped);
    }
    if (held.count > 0)
        write_as(&held, format, out);
    g_free(held.entries);
    return held.count > 0;
}

bool collection_write(const Collection *collection, const char *path, Dropped *dropped,
                      Error *error)
{
    LevelFormat format;
    if (!collection_format_of(path, &format, error))
        return false;
    g_auto(Text) text = {0};
    const bool ready =
        collection_write_text(collection, format, &text, dropped, error) &&
        (text.length <= MEBIBYTES(COLLECTION_MAX_MIB) ||
         error_set(error, _("it would pass the limit of %d MiB"), COLLECTION_MAX_MIB)) &&
        (!str_ends_with_any_case(path, gzip_ending) || gzip_pack(&text, error));
    return ready ? file_write(path, text.bytes, text.length, error) : error_locate(error, path, 0);
}

/* A count of 0 is left out. */
static bool begin_item(size_t count, size_t start, Text *out)
{
    if (count > 0 && out->length > start)
        text_add(out, C_("between the items of a list", ", "));
    return count > 0;
}

void collection_describe_dropped(const Dropped *dropped, Text *out)
{
    const size_t start = out->length;
    if (begin_item(dropped->levels, start, out))
        text_addf(out, P_("%zu bad level", "%zu bad levels", dropped->levels), dropped->levels);
    if (begin_item(dropped->titles, start, out))
        text_addf(out, P_("%zu title", "%zu titles", dropped->titles), dropped->titles);
    if (begin_item(dropped->authors, start, out))
        text_addf(out, P_("%zu author", "%zu authors", dropped->authors), dropped->authors);
    if (begin_item(dropped->comments, start, out))
        text_addf(out, P_("%zu comment", "%zu comments", dropped->comments), dropped->comments);
    if (begin_item(dropped->move_lists, start, out))
        text_addf(out, P_("%zu solution", "%zu solutions", dropped->move_lists),
                  dropped->move_lists);
}
