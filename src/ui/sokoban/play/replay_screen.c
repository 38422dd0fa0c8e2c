#include "ui/sokoban/play/replay_screen.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/str.h"
#include "base/translate.h"
#include "sokoban/rules/line.h"
#include "ui/sokoban/play/long_work.h"
#include "ui/sokoban/play/view_options.h"
#include "ui/widgets/form.h"

#include <string.h>

enum {
    ACTION_PAUSE = ACTION_AFTER_LONG_WORK,
    ACTION_PLAY,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_GO_TO,
    ACTION_CONTINUE
};
enum { USUAL_SPEED = 2, MOST_FRAMES_A_SECOND = 32 };

static const int speeds[] = {2, 4, 8, 16, 32, 64, 256, 1024}; /* steps a second */
static const char speed_setting[] = "sokoban.replay-speed";

typedef struct {
    CurrentLevel *current;
    bool is_history;
    Snapshot line; /* `played` is the place that is shown */
    size_t length;
    size_t moves;
    const GameRules *rules;
    void *state;
    BoardView view;
    Rect bar;
    bool dragging;
    int speed;
    bool playing;
    Timer timer;
} Replay;

/* clang-format off */
#define SHARED_BINDINGS                                                                       \
    {ACTION_MOVE, {K_DIRECTIONS}, N_("Step"),                                                 \
     N_("Left and right step; up and down set the speed"), "move"},                           \
    {ACTION_GO_TO, {'g'}, N_("Go to"), N_("Go to a move; or just type its number"), "go-to"}, \
    {ACTION_BY_PUSH, {'.', ','}, N_("Push"), N_("Forward or back by a push"), "by-push"},     \
    {ACTION_BY_BOX, {']', '['}, N_("Box"), N_("Forward or back by a box"), "by-box"},         \
    {ACTION_REWIND, {K_HOME, K_END}, N_("Rewind"), N_("To the start, or the end"), "ends"},   \
    {ACTION_FASTER, {'+', '='}, N_("Faster"), N_("Faster"), "faster"},                        \
    {ACTION_SLOWER, {'-'}, N_("Slower"), N_("Slower"), "slower"}
/* clang-format on */

const Binding replay_bindings[] = {
    {ACTION_PAUSE, {' ', K_ENTER}, N_("Pause"), N_("Pause, or play on"), "pause"},
    {ACTION_PLAY, {' ', K_ENTER}, N_("Replay"), NULL, "pause"},
    {ACTION_CONTINUE,
     {'c'},
     N_("Continue from here"),
     N_("Play on from this position yourself"),
     "continue"},
    SHARED_BINDINGS,
    {0},
};

const Binding history_bindings[] = {
    {ACTION_CONTINUE,
     {K_ENTER, 'c', 't'},
     N_("Continue from here"),
     N_("Play on from this position"),
     "continue"},
    SHARED_BINDINGS,
    {ACTION_PAUSE, {' '}, N_("Pause"), N_("Play the line, or pause"), "pause"},
    {ACTION_PLAY, {' '}, N_("Replay"), NULL, "pause"},
    {0},
};

/* Costs only the steps in between. */
static void seek(Replay *replay, size_t place)
{
    const size_t from = replay->line.played;
    const size_t to = MIN(place, replay->length);
    g_autofree char *steps =
        g_strndup(replay->line.steps + MIN(from, to), MAX(from, to) - MIN(from, to));
    g_auto(Text) played = {0};
    if (to < from)
        replay->rules->revert(replay->state, steps);
    else
        replay->rules->apply(replay->state, steps, &played, NULL);
    replay->line.played = to < from ? to : from + played.length;
    memcpy(replay->line.steps + from, text_string(&played), played.length);
}

static bool is_at_end(const Replay *replay)
{
    return replay->line.played == replay->length;
}

static void advance(void *data);

static void set_playing(Replay *replay, bool playing)
{
    replay->playing = playing;
    if (playing)
        timer_start(&replay->timer, app_events(replay->current->app),
                    1.0 / MIN(speeds[replay->speed], MOST_FRAMES_A_SECOND), advance, replay);
    else
        timer_stop(&replay->timer);
}

