#include "ui/sokoban/play/shorten_screen.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/translate.h"
#include "puzzlegames/random.h"
#include "sokoban/optimizer/line.h"
#include "ui/sokoban/board/board_view.h"

#include <math.h>
#include <stdlib.h>

enum {
    ACTION_STOP = ACTION_OWN,
    ACTION_GO_ON,
    ACTION_BY_PUSHES,
    ACTION_BY_MOVES,
    ACTION_FROM,
    ACTION_TO,
    ACTION_WHOLE,
    ACTION_JUMP
};
enum { SEARCH_MEBIBYTES = 512, PUSHES_A_LEAP = 10 };
static const double poll_seconds = 0.1;

typedef struct {
    Level level;
    char *given;
    ShortenRequest request;
    ShortenedSolution result;
    _Atomic(char *) latest; /* the worker leaves each gain here, and the screen takes it */
} Search;

typedef struct {
    SokobanContext *context;
    Level level;
    char *title;
    int orientation;
    SokobanMeasure by;
    Line line;
    Counts first;   /* when this measure was chosen */
    size_t from;    /* moves before the stretch, */
    size_t after;   /* and after it: neither changes as it shrinks */
    Sokoban cursor; /* a position along the line */
    BoardView view;

    Job *job;
    Search *search; /* the job's */
    Timer poll;
    bool proven;
} Shorten;

const Binding shorten_bindings[] = {
    {ACTION_STOP,
     {' ', K_ENTER},
     N_("Stop"),
     N_("Stop the search, or start it again"),
     "stop-search"},
    {ACTION_GO_ON, {' ', K_ENTER}, N_("Search"), NULL, "stop-search"},
    {ACTION_BY_PUSHES,
     {K_TAB},
     N_("By pushes"),
     N_("Look for the fewest pushes, or the fewest moves"),
     "measure"},
    {ACTION_BY_MOVES, {K_TAB}, N_("By moves"), NULL, "measure"},
    {ACTION_MOVE,
     {K_DIRECTIONS},
     N_("Step"),
     N_("Left and right go one push; up and down go ten"),
     "move"},
    {ACTION_FROM, {'['}, N_("From"), N_("Change nothing before this position"), "shorten-from"},
    {ACTION_TO, {']'}, N_("To"), N_("Change nothing after this position"), "shorten-to"},
    {ACTION_WHOLE, {'x'}, N_("Whole"), N_("Shorten the whole solution again"), "shorten-whole"},
    {ACTION_JUMP, {K_HOME, K_END}, NULL, N_("To the start, or the end"), "ends"},
    {0},
};

static void leave_gain(void *task, const char *solution)
{
    Search *search = task;
    g_free(atomic_exchange(&search->latest, g_strdup(solution)));
}

static void run_search(void *task, Budget *budget)
{
    Search *search = task;
    sokoban_shorten(&search->level, search->given, &search->request, budget, &search->result, NULL);
}

static void free_search(void *task)
{
    Search *search = task;
    level_free(&search->level);
    g_free(search->given);
    g_free(search->latest);
    free(search->result.solution);
    g_free(search);
}

static void seek_push(Shorten *self, size_t pushes)
{
    Sokoban *cursor = &self->cursor;
    const char *steps = self->line.steps.bytes;
    while (cursor->pushes < pushes && steps[cursor->moves])
        sokoban_make_step(cursor, steps[cursor->moves]);
    while (cursor->moves > 0 &&
           (cursor->pushes > pushes || !step_is_push(steps[cursor->moves - 1])))
        sokoban_unmake_step(cursor, steps[cursor->moves - 1]);
}

static void show_line(Shorten *self, const char *steps)
{
    const size_t pushes = self->cursor.pushes;
    line_set(&self->line, steps);
    level_free(&self->cursor.board);
    self->cursor = sokoban_start_on(level_copy(&self->level));
    seek_push(self, pushes);
}

