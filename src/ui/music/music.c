#include "ui/music/music.h"

#include "music/track_finder.h"
#include "ui/music/panel.h"

#include <glib.h>
#include <stdlib.h>

struct Music {
    App *app;
    Player *player; /* NULL until it is needed, and always in a kiosk */
};

Music *music_new(App *app)
{
    Music *music = g_new0(Music, 1);
    music->app = app;
    return music;
}

void music_free(Music *music)
{
    if (music->player)
        player_free(music->player);
    free(music);
}

static Player *player_of(Music *music)
{
    App *app = music->app;
    if (!music->player)
        music->player = player_new(app_jobs(app), app_settings(app));
    return music->player;
}

bool music_add(Music *music, const char *path, Error *error)
{
    if (app_is_kiosk(music->app))
        return error_set(error, "music is not available to guests");
    if (!track_finder_can_read(path, error))
        return false;
    player_add(player_of(music), path);
    return true;
}

void music_open(void *music)
{
    App *app = ((Music *)music)->app;
    Player *player = player_of(music);
    if (player->is_new)
        player_add_builtin(player);
    music_panel_open(app, player);
}

const char *music_playing_title(const void *music)
{
    const Player *player = ((const Music *)music)->player;
    if (!player || player->state != PLAYER_PLAYING)
        return NULL;
    return player_title(player);
}
