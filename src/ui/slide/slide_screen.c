#include "ui/slide/slide_screen.h"

#include "base/memory.h"
#include "ui/puzzle/puzzle.h"
#include "ui/slide/slide_view.h"

#include <stdlib.h>

enum { ACTION_SHUFFLE = ACTION_OWN, GOAL_COLUMNS = 22, GOAL_GAP = 5 };

typedef struct {
    App *app;
    Puzzle *puzzle;
    SlideLayout layout;
} SlideScreen;

static const Binding bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, "Slide", "Slide a tile that way, into the gap"},
    UNDO_BINDINGS,
    {ACTION_SHUFFLE, {'n'}, "New", "Shuffle again"},
    HINT_BINDING,
    RESTART_BINDING,
    WATCH_BINDING,
    {0},
};

static const char rules[] = "Slide the tiles until they read in order, row by row.";

static const SlideBoard *board_of(const SlideScreen *self)
{
    return slide_game_board(puzzle_game(self->puzzle));
}

static Session *session_for(const SlideBoard *board)
{
    Session *session = session_new(slide_game_new(board, NULL), slide_rules.name);
    document_addf(&session->details, DETAIL_TITLE, "%dx%d", board->width, board->height);
    document_addf(&session->details, DETAIL_RECORD, "%dx%d", board->width, board->height);
    return session;
}

static void shuffle(void *data)
{
    SlideScreen *self = data;
    SlideBoard board = *board_of(self);
    Random random = random_from_seed(random_fresh_seed());
    slide_board_shuffle(&board, &random);
    puzzle_begin(self->puzzle, session_for(&board));
}

static void draw(void *data, Frame *frame)
{
    SlideScreen *self = data;
    const SlideBoard *board = board_of(self);
    const char *hint = puzzle_hint(self->puzzle);
    self->layout = slide_view_fit(board, frame->area);
    if (!frame_require(frame, self->layout.tray.width, self->layout.tray.height))
        return;
    slide_view_draw(frame, &self->layout, board, (char)(hint ? hint[0] : 0));
    frame->board = self->layout.tray;
    puzzle_draw_status(self->puzzle, frame);
    puzzle_draw_clock(self->puzzle, frame);
}

static bool act(void *data, const Event *event)
{
    SlideScreen *self = data;
    if (event->action == ACTION_MOVE)
        puzzle_play(self->puzzle,
                    event->dx       ? (event->dx < 0 ? "L" : "R")
                    : event->dy < 0 ? "U"
                                    : "D",
                    NULL);
    else if (event->action == ACTION_SHUFFLE)
        shuffle(self);
    else
        return puzzle_act(self->puzzle, event);
    return true;
}

static bool offers(const void *data, int action)
{
    const SlideScreen *self = data;
    return puzzle_offers(self->puzzle, action);
}

static void click(void *data, const Mouse *mouse)
{
    SlideScreen *self = data;
    const int cell = slide_view_cell_at(&self->layout, mouse->x, mouse->y);
    if (mouse->kind != MOUSE_PRESS || cell < 0)
        return;
    const SlideWord steps = slide_board_click(board_of(self), cell);
    puzzle_play(self->puzzle, steps.text, NULL);
}

static void close_screen(void *data)
{
    SlideScreen *self = data;
    puzzle_free(self->puzzle);
    free(self);
}

static void open_session(App *app, Session *session)
{
    static const ScreenType screen = {.name = "Sliding puzzle",
                                      .rules = rules,
                                      .bindings = bindings,
                                      .draw = draw,
                                      .act = act,
                                      .offers = offers,
                                      .mouse = click,
                                      .close = close_screen};
    static const PuzzleType puzzle = {
        .count_moves = slide_game_moves, .go_on_label = "Next shuffle", .go_on = shuffle};
    SlideScreen *self = memory_new(1, sizeof *self);
    self->app = app;
    self->puzzle = puzzle_new(app, &puzzle, self);
    app_push(app, &screen, self);
    puzzle_begin(self->puzzle, session);
}

void slide_screen_open(App *app, const SlideBoard *board)
{
    open_session(app, session_for(board));
}

void slide_screen_resume(App *app)
{
    Session *saved = puzzle_load_last(app, &slide_rules);
    if (saved && !game_is_won(saved->game)) {
        open_session(app, saved);
        return;
    }
    SlideBoard board = saved ? *slide_game_board(saved->game)
                             : slide_board_ordered(3, 3, SLIDE_GOAL_ANY, SLIDE_LETTERS);
    session_free(saved);
    Random random = random_from_seed(random_fresh_seed());
    slide_board_shuffle(&board, &random);
    slide_screen_open(app, &board);
}

void slide_screen_preview(Frame *frame, Rect room)
{
    SlideBoard board;
    slide_board_read(&board, "ABC/G_E/HDF", 0, 0, NULL);
    const SlideLayout layout = slide_view_fit(&board, room);
    slide_view_draw(frame, &layout, &board, 0);
}
