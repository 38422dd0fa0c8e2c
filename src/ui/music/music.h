/* The music that every screen can reach. It costs nothing until it is first used. */
#ifndef UI_MUSIC_MUSIC_H
#define UI_MUSIC_MUSIC_H

#include "ui/app/app.h"

typedef struct Music Music;

Music *music_new(App *app);
/* Call before app_free. */
void music_free(Music *music);

/* Adds a file, a folder or an M3U list in the background. Fails if the path cannot be read. */
bool music_add(Music *music, const char *path, Error *error);

/* These two take a Music, and fit AppExtras. The title is NULL unless a track is playing. */
void music_open(void *music);
const char *music_playing_title(const void *music);

#endif
