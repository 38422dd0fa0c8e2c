#include "ui/picture/screen.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/paths.h"
#include "base/translate.h"
#include "puzzlegames/swap.h"
#include "ui/picture/gallery.h"
#include "ui/picture/recent.h"
#include "ui/picture/round.h"
#include "ui/picture/view.h"
#include "ui/puzzle/puzzle.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/form.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    ACTION_SHUFFLE = ACTION_OWN,
    ACTION_NEXT_PHOTO,
    ACTION_GALLERY,
    ACTION_OPTIONS,
    ACTION_NUMBERS
};
enum { LOST_SHUFFLE, LOST_GALLERY, LOST_AGAIN, LOST_LEAVE };
enum { HURRY_SECONDS = 10, ALWAYS_SHORTEST_CELLS = 9, SUGGESTED_SECONDS = 120 };
enum { WIDTH, HEIGHT, COUNTDOWN, SECONDS, SWAPS, FIELD_COUNT };
enum { KIND_OFF, KIND_SET, KIND_SHRINKING };

typedef struct {
    App *app;
    Puzzle *puzzle;
    PuzzleType type; /* its own, because a label follows the picture */
    Picture *picture;
    PictureLayout layout;
    int cursor;
    int picked;
    Timer countdown;
    bool loss_announced;
} PictureScreen;

const Binding picture_bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, NULL, N_("Move the frame"), "move"},
    {ACTION_SELECT,
     {K_ENTER, ' '},
     N_("Pick"),
     N_("Pick a piece, or swap it with the one picked"),
     "select"},
    {ACTION_SHUFFLE,
     {'n'},
     N_("New"),
     N_("Shuffle again, or go on to a folder's next photo"),
     "new"},
    {ACTION_NEXT_PHOTO, {'n'}, N_("Next"), NULL, "new"},
    {ACTION_GALLERY, {'p'}, N_("Picture"), N_("Choose another picture, or your own"), "gallery"},
    {ACTION_OPTIONS,
     {'c'},
     N_("Size"),
     N_("Change the size, the countdown and which pieces may swap"),
     "set-up"},
    HINT_BINDING,
    UNDO_BINDINGS,
    {ACTION_NUMBERS, {'t'}, N_("Numbers"), N_("Show or hide the pieces' numbers"), "numbers"},
    RESTART_BINDING,
    WATCH_BINDING,
    {0},
};

static const char rules[] =
    N_("Put the picture back together. Pick a piece and then one that shares an edge with it, and "
       "the two swap. With a mouse, click both or drag one onto the other. For small children, an "
       "option beside the size lets any two pieces swap.\n\n"
       "Esc, or a click beside the board, lets go of a piece. Pieces that look the same, such as "
       "plain sky, may lie in each other's places. Drop a photo or a folder on the window to play "
       "with it.");

static Session *session_of(const PictureScreen *self)
{
    return puzzle_session(self->puzzle);
}

static const SwapBoard *board_of(const PictureScreen *self)
{
    return swap_game_board(puzzle_game(self->puzzle));
}

static bool is_in_play(const PictureScreen *self)
{
    return !game_is_won(puzzle_game(self->puzzle)) && !picture_round_is_lost(session_of(self));
}

static void begin(PictureScreen *self, PictureRound round)
{
    self->cursor = 0;
    puzzle_begin(self->puzzle, picture_round_begin(round, self->picture, random_fresh_seed()));
}

static void shuffle(void *data)
{
    PictureScreen *self = data;
    begin(self, picture_round_after(session_of(self)));
}

static void take_picture(void *data, Picture *picture)
{
    PictureScreen *self = data;
    picture_free(self->picture);
    self->picture = picture;
    shuffle(self);
}

static void receive_picture(void *data, Picture *picture, const Error *error)
{
    PictureScreen *self = data;
    if (!picture) {
        dialog_show_error(self->app, _("That picture cannot be used"), error);
        return;
    }
    take_picture(self, picture);
    recent_take_picture(self->app, picture);
}

static void go_on(void *data)
{
    PictureScreen *self = data;
    if (picture_folder(self->picture))
        picture_request_from_folder(self->app, picture_folder(self->picture),
                                    picture_source(self->picture), 1, receive_picture, self);
    else
        shuffle(self);
}

static void open_gallery(void *data)
{
    PictureScreen *self = data;
    picture_gallery_open(self->app, picture_source(self->picture), take_picture, self);
}

