#include "music/playlist.h"

#include "base/numbers.h"
#include "base/paths.h"
#include "base/translate.h"
#include "base/utf8.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

static const StoreFormat format = {PATH_STATE, "playlist", 1};
static const char file_name[] = "playlist";

const char *track_title(const Track *track)
{
    static const char *const tunes[] = {NC_("tune", "Daybreak"), NC_("tune", "Lanterns"),
                                        NC_("tune", "Pebbles"), NC_("tune", "Snowfall"), NULL};
    if (!g_strv_contains(tunes, track->title))
        return track->title;
    g_autofree char *end = g_strdup_printf("/music/%s.wav", track->title);
    return g_str_has_suffix(track->path, end) ? g_dpgettext2(GETTEXT_PACKAGE, "tune", track->title)
                                              : track->title;
}

bool playlist_add(Playlist *playlist, const char *path, const char *title)
{
    if (!playlist->paths)
        playlist->paths = g_hash_table_new(g_str_hash, g_str_equal);
    if (playlist->count == PLAYLIST_MOST_TRACKS || g_hash_table_contains(playlist->paths, path))
        return false;
    const Track track = {.path = g_strdup(path),
                         .title = title && *title ? g_strdup(title) : path_stem(path)};
    utf8_make_printable(track.title);
    g_hash_table_add(playlist->paths, track.path);
    if (playlist->count == playlist->capacity) {
        playlist->capacity = 2 * playlist->count + 1;
        playlist->tracks = g_renew(Track, playlist->tracks, (size_t)playlist->capacity);
    }
    playlist->tracks[playlist->count++] = track;
    return true;
}

void playlist_remove(Playlist *playlist, int index)
{
    Track *track = &playlist->tracks[index];
    g_hash_table_remove(playlist->paths, track->path);
    free(track->path);
    free(track->title);
    free(track->problem);
    playlist->count--;
    memmove(track, track + 1, (size_t)(playlist->count - index) * sizeof *track);
}

int playlist_find(const Playlist *playlist, const char *path)
{
    for (int i = 0; i < playlist->count; i++)
        if (g_str_equal(playlist->tracks[i].path, path))
            return i;
    return -1;
}

int playlist_next_playable(const Playlist *playlist, int index, int step)
{
    for (int distance = 1; distance <= playlist->count; distance++) {
        const int next = int_wrap(index + distance * step, playlist->count);
        if (!playlist->tracks[next].problem)
            return next;
    }
    return -1;
}

void playlist_free(Playlist *playlist)
{
    while (playlist->count > 0)
        playlist_remove(playlist, playlist->count - 1);
    free(playlist->tracks);
    g_clear_pointer(&playlist->paths, g_hash_table_unref);
    *playlist = (Playlist){0};
}

static void read_tracks(const Document *document, Playlist *playlist)
{
    g_autofree char *builtin_folder = path_of_resource("music");
    for (size_t i = 0; i < document->count; i++) {
        const DocumentField *field = &document->fields[i];
        const bool has_title = i + 1 < document->count && g_str_equal(field[1].key, "title");
        const char *title = has_title ? field[1].value : NULL;
        if (g_str_equal(field->key, "builtin")) {
            g_autofree char *path = g_build_filename(builtin_folder, field->value, NULL);
            playlist_add(playlist, path, title);
        } else if (g_str_equal(field->key, "track") && field->value[0] == '/') {
            playlist_add(playlist, field->value, title);
        }
    }
}

static Document write_tracks(const Track *tracks, int count)
{
    Document document = {0};
    g_autofree char *builtin_folder = path_of_resource("music");
    for (const Track *track = tracks; count-- > 0; track++) {
        g_autofree char *folder = g_path_get_dirname(track->path);
        if (g_str_equal(folder, builtin_folder))
            document_add(&document, "builtin", path_name(track->path));
        else
            document_add(&document, "track", track->path);
        document_add(&document, "title", track->title);
    }
    return document;
}

static void merge_added(Document *stored, const Document *change)
{
    Playlist playlist = {0};
    read_tracks(stored, &playlist);
    read_tracks(change, &playlist);
    document_free(stored);
    *stored = write_tracks(playlist.tracks, playlist.count);
    playlist_free(&playlist);
}

static bool is_track(const DocumentField *field)
{
    return g_str_equal(field->key, "track") || g_str_equal(field->key, "builtin");
}

/* In place, since each key press makes such a change and the list may be long. */
static void merge_removed(Document *stored, const Document *change)
{
    g_autoptr(GHashTable) removed = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < change->count; i++)
        if (is_track(&change->fields[i]))
            g_hash_table_add(removed, change->fields[i].value);
    size_t kept = 0;
    bool drops = false; /* a title goes with the track before it */
    for (size_t i = 0; i < stored->count; i++) {
        const DocumentField field = stored->fields[i];
        if (is_track(&field))
            drops = g_hash_table_contains(removed, field.value);
        if (drops) {
            g_free(field.key);
            g_free(field.value);
        } else {
            stored->fields[kept++] = field;
        }
    }
    stored->count = kept;
}

bool stored_playlist_load(Store *store, Playlist *playlist)
{
    g_auto(Document) document = {0};
    const bool loaded = store_load(store, &format, file_name, &document);
    read_tracks(&document, playlist);
    return loaded;
}

void stored_playlist_add(Store *store, const Track *tracks, int count)
{
    Document change = write_tracks(tracks, count);
    store_update(store, &format, file_name, &change, merge_added);
}

void stored_playlist_remove(Store *store, const Track *tracks, int count)
{
    Document change = write_tracks(tracks, count);
    store_update(store, &format, file_name, &change, merge_removed);
}
