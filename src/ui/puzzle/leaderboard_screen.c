#include "ui/puzzle/leaderboard_screen.h"

#include "base/clock.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "play/leaderboard.h"
#include "ui/widgets/form.h"
#include "ui/widgets/list.h"

enum { ACTION_NAME = ACTION_OWN };
enum { PAGE_COLUMNS = 58, PLACE_COLUMNS = 6, FIGURES_COLUMNS = 24, TIME_COLUMNS = 13 };
static const double refresh_seconds = 5;

typedef struct {
    App *app;
    const GameRules *rules;
    char *date;
    GArray *placings;
    const Placing *own;
    List list;
    Timer refresh;
} Leaderboard;

const Binding leaderboard_bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, N_("Scroll"), N_("Scroll"), "move"},
    {ACTION_NAME, {'n'}, N_("Rename"), N_("Choose the name that other guests see"), "name"},
    {0},
};

static const Placing *placing_at(const Leaderboard *self, int index)
{
    return &g_array_index(self->placings, Placing, index);
}

static void refresh(void *data)
{
    Leaderboard *self = data;
    g_clear_pointer(&self->placings, g_array_unref);
    self->placings = leaderboard_read(app_store(self->app), self->rules, self->date);
    self->own = NULL;
    for (int i = 0; i < (int)self->placings->len; i++)
        self->own = placing_at(self, i)->is_own ? placing_at(self, i) : self->own;
    timer_start(&self->refresh, app_events(self->app), refresh_seconds, refresh, self);
}

static bool check_name(void *owner, const Field *fields, Error *error)
{
    (void)owner;
    g_autofree char *name = g_strstrip(g_strdup(fields[0].edit.text));
    return (*name && utf8_width(name) <= LEADERBOARD_LONGEST_NAME) ||
           error_set(error, _("A name takes from 1 to %d columns."), LEADERBOARD_LONGEST_NAME);
}

static void take_name(void *owner, const Field *fields)
{
    Leaderboard *self = owner;
    g_autofree char *name = g_strstrip(g_strdup(fields[0].edit.text));
    settings_set(app_settings(self->app), SETTING_NAME, name);
    if (self->own)
        leaderboard_rename(app_store(self->app), self->rules, self->date, name);
    refresh(self);
}

static void ask_name(Leaderboard *self)
{
    const Field field =
        field_text(C_("player", "Name"), settings_get(app_settings(self->app), SETTING_NAME, ""));
    form_open(self->app, &(Form){.title = _("Your name on the leaderboard"),
                                 .button = _("OK"),
                                 .fields = &field,
                                 .count = 1,
                                 .check = check_name,
                                 .submitted = take_name,
                                 .owner = self});
}

static void draw_row(Frame *frame, Rect row, Style style, const char *const *cells)
{
    canvas_label(frame->canvas, (Rect){row.x, row.y, PLACE_COLUMNS - 2, 1}, ALIGN_RIGHT, style,
                 cells[0]);
    canvas_label(
        frame->canvas,
        (Rect){row.x + PLACE_COLUMNS, row.y, row.width - PLACE_COLUMNS - FIGURES_COLUMNS, 1},
        ALIGN_LEFT, style, cells[1]);
    canvas_label(frame->canvas, (Rect){row.x, row.y, row.width - TIME_COLUMNS, 1}, ALIGN_RIGHT,
                 style, cells[2]);
    canvas_label(frame->canvas, row, ALIGN_RIGHT, style, cells[3]);
}

static void draw(void *data, Frame *frame)
{
    Leaderboard *self = data;
    if (!frame_require(frame, PAGE_COLUMNS, 4))
        return;
    frame_title(frame, "%s", self->date);
    const Rect page = rect_centred(frame->area, PAGE_COLUMNS, frame->area.height - 2);
    if (self->placings->len == 0) {
        canvas_label(frame->canvas, rect_centred(page, page.width, 1), ALIGN_CENTRE,
                     frame_muted_style(frame), _("Nobody has won this one without help yet."));
        return;
    }
    list_place(&self->list, frame, (Rect){page.x, page.y + 1, page.width, page.height - 1},
               (int)self->placings->len);
    for (int i = self->list.top; i < list_end(&self->list); i++) {
        const Placing *placing = placing_at(self, i);
        const Duration time = clock_precise_duration(placing->milliseconds);
        g_autofree char *place = g_strdup_printf("%d", i + 1);
        g_autofree char *moves = g_strdup_printf("%d", placing->moves);
        Style style;
        const Rect row = list_row(&self->list, frame, i, &style);
        style.flags |= placing->is_own ? STYLE_BOLD : 0;
        draw_row(frame, row, style,
                 (const char *[]){place, *placing->name ? placing->name : _("A guest"), moves,
                                  time.text});
        if (i == self->list.top)
            draw_row(frame, (Rect){row.x, page.y, row.width, 1}, frame_heading_style(frame),
                     (const char *[]){"#", C_("player", "Name"), _("Moves"), _("Time")});
    }
    if (self->own)
        frame_stat(frame, _("Your place"), C_("place", "%d of %u"),
                   (int)(self->own - placing_at(self, 0)) + 1, self->placings->len);
}

static bool act(void *data, const Event *event)
{
    Leaderboard *self = data;
    if (event->action == ACTION_MOVE)
        list_move(&self->list, event->dy);
    else if (event->action == ACTION_NAME)
        ask_name(self);
    return event->action == ACTION_MOVE || event->action == ACTION_NAME;
}

static bool take_key(void *data, Key key)
{
    return list_key(&((Leaderboard *)data)->list, key);
}

static void point(void *data, const Mouse *mouse)
{
    list_mouse(&((Leaderboard *)data)->list, mouse);
}

static void close_screen(void *data)
{
    Leaderboard *self = data;
    timer_stop(&self->refresh);
    g_array_unref(self->placings);
    g_free(self->date);
    g_free(self);
}

void leaderboard_screen_open(App *app, const GameRules *rules, const char *date)
{
    static const ScreenType type = {
        .name = N_("Leaderboard"),
        .rules =
            N_("The guests who won this daily puzzle, by fewest moves and then by time. Only a "
               "first win counts, and only without a hint."),
        .bindings = leaderboard_bindings,
        .draw = draw,
        .key = take_key,
        .act = act,
        .mouse = point,
        .close = close_screen};
    Leaderboard *self = g_new0(Leaderboard, 1);
    *self = (Leaderboard){.app = app, .rules = rules, .date = g_strdup(date)};
    refresh(self);
    app_push(app, &type, self);
    if (self->own)
        self->list.chosen = (int)(self->own - placing_at(self, 0));
    if (self->own && !*self->own->name)
        ask_name(self);
}
