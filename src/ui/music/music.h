/* The music panel, which every screen can reach. It costs nothing until it is first used. */
#ifndef UI_MUSIC_MUSIC_H
#define UI_MUSIC_MUSIC_H

#include "music/player.h"
#include "ui/app/app.h"

typedef struct {
    App *app;
    Player *player; /* NULL until it is needed, and always in a kiosk; free it before the app */
} Music;

/* Adds a file, a folder or an M3U list in the background. Fails if the path cannot be read. */
bool music_add(Music *music, const char *path, Error *error);
/* Plays, if the player has asked for music at the start. */
void music_start(Music *music);

/* These two take a Music, and fit AppExtras. The title is NULL unless a track is playing. */
void music_open(void *music);
const char *music_playing_title(const void *music);

extern const Binding music_bindings[];

#endif
