#include "music/playlist.h"

#include "base/numbers.h"
#include "base/paths.h"
#include "base/utf8.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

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
