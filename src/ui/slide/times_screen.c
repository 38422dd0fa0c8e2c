#include "ui/slide/times_screen.h"

#include "base/translate.h"
#include "base/utf8.h"
#include "ui/slide/clipboard.h"
#include "ui/slide/replay_screen.h"
#include "ui/slide/scramble.h"
#include "ui/widgets/list.h"

#include <math.h>
#include <stdio.h>

enum { ACTION_COPY = ACTION_OWN };
enum {
    LIST_COLUMNS = 42,
    TIME_COLUMNS = 10,
    MOVES_COLUMNS = 9,
    SPEED_COLUMNS = 6,
    NAME_COLUMNS = 14,
    LEAST_SIDE_COLUMNS = NAME_COLUMNS + 2 * TIME_COLUMNS,
    TABLE_ROWS = AVERAGE_COUNT + 2,
    AXIS_COLUMNS = 7
};

typedef struct {
    const SolveLog *log;
    guint logged; /* how long the log was when the rest was worked out */
    const char *kind;
    GPtrArray *kinds;
    GArray *rows;  /* of indexes in the log, oldest first */
    GArray *times; /* of the solves that count and were finished */
    Standing standing;
    List list; /* newest first */
} TimesScreen;

const Binding times_bindings[] = {
    {ACTION_SELECT,
     {K_ENTER, ' '},
     N_("Replay"),
     N_("Replay the solve, and see where moves were wasted"),
     "select"},
    {ACTION_MOVE,
     {K_DIRECTIONS},
     N_("Solve, kind"),
     N_("Up and down choose a solve; left and right, the kind of puzzle"),
     "move"},
    {ACTION_COPY, {'x'}, N_("Copy"), N_("Copy its board or its moves"), "copy"},
    {0},
};

static const char rules[] = N_(
    "A time runs from the first move to the last. An average leaves out its best and its worst 5%, "
    "rounded up: one of each in 5 or 12 solves, and five in 100.\n\n"
    "A solve that was left for a new shuffle, or had help, counts as the worst: DNF, did not "
    "finish. A board that is played again is practice, and does not count.");

static void gather(TimesScreen *self)
{
    const SolveLog *log = self->log;
    self->logged = log->solves->len;
    if (!self->kind && self->logged > 0)
        self->kind = solve_log_at(log, self->logged - 1)->kind;
    g_array_set_size(self->rows, 0);
    g_array_set_size(self->times, 0);
    for (guint i = 0; i < self->logged; i++) {
        const Solve *solve = solve_log_at(log, i);
        if (!g_ptr_array_find(self->kinds, solve->kind, NULL))
            g_ptr_array_add(self->kinds, (char *)solve->kind);
        if (solve->kind != self->kind)
            continue;
        g_array_append_val(self->rows, i);
        if (solve_result(solve) == solve->milliseconds)
            g_array_append_val(self->times, solve->milliseconds);
    }
    self->standing = solve_log_standing(log, self->kind);
    self->list = (List){.count = (int)self->rows->len};
}

static const Solve *solve_in_row(const TimesScreen *self, int row)
{
    return solve_log_at(self->log,
                        g_array_index(self->rows, guint, self->rows->len - 1 - (guint)row));
}

static const char *remark_on(const TimesScreen *self, const Solve *solve)
{
    if (!solve->solved)
        return C_("solve", "left");
    if (solve->helped || solve->practice)
        return solve->helped ? C_("solve", "helped") : C_("solve", "practice");
    return solve->milliseconds == self->standing.best[0] ? C_("solve", "best") : "";
}

/* Right-aligned in the first columns of the row, which it then leaves out. */
static void draw_cell(Frame *frame, Rect *row, int columns, Style style, const char *text)
{
    canvas_label(frame->canvas, (Rect){row->x, row->y, columns, 1}, ALIGN_RIGHT, style, text);
    row->x += columns;
    row->width -= columns;
}