static void show_what_applies(void *owner, Field *fields)
{
    const char *const helps[] = {_("Take as long as you like."), _("At zero the game is lost."),
                                 _("Each win in a row leaves less time.")};
    (void)owner;
    fields[COUNTDOWN].help = helps[fields[COUNTDOWN].value];
    fields[SWAPS].help = _("Any two is for small children, and has its own records.");
    fields[SECONDS].hidden = fields[COUNTDOWN].value != KIND_SET;
}

static void take_options(void *data, const Field *fields)
{
    const int countdowns[] = {COUNTDOWN_OFF, fields[SECONDS].value, COUNTDOWN_SHRINKING};
    begin(data, (PictureRound){fields[WIDTH].value, fields[HEIGHT].value,
                               countdowns[fields[COUNTDOWN].value], 0, fields[SWAPS].value});
}

static void open_options(PictureScreen *self)
{
    const char *const kinds[] = {_("Off"), _("Set time"), _("Shrinking"), NULL};
    const char *const swaps[] = {_("Neighbours"), _("Any two"), NULL};
    const PictureRound present = picture_round_of(session_of(self));
    const int kind = present.countdown == COUNTDOWN_OFF         ? KIND_OFF
                     : present.countdown == COUNTDOWN_SHRINKING ? KIND_SHRINKING
                                                                : KIND_SET;
    const Field fields[FIELD_COUNT] = {
        [WIDTH] = field_number(_("Pieces across"), SWAP_MIN_SIDE, SWAP_MAX_SIDE, present.width),
        [HEIGHT] = field_number(_("Pieces down"), SWAP_MIN_SIDE, SWAP_MAX_SIDE, present.height),
        [COUNTDOWN] = field_choice(_("Countdown"), kinds, kind),
        [SECONDS] = field_number(_("Seconds"), 1, COUNTDOWN_MOST_SECONDS,
                                 kind == KIND_SET ? present.countdown : SUGGESTED_SECONDS),
        [SWAPS] = field_choice(_("Swap"), swaps, present.is_free),
    };
    form_open(self->app, &(Form){.title = _("Size and countdown"),
                                 .button = C_("tiles", "Shuffle"),
                                 .fields = fields,
                                 .count = FIELD_COUNT,
                                 .changed = show_what_applies,
                                 .submitted = take_options,
                                 .owner = self});
}

static void go_on_after_loss(void *data, int button)
{
    PictureScreen *self = data;
    if (button == LOST_SHUFFLE) {
        shuffle(self);
    } else if (button == LOST_GALLERY) {
        open_gallery(self);
    } else if (button == LOST_AGAIN) {
        picture_round_end_run(session_of(self));
        puzzle_begin_again(self->puzzle);
    } else if (button == LOST_LEAVE) {
        app_close(self->app, self);
    }
}

static int count_placed(const SwapBoard *board)
{
    int placed = 0;
    for (int cell = 0; cell < swap_board_cells(board); cell++)
        placed += swap_board_is_right(board, cell);
    return placed;
}

static void announce_loss(void *data)
{
    PictureScreen *self = data;
    if (!picture_round_is_lost(session_of(self)) || !app_is_top(self->app, self))
        return;
    self->loss_announced = true;
    self->picked = NO_CELL;
    puzzle_set_clock(self->puzzle, PUZZLE_CLOCK_STOPPED);
    g_autofree char *text =
        g_strdup_printf(_("Pieces in place: %d of %d"), count_placed(board_of(self)),
                        swap_board_cells(board_of(self)));
    dialog_open(self->app, &(Dialog){.title = _("Time is up"),
                                     .text = text,
                                     .tone = TONE_BAD,
                                     .buttons = {[LOST_SHUFFLE] = {_("Another shuffle"), 'n'},
                                                 [LOST_GALLERY] = {_("Another picture"), 'p'},
                                                 [LOST_AGAIN] = {_("Play again"), 'r'},
                                                 [LOST_LEAVE] = {_("Leave"), 'x'}},
                                     .chosen = go_on_after_loss,
                                     .owner = self});
}

static double seconds_left(const PictureScreen *self)
{
    return fmax(0, picture_round_time_limit(picture_round_of(session_of(self))) -
                       session_seconds(session_of(self)));
}

/* The countdown is set for each frame, because the clock stands still while anything covers the
 * screen. */
static void tick(void *data)
{
    PictureScreen *self = data;
    puzzle_tick(self->puzzle);
    if (picture_round_of(session_of(self)).countdown != COUNTDOWN_OFF && !self->loss_announced &&
        !game_is_won(puzzle_game(self->puzzle)) && app_is_top(self->app, self))
        timer_start(&self->countdown, app_events(self->app), seconds_left(self), announce_loss,
                    self);
}

