/* Reads a collection from memory, a file, or the files of a folder. */
#include "base/encoding.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/str.h"
#include "sokoban/formats/entries.h"
#include "sokoban/formats/source.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char solution_ending[] = ".sol";

static bool read_bytes(Reading *reading, Span bytes, const char *name)
{
    Source source = {0};
    reading_start_file(reading, name);
    const bool done = source_read(&source, bytes, reading);
    source_free(&source);
    return done;
}

static bool add_solution(Reading *reading, const char *moves)
{
    CollectionEntry *entry = reading_last_entry(reading);
    if (!reading_add_bytes(reading, strlen(moves)) || !reading_add_moves(reading, entry, 0))
        return false;
    StoredMoves *list = &entry->move_lists[entry->move_list_count - 1];
    Text joined = {0};
    for (Span rest = span_of(moves); !span_is_empty(rest);)
        span_add_printable(span_next_line(&rest), &joined);
    str_replace(&list->title, "Solution");
    str_replace(&list->moves, text_string(&joined));
    text_free(&joined);
    return true;
}

/* A file of one level may have its solution beside it, under the same name with ".sol". */
static bool read_solution_beside(Reading *reading, const char *path)
{
    if (reading->collection->count != reading->first + 1)
        return true;
    char *stem = path_stem(path);
    char *beside =
        g_strdup_printf("%.*s%s%s", (int)(path_name(path) - path), path, stem, solution_ending);
    Text bytes = {0};
    Text moves = {0};
    const bool found = !g_str_equal(beside, path) && g_file_test(beside, G_FILE_TEST_IS_REGULAR) &&
                       file_read(beside, MEBIBYTES(COLLECTION_MAX_MIB), &bytes, NULL) &&
                       encoding_to_utf8(bytes.bytes, bytes.length, &moves, NULL) &&
                       moves.length > 0;
    const bool done = !found || add_solution(reading, moves.bytes);
    text_free(&moves);
    text_free(&bytes);
    free(beside);
    free(stem);
    return done;
}

static Collection *finish_file(Reading *reading, bool done)
{
    if (done) {
        str_replace(&reading->collection->title, reading->title);
        str_replace(&reading->collection->author, reading->author);
        str_replace(&reading->collection->comments, reading->comments);
    }
    return reading_finish(reading, done);
}

/* Among other files, what one says about itself can only be kept with its levels. */
static void hand_down_notes(const Reading *reading)
{
    Collection *collection = reading->collection;
    CollectionEntry *first = &collection->entries[reading->first];
    for (size_t i = reading->first; i < collection->count; i++)
        if (*collection->entries[i].author == '\0')
            str_replace(&collection->entries[i].author, reading->author);
    const bool named_by_file = collection->count == reading->first + 1 && *first->title == '\0';
    if (named_by_file) {
        char *stem = path_stem(reading->file);
        span_store(span_of(*reading->title ? reading->title : stem), &first->title);
        free(stem);
    }
    entries_put_comment_first(first, reading->comments);
    entries_put_comment_first(first, named_by_file ? "" : reading->title);
}

/* A file without levels is passed over; only a limit ends the reading. */
static bool read_member(Reading *reading, const char *path)
{
    Text bytes = {0};
    Error warning;
    if (!file_read(path, MEBIBYTES(COLLECTION_MAX_MIB), &bytes, &warning))
        reading_warn(reading, &warning);
    else if (read_bytes(reading, span_of_text(&bytes), path) && read_solution_beside(reading, path))
        hand_down_notes(reading);
    text_free(&bytes);
    return !reading->over_limit;
}

Collection *collection_read_files(const char *const *paths, size_t count, const char *name,
                                  Error *error)
{
    Reading reading = reading_start(name, error);
    bool done = true;
    for (size_t i = 0; i < count && done; i++)
        done = read_member(&reading, paths[i]);
    if (done && reading.collection->count == 0) {
        error_set(error, "no Sokoban level was found in any file there");
        done = error_locate(error, name, 0);
    }
    return reading_finish(&reading, done);
}

/* Links to folders are not followed, since they could lead in a circle. */
static bool list_files(const char *folder, GPtrArray *files, Error *error)
{
    g_autoptr(GPtrArray) paths = file_list(folder, error);
    for (guint i = 0; paths && i < paths->len && files->len <= COLLECTION_MAX_LEVELS; i++) {
        const char *path = paths->pdata[i];
        struct stat status;
        if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode))
            list_files(path, files, NULL);
        else if (g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
                 !str_ends_with_any_case(path, solution_ending))
            g_ptr_array_add(files, g_strdup(path));
    }
    return paths != NULL;
}

static Collection *read_folder(const char *folder, Error *error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    if (!list_files(folder, files, error))
        return NULL;
    if (files->len <= COLLECTION_MAX_LEVELS)
        return collection_read_files((const char *const *)files->pdata, files->len, folder, error);
    error_set(error, "%s: there is more than the limit of %d files", folder, COLLECTION_MAX_LEVELS);
    return NULL;
}

Collection *collection_read(const char *path, Error *error)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return read_folder(path, error);
    Reading reading = reading_start(path, error);
    Text bytes = {0};
    const bool done = file_read(path, MEBIBYTES(COLLECTION_MAX_MIB), &bytes, error) &&
                      read_bytes(&reading, span_of_text(&bytes), path) &&
                      read_solution_beside(&reading, path);
    text_free(&bytes);
    return finish_file(&reading, done);
}

Collection *collection_parse(const void *bytes, size_t count, const char *name, Error *error)
{
    const char *start = count > 0 ? bytes : "";
    Reading reading = reading_start(name, error);
    const bool done = read_bytes(&reading, (Span){start, start + count}, name);
    return finish_file(&reading, done);
}
