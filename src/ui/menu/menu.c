#include "ui/menu/menu.h"

#include "base/numbers.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "play/session.h"
#include "play/title.h"
#include "ui/app/font.h"
#include "ui/menu/games.h"

#include <glib.h>
#include <stdlib.h>

enum {
    SIDE_COLUMNS = 29,
    WIDEST = 124,
    TALLEST = 38,
    HEADING_ROWS = 7,
    MOST_TEXT_ROWS = 2,
    MOST_ROWS = 16
};

typedef struct {
    App *app;
    int row;
    int choice;
    bool is_fresh; /* `saved` is for this row, and no game has been played since */
    Bookmark saved;
    Rect row_places[MOST_ROWS];
    Rect choice_places[ENTRY_CHOICES];
    Rect preview;
} Menu;

/* The rows under the games. The last is for a kiosk's guests. */
static const GameEntry *const pages[] = {&daily_page, &records_page, &settings_page,
                                         &language_page};

const Binding menu_bindings[] = {
    {ACTION_MOVE,
     {K_DIRECTIONS, K_TAB},
     N_("Choose"),
     N_("Up and down for a game; sideways for its ways in"),
     "move"},
    {ACTION_SELECT, {K_ENTER, ' '}, N_("Open"), N_("Open what is chosen"), "select"},
    {ACTION_SUSPEND, {K_CTRL('z')}, NULL, N_("Suspend to the shell"), "suspend"},
    {ACTION_MUSIC, {'m'}, N_("Music"), N_("Music"), "music"},
    {ACTION_QUIT, {'q', K_CTRL('c')}, N_("Quit"), N_("Quit"), "quit"},
    {ACTION_BACK, {K_ESCAPE}, NULL, N_("Quit"), "back"},
    {0},
};

static const char rules[] = N_(
    "Every game is saved as you play, with its undo history, and carries on where you left it. "
    "A game's number starts it at once.\n\n"
    "The mouse works everywhere, on the keys at the foot of the screen too. Each game has a help "
    "page of its own, and 'man 6 puzzlegames' has the rest.");

static int row_count(const Menu *self)
{
    const bool has_languages = app_is_kiosk(self->app) && app_look(self->app)->keeps_scripts;
    return game_count + (int)G_N_ELEMENTS(pages) - !has_languages;
}

static const GameEntry *entry_at(int row)
{
    return row < game_count ? &games[row] : pages[row - game_count];
}

/* Of those on offer in the chosen row; NULL past the last. */
static const MenuChoice *choice_at(const Menu *self, int index)
{
    const GameEntry *entry = entry_at(self->row);
    for (int i = 0; i < ENTRY_CHOICES && entry->choices[i].label; i++)
        if ((!entry->offers || entry->offers(self->app, &entry->choices[i])) && index-- == 0)
            return &entry->choices[i];
    return NULL;
}

static int choice_count(const Menu *self)
{
    int count = 0;
    while (choice_at(self, count))
        count++;
    return count;
}

static void draw_heading(Frame *frame, Rect side)
{
    const Palette *palette = frame->palette;
    if (!look_has_pixels(frame->look)) {
        const Rect box = {side.x, side.y + 1, side.width, 5};
        canvas_border(frame->canvas, box, frame_heading_style(frame));
        canvas_label(frame->canvas, rect_row(box, 2), ALIGN_CENTRE, frame_heading_style(frame),
                     "P U Z Z L E G A M E S");
        return;
    }
    font_draw(frame->canvas, side.x, 2 * side.y + 1, 1, palette->accent, "PUZZLE");
    font_draw(frame->canvas, side.x + (font_width("PUZZLE") - font_width("GAMES")) / 2,
              2 * side.y + FONT_HEIGHT + 2, 1, palette->warning, "GAMES");
}

