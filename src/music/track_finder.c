#include "music/track_finder.h"

#include "base/cause.h"
#include "base/encoding.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/path_text.h"
#include "base/paths.h"
#include "base/str.h"
#include "base/translate.h"
#include "music/m3u.h"
#include "music/pls.h"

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
    size_t urls;  /* left out */
    Error unread; /* why a folder or list inside could not be read */
} Finder;

static bool is_named_as_list(const char *path)
{
    return str_ends_with_any_case(path, ".m3u") || str_ends_with_any_case(path, ".m3u8") ||
           str_ends_with_any_case(path, ".pls");
}

static bool is_named_as_foreign_list(const char *path)
{
    static const char *const endings[] = {".asx", ".b4s", ".cue", ".fpl", ".wpl", ".xspf", ".zpl"};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        if (str_ends_with_any_case(path, endings[i]))
            return true;
    return false;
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
            add_path(finder, paths->pdata[i], NULL, &finder->unread);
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
    g_autofree char *plain_name = path_text_decode_percents(g_strdup(name));
    g_autofree char *plain_path = path_from(folder, plain_name);
    if (g_file_test(plain_path, G_FILE_TEST_EXISTS))
        str_replace(&path, plain_path);
    return path;
}

static void add_entry(Finder *finder, const char *folder, const char *name, const char *title)
{
    g_autofree char *local = path_text_of_file_url(name);
    if (!local && path_text_is_url(name)) {
        finder->urls++;
        return;
    }
    g_autofree char *path = path_of_entry(folder, local ? local : name);
    add_path(finder, path, title, &finder->unread);
}

static bool add_list(Finder *finder, const char *list, Error *error)
{
    g_auto(Text) bytes = {0};
    g_auto(Text) text = {0};
    if (!file_read(list, MEBIBYTES(LIST_MOST_MIB), &bytes, error))
        return false;
    if (!encoding_to_utf8(text_string(&bytes), bytes.length, &text, error))
        return error_locate(error, list, 0);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    (pls_is_list(text_string(&text)) ? pls_read : m3u_read)(text.bytes, names, titles);
    g_autofree char *folder = g_path_get_dirname(list);
    for (size_t i = 0; i < names->len && goes_on(finder); i++)
        add_entry(finder, folder, names->pdata[i], titles->pdata[i]);
    return true;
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
    if (path_text_is_url(path) && access(path, F_OK) != 0)
        return error_set(error, _("%s: URLs are not played, only files"), path);
    if (is_named_as_foreign_list(path))
        return error_set(error, _("%s: this kind of list is not read; save it as M3U or PLS"),
                         path);
    if (access(path, R_OK) != 0)
        return error_set(error, "%s: %s", path, error_cause(errno));
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) || g_file_test(path, G_FILE_TEST_IS_DIR) ||
           error_set(error, _("%s: it is neither a file nor a folder"), path);
}

bool track_finder_add(const char *path, const Budget *budget, Playlist *found, Error *error)
{
    Finder finder = {.budget = budget, .found = found};
    const bool read = track_finder_can_read(path, error) && add_path(&finder, path, NULL, error);
    playlist_free(&finder.visited);
    if (finder.full)
        return error_set(error, _("%s: it has more than the limit of %d tracks"), path,
                         PLAYLIST_MOST_TRACKS);
    if (finder.urls == 1)
        return error_set(error, _("A URL in the list was left out: only files are played."));
    if (finder.urls > 1)
        return error_set(error,
                         P_("%zu URL in the list was left out: only files are played.",
                            "%zu URLs in the list were left out: only files are played.",
                            finder.urls),
                         finder.urls);
    if (finder.unread.message[0])
        return error_set(error, "%s", finder.unread.message);
    return read && (found->count > 0 || error_set(error, _("%s: there is no music in it"), path));
}
