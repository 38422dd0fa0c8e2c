#include "ui/music/music.h"

#include "base/path_text.h"
#include "base/translate.h"
#include "music/track_finder.h"
#include "ui/music/view.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/file_picker.h"

#include <glib.h>
#include <stdlib.h>

enum {
    ACTION_PLAY_OR_PAUSE = ACTION_OWN,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_LOUDER,
    ACTION_QUIETER,
    ACTION_ADD,
    ACTION_ADD_BUILTIN,
    ACTION_REMOVE,
    ACTION_CLEAR
};

enum { VOLUME_STEP = 5 };

static const double time_interval = 0.5;

typedef struct {
    App *app;
    Player *player;
    MusicView view;
    bool dragging_volume;
    Timer time_poll;
    int cues_shown;
} Panel;

const Binding music_bindings[] = {
    {ACTION_PLAY_OR_PAUSE, {' '}, N_("Play/pause"), N_("Play or pause"), "pause"},
    {ACTION_NEXT, {'n'}, N_("Next"), N_("Next track"), "next-track"},
    {ACTION_PREVIOUS, {'p'}, N_("Previous"), N_("Previous track"), "previous-track"},
    {ACTION_ADD, {'f'}, N_("Add"), N_("Add a file, a folder or an M3U or PLS list"), "open-file"},
    {ACTION_REMOVE,
     {'x', K_DELETE},
     N_("Remove"),
     N_("Take the chosen track off the list"),
     "delete"},
    {ACTION_LOUDER, {'+', '='}, N_("Louder"), N_("Louder"), "louder"},
    {ACTION_QUIETER, {'-', '_'}, N_("Quieter"), N_("Quieter"), "quieter"},
    {ACTION_SELECT, {K_ENTER}, N_("Play this"), N_("Play the chosen track"), "select"},
    {ACTION_MOVE,
     {K_DIRECTIONS},
     NULL,
     N_("Choose a track; left and right set the volume"),
     "move"},
    {ACTION_CLEAR, {'c'}, N_("Clear"), N_("Empty the list"), "clear"},
    {ACTION_ADD_BUILTIN, {'b'}, N_("Built-in"), N_("Add the built-in music"), "add-builtin"},
    {0},
};

static void follow_time(void *data)
{
    Panel *self = data;
    mpv_ask_time(self->player->mpv);
    if (self->player->state == PLAYER_PLAYING)
        timer_start(&self->time_poll, app_events(self->app), time_interval, follow_time, self);
}

static void show_current(Panel *self)
{
    if (self->player->current >= 0)
        self->view.list.chosen = self->player->current;
}

static void draw(void *data, Frame *frame)
{
    Panel *self = data;
    if (self->player->cues != self->cues_shown)
        show_current(self);
    self->cues_shown = self->player->cues;
    if (self->player->state == PLAYER_PLAYING && !self->time_poll.event)
        follow_time(self);
    self->view.add_key = app_key_name(self->app, "open-file", 'f');
    self->view.builtin_key = app_key_name(self->app, "add-builtin", 'b');
    music_view_draw(&self->view, self->player, frame);
}

static void add_picked(void *owner, const char *path)
{
    player_add(owner, path);
}

static void pick_music(const Panel *self)
{
    g_autofree char *folder = g_build_filename(g_get_home_dir(), "Music", NULL);
    file_picker_open(self->app, &(FilePicker){.title = _("Add music"),
                                              .kind = PICK_FILE_OR_FOLDER,
                                              .purpose = "music",
                                              .folder = folder,
                                              .picked = add_picked,
                                              .owner = self->player});
}

static void clear_if_confirmed(void *owner, int button)
{
    if (button == 0)
        player_clear(owner);
}

static void ask_to_clear(const Panel *self)
{
    dialog_open(self->app, &(Dialog){.title = _("Empty the list?"),
                                     .text = _("The files themselves stay where they are."),
                                     .buttons = {{_("Empty it"), 'y'}, {_("Keep it"), 'n'}},
                                     .chosen = clear_if_confirmed,
                                     .owner = self->player});
}

static void change_volume(Player *player, int steps)
{
    if (steps != 0)
        player_set_volume(player, player->volume + steps * VOLUME_STEP);
}

/* The list may have changed since it was drawn. */
static int chosen_track(const Panel *self)
{
    return MIN(self->view.list.chosen, self->player->playlist.count - 1);
}

static void skip(Panel *self, int step)
{
    player_skip(self->player, step);
    show_current(self);
}

static void play_or_pause(Panel *self)
{
    const bool starts = self->player->state == PLAYER_STOPPED;
    player_play_or_pause(self->player);
    if (starts)
        show_current(self);
}