static void draw_side(Menu *self, Frame *frame, Rect side)
{
    const int roomy_rows = HEADING_ROWS + game_count + row_count(self);
    const int pitch = side.height >= roomy_rows ? 2 : 1;
    const bool headed = side.height >= HEADING_ROWS + row_count(self) + 1;
    side = rect_centred(side, side.width, pitch == 2 ? roomy_rows + 1 : side.height);
    if (headed)
        draw_heading(frame, side);
    int y = side.y + (headed ? HEADING_ROWS + (pitch == 2) : 0);
    for (int row = 0; row < row_count(self); row++) {
        const bool chosen = row == self->row;
        const Rect place = {side.x, y, side.width, 1};
        const Style style = chosen ? frame_chosen_style(frame)
                                   : (Style){.flags = row < game_count ? STYLE_BOLD : 0};
        canvas_fill(frame->canvas, place, ' ', style);
        if (row < game_count)
            canvas_put(frame->canvas, place.x + 2, y, (uint32_t)('1' + row),
                       chosen ? style : frame_muted_style(frame));
        canvas_text(frame->canvas, place.x + 5, y, style, _(entry_at(row)->name));
        if (chosen)
            canvas_put(frame->canvas, place.x + place.width - 2, y, U'▸', style);
        self->row_places[row] = place;
        y += row < game_count ? pitch : 1;
    }
}

static void draw_emblem(Frame *frame, Rect room, const char *marks)
{
    const Palette *palette = frame->palette;
    const Color colors[] = {['#'] = palette->box,
                            ['+'] = palette->tile_home,
                            ['o'] = palette->wall,
                            ['='] = palette->frame};
    /* A dot is two columns by one row, which is square; in a large window, twice that. */
    const int scale =
        int_clamp(MIN(room.width / (2 * EMBLEM_WIDTH), room.height / EMBLEM_HEIGHT), 1, 2);
    const Rect box = rect_centred(room, 2 * EMBLEM_WIDTH * scale, EMBLEM_HEIGHT * scale);
    for (int i = 0; marks[i]; i++) {
        const uint8_t mark = (uint8_t)marks[i];
        const Rect dot = {box.x + i % EMBLEM_WIDTH * 2 * scale, box.y + i / EMBLEM_WIDTH * scale,
                          2 * scale, scale};
        if (mark != ' ')
            canvas_fill(frame->canvas, dot, frame->look->depth == DEPTH_NONE ? mark : ' ',
                        (Style){.bg = colors[mark]});
    }
}

static const char *choice_label(const Menu *self, int choice)
{
    return choice == 0 && self->saved.title[0] ? _("Continue") : _(choice_at(self, choice)->label);
}

static int choices_columns(const Menu *self, int first, int end, int padding)
{
    int columns = 0;
    for (int i = first; i < end; i++)
        columns += utf8_width(choice_label(self, i)) + 2 * padding;
    return columns;
}

static void draw_choice_row(Menu *self, Frame *frame, Rect row, int first, int end)
{
    const int padding = choices_columns(self, first, end, 2) <= row.width ? 2 : 1;
    /* A row that is too long starts under the list. */
    const int spare = row.width - choices_columns(self, first, end, padding);
    for (int i = first, x = row.x + MIN(spare / 2, spare); i < end; i++) {
        const Rect place = {x, row.y, utf8_width(choice_label(self, i)) + 2 * padding, 1};
        const Style style =
            i == self->choice ? frame_chosen_style(frame) : frame_heading_style(frame);
        canvas_fill(frame->canvas, place, ' ', style);
        canvas_label(frame->canvas, place, ALIGN_CENTRE, style, choice_label(self, i));
        self->choice_places[i] = place;
        x += place.width;
    }
}

/* Moves the foot of `pane` up over a paragraph. */
static void draw_at_foot(Frame *frame, Rect *pane, Style style, const char *text)
{
    const int rows = int_clamp(canvas_paragraph_rows(text, pane->width), 1, MOST_TEXT_ROWS);
    pane->height -= rows;
    canvas_paragraph(frame->canvas, (Rect){pane->x, pane->y + pane->height, pane->width, rows},
                     ALIGN_CENTRE, style, text);
}

/* The choices, the saved game and the blurb, from the bottom up. Returns the room above them. */
static Rect draw_words(Menu *self, Frame *frame, Rect pane)
{
    const GameEntry *entry = entry_at(self->row);
    const int count = choice_count(self);
    const bool list_has_ended = self->row_places[row_count(self) - 1].y < pane.y + pane.height - 1;
    const int room = pane.width + (list_has_ended ? pane.x : 0);
    const int split = choices_columns(self, 0, count, 1) > room ? count / 2 : 0;
    draw_choice_row(self, frame, rect_row(pane, pane.height - 1), split, count);
    draw_choice_row(self, frame, rect_row(pane, pane.height - 2), 0, split);
    pane.height -= split > 0 ? 2 : 1;
    g_autofree char *saved =
        self->saved.title[0]
            ? g_strdup_printf(_("Saved: %s"),
                              title_in_language(entry->game, self->saved.title).text)
            : g_strdup("");
    draw_at_foot(frame, &pane, frame_muted_style(frame), saved);
    draw_at_foot(frame, &pane, STYLE_PLAIN, _(entry->blurb));
    return rect_inset(pane, 0, 1);
}

