/* Reads a collection from memory, a file, or the files of a folder or a zip file. */
#include "sokoban/formats/read.h"

#include "base/encoding.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/str.h"
#include "base/translate.h"
#include "sokoban/formats/archive.h"
#include "sokoban/formats/source.h"

#include <glib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEEPEST_ZIP = 3 };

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

/* From the disk, unless there is an archive. */
static bool fetch_solution(const Archive *archive, const char *path, Text *moves)
{
    g_auto(Text) from_disk = {0};
    const Text *bytes = archive ? g_hash_table_lookup(archive->contents, path) : &from_disk;
    const bool found = archive
                           ? bytes != NULL
                           : g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
                                 file_read(path, MEBIBYTES(COLLECTION_MAX_MIB), &from_disk, NULL);
    return found && encoding_to_utf8(bytes->bytes, bytes->length, moves, NULL) && moves->length > 0;
}

/* A file of one level may have its solution beside it, under the same name with ".sol". */
static bool read_solution_beside(CollectionReader *reader, const Archive *archive, const char *path)
{
    if (reader->collection->count != reader->first + 1)
        return true;
    g_autofree char *stem = path_stem(path);
    g_autofree char *beside =
        g_strdup_printf("%.*s%s%s", (int)(path_name(path) - path), path, stem, solution_ending);
    g_auto(Text) moves = {0};
    const bool found = !g_str_equal(beside, path) && fetch_solution(archive, beside, &moves);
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

static bool read_zip(CollectionReader *reader, Span bytes, const char *name);

/* A file without levels is passed over; only a limit ends the reading. */
static bool read_member(CollectionReader *reader, const Archive *archive, Span bytes,
                        const char *path)
{
    if (archive_is_zip(bytes))
        return read_zip(reader, bytes, path);
    if (read_bytes(reader, bytes, path) && read_solution_beside(reader, archive, path))
        hand_down_notes(reader);
    return !reader->over_limit;
}

static bool read_zip(CollectionReader *reader, Span bytes, const char *name)
{
    if (reader->zip_depth == DEEPEST_ZIP) { /* a zip file can hold itself */
        reader_start_file(reader, name);
        reader_warn(reader, 0, _("it is zipped too many times over; unzip it first"));
        return true;
    }
    reader->zip_depth++;
    Archive archive;
    bool done = archive_unpack(&archive, bytes, name, reader);
    for (guint i = 0; i < archive.paths->len && done; i++) {
        const char *path = archive.paths->pdata[i];
        if (!str_ends_with_any_case(path, solution_ending))
            done = read_member(reader, &archive,
                               span_of_text(g_hash_table_lookup(archive.contents, path)), path);
    }
    archive_free(&archive);
    reader->zip_depth--;
    return done;
}

/* Where nothing was found, a file that could not be read is the likelier cause. */
static Collection *finish_members(CollectionReader *reader, bool done)
{
    const Collection *collection = reader->collection;
    if (done && collection->count == 0)
        done = collection->warning_count > 0
                   ? error_set(reader->error, "%s", collection->warnings[0])
                   : file_error(reader->error, collection->name, 0,
                                _("no Sokoban level was found in any file there"));
    return reader_finish(reader, done);
}

static Collection *read_files(CollectionReader *reader, const char *const *paths, size_t count)
{
    bool done = true;
    for (size_t i = 0; i < count && done; i++) {
        g_auto(Text) bytes = {0};
        Error warning;
        if (file_read(paths[i], MEBIBYTES(COLLECTION_MAX_MIB), &bytes, &warning))
            done = read_member(reader, NULL, span_of_text(&bytes), paths[i]);
        else
            entries_add_warning(reader->collection, warning.message);
    }
    return finish_members(reader, done);
}

Collection *collection_read_files(const char *const *paths, size_t count, const char *name,
                                  Error *error)
{
    CollectionReader reader = reader_start(name, error);
    return read_files(&reader, paths, count);
}

/* Links to folders are not followed, since they could lead in a circle. */
static void list_files(const char *folder, GPtrArray *files, Collection *warned)
{
    Error warning;
    g_autoptr(GPtrArray) paths = file_list(folder, &warning);
    if (!paths)
        entries_add_warning(warned, warning.message);
    for (guint i = 0; paths && i < paths->len && files->len <= COLLECTION_MAX_LEVELS; i++) {
        const char *path = paths->pdata[i];
        struct stat status;
        const bool is_known = lstat(path, &status) == 0; /* if not, reading it tells why */
        if (is_known && S_ISDIR(status.st_mode))
            list_files(path, files, warned);
        else if ((!is_known || g_file_test(path, G_FILE_TEST_IS_REGULAR)) &&
                 !str_ends_with_any_case(path, solution_ending))
            g_ptr_array_add(files, g_strdup(path));
    }
}

static Collection *read_folder(const char *folder, Error *error)
{
    CollectionReader reader = reader_start(folder, error);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    list_files(folder, files, reader.collection);
    if (files->len <= COLLECTION_MAX_LEVELS)
        return read_files(&reader, (const char *const *)files->pdata, files->len);
    error_set(error, _("%s: there is more than the limit of %d files"), folder,
              COLLECTION_MAX_LEVELS);
    return reader_finish(&reader, false);
}

Collection *collection_read(const char *path, Error *error)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return read_folder(path, error);
    g_auto(Text) content = {0};
    if (!file_read(path, MEBIBYTES(COLLECTION_MAX_MIB), &content, error))
        return NULL;
    const Span bytes = span_of_text(&content);
    CollectionReader reader = reader_start(path, error);
    if (archive_is_zip(bytes))
        return finish_members(&reader, read_zip(&reader, bytes, path));
    return finish_file(&reader, read_bytes(&reader, bytes, path) &&
                                    read_solution_beside(&reader, NULL, path));
}

Collection *collection_parse_within(Span bytes, const char *name, int most_mib, Error *error)
{
    CollectionReader reader = reader_start(name, error);
    reader.most_mib = most_mib;
    if (archive_is_zip(bytes))
        return finish_members(&reader, read_zip(&reader, bytes, name));
    return finish_file(&reader, read_bytes(&reader, bytes, name));
}

Collection *collection_parse(const void *bytes, size_t count, const char *name, Error *error)
{
    const char *start = count > 0 ? bytes : "";
    return collection_parse_within((Span){start, start + count}, name, COLLECTION_MAX_MIB, error);
}

Collection *collection_read_standard_input(Error *error)
{
    const char *const name = _("standard input");
    g_auto(Text) bytes = {0};
    if (!file_read_descriptor(STDIN_FILENO, name, MEBIBYTES(COLLECTION_MAX_MIB), &bytes, error))
        return NULL;
    Collection *collection = collection_parse(bytes.bytes, bytes.length, name, error);
    if (collection) /* a save keeps this name */
        str_replace(&collection->name, "standard input");
    return collection;
}
