/* A list of music files, none of them twice. */
#ifndef MUSIC_PLAYLIST_H
#define MUSIC_PLAYLIST_H

#include "store/store.h"

#include <glib.h>
#include <stdbool.h>

enum { PLAYLIST_MOST_TRACKS = 50000 };

typedef struct {
    char *path;    /* absolute, in whatever bytes the file system has */
    char *title;   /* fit to show */
    char *problem; /* why it did not play when last tried, or NULL */
} Track;

/* Start with `Playlist playlist = {0}`. */
typedef struct {
    Track *tracks;
    int count;
    int capacity;
    GHashTable *paths;
} Playlist;

/* Its title, in the player's language if it is one of the built-in tunes. */
const char *track_title(const Track *track);

/* Returns false if the path is there already or the list is full. Without a `title`, the file's
 * name serves. */
bool playlist_add(Playlist *playlist, const char *path, const char *title);
void playlist_remove(Playlist *playlist, int index);
/* The track's index, or -1. */
int playlist_find(const Playlist *playlist, const char *path);
/* The next track without a problem, going round from `index` by `step`, which is 1 or -1. That may
 * be the same track; -1 if there is none. */
int playlist_next_playable(const Playlist *playlist, int index, int step);
/* Leaves it empty. */
void playlist_free(Playlist *playlist);

/* The remembered playlist. Only changes are stored, so two copies of the program keep each other's.
 * Each track is "track PATH", or "builtin NAME" for the program's own, and then "title TEXT".
 * Loading gives false if none has been stored. */
bool stored_playlist_load(Store *store, Playlist *playlist);
void stored_playlist_add(Store *store, const Track *tracks, int count);
void stored_playlist_remove(Store *store, const Track *tracks, int count);

#endif