static void draw_list(TimesScreen *self, Frame *frame, Rect box)
{
    const int digits = MAX(snprintf(NULL, 0, "%u", self->rows->len), 2);
    Rect row = {box.x + 1, box.y, box.width, 1};
    Style style = frame_heading_style(frame);
    draw_cell(frame, &row, digits, style, "#");
    draw_cell(frame, &row, TIME_COLUMNS, style, _("Time"));
    draw_cell(frame, &row, MOVES_COLUMNS, style, _("Moves"));
    /* Translators: tiles, or moves, a second. */
    draw_cell(frame, &row, SPEED_COLUMNS, style, _("TPS"));
    list_place(&self->list, frame, (Rect){box.x, box.y + 1, box.width, box.height - 1},
               (int)self->rows->len);
    for (int i = self->list.top; i < list_end(&self->list); i++) {
        const Solve *solve = solve_in_row(self, i);
        const Duration time = time_text(solve->solved ? solve->milliseconds : TIME_DNF);
        row = list_row(&self->list, frame, i, &style);
        canvas_labelf(frame->canvas, row, ALIGN_LEFT, style, "%*d%*s%*d%*.1f %s", digits,
                      self->list.count - i, TIME_COLUMNS, time.text, MOVES_COLUMNS, solve->moves,
                      SPEED_COLUMNS, solve_moves_a_second(solve), remark_on(self, solve));
    }
}

static void draw_standing(const TimesScreen *self, Frame *frame, Rect box)
{
    const Rect times = {box.x + NAME_COLUMNS, box.y, 2 * TIME_COLUMNS, box.height};
    Rect row = times;
    draw_cell(frame, &row, TIME_COLUMNS, frame_heading_style(frame), _("Now"));
    draw_cell(frame, &row, TIME_COLUMNS, frame_heading_style(frame), _("Best"));
    for (int i = 0; i < AVERAGE_COUNT; i++) {
        g_autofree char *name = i == 0 ? g_strdup(_("Single"))
                                       : g_strdup_printf(_("Average of %d"), average_lengths[i]);
        const Duration present = time_text(self->standing.present[i]);
        const Duration best = time_text(self->standing.best[i]);
        row = rect_row(times, 1 + i);
        if (i == 0 || utf8_width(name) <= NAME_COLUMNS)
            canvas_text(frame->canvas, box.x, row.y, STYLE_PLAIN, name);
        else /* as speed-solvers write it in any language */
            canvas_textf(frame->canvas, box.x, row.y, STYLE_PLAIN, "ao%d", average_lengths[i]);
        draw_cell(frame, &row, TIME_COLUMNS, STYLE_PLAIN, present.text);
        draw_cell(frame, &row, TIME_COLUMNS, STYLE_PLAIN, best.text);
    }
}

/* The mean of the solves that fall in one of so many columns. */
static double column_time(const GArray *times, int column, int columns)
{
    const guint first = (guint)((guint64)times->len * (guint)column / (guint)columns);
    const guint end = (guint)((guint64)times->len * (guint)(column + 1) / (guint)columns);
    double sum = 0;
    for (guint i = first; i < end; i++)
        sum += g_array_index(times, int, i);
    return sum / (end - first);
}

static void draw_plot(const TimesScreen *self, Frame *frame, Rect box)
{
    const Rect plot = {box.x + AXIS_COLUMNS, box.y, box.width - AXIS_COLUMNS, box.height - 1};
    const int columns = MIN(plot.width, (int)self->times->len);
    if (columns < 2 || plot.height < 2)
        return;
    double slowest = 1;
    for (int column = 0; column < columns; column++)
        slowest = fmax(slowest, column_time(self->times, column, columns));
    const int wide = MIN(plot.width / columns, 4);
    for (int column = 0; column < columns; column++) {
        const int halves =
            (int)ceil(2 * plot.height * column_time(self->times, column, columns) / slowest);
        const Rect bar = {plot.x + column * wide, 2 * (plot.y + plot.height) - halves,
                          MAX(wide - 1, 1), halves};
        if (look_has_pixels(frame->look))
            canvas_pixels(frame->canvas, bar, frame->palette->accent);
        else
            canvas_fill(frame->canvas, (Rect){bar.x, bar.y / 2, bar.width, (halves + 1) / 2}, '#',
                        STYLE_PLAIN);
    }
    const Style muted = frame_muted_style(frame);
    const Rect axis = {box.x, box.y, AXIS_COLUMNS - 1, plot.height};
    const Duration top = clock_duration(ceil(slowest / 1000));
    canvas_label(frame->canvas, axis, ALIGN_RIGHT, muted, top.text);
    canvas_label(frame->canvas, rect_row(axis, axis.height - 1), ALIGN_RIGHT, muted, "0:00");
    canvas_label(frame->canvas, rect_row(plot, plot.height), ALIGN_LEFT, muted,
                 _("Oldest to newest"));
}

