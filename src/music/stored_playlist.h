/* The remembered playlist. Only changes are stored, so two copies of the program keep each other's.
 *
 * Each track is "track PATH", or "builtin NAME" for the program's own, and then "title TEXT". */
#ifndef MUSIC_STORED_PLAYLIST_H
#define MUSIC_STORED_PLAYLIST_H

#include "music/playlist.h"
#include "store/store.h"

/* False if none has been stored. */
bool stored_playlist_load(Store *store, Playlist *playlist);
void stored_playlist_add(Store *store, const Track *tracks, int count);
void stored_playlist_remove(Store *store, const Track *track);
void stored_playlist_clear(Store *store);

#endif
