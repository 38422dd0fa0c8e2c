#include "music/playlist.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/paths.h"
#include "base/utf8.h"

#include <glib.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

static int compare_paths(const void *one, const void *other)
{
    return strcmp(one, other);
}

bool playlist_add(Playlist *playlist, const char *path, const char *title)
{
    if (playlist->count == PLAYLIST_MOST_TRACKS || tfind(path, &playlist->paths, compare_paths))
        return false;
    const Track track = {.path = g_strdup(path),
                         .title = title && *title ? g_strdup(title) : path_stem(path)};
    utf8_make_printable(track.title);
    tsearch(track.path, &playlist->paths, compare_paths);
    playlist->tracks = memory_grow(playlist->tracks, &playlist->capacity,
                                   (size_t)playlist->count + 1, sizeof track);
    playlist->tracks[playlist->count++] = track;
    return true;
}

void playlist_remove(Playlist *playlist, int index)
{
    Track *track = &playlist->tracks[index];
    tdelete(track->path, &playlist->paths, compare_paths);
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
    *playlist = (Playlist){0};
}
