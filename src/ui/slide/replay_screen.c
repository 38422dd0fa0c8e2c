#include "ui/slide/replay_screen.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "tiles/slide/review.h"
#include "ui/slide/clipboard.h"
#include "ui/slide/preferences.h"
#include "ui/slide/view.h"

#include <string.h>

enum { ACTION_PAUSE = ACTION_OWN, ACTION_PLAY, ACTION_WASTED, ACTION_JUMP, ACTION_COPY };
enum { REVIEW_SECONDS = 20, REVIEW_MIB = 128, MOST_BAR_COLUMNS = 120 };
static const double lead_in = 0.5;

typedef struct {
    App *app;
    Game *game; /* one history entry for each step */
    char *steps;
    int length;
    int64_t *times; /* of each step, in milliseconds */
    Job *reviewing;
    SlideReview review;
    Timer next_step; /* it runs while the replay does */
    double zero;     /* when the solve's clock was at zero, by ours */
    Rect bar;
} Replay;

typedef struct {
    SlideBoard start;
    char *steps;
    SlideReview review;
} ReviewTask;

const Binding slide_replay_bindings[] = {
    {ACTION_PAUSE, {' ', K_ENTER}, N_("Pause"), N_("Pause, or play on at the real speed"), "pause"},
    {ACTION_PLAY, {' ', K_ENTER}, N_("Replay"), NULL, "pause"},
    {ACTION_MOVE, {K_DIRECTIONS}, N_("Step"), N_("One move back or on"), "move"},
    {ACTION_WASTED,
     {'n', 'p'},
     N_("Next waste"),
     N_("To the next wasted move, or the previous"),
     "wasted"},
    {ACTION_JUMP, {K_HOME, K_END}, N_("Rewind"), N_("To the start, or the end"), "ends"},
    {ACTION_COPY, {'x'}, N_("Copy"), N_("Copy the board or the moves"), "copy"},
    {0},
};

static const char rules[] =
    N_("The bar under the board is the whole solve, and can be clicked. Each x on it is a wasted "
       "move: from there, another led to a shorter win. The arrow shows which.\n\n"
       "Past 16 cells the solver seldom has a proof, so it marks only the waste that it can find.");

static void run_review(void *data, Budget *budget)
{
    ReviewTask *task = data;
    g_autofree char *folder = path_of_user(PATH_CACHE, "tables");
    SlideTables *tables = slide_tables_new(folder);
    task->review = slide_review(&task->start, task->steps, tables, budget);
    slide_tables_free(tables);
}

static void take_review(void *owner, void *data)
{
    Replay *self = owner;
    ReviewTask *task = data;
    self->reviewing = NULL;
    self->review = task->review;
    task->review.better = NULL;
}

static void free_review(void *data)
{
    ReviewTask *task = data;
    g_free(task->review.better);
    g_free(task->steps);
    g_free(task);
}

static int played(const Replay *self)
{
    return (int)game_history_played(self->game);
}

static bool is_wasted(const Replay *self, int step)
{
    return self->review.better && step < self->length && self->review.better[step] != ' ';
}

static void seek(Replay *self, int step)
{
    timer_stop(&self->next_step);
    game_seek(self->game, (size_t)int_clamp(step, 0, self->length));
}

static double wait_for_next(const Replay *self)
{
    return self->zero + (double)self->times[played(self)] / 1000 - clock_now();
}

static void advance(void *data)
{
    Replay *self = data;
    while (played(self) < self->length && wait_for_next(self) <= 0)
        game_redo(self->game);
    if (played(self) < self->length && app_is_top(self->app, self))
        timer_start(&self->next_step, app_events(self->app), wait_for_next(self), advance, self);
}

static void play(Replay *self)
{
    if (played(self) == self->length)
        seek(self, 0);
    self->zero = clock_now() + lead_in - (double)self->times[played(self)] / 1000;
    advance(self);
}

static void seek_wasted(Replay *self, int direction)
{
    int step = played(self) + direction;
    while (step >= 0 && step < self->length && !is_wasted(self, step))
        step += direction;
    if (step >= 0 && step < self->length)
        seek(self, step);
    else
        app_notice(self->app, TONE_PLAIN, _("No wasted move was found that way."));
}

static bool act(void *data, const Event *event)
{
    Replay *self = data;
    if (event->action == ACTION_PLAY)
        play(self);
    else if (event->action == ACTION_PAUSE || event->action == ACTION_MOVE)
        seek(self, played(self) + event->dx + event->dy);
    else if (event->action == ACTION_WASTED)
        seek_wasted(self, key_lower_case(event->key) == 'p' ? -1 : 1);
    else if (event->action == ACTION_JUMP)
        seek(self, event->key == K_END ? self->length : 0);
    else if (event->action == ACTION_COPY)
        slide_copy_open(self->app, game_start(self->game), self->steps);
    else
        return false;
    return true;
}

static bool offers(const void *data, int action)
{
    const Replay *self = data;
    if (action == ACTION_WASTED)
        return self->review.better != NULL;
    return action != (self->next_step.event ? ACTION_PLAY : ACTION_PAUSE);
}

