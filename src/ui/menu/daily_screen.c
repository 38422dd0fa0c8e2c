/* Today's puzzles, with their results and streaks. */
#include "ui/menu/games.h"

#include "base/clock.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "play/daily.h"
#include "ui/puzzle/leaderboard_screen.h"
#include "ui/puzzle/puzzle.h"

#include <glib.h>
#include <stdlib.h>

enum { ACTION_COPY = ACTION_OWN, ACTION_LEADERBOARD, CARD_COLUMNS = 58, CARD_ROWS = 5 };

typedef struct {
    const GameEntry *entry;
    bool won;
    Record result;
    int streak;
    Rect place;
} Card;

typedef struct {
    App *app;
    Date date;
    bool is_fresh; /* no puzzle has been played since the cards were read */
    Card cards[MOST_GAMES];
    int count;
    int chosen;
} DailyScreen;

const Binding daily_bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS, K_TAB}, N_("Choose"), N_("Choose a puzzle"), "move"},
    {ACTION_SELECT, {K_ENTER, ' '}, N_("Play"), N_("Play it"), "select"},
    {ACTION_COPY,
     {'x', 'c'},
     N_("Copy the result"),
     N_("Copy its result to the clipboard, as one line"),
     "copy"},
    {ACTION_LEADERBOARD,
     {'b'},
     N_("Leaderboard"),
     N_("See how the other guests did"),
     "leaderboard"},
    {0},
};

static void read_cards(DailyScreen *self)
{
    Store *store = app_store(self->app);
    self->date = daily_today();
    self->count = 0;
    for (int i = 0; i < game_count; i++) {
        if (!games[i].open_daily)
            continue;
        Card *card = &self->cards[self->count++];
        card->entry = &games[i];
        card->won = daily_result(store, games[i].game, self->date.text, &card->result);
        card->streak = daily_streak(store, games[i].game, self->date.text);
    }
    self->is_fresh = true;
}

static void draw_card(Frame *frame, const Card *card, bool chosen)
{
    Canvas *canvas = frame->canvas;
    const Rect inside = rect_inset(card->place, 2, 1);
    const Rect head = rect_row(inside, 0);
    const Rect foot = rect_row(inside, inside.height - 1);
    const Style style = chosen ? frame_chosen_style(frame) : (Style){.flags = STYLE_BOLD};
    canvas_border(canvas, card->place,
                  chosen ? frame_heading_style(frame) : frame_muted_style(frame));
    canvas_fill(canvas, head, ' ', style);
    canvas_label(canvas, rect_inset(head, 1, 0), ALIGN_LEFT, style, _(card->entry->name));
    canvas_labelf(canvas, rect_inset(head, 1, 0), ALIGN_RIGHT, style, _("Streak %d"), card->streak);
    const Record *result = &card->result;
    const Duration time = clock_duration(result->best_milliseconds / 1000.0);
    const int moves = result->best_moves;
    if (card->won)
        canvas_labelf(canvas, rect_inset(foot, 1, 0), ALIGN_LEFT,
                      frame_tone_style(frame, TONE_GOOD),
                      result->helped_wins
                          ? P_("✓ %d move in %s, with help", "✓ %d moves in %s, with help", moves)
                          : P_("✓ %d move in %s", "✓ %d moves in %s", moves),
                      moves, time.text);
    else
        canvas_label(canvas, rect_inset(foot, 1, 0), ALIGN_LEFT, frame_muted_style(frame),
                     _("Not won yet today"));
}

static void draw(void *data, Frame *frame)
{
    DailyScreen *self = data;
    if (!self->is_fresh)
        read_cards(self);
    if (!frame_require(frame, CARD_COLUMNS, self->count * CARD_ROWS))
        return;
    const Rect page = rect_centred(frame->area, CARD_COLUMNS, self->count * CARD_ROWS);
    for (int i = 0; i < self->count; i++) {
        self->cards[i].place = (Rect){page.x, page.y + i * CARD_ROWS, page.width, CARD_ROWS};
        draw_card(frame, &self->cards[i], i == self->chosen);
    }
    frame_title(frame, "%s", self->date.text);
}

static void play(DailyScreen *self)
{
    self->date = daily_today(); /* midnight may have passed */
    self->is_fresh = false;
    self->cards[self->chosen].entry->open_daily(self->app, self->date.text);
}

static bool act(void *data, const Event *event)
{
    DailyScreen *self = data;
    if (event->action == ACTION_MOVE)
        self->chosen = int_wrap(self->chosen + (event->dx + event->dy < 0 ? -1 : 1), self->count);
    else if (event->action == ACTION_SELECT)
        play(self);
    else if (event->action == ACTION_COPY)
        puzzle_copy_daily_result(self->app, self->cards[self->chosen].entry->game, self->date.text);
    else if (event->action == ACTION_LEADERBOARD)
        leaderboard_screen_open(self->app, self->cards[self->chosen].entry->daily_rules,
                                self->date.text);
    else
        return false;
    return true;
}

static bool offers(const void *data, int action)
{
    const DailyScreen *self = data;
    if (action == ACTION_LEADERBOARD)
        return app_is_kiosk(self->app);
    return action != ACTION_COPY || self->cards[self->chosen].won;
}

static void click(void *data, const Mouse *mouse)
{
    DailyScreen *self = data;
    for (int i = 0; i < self->count && mouse->kind == MOUSE_PRESS; i++) {
        if (rect_contains(self->cards[i].place, mouse->x, mouse->y)) {
            self->chosen = i;
            play(self);
        }
    }
}

static void open_page(App *app)
{
    static const ScreenType type = {
        .name = N_("Daily puzzles"),
        .rules =
            N_("Everyone gets the same puzzles on the same date. The first win of the day is the "
               "one that counts, and a streak is the number of days in a row with a win."),
        .bindings = daily_bindings,
        .draw = draw,
        .act = act,
        .offers = offers,
        .mouse = click,
        .close = free};
    DailyScreen *self = g_new0(DailyScreen, 1);
    self->app = app;
    read_cards(self);
    app_push(app, &type, self);
}

const GameEntry daily_page = {.name = N_("Daily puzzles"),
                              .blurb = N_("The same for everyone today. Keep your streak."),
                              .emblem = "   =       =   "
                                        "ooo=ooooooo=ooo"
                                        "ooooooooooooooo"
                                        "###############"
                                        "##########==###"
                                        "#########==####"
                                        "###==###==#####"
                                        "####==#==######"
                                        "#####===#######"
                                        "######=########"
                                        "###############",
                              .choices = {{N_("Open"), open_page}}};