static void advance(void *data)
{
    Replay *replay = data;
    const size_t before = replay->line.played;
    if (app_is_top(replay->current->app, replay))
        seek(replay, before + (size_t)MAX(speeds[replay->speed] / MOST_FRAMES_A_SECOND, 1));
    set_playing(replay, replay->line.played > before && !is_at_end(replay));
}

static void change_speed(Replay *replay, int change)
{
    replay->speed = int_clamp(replay->speed + change, 0, (int)G_N_ELEMENTS(speeds) - 1);
    settings_set_int(app_settings(replay->current->app), speed_setting, replay->speed);
}

static void stop_at(Replay *replay, size_t place)
{
    set_playing(replay, false);
    seek(replay, place);
}

static void step_by_hand(Replay *replay, int direction)
{
    const size_t place = replay->line.played;
    stop_at(replay, direction > 0 ? place + 1 : MAX(place, 1) - 1);
}

static bool read_move(const Replay *replay, const Field *field, int *move)
{
    g_autofree char *typed = g_strdup(field->edit.text);
    return str_to_int(g_strstrip(typed), 0, (int)replay->moves, move);
}

static bool check_move(void *owner, const Field *fields, Error *error)
{
    const Replay *replay = owner;
    int move = 0;
    return read_move(replay, fields, &move) ||
           error_set(error, _("The moves go from 0 to %zu."), replay->moves);
}

static void go_to_move(void *owner, const Field *fields)
{
    Replay *replay = owner;
    int move = 0;
    read_move(replay, fields, &move);
    stop_at(replay, line_place_of_move(replay->line.steps, (size_t)move));
}

static void ask_for_move(Replay *replay, const char *typed)
{
    const Field field = field_text(C_("number of a move", "Move"), typed);
    set_playing(replay, false);
    form_open(replay->current->app, &(Form){.title = _("Go to a move"),
                                            .button = _("Go"),
                                            .fields = &field,
                                            .count = 1,
                                            .check = check_move,
                                            .submitted = go_to_move,
                                            .owner = replay});
}

static void continue_from_here(Replay *replay)
{
    CurrentLevel *current = replay->current;
    app_close(current->app, replay);
    if (replay->is_history)
        line_seek(current_game(current), replay->line.played);
    else
        branches_open(&current->branches, &replay->line);
    puzzle_touch(current->puzzle);
}

static bool act(void *data, const Event *event)
{
    Replay *replay = data;
    if (event->action == ACTION_PLAY && is_at_end(replay))
        seek(replay, 0);
    if (event->action == ACTION_PLAY || event->action == ACTION_PAUSE)
        set_playing(replay, event->action == ACTION_PLAY);
    else if (event->action == ACTION_MOVE && event->dx != 0)
        step_by_hand(replay, event->dx);
    else if (event->action == ACTION_MOVE)
        change_speed(replay, -event->dy);
    else if (event->action == ACTION_FASTER || event->action == ACTION_SLOWER)
        change_speed(replay, event->action == ACTION_FASTER ? 1 : -1);
    else if (event->action == ACTION_GO_TO)
        ask_for_move(replay, "");
    else if (event->action == ACTION_CONTINUE)
        continue_from_here(replay);
    else if (event->action >= ACTION_OWN)
        stop_at(replay, long_work_destination(&replay->line, event));
    return event->action == ACTION_MOVE || event->action >= ACTION_OWN;
}

static bool take_digit(void *data, Key key)
{
    if (key < '0' || key > '9')
        return false;
    ask_for_move(data, (const char[]){(char)key, '\0'});
    return true;
}

static bool offers(const void *data, int action)
{
    const Replay *replay = data;
    return action != (replay->playing ? ACTION_PLAY : ACTION_PAUSE);
}

static void take_mouse(void *data, const Mouse *mouse)
{
    Replay *replay = data;
    const size_t span = (size_t)replay->bar.width - 1;
    const size_t column = (size_t)int_clamp(mouse->x - replay->bar.x, 0, (int)span);
    if (mouse->kind == MOUSE_PRESS)
        replay->dragging = rect_contains(rect_inset(replay->bar, -2, 0), mouse->x, mouse->y);
    if (mouse->kind == MOUSE_WHEEL_UP || mouse->kind == MOUSE_WHEEL_DOWN)
        step_by_hand(replay, mouse->kind == MOUSE_WHEEL_DOWN ? 1 : -1);
    else if (replay->dragging && mouse->kind != MOUSE_RIGHT_PRESS)
        stop_at(replay, (column * replay->length + span / 2) / span);
    else if (mouse->kind == MOUSE_PRESS)
        board_view_press_arrow(&replay->view, mouse->x, mouse->y);
}