static void follow_change(void *data)
{
    PictureScreen *self = data;
    self->picked = NO_CELL;
    self->loss_announced = false;
    self->type.go_on_label =
        picture_folder(self->picture) ? N_("Next photo") : N_("Another shuffle");
    if (picture_round_of(session_of(self)).countdown != COUNTDOWN_OFF)
        puzzle_set_clock(self->puzzle, PUZZLE_CLOCK_AT_ONCE);
}

static void report_run(void *data, Text *report)
{
    const PictureRound next = picture_round_after(session_of(data));
    if (next.countdown == COUNTDOWN_SHRINKING) {
        /* Translators: the wins in a row, and the time that the next round allows. */
        text_addf(report, _("%d in a row; next in %s"), next.wins_in_a_row,
                  clock_duration(picture_round_time_limit(next)).text);
        text_add_char(report, '\n');
    }
}

static void pick(PictureScreen *self, int cell)
{
    if (cell != NO_CELL)
        self->cursor = cell;
    if (swap_game_allows(puzzle_game(self->puzzle), self->picked, cell))
        puzzle_play(self->puzzle, swap_move(self->picked, cell).text, NULL);
    else
        self->picked = cell == self->picked ? NO_CELL : cell;
}

static void draw_status(const PictureScreen *self, Frame *frame)
{
    const SwapBoard *board = board_of(self);
    const bool counts_down = picture_round_of(session_of(self)).countdown != COUNTDOWN_OFF;
    if (picture_round_is_lost(session_of(self)) && app_is_top(self->app, self))
        frame_message(frame, TONE_BAD,
                      picture_folder(self->picture)
                          ? _("Time is up. Press %s for the next photo.")
                          : _("Time is up. Press %s for another shuffle."),
                      app_key_name(self->app, "new", 'n').text);
    else if (counts_down && is_in_play(self) && seconds_left(self) <= HURRY_SECONDS)
        frame_message(frame, TONE_WARNING, _("Hurry!"));
    else if (self->picked != NO_CELL && swap_game_is_free(puzzle_game(self->puzzle)))
        frame_message(frame, TONE_PLAIN, _("Now pick its place. Esc lets go."));
    else if (self->picked != NO_CELL)
        frame_message(frame, TONE_PLAIN, _("Now pick a piece next to it. Esc lets go."));
    puzzle_draw_status(self->puzzle, frame);
    frame_stat(frame, C_("pieces", "Placed"), "%d/%d", count_placed(board),
               swap_board_cells(board));
    if (counts_down)
        frame_stat(frame, C_("time", "Left"), "%s", clock_duration(ceil(seconds_left(self))).text);
    puzzle_draw_clock(self->puzzle, frame);
}

static void draw(void *data, Frame *frame)
{
    PictureScreen *self = data;
    const SwapBoard *board = board_of(self);
    self->layout = picture_view_fit(self->picture, board, frame->area);
    if (!frame_require(frame, self->layout.least_width, board->height))
        return;
    if (swap_board_is_won(board)) {
        frame->board = picture_view_draw_won(frame, self->picture);
    } else {
        const char *hint = puzzle_hint(self->puzzle);
        const bool steering = is_in_play(self) && !puzzle_is_watching(self->puzzle);
        const PictureMarks marks = {steering ? self->cursor : NO_CELL, self->picked, hint,
                                    picture_shows_numbers(self->app)};
        picture_view_draw(frame, &self->layout, self->picture, board, &marks);
        frame->board = self->layout.tray;
    }
    draw_status(self, frame);
}

static void move_cursor(PictureScreen *self, int dx, int dy)
{
    const SwapBoard *board = board_of(self);
    const int x = int_clamp(self->cursor % board->width + dx, 0, board->width - 1);
    const int y = int_clamp(self->cursor / board->width + dy, 0, board->height - 1);
    self->cursor = y * board->width + x;
}

static bool act(void *data, const Event *event)
{
    PictureScreen *self = data;
    const bool goes_on = event->action == ACTION_SHUFFLE || event->action == ACTION_NEXT_PHOTO;
    if (event->action == ACTION_MOVE)
        move_cursor(self, event->dx, event->dy);
    else if (event->action == ACTION_SELECT)
        pick(self, self->cursor);
    else if (event->action == ACTION_BACK && self->picked != NO_CELL)
        self->picked = NO_CELL;
    else if (goes_on && !picture_round_is_lost(session_of(self)))
        puzzle_replace_with_care(self->puzzle, go_on);
    else if (goes_on)
        go_on(self);
    else if (event->action == ACTION_GALLERY)
        open_gallery(self);
    else if (event->action == ACTION_OPTIONS)
        open_options(self);
    else if (event->action == ACTION_NUMBERS)
        picture_switch_numbers(self->app);
    else
        return puzzle_act(self->puzzle, event);
    return true;
}

