#include "ui/sokoban/play/replay_screen.h"

#include "base/numbers.h"
#include "puzzlegames/sokoban.h"
#include "ui/sokoban/board/board_view.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { ACTION_PAUSE = ACTION_OWN, ACTION_PLAY, ACTION_FASTER, ACTION_SLOWER, ACTION_JUMP };
enum { USUAL_SPEED = 2, MOST_FRAMES_A_SECOND = 32 };

static const int speeds[] = {2, 4, 8, 16, 32, 64, 256, 1024}; /* steps a second */
static const char speed_setting[] = "sokoban.replay-speed";

typedef struct {
    App *app;
    Game *game; /* one history entry for each step */
    char *steps;
    size_t length;
    char *title;
    BoardView view;
    int speed;
    bool playing;
    Timer timer;
} Replay;

static const Binding bindings[] = {
    {ACTION_PAUSE, {' ', K_ENTER}, "Pause", "Pause, or play on"},
    {ACTION_PLAY, {' ', K_ENTER}, "Play", NULL},
    {ACTION_MOVE, {K_DIRECTIONS}, "Step, speed", "Left and right step; up and down set the speed"},
    {ACTION_FASTER, {'+', '='}, "Faster", "Faster"},
    {ACTION_SLOWER, {'-'}, "Slower", "Slower"},
    {ACTION_JUMP, {K_HOME, K_END}, "Start", "To the start, or the end"},
    {0},
};

static bool step_forward(Replay *replay)
{
    const size_t played = game_history_played(replay->game);
    return game_redo(replay->game) ||
           game_play(replay->game, (const char[]){replay->steps[played], '\0'}, NULL);
}

static bool is_at_end(const Replay *replay)
{
    return game_history_played(replay->game) == replay->length;
}

static void advance(void *data);

static void set_playing(Replay *replay, bool playing)
{
    replay->playing = playing;
    if (playing)
        timer_start(&replay->timer, app_events(replay->app),
                    1.0 / MIN(speeds[replay->speed], MOST_FRAMES_A_SECOND), advance, replay);
    else
        timer_stop(&replay->timer);
}

static void advance(void *data)
{
    Replay *replay = data;
    bool going = app_is_top(replay->app, replay);
    for (int i = 0; going && i < MAX(speeds[replay->speed] / MOST_FRAMES_A_SECOND, 1); i++)
        going = step_forward(replay);
    set_playing(replay, going && !is_at_end(replay));
}

static void change_speed(Replay *replay, int change)
{
    replay->speed = int_clamp(replay->speed + change, 0, (int)G_N_ELEMENTS(speeds) - 1);
    settings_set_int(app_settings(replay->app), speed_setting, replay->speed);
}

static void step_by_hand(Replay *replay, int direction)
{
    set_playing(replay, false);
    if (direction > 0)
        step_forward(replay);
    else
        game_undo(replay->game);
}

static void jump(Replay *replay, bool to_end)
{
    set_playing(replay, false);
    game_seek(replay->game, 0);
    for (size_t i = 0; to_end && i < replay->length; i++)
        step_forward(replay);
}

static bool act(void *data, const Event *event)
{
    Replay *replay = data;
    if (event->action == ACTION_PLAY && is_at_end(replay))
        jump(replay, false);
    if (event->action == ACTION_PLAY || event->action == ACTION_PAUSE)
        set_playing(replay, event->action == ACTION_PLAY);
    else if (event->action == ACTION_MOVE && event->dx != 0)
        step_by_hand(replay, event->dx);
    else if (event->action == ACTION_MOVE)
        change_speed(replay, -event->dy);
    else if (event->action == ACTION_FASTER || event->action == ACTION_SLOWER)
        change_speed(replay, event->action == ACTION_FASTER ? 1 : -1);
    else if (event->action == ACTION_JUMP)
        jump(replay, event->key == K_END);
    return event->action == ACTION_MOVE || event->action >= ACTION_OWN;
}

static bool offers(const void *data, int action)
{
    const Replay *replay = data;
    return action != (replay->playing ? ACTION_PLAY : ACTION_PAUSE);
}

static void turn_wheel(void *data, const Mouse *mouse)
{
    if (mouse->kind == MOUSE_WHEEL_UP || mouse->kind == MOUSE_WHEEL_DOWN)
        step_by_hand(data, mouse->kind == MOUSE_WHEEL_DOWN ? 1 : -1);
}

static void draw(void *data, Frame *frame)
{
    Replay *replay = data;
    const Sokoban *sokoban = sokoban_of(replay->game);
    const BoardScene scene = {.level = sokoban_board(sokoban), .focus = sokoban_player(sokoban)};
    board_view_draw(&replay->view, frame, frame->area, &scene);
    frame_title(frame, "%s", replay->title);
    frame_stat(frame, "Moves", "%zu of %zu", sokoban_moves(sokoban), replay->length);
    frame_stat(frame, "Pushes", "%zu", sokoban_pushes(sokoban));
    frame_stat(frame, "Speed", "%d a second", speeds[replay->speed]);
    if (!replay->playing)
        frame_message(frame, TONE_PLAIN, "%s", is_at_end(replay) ? "The end." : "Paused.");
}

static void close_replay(void *data)
{
    Replay *replay = data;
    timer_stop(&replay->timer);
    game_free(replay->game);
    free(replay->steps);
    free(replay->title);
    free(replay);
}

void sokoban_replay_screen_open(App *app, const Level *level, const char *steps, const char *title)
{
    static const ScreenType type = {
        .name = "Replay",
        .rules = "A solution, played from the start of the level. Your own game stays as it was.",
        .bindings = bindings,
        .draw = draw,
        .act = act,
        .offers = offers,
        .mouse = turn_wheel,
        .close = close_replay,
    };
    Replay *replay = g_new0(Replay, 1);
    *replay = (Replay){
        .app = app,
        .game = sokoban_game_new(level, NULL),
        .steps = g_strdup(steps),
        .length = strlen(steps),
        .title = g_strdup(title),
        .speed = settings_get_int(app_settings(app), speed_setting, 0,
                                  (int)G_N_ELEMENTS(speeds) - 1, USUAL_SPEED),
    };
    app_push(app, &type, replay);
    set_playing(replay, true);
}