static void take_gain(Shorten *self, const char *steps)
{
    if (!steps ||
        measure_cost(self->by, counts_of(steps)) >= measure_cost(self->by, self->line.counts))
        return;
    show_line(self, steps);
    sokoban_progress_add_optimized(self->context->progress, &self->level, steps);
}

static void collect(Shorten *self)
{
    g_autofree char *latest = atomic_exchange(&self->search->latest, NULL);
    take_gain(self, latest);
}

static void poll_search(void *data)
{
    Shorten *self = data;
    collect(self);
    timer_start(&self->poll, app_events(self->context->app), poll_seconds, poll_search, self);
}

static void finish_search(void *owner, void *task)
{
    Shorten *self = owner;
    const Search *search = task;
    self->job = NULL;
    self->proven = search->result.stretch_shortest;
    timer_stop(&self->poll);
    take_gain(self, search->result.solution);
}

static void stop_search(Shorten *self)
{
    if (self->job)
        collect(self);
    job_cancel(&self->job);
    timer_stop(&self->poll);
}

static void start_search(Shorten *self)
{
    static const JobType type = {run_search, finish_search, free_search};
    Search *search = g_new0(Search, 1);
    search->level = level_copy(&self->level);
    search->given = g_strdup(self->line.steps.bytes);
    search->request = (ShortenRequest){.by = self->by,
                                       .from = self->from,
                                       .to = self->line.counts.moves - self->after,
                                       .seed = random_fresh_seed(),
                                       .improved = leave_gain,
                                       .owner = search};
    self->proven = false;
    self->search = search;
    self->job = job_start(app_jobs(self->context->app), &type, self, search, INFINITY,
                          MEBIBYTES(SEARCH_MEBIBYTES));
    poll_search(self);
}

static const LevelRecord *record_of(const SokobanContext *context, const Level *level)
{
    return sokoban_progress_record(context->progress, level_fingerprint(level));
}

static void choose_measure(Shorten *self, SokobanMeasure by)
{
    const LevelRecord *record = record_of(self->context, &self->level);
    if (record)
        show_line(self, by == MEASURE_MOVES ? record->by_moves.steps : record->by_pushes.steps);
    self->by = by;
    self->first = self->line.counts;
    self->from = self->after = 0;
}

/* An end that would leave the stretch empty goes back to the solution's own. */
static void mark(Shorten *self, int action)
{
    const size_t here = self->cursor.moves;
    const size_t length = self->line.counts.moves;
    if (action == ACTION_FROM)
        self->from = here;
    else
        self->after = length - here;
    if (action == ACTION_WHOLE || self->from + self->after >= length) {
        self->from = action == ACTION_FROM ? self->from : 0;
        self->after = action == ACTION_TO ? self->after : 0;
    }
}

static bool act(void *data, const Event *event)
{
    Shorten *self = data;
    if (event->action == ACTION_MOVE) {
        const long pushes = (long)self->cursor.pushes + event->dx + (long)event->dy * PUSHES_A_LEAP;
        seek_push(self, (size_t)MAX(pushes, 0));
    } else if (event->action == ACTION_JUMP) {
        seek_push(self, event->key == K_END ? SIZE_MAX : 0);
    } else if (event->action >= ACTION_OWN) {
        stop_search(self);
        if (event->action == ACTION_BY_MOVES || event->action == ACTION_BY_PUSHES)
            choose_measure(self, event->action == ACTION_BY_MOVES ? MEASURE_MOVES : MEASURE_PUSHES);
        else if (event->action >= ACTION_FROM)
            mark(self, event->action);
        if (event->action != ACTION_STOP)
            start_search(self);
    }
    return event->action == ACTION_MOVE || event->action >= ACTION_OWN;
}

static bool is_whole(const Shorten *self)
{
    return self->from == 0 && self->after == 0;
}

