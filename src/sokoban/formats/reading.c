#include "sokoban/formats/reading.h"

#include "base/memory.h"
#include "base/str.h"
#include "sokoban/formats/entries.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

Reading reading_start(const char *name, Error *error)
{
    return (Reading){.collection = collection_new(name),
                     .error = error,
                     .places = g_array_new(false, false, sizeof(Place))};
}

void reading_start_file(Reading *reading, const char *path)
{
    reading->file = entries_add_file(reading->collection, path);
    reading->first = reading->collection->count;
    g_array_set_size(reading->places, 0);
    str_replace(&reading->title, "");
    str_replace(&reading->author, "");
    str_replace(&reading->comments, "");
}

Collection *reading_finish(Reading *reading, bool succeeded)
{
    Collection *collection = reading->collection;
    g_array_unref(reading->places);
    free(reading->title);
    free(reading->author);
    free(reading->comments);
    if (!succeeded) {
        collection_free(collection);
        return NULL;
    }
    /* Left until now, so that a file past a limit is refused without this cost. */
    for (size_t i = 0; i < collection->count; i++)
        entries_check(&collection->entries[i]);
    return collection;
}

static bool pass_limit(Reading *reading, size_t line, int limit, const char *unit)
{
    reading->over_limit = true;
    error_set(reading->error, "there is more than the limit of %d %s", limit, unit);
    return error_locate(reading->error, reading->file, line);
}

bool reading_add_bytes(Reading *reading, size_t count)
{
    reading->bytes += count;
    return reading->bytes <= MEBIBYTES(COLLECTION_MAX_MIB) ||
           pass_limit(reading, 0, COLLECTION_MAX_MIB, "MiB");
}

bool reading_add_entry(Reading *reading, size_t line, Span board)
{
    if (reading->collection->count == COLLECTION_MAX_LEVELS)
        return pass_limit(reading, line, COLLECTION_MAX_LEVELS, "levels");
    CollectionEntry *entry = entries_add(reading->collection);
    entry->file = reading->file;
    entry->line = entry->problem_line = line;
    g_array_append_vals(reading->places, &(Place){.board = board}, 1);
    return true;
}

bool reading_add_squares(Reading *reading, size_t count)
{
    reading->squares += count;
    return reading->squares <= MEBIBYTES(COLLECTION_MAX_MIB) ||
           pass_limit(reading, reading_last_entry(reading)->line, COLLECTION_MAX_MIB,
                      "MiB of boards");
}

bool reading_add_moves(Reading *reading, CollectionEntry *entry, size_t line)
{
    if (++reading->move_lists > COLLECTION_MAX_MOVE_LISTS)
        return pass_limit(reading, line, COLLECTION_MAX_MOVE_LISTS, "move lists");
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

static void set_stray_character(CollectionEntry *entry, const char *stray, size_t line, int x,
                                int y)
{
    const char *end = g_utf8_find_next_char(stray, NULL);
    Error problem;
    error_set(&problem, "'%.*s' at row %d, column %d is not a board character", (int)(end - stray),
              stray, y + 1, x + 1);
    reading_set_problem(entry, line ? line + (size_t)y : entry->line, problem.message);
}

static void fill_level(CollectionEntry *entry, Span rows, size_t line)
{
    for (int y = 0; y < entry->level.height; y++) {
        const Span row = next_row(&rows);
        uint8_t *squares = entry->level.squares + y * entry->level.width;
        int square = 0;
        for (int x = 0; x < (int)span_length(row); x++) {
            if (x == 0 || row.start[x] != row.start[x - 1])
                square = level_symbol_square(row.start[x]);
            if (square >= 0)
                squares[x] = (uint8_t)square;
            else if (!entry->problem)
                set_stray_character(entry, row.start + x, line, x, y);
        }
    }
}

bool reading_set_rows(Reading *reading, Span rows, size_t line)
{
    CollectionEntry *entry = reading_last_entry(reading);
    int width = 0;
    int height = 0;
    const bool fits = measure_rows(&rows, &width, &height);
    const size_t area = (size_t)(width * height);
    if (!reading_add_squares(reading, fits && area > span_length(rows) ? area : span_length(rows)))
        return false;
    if (!fits) {
        reading_set_too_large(entry);
    } else if (width == 0) {
        reading_set_problem(entry, entry->line, "the level is empty");
    } else {
        entry->level = level_new(width, height);
        fill_level(entry, rows, line);
    }
    return true;
}

CollectionEntry *reading_last_entry(const Reading *reading)
{
    return &reading->collection->entries[reading->collection->count - 1];
}

Place *reading_place(const Reading *reading, size_t index)
{
    return &g_array_index(reading->places, Place, index);
}

Place *reading_last_place(const Reading *reading)
{
    return reading_place(reading, reading->places->len - 1);
}

void reading_set_problem(CollectionEntry *entry, size_t line, const char *problem)
{
    if (entry->problem)
        return;
    entry->problem = g_strdup(problem);
    entry->problem_line = line;
}

void reading_set_too_large(CollectionEntry *entry)
{
    Error problem;
    error_set(&problem, "the level is larger than the limit of %d x %d", LEVEL_MAX_SIDE,
              LEVEL_MAX_SIDE);
    reading_set_problem(entry, entry->line, problem.message);
}

void reading_warn(Reading *reading, const Error *warning)
{
    entries_add_warning(reading->collection, warning->message);
}
