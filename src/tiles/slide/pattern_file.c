#include "tiles/slide/pattern_file.h"

#include "base/file.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { VERSION = 1 };

static char *name_of(const SlidePattern *pattern)
{
    Text name = {0};
    text_addf(&name, "%dx%d-%x-", pattern->width, pattern->height, (unsigned)pattern->blank_home);
    for (int tile = 0; tile < pattern->count; tile++)
        text_addf(&name, "%x", (unsigned)pattern->homes[tile]);
    return text_take(&name);
}

/* The version is in the file's name too, so that two versions never replace each other's files. */
static char *path_of(const SlidePattern *pattern, const char *folder)
{
    char *name = name_of(pattern);
    char *path = g_strdup_printf("%s/slide-%s.v%d", folder, name, VERSION);
    free(name);
    return path;
}

static char *heading_of(const SlidePattern *pattern)
{
    char *name = name_of(pattern);
    char *heading = g_strdup_printf("puzzlegames slide-table %d %s\n", VERSION, name);
    free(name);
    return heading;
}

static char *checksum_of(const SlidePattern *pattern, const uint8_t *entries)
{
    return g_strdup_printf("%08lx\n", crc32(0, entries, (uInt)slide_pattern_bytes(pattern)));
}

/* Frees `expected`. */
static bool next_line_is(FILE *file, char *expected)
{
    char line[80];
    const bool same = fgets(line, sizeof line, file) && g_str_equal(line, expected);
    free(expected);
    return same;
}

bool slide_pattern_load(const SlidePattern *pattern, const char *folder, uint8_t *entries)
{
    char *path = path_of(pattern, folder);
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rbe") : NULL;
    free(path);
    if (!file)
        return false;
    const size_t bytes = slide_pattern_bytes(pattern);
    const bool whole = next_line_is(file, heading_of(pattern)) &&
                       fread(entries, 1, bytes, file) == bytes &&
                       next_line_is(file, checksum_of(pattern, entries));
    fclose(file);
    if (!whole)
        memset(entries, 0, bytes);
    return whole;
}

void slide_pattern_save(const SlidePattern *pattern, const char *folder, const uint8_t *entries)
{
    char *path = path_of(pattern, folder);
    if (file_make_parents(path, NULL) &&
        (g_file_test(path, G_FILE_TEST_IS_REGULAR) || !g_file_test(path, G_FILE_TEST_EXISTS))) {
        char *heading = heading_of(pattern);
        char *checksum = checksum_of(pattern, entries);
        Text content = {0};
        text_add(&content, heading);
        text_add_bytes(&content, entries, slide_pattern_bytes(pattern));
        text_add(&content, checksum);
        file_write(path, content.bytes, content.length, NULL);
        text_free(&content);
        free(checksum);
        free(heading);
    }
    free(path);
}
