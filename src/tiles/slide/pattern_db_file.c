/* Pattern databases in the cache. A file is a line that names the format and the pattern, the
 * entries, and the CRC-32 of the entries in hexadecimal. */
#include "tiles/slide/pattern_db.h"

#include "base/file.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

enum { VERSION = 1 };

typedef struct {
    char name[48];
    char heading[64];
} Labels;

/* The version is in the file's name too, so that two versions never replace each other's files. */
static Labels labels_of(const SlidePattern *pattern)
{
    char id[24];
    int length = snprintf(id, sizeof id, "%dx%d-%x-", pattern->width, pattern->height,
                          (unsigned)pattern->blank_home);
    for (int tile = 0; tile < pattern->count; tile++)
        id[length++] = "0123456789abcdef"[pattern->homes[tile]];
    id[length] = '\0';
    Labels labels;
    snprintf(labels.name, sizeof labels.name, "slide-%s.v%d", id, VERSION);
    snprintf(labels.heading, sizeof labels.heading, "puzzlegames slide-table %d %s\n", VERSION, id);
    return labels;
}

static char *checksum_of(const SlidePattern *pattern, const uint8_t *entries)
{
    return g_strdup_printf("%08lx\n", crc32(0, entries, (uInt)slide_pattern_bytes(pattern)));
}

static bool next_line_is(FILE *file, const char *expected)
{
    char line[80];
    return fgets(line, sizeof line, file) && g_str_equal(line, expected);
}

bool slide_pattern_load(const SlidePattern *pattern, const char *folder, uint8_t *entries)
{
    const Labels labels = labels_of(pattern);
    g_autofree char *path = g_build_filename(folder, labels.name, NULL);
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rbe") : NULL;
    if (!file)
        return false;
    const size_t bytes = slide_pattern_bytes(pattern);
    const bool read = next_line_is(file, labels.heading) && fread(entries, 1, bytes, file) == bytes;
    g_autofree char *checksum = checksum_of(pattern, entries);
    const bool whole = read && next_line_is(file, checksum);
    fclose(file);
    if (!whole)
        memset(entries, 0, bytes);
    return whole;
}

bool slide_pattern_is_cached(const SlidePattern *pattern, const char *folder)
{
    const Labels labels = labels_of(pattern);
    g_autofree char *path = g_build_filename(folder, labels.name, NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

void slide_pattern_save(const SlidePattern *pattern, const char *folder, const uint8_t *entries)
{
    const Labels labels = labels_of(pattern);
    g_autofree char *path = g_build_filename(folder, labels.name, NULL);
    if (!file_make_parents(path, NULL) ||
        (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)))
        return;
    g_autofree char *checksum = checksum_of(pattern, entries);
    g_autoptr(GString) content = g_string_new(labels.heading);
    g_string_append_len(content, (const char *)entries, (gssize)slide_pattern_bytes(pattern));
    g_string_append(content, checksum);
    file_write(path, content->str, content->len, NULL);
}