static void draw(void *data, Frame *frame)
{
    TimesScreen *self = data;
    if (self->logged != self->log->solves->len)
        gather(self);
    if (!frame_require(frame, LIST_COLUMNS + LEAST_SIDE_COLUMNS + 2, TABLE_ROWS))
        return;
    g_autofree char *title = self->kind ? slide_kind_title(self->kind) : g_strdup("");
    frame_title(frame, "%s", title);
    if (self->rows->len == 0) {
        canvas_label(frame->canvas, rect_centred(frame->area, frame->area.width, 1), ALIGN_CENTRE,
                     frame_muted_style(frame),
                     self->log->loading ? _("Reading the solves…")
                                        : _("Each solve of this kind will be kept here."));
        return;
    }
    const Rect area = rect_inset(frame->area, 1, frame->area.height > 2 * TABLE_ROWS);
    const Rect side = {area.x + LIST_COLUMNS + 2, area.y, area.width - LIST_COLUMNS - 2,
                       area.height};
    draw_list(self, frame, (Rect){area.x, area.y, LIST_COLUMNS, area.height});
    draw_standing(self, frame, side);
    draw_plot(self, frame,
              (Rect){side.x, side.y + TABLE_ROWS, side.width, side.height - TABLE_ROWS});
    g_autoptr(GDateTime) date =
        g_date_time_new_from_unix_local(solve_in_row(self, self->list.chosen)->ended / 1000);
    g_autofree char *when = g_date_time_format(date, "%F %R");
    frame_stat(frame, _("Solves"), "%u", self->rows->len);
    frame_stat(frame, _("This one"), "%s", when);
}

static void replay(const Solve *solve, void *app)
{
    slide_replay_open(app, solve);
}

static void copy(const Solve *solve, void *app)
{
    slide_copy_open(app, solve->position, solve->steps);
}

static void with_chosen(const TimesScreen *self, SolveVisitor *visit)
{
    App *app = self->log->app;
    if (!solves_find(app_store(app), solve_in_row(self, self->list.chosen)->ended, visit, app))
        app_notice(app, TONE_WARNING, _("That solve is no longer in its file."));
}

static void change_kind(TimesScreen *self, int direction)
{
    const guint count = self->kinds->len;
    guint index = 0;
    if (count == 0)
        return;
    if (g_ptr_array_find(self->kinds, self->kind, &index))
        index = (index + count + (guint)direction) % count;
    self->kind = self->kinds->pdata[index];
    gather(self);
}

static bool act(void *data, const Event *event)
{
    TimesScreen *self = data;
    if (event->action == ACTION_MOVE && event->dx != 0)
        change_kind(self, event->dx);
    else if (event->action == ACTION_MOVE)
        list_move(&self->list, event->dy);
    else if (event->action == ACTION_SELECT || event->action == ACTION_COPY)
        with_chosen(self, event->action == ACTION_COPY ? copy : replay);
    else
        return false;
    return true;
}

static bool offers(const void *data, int action)
{
    const TimesScreen *self = data;
    return self->rows->len > 0 || (action != ACTION_SELECT && action != ACTION_COPY);
}

static bool take_key(void *data, Key key)
{
    TimesScreen *self = data;
    return list_key(&self->list, key);
}

static void click(void *data, const Mouse *mouse)
{
    TimesScreen *self = data;
    if (list_mouse(&self->list, mouse) == LIST_CLICKED_AGAIN)
        with_chosen(self, replay);
}

static void close_screen(void *data)
{
    TimesScreen *self = data;
    g_ptr_array_unref(self->kinds);
    g_array_unref(self->rows);
    g_array_unref(self->times);
    g_free(self);
}

void slide_times_open(const SolveLog *log, const char *kind)
{
    static const ScreenType type = {.name = N_("Times"),
                                    .rules = rules,
                                    .bindings = times_bindings,
                                    .draw = draw,
                                    .key = take_key,
                                    .act = act,
                                    .offers = offers,
                                    .mouse = click,
                                    .close = close_screen};
    TimesScreen *self = g_new0(TimesScreen, 1);
    *self = (TimesScreen){.log = log,
                          .kind = kind,
                          .kinds = g_ptr_array_new(),
                          .rows = g_array_new(FALSE, FALSE, sizeof(guint)),
                          .times = g_array_new(FALSE, FALSE, sizeof(int))};
    gather(self);
    app_push(log->app, &type, self);
}