static int step_in_column(const Replay *self, int column)
{
    return (int)((int64_t)column * self->length / self->bar.width);
}

static void point(void *data, const Mouse *mouse)
{
    Replay *self = data;
    if (mouse->kind == MOUSE_WHEEL_UP || mouse->kind == MOUSE_WHEEL_DOWN)
        seek(self, played(self) + (mouse->kind == MOUSE_WHEEL_DOWN ? 1 : -1));
    else if (mouse->kind == MOUSE_DRAG || (mouse->kind == MOUSE_PRESS && mouse->y == self->bar.y))
        seek(self, step_in_column(self, mouse->x - self->bar.x));
}

static void draw_bar(Replay *self, Frame *frame, Rect row)
{
    self->bar =
        rect_centred(row, int_clamp(MIN(self->length, row.width - 4), 1, MOST_BAR_COLUMNS), 1);
    for (int column = 0; column < self->bar.width; column++) {
        const int first = step_in_column(self, column);
        const int end = step_in_column(self, column + 1);
        bool wasted = false;
        for (int step = first; step < end && !wasted; step++)
            wasted = is_wasted(self, step);
        Style style = wasted ? frame_tone_style(frame, TONE_BAD) : frame_muted_style(frame);
        style.flags |= played(self) >= first && played(self) < end ? STYLE_REVERSE : 0;
        canvas_put(frame->canvas, self->bar.x + column, row.y, wasted ? 'x' : U'─', style);
    }
}

static void draw(void *data, Frame *frame)
{
    Replay *self = data;
    const Rect area = frame->area;
    const SlideBoard *board = slide_game_board(self->game);
    SlideLayout layout = slide_view_fit(board, (Rect){area.x, area.y, area.width, area.height - 1});
    if (!frame_require(frame, layout.tiles.width, layout.tiles.height + 1))
        return;
    const int step = played(self);
    const bool shows_waste = !self->next_step.event && is_wasted(self, step);
    layout.scheme = slide_scheme(self->app);
    slide_view_draw(frame, &layout, board, (char)(shows_waste ? self->review.better[step] : 0));
    draw_bar(self, frame, rect_row(area, area.height - 1));
    const Duration time = clock_precise_duration(step > 0 ? self->times[step - 1] : 0);
    frame_stat(frame, _("Moves"), _("%d of %d"), step, self->length);
    frame_stat(frame, _("Time"), "%s", time.text);
    if (self->review.better)
        frame_stat(frame, _("Shortest"), "%s%d", self->review.shortest ? "" : "~",
                   self->review.fewest);
    if (shows_waste)
        frame_message(frame, TONE_WARNING,
                      _("The next move was wasted. The arrow shows a better one."));
    else if (self->reviewing)
        frame_message(frame, TONE_PLAIN, _("Looking for wasted moves…"));
}

static void close_screen(void *data)
{
    Replay *self = data;
    timer_stop(&self->next_step);
    job_cancel(&self->reviewing);
    game_free(self->game);
    g_free(self->review.better);
    g_free(self->steps);
    g_free(self->times);
    g_free(self);
}

static Game *replay_whole(const Solve *solve, Error *error)
{
    Game *game = game_new(&slide_rules, solve->position, error);
    for (const char *step = solve->steps; game && *step; step++)
        if (!g_ascii_isupper(*step) || !game_play(game, (const char[]){*step, '\0'}, error))
            g_clear_pointer(&game, game_free);
    return game;
}

void slide_replay_open(App *app, const Solve *solve)
{
    static const ScreenType type = {.name = N_("Replay"),
                                    .rules = rules,
                                    .bindings = slide_replay_bindings,
                                    .draw = draw,
                                    .act = act,
                                    .offers = offers,
                                    .mouse = point,
                                    .close = close_screen};
    static const JobType review = {run_review, take_review, free_review};
    Error error;
    error_set(&error, _("a move is made of U, D, L and R"));
    Game *game = replay_whole(solve, &error);
    if (!game) {
        app_notice(app, TONE_BAD, _("That solve cannot be replayed: %s."), error.message);
        return;
    }
    game_seek(game, 0);
    Replay *self = g_new0(Replay, 1);
    *self = (Replay){.app = app,
                     .game = game,
                     .steps = g_strdup(solve->steps),
                     .length = solve->moves,
                     .times = g_new0(int64_t, (size_t)solve->moves + 1)};
    const char *gaps = solve->gaps;
    for (int i = 0; i < self->length; i++) {
        char *end;
        const int64_t gap = strtoll(gaps, &end, 10);
        self->times[i] = (i > 0 ? self->times[i - 1] : 0) + CLAMP(gap, 0, INT32_MAX);
        gaps = end + (*end == ',');
    }
    ReviewTask *task = g_new0(ReviewTask, 1);
    *task = (ReviewTask){.start = *slide_game_board(game), .steps = g_strdup(solve->steps)};
    self->reviewing =
        job_start(app_jobs(app), &review, self, task, REVIEW_SECONDS, MEBIBYTES(REVIEW_MIB));
    app_push(app, &type, self);
    play(self);
}