static bool offers(const void *data, int action)
{
    const Shorten *self = data;
    switch (action) {
    case ACTION_STOP:
        return self->job != NULL;
    case ACTION_GO_ON:
        return !self->job && !self->proven;
    case ACTION_BY_PUSHES:
        return self->by == MEASURE_MOVES;
    case ACTION_BY_MOVES:
        return self->by == MEASURE_PUSHES;
    case ACTION_FROM:
        return self->cursor.moves < self->line.counts.moves;
    case ACTION_TO:
        return self->cursor.moves > 0;
    case ACTION_WHOLE:
        return !is_whole(self);
    default:
        return true;
    }
}

static void draw_message(const Shorten *self, Frame *frame)
{
    const bool by_moves = self->by == MEASURE_MOVES;
    if (self->job)
        frame_message(frame, TONE_PLAIN,
                      by_moves ? _("Looking for fewer moves: %s. Each gain is kept.")
                               : _("Looking for fewer pushes: %s. Each gain is kept."),
                      clock_duration(budget_elapsed(job_budget(self->job))).text);
    else if (!self->proven)
        frame_message(frame, TONE_PLAIN, _("Stopped. There may be a shorter solution."));
    else if (is_whole(self))
        frame_message(frame, TONE_GOOD, "%s",
                      by_moves ? _("Proven: no solution has fewer moves.")
                               : _("Proven: no solution has fewer pushes."));
    else
        frame_message(frame, TONE_GOOD, "%s",
                      by_moves ? _("Proven: this stretch cannot take fewer moves.")
                               : _("Proven: this stretch cannot take fewer pushes."));
}

static void draw_count(Frame *frame, const char *label, size_t now, size_t first)
{
    if (now == first)
        frame_stat(frame, label, "%zu", now);
    else
        frame_stat(frame, label, _("%zu, was %zu"), now, first);
}

static void draw(void *data, Frame *frame)
{
    Shorten *self = data;
    const BoardScene scene = {.level = &self->cursor.board,
                              .focus = self->cursor.player,
                              .orientation = self->orientation};
    if (is_whole(self)) /* the title has no room for a stretch's counts */
        board_view_fold(frame, &scene);
    board_view_draw(&self->view, frame, frame->area, &scene);
    frame_title(frame, "%s", self->title);
    draw_count(frame, _("Moves"), self->line.counts.moves, self->first.moves);
    draw_count(frame, _("Pushes"), self->line.counts.pushes, self->first.pushes);
    if (!is_whole(self))
        frame_stat(frame, _("Stretch"), "%zu-%zu", self->from,
                   self->line.counts.moves - self->after);
    frame_stat(frame, C_("place in a solution", "At"), "%zu", self->cursor.moves);
    draw_message(self, frame);
}

static void close_screen(void *data)
{
    Shorten *self = data;
    stop_search(self);
    sokoban_progress_save(self->context->progress);
    if (self->line.counts.moves != self->first.moves ||
        self->line.counts.pushes != self->first.pushes)
        app_notice(self->context->app, TONE_GOOD,
                   _("Shortened to %zu/%zu moves/pushes. Press %s to see it."),
                   self->line.counts.moves, self->line.counts.pushes,
                   app_key_name(self->context->app, "solutions", 'v').text);
    level_free(&self->level);
    level_free(&self->cursor.board);
    text_free(&self->line.steps);
    g_free(self->title);
    g_free(self);
}

void shorten_screen_open(SokobanContext *context, const Level *level, const char *title,
                         int orientation)
{
    static const ScreenType type = {
        .name = N_("Shorten"),
        .rules =
            N_("Looks for a shorter solution until you stop it, or it proves that there is "
               "none. Each gain is kept beside your own best, as won with help.\n\n"
               "To work on one stretch, step to its first position and choose From, then to its "
               "last and choose To."),
        .bindings = shorten_bindings,
        .draw = draw,
        .act = act,
        .offers = offers,
        .close = close_screen,
    };
    if (!record_of(context, level))
        return;
    Shorten *self = g_new0(Shorten, 1);
    self->context = context;
    self->level = level_copy(level);
    self->title = g_strdup(title);
    self->orientation = orientation;
    choose_measure(self, MEASURE_MOVES);
    app_push(context->app, &type, self);
    start_search(self);
}