static void draw_bar(Replay *replay, Frame *frame)
{
    const Rect row = rect_row(frame->area, frame->area.height - 1);
    const Rect bar = rect_inset(row, 2, 0);
    const size_t length = MAX(replay->length, 1);
    const int knob = (int)((replay->line.played * (size_t)(bar.width - 1) + length / 2) / length);
    canvas_fill(frame->canvas, row, ' ', STYLE_PLAIN);
    for (int x = 0; x < bar.width; x++)
        canvas_put(frame->canvas, bar.x + x, bar.y,
                   x == knob  ? U'█'
                   : x < knob ? U'━'
                              : U'·',
                   x <= knob ? frame_heading_style(frame) : frame_muted_style(frame));
    replay->bar = bar;
}

static void draw(void *data, Frame *frame)
{
    Replay *replay = data;
    const Sokoban *sokoban = replay->state;
    const BoardScene scene = view_options_scene(replay->current, sokoban_board(sokoban));
    board_view_fold(frame, &scene);
    Rect room = frame->area;
    const int rows = scene.orientation % 2 ? scene.level->width : scene.level->height;
    /* The bar covers part of the bottom wall rather than shrink the board. */
    room.height -= !frame->is_folded && room.height % rows != 0;
    board_view_draw(&replay->view, frame, room, &scene);
    draw_bar(replay, frame);
    frame_title(frame, "%s", current_title(replay->current).text);
    frame_stat(frame, _("Moves"), _("%zu of %zu"), sokoban_moves(sokoban), replay->moves);
    frame_stat(frame, replay->line.reverse ? _("Pulls") : _("Pushes"), "%zu",
               sokoban_pushes(sokoban));
    frame_stat(frame, _("Speed"), _("%d a second"), speeds[replay->speed]);
    if (!replay->playing && !replay->is_history && !frame->is_folded)
        frame_message(frame, TONE_PLAIN, "%s", is_at_end(replay) ? _("The end.") : _("Paused."));
}

static void close_replay(void *data)
{
    Replay *replay = data;
    timer_stop(&replay->timer);
    replay->rules->destroy(replay->state);
    snapshot_clear(&replay->line);
    g_free(replay);
}

/* Takes the line. */
static Replay *open_line(CurrentLevel *current, const ScreenType *type, Snapshot line)
{
    const Game *game = current_game(current);
    const size_t length = strlen(line.steps);
    Replay *replay = g_new0(Replay, 1);
    *replay = (Replay){
        .current = current,
        .is_history = type->bindings == history_bindings,
        .line = line,
        .length = length,
        .moves = line_count(line.steps, length).moves,
        .rules = game_rules(game),
        .state = game_rules(game)->read(game_start(game), NULL),
        .speed = settings_get_int(app_settings(current->app), speed_setting, 0,
                                  (int)G_N_ELEMENTS(speeds) - 1, USUAL_SPEED),
    };
    replay->line.played = 0;
    seek(replay, line.played);
    app_push(current->app, type, replay);
    return replay;
}

#define SCREEN_OF_REPLAY                                                                \
    .draw = draw, .key = take_digit, .act = act, .offers = offers, .mouse = take_mouse, \
    .close = close_replay

void replay_screen_open(CurrentLevel *current, const char *steps, bool helped)
{
    static const ScreenType type = {
        .name = N_("Replay"),
        .rules = N_("A solution, played from the start of the level. Click or drag the bar to move "
                    "through it. If you continue from here, your own game is kept as a branch."),
        .bindings = replay_bindings,
        SCREEN_OF_REPLAY};
    set_playing(open_line(current, &type, (Snapshot){.steps = g_strdup(steps), .helped = helped}),
                true);
}

void replay_screen_open_history(CurrentLevel *current)
{
    static const ScreenType type = {
        .name = N_("History"),
        .rules =
            N_("The moves since the last restart. Click or drag the bar to move through them. If "
               "you continue from an earlier move and play another, the rest is kept as a branch."),
        .bindings = history_bindings,
        SCREEN_OF_REPLAY};
    open_line(current, &type, branches_present(&current->branches));
}