static bool act(void *data, const Event *event)
{
    Panel *self = data;
    Player *player = self->player;
    switch (event->action) {
    case ACTION_PLAY_OR_PAUSE:
        play_or_pause(self);
        return true;
    case ACTION_SELECT:
        if (chosen_track(self) >= 0)
            player_play(player, chosen_track(self));
        else
            play_or_pause(self);
        return true;
    case ACTION_NEXT:
    case ACTION_PREVIOUS:
        skip(self, event->action == ACTION_NEXT ? 1 : -1);
        return true;
    case ACTION_LOUDER:
    case ACTION_QUIETER:
        change_volume(player, event->action == ACTION_LOUDER ? 1 : -1);
        return true;
    case ACTION_MOVE:
        list_move(&self->view.list, event->dy);
        change_volume(player, event->dx);
        return true;
    case ACTION_ADD:
        pick_music(self);
        return true;
    case ACTION_ADD_BUILTIN:
        player_add_builtin(player);
        return true;
    case ACTION_REMOVE:
        player_remove(player, chosen_track(self));
        return true;
    case ACTION_CLEAR:
        ask_to_clear(self);
        return true;
    case ACTION_MUSIC:
        app_close(self->app, self);
        return true;
    default:
        return false;
    }
}

static bool offers(const void *data, int action)
{
    const Panel *self = data;
    return self->player->playlist.count > 0 || (action != ACTION_REMOVE && action != ACTION_CLEAR);
}

static bool take_key(void *data, Key key)
{
    Panel *self = data;
    return list_key(&self->view.list, key);
}

static void press(Panel *self, int x, int y)
{
    const MusicView *view = &self->view;
    if (!rect_contains(view->box, x, y))
        app_close(self->app, self);
    else if (rect_contains(view->play, x, y))
        play_or_pause(self);
    else if (rect_contains(view->next, x, y))
        skip(self, 1);
    else if (rect_contains(view->previous, x, y))
        skip(self, -1);
    else
        change_volume(self->player,
                      rect_contains(view->louder, x, y) - rect_contains(view->quieter, x, y));
    self->dragging_volume = rect_contains(view->volume, x, y);
}

static void take_mouse(void *data, const Mouse *mouse)
{
    Panel *self = data;
    const Rect bar = self->view.volume;
    if (mouse->kind == MOUSE_PRESS)
        press(self, mouse->x, mouse->y);
    if (self->dragging_volume && (mouse->kind == MOUSE_PRESS || mouse->kind == MOUSE_DRAG))
        player_set_volume(self->player, (mouse->x - bar.x + 1) * PLAYER_FULL_VOLUME / bar.width);
    const ListClick click = list_mouse(&self->view.list, mouse);
    if (click == LIST_CLICKED || click == LIST_CLICKED_AGAIN)
        player_play(self->player, self->view.list.chosen);
}

static void take_paste(void *data, const char *text)
{
    Panel *self = data;
    g_auto(GStrv) paths = path_text_dropped(text);
    if (!paths)
        app_notice(self->app, TONE_WARNING, _("Only files, folders and lists can be added."));
    for (char **path = paths; path && *path; path++)
        player_add(self->player, *path);
}

static void close_panel(void *data)
{
    Panel *self = data;
    timer_stop(&self->time_poll);
    free(self);
}

static Player *player_of(Music *music)
{
    if (!music->player)
        music->player = player_new(app_jobs(music->app), app_settings(music->app));
    return music->player;
}

bool music_add(Music *music, const char *path, Error *error)
{
    if (app_is_kiosk(music->app))
        return error_set(error, _("music is not available to guests"));
    if (!track_finder_can_read(path, error))
        return false;
    player_add(player_of(music), path);
    return true;
}

void music_start(Music *music)
{
    if (!app_is_kiosk(music->app) && settings_is_on(app_settings(music->app), SWITCH_MUSIC))
        player_play_or_pause(player_of(music));
}

void music_open(void *music)
{
    static const ScreenType type = {
        .name = N_("Music"),
        .rules =
            N_("The list plays round, and goes on while you play. It starts from the first track "
               "that you have just added, or else from one picked at random. The list and the "
               "volume are remembered.\n\n"
               "A track that cannot be played is marked and skipped."),
        .bindings = music_bindings,
        .is_overlay = true,
        .draw = draw,
        .key = take_key,
        .act = act,
        .offers = offers,
        .mouse = take_mouse,
        .paste = take_paste,
        .close = close_panel};
    App *app = ((Music *)music)->app;
    Player *player = player_of(music);
    if (player->is_new)
        player_add_builtin(player);
    const Panel *open = app_find(app, &type);
    if (open) {
        app_return_to(app, open);
        return;
    }
    Panel *self = g_new0(Panel, 1);
    *self = (Panel){.app = app, .player = player};
    show_current(self);
    app_push(app, &type, self);
}

const char *music_playing_title(const void *music)
{
    const Player *player = ((const Music *)music)->player;
    return player && player->state == PLAYER_PLAYING ? player_title(player) : NULL;
}
