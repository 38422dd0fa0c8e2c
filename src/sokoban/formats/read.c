/* Reads a collection from memory, a file, or the files of a folder. */
#include "base/encoding.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/str.h"
#include "sokoban/formats/source.h"

#include <glib.h>
#include <string.h>
#include <sys/stat.h>

static const char solution_ending[] = ".sol";

static bool read_bytes(CollectionReader *reader, Span bytes, const char *name)
{
    Source source = {0};
    reader_start_file(reader, name);
    const bool done = source_read(&source, bytes, reader);
    source_free(&source);
    return done;
}

static bool add_solution(CollectionReader *reader, const char *moves)
{
    CollectionEntry *entry = reader_last_entry(reader);
    if (!reader_add_bytes(reader, strlen(moves)) || !reader_add_moves(reader, entry, 0))
        return false;
    StoredMoves *list = &entry->move_lists[entry->move_list_count - 1];
    g_auto(Text) joined = {0};
    for (Span rest = span_of(moves); !span_is_empty(rest);)
        span_add_printable(span_next_line(&rest), &joined);
    str_replace(&list->title, "Solution");
    str_replace(&list->moves, text_string(&joined));
    return true;
}

/* A file of one level may have its solution beside it, under the same name with ".sol". */
static bool read_solution_beside(CollectionReader *reader, const char *path)
{
    if (reader->collection->count != reader->first + 1)
        return true;
    g_autofree char *stem = path_stem(path);
    g_autofree char *beside =
        g_strdup_printf("%.*s%s%s", (int)(path_name(path) - path), path, stem, solution_ending);
    g_auto(Text) bytes = {0};
    g_auto(Text) moves = {0};
    const bool found = !g_str_equal(beside, path) && g_file_test(beside, G_FILE_TEST_IS_REGULAR) &&
                       file_read(beside, MEBIBYTES(COLLECTION_MAX_MIB), &bytes, NULL) &&
                       encoding_to_utf8(bytes.bytes, bytes.length, &moves, NULL) &&
                       moves.length > 0;
    return !found || add_solution(reader, moves.bytes);
}

static Collection *finish_file(CollectionReader *reader, bool done)
{
    if (done) {
        str_replace(&reader->collection->title, reader->title);
        str_replace(&reader->collection->author, reader->author);
        str_replace(&reader->collection->comments, reader->comments);
    }
    return reader_finish(reader, done);
}

/* Among other files, what one says about itself can only be kept with its levels. */
static void hand_down_notes(const CollectionReader *reader)
{
    Collection *collection = reader->collection;
    CollectionEntry *first = &collection->entries[reader->first];
    for (size_t i = reader->first; i < collection->count; i++)
        if (*collection->entries[i].author == '\0')
            str_replace(&collection->entries[i].author, reader->author);
    const bool named_by_file = collection->count == reader->first + 1 && *first->title == '\0';
    if (named_by_file) {
        g_autofree char *stem = path_stem(reader->file);
        span_store(span_of(*reader->title ? reader->title : stem), &first->title);
    }
    entries_put_comment_first(first, reader->comments);
    entries_put_comment_first(first, named_by_file ? "" : reader->title);
}

/* A file without levels is passed over; only a limit ends the reading. */
static bool read_member(CollectionReader *reader, const char *path)
{
    g_auto(Text) bytes = {0};
    Error warning;
    if (!file_read(path, MEBIBYTES(COLLECTION_MAX_MIB), &bytes, &warning))
        entries_add_warning(reader->collection, warning.message);
    else if (read_bytes(reader, span_of_text(&bytes), path) && read_solution_beside(reader, path))
        hand_down_notes(reader);
    return !reader->over_limit;
}

Collection *collection_read_files(const char *const *paths, size_t count, const char *name,
                                  Error *error)
{
    CollectionReader reader = reader_start(name, error);
    bool done = true;
    for (size_t i = 0; i < count && done; i++)
        done = read_member(&reader, paths[i]);
    if (done && reader.collection->count == 0)
        done = file_error(error, name, 0, "no Sokoban level was found in any file there");
    return reader_finish(&reader, done);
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
    CollectionReader reader = reader_start(path, error);
    g_auto(Text) bytes = {0};
    const bool done = file_read(path, MEBIBYTES(COLLECTION_MAX_MIB), &bytes, error) &&
                      read_bytes(&reader, span_of_text(&bytes), path) &&
                      read_solution_beside(&reader, path);
    return finish_file(&reader, done);
}

Collection *collection_parse(const void *bytes, size_t count, const char *name, Error *error)
{
    const char *start = count > 0 ? bytes : "";
    CollectionReader reader = reader_start(name, error);
    const bool done = read_bytes(&reader, (Span){start, start + count}, name);
    return finish_file(&reader, done);
}
