#include "sokoban/formats/reader.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/str.h"
#include "base/translate.h"
#include "base/utf8.h"

#include <glib.h>
#include <stdlib.h>

CollectionReader reader_start(const char *name, Error *error)
{
    return (CollectionReader){.collection = collection_new(name),
                              .error = error,
                              .most_mib = COLLECTION_MAX_MIB,
                              .places = g_array_new(false, false, sizeof(EntrySpans))};
}

void reader_start_file(CollectionReader *reader, const char *path)
{
    reader->file = entries_add_file(reader->collection, path);
    reader->first = reader->collection->count;
    g_array_set_size(reader->places, 0);
    str_replace(&reader->title, "");
    str_replace(&reader->author, "");
    str_replace(&reader->comments, "");
}

Collection *reader_finish(CollectionReader *reader, bool succeeded)
{
    Collection *collection = reader->collection;
    g_array_unref(reader->places);
    free(reader->title);
    free(reader->author);
    free(reader->comments);
    if (!succeeded) {
        collection_free(collection);
        return NULL;
    }
    /* Left until now, so that a file past a limit is refused without this cost. */
    for (size_t i = 0; i < collection->count; i++)
        entries_check(&collection->entries[i]);
    return collection;
}

/* For after the reader's error has been set. */
static bool pass_limit(CollectionReader *reader, size_t line)
{
    reader->over_limit = true;
    return error_locate(reader->error, reader->file, line);
}

static bool check_bytes(CollectionReader *reader, size_t bytes)
{
    if (bytes <= MEBIBYTES(reader->most_mib))
        return true;
    error_set(reader->error, _("there is more than the limit of %d MiB"), reader->most_mib);
    return pass_limit(reader, 0);
}

bool reader_add_bytes(CollectionReader *reader, size_t count)
{
    reader->bytes += count;
    return check_bytes(reader, reader->bytes);
}

bool reader_add_unpacked(CollectionReader *reader, size_t count)
{
    reader->unpacked += count;
    return check_bytes(reader, reader->unpacked);
}

bool reader_add_members(CollectionReader *reader, uint64_t count)
{
    /* Each level may come with a solution, and each of those with macOS's attributes. */
    enum { MOST_MEMBERS = 4 * COLLECTION_MAX_LEVELS };
    reader->members += (size_t)MIN(count, MOST_MEMBERS + 1);
    if (reader->members <= MOST_MEMBERS)
        return true;
    error_set(reader->error, _("there is more than the limit of %d zipped files"), MOST_MEMBERS);
    return pass_limit(reader, 0);
}

bool reader_add_entry(CollectionReader *reader, size_t line, Span board)
{
    if (reader->collection->count == COLLECTION_MAX_LEVELS) {
        error_set(reader->error, _("there is more than the limit of %d levels"),
                  COLLECTION_MAX_LEVELS);
        return pass_limit(reader, line);
    }
    CollectionEntry *entry = entries_add(reader->collection);
    entry->file = reader->file;
    entry->line = entry->problem_line = line;
    g_array_append_vals(reader->places, &(EntrySpans){.board = board}, 1);
    return true;
}

bool reader_add_squares(CollectionReader *reader, size_t count)
{
    reader->squares += count;
    if (reader->squares <= MEBIBYTES(reader->most_mib))
        return true;
    error_set(reader->error, _("there is more than the limit of %d MiB of boards"),
              reader->most_mib);
    return pass_limit(reader, reader_last_entry(reader)->line);
}

bool reader_add_moves(CollectionReader *reader, CollectionEntry *entry, size_t line)
{
    if (++reader->move_lists > COLLECTION_MAX_MOVE_LISTS) {
        error_set(reader->error, _("there is more than the limit of %d move lists"),
                  COLLECTION_MAX_MOVE_LISTS);
        return pass_limit(reader, line);
    }
    collection_add_moves(entry, "", "");
    entry->move_lists[entry->move_list_count - 1].line = line;
    return true;
}

static Span next_row(Span *rows)
{
    Span row = span_next_line(rows);
    while (!span_is_empty(row) && level_symbol_square(row.end[-1]) == 0)
        row.end--;
    return row;
}

/* Drops the empty rows above and below, and returns false if the rest is too large. */
static bool measure_rows(Span *rows, int *width, int *height)
{
    size_t count = 0;
    for (Span rest = *rows; !span_is_empty(rest);) {
        const size_t length = span_length(next_row(&rest));
        if (length == 0 && count == 0) {
            rows->start = rest.start;
            continue;
        }
        count++;
        if (length == 0)
            continue;
        if (length > LEVEL_MAX_SIDE || count > LEVEL_MAX_SIDE)
            return false;
        *width = MAX(*width, (int)length);
        *height = (int)count;
    }
    return true;
}

static void fill_level(CollectionEntry *entry, Span rows, size_t line)
{
    for (int y = 0; y < entry->level.height; y++) {
        const Span row = next_row(&rows);
        uint8_t *squares = entry->level.squares + y * entry->level.width;
        int square = 0;
        for (int x = 0; x < (int)span_length(row); x++) {
            const char *at = row.start + x;
            if (x == 0 || *at != at[-1])
                square = level_symbol_square(*at);
            if (square >= 0)
                squares[x] = (uint8_t)square;
            else if (!entry->problem)
                reader_set_problem(entry, line ? line + (size_t)y : entry->line,
                                   _("'%.*s' at row %d, column %d is not a board character"),
                                   (int)(g_utf8_find_next_char(at, NULL) - at), at, y + 1, x + 1);
        }
    }
}

bool reader_set_rows(CollectionReader *reader, Span rows, size_t line)
{
    CollectionEntry *entry = reader_last_entry(reader);
    int width = 0;
    int height = 0;
    const bool fits = measure_rows(&rows, &width, &height);
    const size_t area = (size_t)(width * height);
    if (!reader_add_squares(reader, fits && area > span_length(rows) ? area : span_length(rows)))
        return false;
    if (!fits) {
        reader_set_too_large(entry);
    } else if (width == 0) {
        reader_set_problem(entry, entry->line, _("the level is empty"));
    } else {
        entry->level = level_new(width, height);
        fill_level(entry, rows, line);
    }
    return true;
}

CollectionEntry *reader_last_entry(const CollectionReader *reader)
{
    return &reader->collection->entries[reader->collection->count - 1];
}

EntrySpans *reader_place(const CollectionReader *reader, size_t index)
{
    return &g_array_index(reader->places, EntrySpans, index);
}

EntrySpans *reader_last_place(const CollectionReader *reader)
{
    return reader_place(reader, reader->places->len - 1);
}

void reader_set_problem(CollectionEntry *entry, size_t line, const char *format, ...)
{
    if (entry->problem)
        return;
    va_list arguments;
    va_start(arguments, format);
    entry->problem = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    utf8_make_printable(entry->problem);
    entry->problem_line = line;
}

void reader_set_too_large(CollectionEntry *entry)
{
    reader_set_problem(entry, entry->line, _("the level is larger than the limit of %d x %d"),
                       LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
}

void reader_warn(CollectionReader *reader, size_t line, const char *cause)
{
    Error warning;
    file_error(&warning, reader->file, line, "%s", cause);
    entries_add_warning(reader->collection, warning.message);
}
