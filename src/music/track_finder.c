#include "music/track_finder.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/str.h"
#include "music/m3u.h"

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LIST_MOST_MIB = 16, MOST_DEPTH = 64 };

typedef struct {
    const Budget *budget;
    Playlist *found;
    Playlist visited; /* folders and lists, since links and entries can go round in circles */
    int depth;
    bool full;
} Finder;

static bool is_named_as_list(const char *path)
{
    return str_ends_with_any_case(path, ".m3u") || str_ends_with_any_case(path, ".m3u8");
}

static bool is_named_as_music(const char *path)
{
    static const char *const endings[] = {
        ".aac",  ".ac3", ".aif", ".aifc", ".aiff", ".ape",  ".au",   ".caf", ".dsf", ".flac",
        ".it",   ".m4a", ".m4b", ".mka",  ".mod",  ".mp2",  ".mp3",  ".mpc", ".oga", ".ogg",
        ".opus", ".s3m", ".spx", ".tta",  ".wav",  ".weba", ".webm", ".wma", ".wv",  ".xm"};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        if (str_ends_with_any_case(path, endings[i]))
            return true;
    return false;
}

static bool goes_on(const Finder *finder)
{
    return !finder->full && !(finder->budget && budget_cancelled(finder->budget));
}

static bool add_path(Finder *finder, const char *path, const char *title, Error *error);

static bool add_folder(Finder *finder, const char *folder, Error *error)
{
    g_autoptr(GPtrArray) paths = file_list(folder, error);
    for (size_t i = 0; paths && i < paths->len && goes_on(finder); i++)
        if (is_named_as_music(paths->pdata[i]) || g_file_test(paths->pdata[i], G_FILE_TEST_IS_DIR))
            add_path(finder, paths->pdata[i], NULL, NULL);
    return paths != NULL;
}

static char *path_from(const char *folder, const char *name)
{
    return name[0] == '/' ? g_strdup(name) : g_build_filename(folder, name, NULL);
}

/* Windows writes backslashes, and some players escape even a relative name as in a URL. */
static char *path_of_entry(const char *folder, const char *name)
{
    char *path = path_from(folder, name);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return path;
    g_strdelimit(path, "\\", '/');
    g_autofree char *plain_name = m3u_decode_percents(g_strdup(name));
    g_autofree char *plain_path = path_from(folder, plain_name);
    if (g_file_test(plain_path, G_FILE_TEST_EXISTS))
        str_replace(&path, plain_path);
    return path;
}

static bool add_list(Finder *finder, const char *list, Error *error)
{
    g_auto(Text) bytes = {0};
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(free);
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(free);
    const bool read = file_read(list, MEBIBYTES(LIST_MOST_MIB), &bytes, error) &&
                      (m3u_read(text_string(&bytes), bytes.length, names, titles, error) ||
                       error_locate(error, list, 0));
    g_autofree char *folder = g_path_get_dirname(list);
    for (size_t i = 0; i < names->len && goes_on(finder); i++) {
        g_autofree char *path = path_of_entry(folder, names->pdata[i]);
        add_path(finder, path, titles->pdata[i], NULL);
    }
    return read;
}

/* A file that is missing is added too: its disk may only be unplugged. */
static bool add_path(Finder *finder, const char *path, const char *title, Error *error)
{
    g_autofree char *real = path_absolute(path);
    const bool is_folder = g_file_test(real, G_FILE_TEST_IS_DIR);
    bool added = true;
    if (is_folder || (is_named_as_list(path) && g_file_test(real, G_FILE_TEST_IS_REGULAR))) {
        if (finder->depth < MOST_DEPTH && playlist_add(&finder->visited, real, NULL)) {
            finder->depth++;
            added = is_folder ? add_folder(finder, real, error) : add_list(finder, path, error);
            finder->depth--;
        }
    } else if (g_file_test(real, G_FILE_TEST_IS_REGULAR) ||
               !g_file_test(real, G_FILE_TEST_EXISTS)) {
        g_autofree char *stem = path_stem(path);
        finder->full = finder->found->count == PLAYLIST_MOST_TRACKS;
        playlist_add(finder->found, real, title && *title ? title : stem);
    }
    return added;
}

bool track_finder_can_read(const char *path, Error *error)
{
    if (access(path, R_OK) != 0)
        return error_set(error, "%s: %s", path, strerror(errno));
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) || g_file_test(path, G_FILE_TEST_IS_DIR) ||
           error_set(error, "%s: it is neither a file nor a folder", path);
}

bool track_finder_add(const char *path, const Budget *budget, Playlist *found, Error *error)
{
    Finder finder = {.budget = budget, .found = found};
    const bool read = track_finder_can_read(path, error) && add_path(&finder, path, NULL, error);
    playlist_free(&finder.visited);
    if (finder.full)
        return error_set(error, "%s: it has more than the limit of %d tracks", path,
                         PLAYLIST_MOST_TRACKS);
    return read && (found->count > 0 || error_set(error, "%s: there is no music in it", path));
}
