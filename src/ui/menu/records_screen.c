/* The wins and personal bests of all the games. */
#include "ui/menu/games.h"

#include "base/clock.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "play/records.h"
#include "play/title.h"
#include "ui/widgets/list.h"

#include <glib.h>
#include <stdlib.h>

enum { WIDEST = 96, LEAST_WIDTH = 64, TABLE_TOP = 4, FIGURES = 4, FIGURE_COLUMNS = 8 };

static const char *const headings[FIGURES] = {N_("Wins"), N_("With help"), N_("Fewest"),
                                              N_("Fastest")};

typedef struct {
    App *app;
    int game;
    Record *records;
    size_t count;
    List list;
    Rect tabs[MOST_GAMES];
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
    int spare = row.width;
    for (int i = 0; i < game_count; i++)
        spare -= utf8_width(_(games[i].name));
    for (int i = 0, x = row.x; i < game_count; x += self->tabs[i++].width) {
        const char *name = _(games[i].name);
        const Style style =
            i == self->game ? frame_chosen_style(frame) : frame_heading_style(frame);
        self->tabs[i] = (Rect){x, row.y, utf8_width(name) + spare / game_count, 1};
        canvas_fill(frame->canvas, self->tabs[i], ' ', style);
        canvas_label(frame->canvas, self->tabs[i], ALIGN_CENTRE, style, name);
    }
}

/* At the row's right, each under its heading. Returns the room that is left. */
static Rect draw_figures(Frame *frame, Rect row, Style style, const char *const figures[FIGURES])
{
    for (int i = FIGURES - 1; i >= 0; i--) {
        const int used = canvas_label(frame->canvas, row, ALIGN_RIGHT, style, figures[i]);
        const int columns = MAX(utf8_width(_(headings[i])), FIGURE_COLUMNS) + 2;
        row.width -= MAX(used + 1, i == 0 ? 0 : columns);
    }
    return row;
}

static void draw_record(const RecordsScreen *self, Frame *frame, int index, Rect row, Style style)
{
    const Record *record = &self->records[index];
    const Duration time = clock_precise_duration(record->best_milliseconds);
    g_autofree char *wins = g_strdup_printf("%d", record->wins);
    g_autofree char *helped = g_strdup_printf("%d", record->helped_wins);
    g_autofree char *moves = g_strdup_printf("%d", record->best_moves);
    const bool has_best = record->wins > 0;
    const char *const figures[] = {wins, helped, has_best ? moves : "-",
                                   has_best ? time.text : "-"};
    const Rect room = draw_figures(frame, row, style, figures);
    const Title title = title_in_language(games[self->game].game, record->title);
    canvas_label(frame->canvas, room, ALIGN_LEFT, style, title.text);
    if (index == self->list.chosen && utf8_width(title.text) > room.width)
        frame_message(frame, TONE_PLAIN, "%s", title.text);
}

static void draw_headings(Frame *frame, Rect row)
{
    const char *words[FIGURES];
    for (int i = 0; i < FIGURES; i++)
        words[i] = _(headings[i]);
    draw_figures(frame, row, frame_muted_style(frame), words);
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
                     _("No wins here yet."));
    for (int i = self->list.top; i < list_end(&self->list); i++) {
        Style style;
        const Rect row = list_row(&self->list, frame, i, &style);
        draw_record(self, frame, i, row, style);
        if (i == self->list.top)
            draw_headings(frame, rect_row(row, -1));
    }
    long long wins = 0;
    long long helped = 0;
    for (size_t i = 0; i < self->count; i++) {
        wins += self->records[i].wins;
        helped += self->records[i].helped_wins;
    }
    frame_stat(frame, _("Wins"), "%lld", wins);
    frame_stat(frame, _("With help"), "%lld", helped);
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
    for (int i = 0; i < game_count; i++)
        if (mouse->kind == MOUSE_PRESS && rect_contains(self->tabs[i], mouse->x, mouse->y))
            show_game(self, i);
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
        .name = N_("Records"),
        .rules =
            N_("The fewest moves and the fastest time may come from different wins. A win that "
               "had a hint is counted apart, and sets no best."),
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

const GameEntry records_page = {.name = N_("Records"),
                                .blurb = N_("Your wins and personal bests."),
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
                                .choices = {{N_("Open"), open_page}}};
