#include "sokoban/formats/archive.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/str.h"
#include "base/translate.h"
#include "sokoban/formats/libzip.h"

#include <string.h>

enum { CHUNK_BYTES = 16384 };

bool archive_is_zip(Span bytes)
{
    static const char *const marks[] = {"PK\3\4", "PK\5\6", "PK\7\10"};
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
        if (span_length(bytes) >= 4 && memcmp(bytes.start, marks[i], 4) == 0)
            return true;
    return false;
}

static const char *cause_of(int code)
{
    switch (code) {
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP:
        return _("it is locked with a password; unzip it first");
    case ZIP_ER_COMPNOTSUPP:
        return _("it is packed by a method that is not supported; unzip it first");
    case ZIP_ER_MULTIDISK:
        return _("the zip file is one of several parts; unzip it first");
    default:
        return _("the zip data is damaged or cut short");
    }
}

static void warn(const CollectionReader *reader, const char *path, const char *cause)
{
    Error warning;
    file_error(&warning, path, 0, "%s", cause);
    entries_add_warning(reader->collection, warning.message);
}

static void warn_of(const Libzip *library, const CollectionReader *reader, const char *path,
                    const zip_error_t *failure)
{
    warn(reader, path, cause_of(library->zip_error_code_zip(failure)));
}

/* macOS packs each file's attributes into a folder of their own. */
static bool is_hidden(const char *member)
{
    while (g_str_has_prefix(member, "./"))
        member += 2;
    return member[0] == '.' || strstr(member, "/.") || g_str_has_prefix(member, "__MACOSX/");
}

static void free_content(void *content)
{
    text_free(content);
    g_free(content);
}

/* The sizes that an archive states may be false, so the bytes are counted as they come. */
static bool unpack_member(const Libzip *library, Archive *archive, zip_t *zip, zip_uint64_t index,
                          const char *path, CollectionReader *reader)
{
    zip_file_t *file = library->zip_fopen_index(zip, index, 0);
    if (!file) {
        warn_of(library, reader, path, library->zip_get_error(zip));
        return true;
    }
    g_auto(Text) content = {0};
    char chunk[CHUNK_BYTES];
    zip_int64_t count = 0;
    while ((count = library->zip_fread(file, chunk, sizeof chunk)) > 0 &&
           reader_add_unpacked(reader, (size_t)count))
        text_add_bytes(&content, chunk, (size_t)count);
    if (count < 0)
        warn_of(library, reader, path, library->zip_file_get_error(file));
    library->zip_fclose(file);
    if (count == 0 && !g_hash_table_contains(archive->contents, path)) {
        char *key = g_strdup(path);
        g_ptr_array_add(archive->paths, key);
        g_hash_table_insert(archive->contents, key, g_memdup2(&content, sizeof content));
        content = (Text){0};
    }
    return !reader->over_limit;
}

/* Name by name, so that the files of a subfolder stay together. */
static int compare_paths(const void *a, const void *b)
{
    g_autofree char *first = g_strdelimit(g_strdup(*(char *const *)a), "/", '\1');
    g_autofree char *second = g_strdelimit(g_strdup(*(char *const *)b), "/", '\1');
    return str_compare_naturally(first, second);
}

static bool unpack_members(const Libzip *library, Archive *archive, zip_t *zip, const char *name,
                           CollectionReader *reader)
{
    const zip_uint64_t count = (zip_uint64_t)library->zip_get_num_entries(zip, 0);
    if (!reader_add_members(reader, count))
        return false;
    for (zip_uint64_t i = 0; i < count; i++) {
        const char *stored = library->zip_get_name(zip, i, ZIP_FL_ENC_GUESS);
        g_autofree char *member = g_strdelimit(g_strdup(stored ? stored : "?"), "\\", '/');
        g_autofree char *path = g_strconcat(name, "/", member, NULL);
        if (!is_hidden(member) && !g_str_has_suffix(member, "/") &&
            !unpack_member(library, archive, zip, i, path, reader))
            return false;
    }
    g_ptr_array_sort(archive->paths, compare_paths);
    return true;
}

static bool unpack(const Libzip *library, Archive *archive, Span bytes, const char *name,
                   CollectionReader *reader)
{
    zip_error_t failure;
    library->zip_error_init(&failure);
    zip_source_t *source =
        library->zip_source_buffer_create(bytes.start, span_length(bytes), 0, &failure);
    zip_t *zip = source ? library->zip_open_from_source(source, ZIP_RDONLY, &failure) : NULL;
    const bool within_limits = !zip || unpack_members(library, archive, zip, name, reader);
    if (zip) {
        library->zip_discard(zip);
    } else {
        warn_of(library, reader, name, &failure);
        library->zip_source_free(source);
    }
    library->zip_error_fini(&failure);
    return within_limits;
}

bool archive_unpack(Archive *archive, Span bytes, const char *name, CollectionReader *reader)
{
    *archive = (Archive){g_ptr_array_new(),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_content)};
    reader_start_file(reader, name);
    Libzip library;
    if (libzip_open(&library))
        return unpack(&library, archive, bytes, name, reader);
    warn(reader, name, _("zip files need libzip, which is not installed; unzip it first"));
    return true;
}

void archive_free(Archive *archive)
{
    g_ptr_array_unref(archive->paths);
    g_hash_table_unref(archive->contents);
}
