/* The wins and personal bests of all the games. */
#include "ui/menu/games.h"

#include "base/clock.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "play/records.h"
#include "ui/widgets/list.h"

#include <glib.h>
#include <stdlib.h>

enum { WIDEST = 96, LEAST_WIDTH = 64, FIGURES_COLUMNS = 36, TABLE_TOP = 4 };

typedef struct {
    App *app;
    int game;
    Record *records;
    size_t count;
    List list;
    Rect tabs;
} RecordsScreen;

static const Binding bindings[] = {
    {ACTION_MOVE,
     {K_DIRECTIONS, K_TAB},
     N_("Scroll, other games"),
     N_("Scroll, or go to another game"),
     "move"},
    {0},
};

static void show_game(RecordsScreen *self, int game)
{
    self->game = int_wrap(game, game_count);
    free(self->records);
    self->records = records_list(app_store(self->app), games[self->game].game, &self->count);
    self->list = (List){.count = (int)self->count};
}

static void draw_tabs(RecordsScreen *self, Frame *frame, Rect row)
{
    const int width = row.width / game_count;
    self->tabs = (Rect){row.x, row.y, width * game_count, 1};
    for (int i = 0; i < game_count; i++) {
        const Rect tab = {row.x + i * width, row.y, width, 1};
        const Style style =
            i == self->game ? frame_chosen_style(frame) : frame_heading_style(frame);
        canvas_fill(frame->canvas, tab, ' ', style);
        canvas_label(frame->canvas, tab, ALIGN_CENTRE, style, games[i].name);
    }
}

static void draw_record(Frame *frame, Rect row, Style style, const Record *record)
{
    const int x = row.x + row.width - FIGURES_COLUMNS;
    const Duration time = clock_precise_duration(record->best_milliseconds);
    canvas_label(frame->canvas, (Rect){row.x, row.y, x - row.x - 1, 1}, ALIGN_LEFT, style,
                 record->title);
    const int used =
        canvas_textf(frame->canvas, x, row.y, style, "%5d%11d", record->wins, record->helped_wins);
    if (record->wins > 0)
        canvas_textf(frame->canvas, x + used, row.y, style, "%10d%10s", record->best_moves,
                     time.text);
    else
        canvas_textf(frame->canvas, x + used, row.y, style, "%10s%10s", "-", "-");
}

static void draw(void *data, Frame *frame)
{
    RecordsScreen *self = data;
    if (!frame_require(frame, LEAST_WIDTH, TABLE_TOP + 2))
        return;
    const Rect page =
        rect_centred(frame->area, MIN(frame->area.width - 4, WIDEST), frame->area.height);
    draw_tabs(self, frame, rect_row(page, 1));
    const Rect table = {page.x, page.y + TABLE_TOP, page.width, page.height - TABLE_TOP};
    list_place(&self->list, frame, table, (int)self->count);
    if (self->count == 0)
        canvas_label(frame->canvas, rect_row(page, page.height / 2), ALIGN_CENTRE, STYLE_PLAIN,
                     "No wins here yet.");
    for (int i = self->list.top; i < list_end(&self->list); i++) {
        Style style;
        const Rect row = list_row(&self->list, frame, i, &style);
        draw_record(frame, row, style, &self->records[i]);
        if (i == self->list.top)
            canvas_textf(frame->canvas, row.x + row.width - FIGURES_COLUMNS, row.y - 1,
                         frame_muted_style(frame), "%5s%11s%10s%10s", "Wins", "With help", "Fewest",
                         "Fastest");
    }
    long long wins = 0;
    long long helped = 0;
    for (size_t i = 0; i < self->count; i++) {
        wins += self->records[i].wins;
        helped += self->records[i].helped_wins;
    }
    frame_stat(frame, "Wins", "%lld", wins);
    frame_stat(frame, "With help", "%lld", helped);
}

static bool take_key(void *data, Key key)
{
    RecordsScreen *self = data;
    return list_key(&self->list, key);
}

static bool act(void *data, const Event *event)
{
    RecordsScreen *self = data;
    if (event->action != ACTION_MOVE)
        return false;
    if (event->dy != 0)
        list_move(&self->list, event->dy);
    else
        show_game(self, self->game + (event->dx < 0 ? -1 : 1));
    return true;
}

static void click(void *data, const Mouse *mouse)
{
    RecordsScreen *self = data;
    if (mouse->kind == MOUSE_PRESS && rect_contains(self->tabs, mouse->x, mouse->y))
        show_game(self, (mouse->x - self->tabs.x) * game_count / self->tabs.width);
    else
        list_mouse(&self->list, mouse);
}

static void close_screen(void *data)
{
    RecordsScreen *self = data;
    free(self->records);
    free(self);
}

static void open_page(App *app)
{
    static const ScreenType type = {
        .name = "Records",
        .rules = "The fewest moves and the fastest time may come from different wins. A win that "
                 "had a hint is counted apart, and sets no best.",
        .bindings = bindings,
        .draw = draw,
        .key = take_key,
        .act = act,
        .mouse = click,
        .close = close_screen};
    RecordsScreen *self = g_new0(RecordsScreen, 1);
    self->app = app;
    show_game(self, settings_get_int(app_settings(app), "menu.game", 0, game_count - 1, 0));
    app_push(app, &type, self);
}

const GameEntry records_page = {.name = "Records",
                                .blurb = "Your wins and personal bests.",
                                .emblem = "   #########   "
                                          " ############# "
                                          " # ######### # "
                                          " # ######### # "
                                          "  ###########  "
                                          "    #######    "
                                          "      ###      "
                                          "       #       "
                                          "     #####     "
                                          "    =======    "
                                          "    =======    ",
                                .choices = {{"Open", open_page}}};