static bool offers(const void *data, int action)
{
    const PictureScreen *self = data;
    const bool is_daily = document_get(&session_of(self)->details, DETAIL_DAILY, NULL) != NULL;
    switch (action) {
    case ACTION_NEXT_PHOTO:
        return picture_folder(self->picture) != NULL;
    case ACTION_SHUFFLE:
        return !is_daily && !picture_folder(self->picture);
    case ACTION_GALLERY:
    case ACTION_OPTIONS:
        return !is_daily;
    case ACTION_MOVE:
    case ACTION_SELECT:
    case ACTION_NUMBERS:
        return is_in_play(self);
    case ACTION_UNDO:
    case ACTION_REDO:
    case ACTION_RESTART:
    case ACTION_HINT:
    case ACTION_WATCH:
        return !picture_round_is_lost(session_of(self)) && puzzle_offers(self->puzzle, action);
    default:
        return true;
    }
}

static void click(void *data, const Mouse *mouse)
{
    PictureScreen *self = data;
    const int cell = picture_view_cell_at(&self->layout, mouse->x, mouse->y);
    if (!is_in_play(self))
        return;
    const bool fits = swap_game_allows(puzzle_game(self->puzzle), self->picked, cell);
    if (mouse->kind == MOUSE_PRESS || (mouse->kind == MOUSE_RELEASE && fits))
        pick(self, cell);
    else if (mouse->kind == MOUSE_DRAG && self->picked != NO_CELL)
        self->cursor = fits ? cell : self->picked; /* the frame shows where it would land */
}

static void drop(void *data, const char *path)
{
    PictureScreen *self = data;
    g_autofree char *source = path_absolute(path);
    if (offers(self, ACTION_GALLERY))
        picture_request(self->app, source, receive_picture, self);
    else
        app_notice(self->app, TONE_WARNING, _("The daily puzzle keeps its picture."));
}

static void close_screen(void *data)
{
    PictureScreen *self = data;
    timer_stop(&self->countdown);
    puzzle_free(self->puzzle);
    picture_free(self->picture);
    free(self);
}

static void find_plan(const char *position, Budget *budget, Plan *plan)
{
    Game *game = game_new(&swap_rules, position, NULL);
    if (swap_board_cells(swap_game_board(game)) <= ALWAYS_SHORTEST_CELLS)
        budget->seconds = INFINITY; /* a busy machine must not cut a short proof shorter */
    Text solution = {0};
    const SwapBoard *board = swap_game_board(game);
    plan->shortest = swap_game_is_free(game) ? swap_solve_free(board, &solution).shortest
                                             : swap_solve(board, budget, &solution).shortest;
    plan->verdict = PLAN_FOUND;
    g_autofree char *moves = text_take(&solution);
    char *rest = NULL;
    for (const char *move = strtok_r(moves, "\n", &rest); move; move = strtok_r(NULL, "\n", &rest))
        plan_add_move(plan, move);
    game_free(game);
}

void picture_screen_open(App *app, Session *session, Picture *picture)
{
    static const ScreenType screen = {.name = N_("Picture puzzle"),
                                      .rules = rules,
                                      .bindings = picture_bindings,
                                      .draw = draw,
                                      .act = act,
                                      .offers = offers,
                                      .mouse = click,
                                      .drop = drop,
                                      .tick = tick,
                                      .close = close_screen};
    static const PuzzleType puzzle = {
        .count_moves = swap_game_moves,
        .changed = follow_change,
        .won = report_run,
        .go_on = go_on,
        .other_label = N_("Another picture"),
        .other_key = 'p',
        .other = open_gallery,
        .hints = {.search = find_plan, .seconds = 0.06, .memory = MEBIBYTES(16)},
        .par = {.search = find_plan, .seconds = 0.5, .memory = MEBIBYTES(16)}};
    PictureScreen *self = g_new0(PictureScreen, 1);
    *self = (PictureScreen){.app = app, .type = puzzle, .picture = picture};
    self->puzzle = puzzle_new(app, &self->type, self);
    if (picture_folder(picture))
        document_set(&session->details, DETAIL_FOLDER, picture_folder(picture));
    app_push(app, &screen, self);
    puzzle_begin(self->puzzle, session);
}
