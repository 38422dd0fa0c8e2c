#include "ui/music/music.h"

#include "music/track_finder.h"
#include "ui/music/panel.h"

#include <glib.h>
#include <stdlib.h>

struct Music {
    App *app;
    Jukebox *jukebox; /* NULL until it is needed, and always in a kiosk */
};

Music *music_new(App *app)
{
    Music *music = g_new0(Music, 1);
    music->app = app;
    return music;
}

void music_free(Music *music)
{
    if (music->jukebox)
        jukebox_free(music->jukebox);
    free(music);
}

static Jukebox *jukebox_of(Music *music)
{
    App *app = music->app;
    if (!music->jukebox)
        music->jukebox = jukebox_new(app_loop(app), app_jobs(app), app_settings(app));
    return music->jukebox;
}

bool music_add(Music *music, const char *path, Error *error)
{
    if (app_is_kiosk(music->app))
        return error_set(error, "music is not available to guests");
    if (!track_finder_can_read(path, error))
        return false;
    jukebox_add(jukebox_of(music), path);
    return true;
}

void music_open(void *music)
{
    App *app = ((Music *)music)->app;
    Jukebox *jukebox = jukebox_of(music);
    if (jukebox->is_new)
        jukebox_add_builtin(jukebox);
    music_panel_open(app, jukebox);
}

const char *music_playing_title(const void *music)
{
    const Jukebox *jukebox = ((const Music *)music)->jukebox;
    if (!jukebox || jukebox->state != JUKEBOX_PLAYING)
        return NULL;
    return jukebox_title(jukebox);
}