static void draw(void *data, Frame *frame)
{
    Menu *self = data;
    const GameEntry *entry = entry_at(self->row);
    /* A form looks better alone than over the menu. */
    if (!app_is_top(self->app, self) ||
        !frame_require(frame, 2 * SIDE_COLUMNS + 6, row_count(self) + 1))
        return;
    if (!self->is_fresh &&
        (!entry->game || !bookmark_get(app_store(self->app), entry->game, &self->saved)))
        self->saved.title[0] = '\0';
    self->is_fresh = true;

    const Rect page = rect_centred(frame->area, MIN(frame->area.width - 4, WIDEST),
                                   MIN(frame->area.height, TALLEST));
    const int side_width = page.width < 76 ? SIDE_COLUMNS - 6 : SIDE_COLUMNS;
    const Rect pane = {page.x + side_width + 2, page.y, page.width - side_width - 2, page.height};
    draw_side(self, frame, (Rect){page.x, page.y, side_width, page.height});

    self->preview = draw_words(self, frame, pane);
    const Rect clip = canvas_clip(frame->canvas, self->preview);
    if (entry->emblem)
        draw_emblem(frame, self->preview, entry->emblem);
    else
        entry->preview(frame, self->preview);
    frame->canvas->clip = clip;
}

static void choose_row(Menu *self, int row)
{
    self->row = int_wrap(row, row_count(self));
    self->choice = 0;
    self->is_fresh = false;
}

static void open_choice(Menu *self)
{
    const GameEntry *entry = entry_at(self->row);
    self->is_fresh = false;
    if (entry->game)
        settings_set_int(app_settings(self->app), "menu.game", self->row);
    choice_at(self, self->choice)->open(self->app);
}

static bool take_digit(void *data, Key key)
{
    if (key < '1' || key >= (Key)('1' + game_count))
        return false;
    choose_row(data, (int)(key - '1'));
    open_choice(data);
    return true;
}

static bool act(void *data, const Event *event)
{
    Menu *self = data;
    if (event->action == ACTION_MOVE && event->dy != 0) {
        choose_row(self, self->row + event->dy);
    } else if (event->action == ACTION_MOVE) {
        self->choice = int_wrap(self->choice + (event->dx < 0 ? -1 : 1), choice_count(self));
    } else if (event->action == ACTION_SELECT) {
        open_choice(self);
    } else if (event->action == ACTION_SUSPEND) {
        app_suspend(self->app);
    } else {
        return false;
    }
    return true;
}

static void click(void *data, const Mouse *mouse)
{
    Menu *self = data;
    if (mouse->kind == MOUSE_WHEEL_UP || mouse->kind == MOUSE_WHEEL_DOWN)
        choose_row(self, self->row + (mouse->kind == MOUSE_WHEEL_UP ? -1 : 1));
    if (mouse->kind != MOUSE_PRESS)
        return;
    bool open = rect_contains(self->preview, mouse->x, mouse->y);
    for (int i = 0; i < choice_count(self); i++) {
        if (rect_contains(self->choice_places[i], mouse->x, mouse->y)) {
            self->choice = i;
            open = true;
        }
    }
    for (int row = 0; row < row_count(self); row++) {
        if (rect_contains(self->row_places[row], mouse->x, mouse->y)) {
            open = row == self->row || row >= game_count;
            choose_row(self, row);
        }
    }
    if (open)
        open_choice(self);
}

void menu_open(App *app)
{
    static const ScreenType type = {.name = "puzzlegames",
                                    .rules = rules,
                                    .bindings = menu_bindings,
                                    .draw = draw,
                                    .key = take_digit,
                                    .act = act,
                                    .mouse = click,
                                    .close = free};
    Menu *self = g_new0(Menu, 1);
    self->app = app;
    self->row = settings_get_int(app_settings(app), "menu.game", 0, game_count - 1, 0);
    app_push(app, &type, self);
}
