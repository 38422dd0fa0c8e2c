#include "ui/slide/screen.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/translate.h"
#include "puzzlegames/slide_solver.h"
#include "ui/picture/recent.h"
#include "ui/puzzle/puzzle.h"
#include "ui/slide/clipboard.h"
#include "ui/slide/setup_form.h"
#include "ui/slide/stopwatch.h"
#include "ui/slide/times_screen.h"
#include "ui/slide/view.h"
#include "ui/widgets/dialog.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

enum {
    ACTION_SHUFFLE = ACTION_OWN,
    ACTION_NEXT_PHOTO,
    ACTION_SET_UP,
    ACTION_NUMBERS,
    ACTION_SLIDE_LINE,
    ACTION_TIMES,
    ACTION_COPY,
    ACTION_PREFERENCES
};
enum { LEAST_SIDE_COLUMNS = 28, SIDE_GAP = 3, MOST_PROVABLE_CELLS = 16 };
static const double seconds_without_proof = 1;

typedef struct {
    App *app;
    Puzzle *puzzle;
    PuzzleType type;  /* its own, because a label follows the picture */
    Picture *picture; /* NULL for letters or numbers */
    SlideLayout layout;
    Stopwatch stopwatch;
    bool holds_gap;
    SlideBoard pasted; /* these two wait while the player is asked */
    char *dropped;
} SlideScreen;

const Binding slide_bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, N_("Slide"), N_("Slide a tile that way, into the gap"), "move"},
    {ACTION_SLIDE_LINE,
     {K_SHIFT_UP, K_SHIFT_DOWN, K_SHIFT_LEFT, K_SHIFT_RIGHT},
     NULL,
     N_("Slide the whole row or column"),
     "slide-line"},
    UNDO_BINDINGS,
    HINT_BINDING,
    {ACTION_SHUFFLE,
     {'n'},
     N_("New"),
     N_("Shuffle again, or go on to a folder's next photo"),
     "new"},
    {ACTION_NEXT_PHOTO, {'n'}, N_("Next"), NULL, "new"},
    {ACTION_SET_UP,
     {'c'},
     N_("Size"),
     N_("Choose the size, the tiles, the goal and the shuffle"),
     "set-up"},
    {ACTION_NUMBERS,
     {'t'},
     N_("Numbers"),
     N_("Show or hide the numbers on a picture's tiles"),
     "numbers"},
    RESTART_BINDING,
    WATCH_BINDING,
    {ACTION_TIMES, {'v'}, N_("Times"), N_("Your solves, with averages and replays"), "times"},
    {ACTION_COPY, {'x'}, NULL, N_("Copy the board or your moves; either can be pasted"), "copy"},
    {ACTION_PREFERENCES,
     {'g'},
     NULL,
     N_("Colours by row or fringe; tiles that follow the mouse"),
     "preferences"},
    {0},
};

static const char rules[] = N_(
    "Slide the tiles until they read in order, row by row. Letters win with the gap anywhere, and "
    "numbers and pictures with the gap in the last corner, unless you choose otherwise.\n\n"
    "Click a tile next to the gap to slide it, or one further along the gap's row or column to "
    "slide the whole run. Each tile that moves counts as one move.\n\n"
    "Par is the fewest moves that win the deal. With ~ before it, it is the fewest found so far.");

static const SlideBoard *board_of(const SlideScreen *self)
{
    return slide_game_board(puzzle_game(self->puzzle));
}

static bool is_daily(const SlideScreen *self)
{
    return document_get(&puzzle_session(self->puzzle)->details, DETAIL_DAILY, NULL) != NULL;
}

static const char *folder_of(const SlideScreen *self)
{
    return self->picture ? picture_folder(self->picture) : NULL;
}

/* A game with other options stays saved, so only one with the same abandons it. */
static void replace_session(SlideScreen *self, Session *session)
{
    if (session_has_same_options(session, puzzle_session(self->puzzle)))
        stopwatch_abandon(&self->stopwatch);
    puzzle_begin(self->puzzle, session);
}

/* The same for a new game from the menu or the command line, and the one that was saved. */
static void abandon_saved(SlideScreen *self, const Session *session)
{
    if (!session->slot || !session_is_blank(session))
        return;
    Store *store = app_store(self->app);
    g_autoptr(Session) saved = session_load(store, &slide_rules, session->slot);
    if (!saved || !session_has_same_options(session, saved))
        return;
    Stopwatch watch = {.log = self->stopwatch.log, .session = saved};
    move_times_resume(&watch.times, saved);
    stopwatch_abandon(&watch);
    move_times_free(&watch.times);
    session_save(store, saved);
}

static void shuffle(void *data)
{
    SlideScreen *self = data;
    SlideScramble scramble = slide_scramble_of(puzzle_session(self->puzzle));
    slide_scramble_shuffle(&scramble, random_fresh_seed());
    replace_session(self, slide_scramble_session(&scramble, self->picture));
}

static void begin(void *data, const SlideScramble *scramble, Picture *picture)
{
    SlideScreen *self = data;
    picture_free(self->picture);
    self->picture = picture;
    replace_session(self, slide_scramble_session(scramble, picture));
}

static void set_up(void *data)
{
    SlideScreen *self = data;
    const SlideScramble scramble = slide_scramble_of(puzzle_session(self->puzzle));
    slide_setup_open(self->app, &scramble, self->picture ? picture_source(self->picture) : NULL,
                     begin, self);
}

static SlideLayout fit(const SlideScreen *self, Rect room)
{
    return self->picture ? slide_picture_fit(self->picture, board_of(self), room)
                         : slide_view_fit(board_of(self), room);
}

static void draw_goal(const SlideScreen *self, Frame *frame, Rect side)
{
    static const char *const captions[] = {N_("In order, gap anywhere"), N_("In order, gap last"),
                                           N_("In order, gap first")};
    const SlideBoard *board = board_of(self);
    const SlideBoard goal =
        slide_board_ordered(board->width, board->height, board->goal, board->labels);
    const Rect room = rect_centred(side, side.width, MIN(side.width * 2 / 5, side.height - 4));
    const SlideLayout layout = slide_view_fit(&goal, room);
    Rect place = rect_centred(side, side.width, 0);
    if (self->picture) {
        place = picture_place(self->picture, room);
        picture_draw(frame, self->picture, place);
    } else if (layout.tray.width <= room.width && layout.tray.height <= room.height) {
        place = layout.tray;
        slide_view_draw_goal(frame, &layout, &goal);
    }
    canvas_label(frame->canvas, rect_row(side, place.y - side.y - 1), ALIGN_CENTRE,
                 frame_heading_style(frame), C_("sliding puzzle", "Goal"));
    canvas_paragraph(frame->canvas, (Rect){side.x, place.y + place.height, side.width, 2},
                     ALIGN_CENTRE, frame_muted_style(frame), _(captions[board->goal]));
}

static void draw(void *data, Frame *frame)
{
    SlideScreen *self = data;
    const Rect area = frame->area;
    const int side = MAX(LEAST_SIDE_COLUMNS, area.width / (self->picture ? 3 : 4));
    const Rect narrower = {area.x, area.y, area.width - side - SIDE_GAP - 1, area.height};
    const SlideLayout alone = fit(self, area);
    const SlideLayout beside = fit(self, narrower);
    if (!frame_require(frame, alone.tiles.width, alone.tiles.height))
        return;
    /* The goal is shown if that costs the tiles nothing; a picture is worth smaller tiles. */
    const bool has_side = beside.tray.width <= narrower.width &&
                          (self->picture || beside.tile_height == alone.tile_height);
    self->layout = alone;
    if (has_side) {
        const int spare = (narrower.width - beside.tray.width) / 2;
        self->layout = beside;
        if (!game_is_won(puzzle_game(self->puzzle))) /* then the dialog stands there */
            draw_goal(self, frame,
                      (Rect){narrower.width - spare + SIDE_GAP, area.y, side, area.height});
    }
    self->layout.scheme = slide_scheme(self->app);
    const char *hint = puzzle_hint(self->puzzle);
    const char step = (char)(hint ? hint[0] : 0);
    if (self->picture)
        slide_picture_draw(frame, &self->layout, self->picture, board_of(self), step,
                           picture_shows_numbers(self->app));
    else
        slide_view_draw(frame, &self->layout, board_of(self), step);
    frame->wants_hover = slide_mouse(self->app) == SLIDE_ON_HOVER;
    frame->board = self->layout.tray;
    puzzle_draw_status(self->puzzle, frame);
    puzzle_draw_clock(self->puzzle, frame);
}

static const char *step_for(const Event *event)
{
    if (event->dx != 0)
        return event->dx < 0 ? "L" : "R";
    return event->dy < 0 ? "U" : "D";
}

static void slide_line(SlideScreen *self, char step)
{
    SlideBoard board = *board_of(self);
    SlideWord steps = {0};
    for (int count = 0; slide_board_step(&board, step); count++)
        steps.text[count] = step;
    puzzle_play(self->puzzle, steps.text, NULL);
}

static void copy(const SlideScreen *self)
{
    const Game *game = puzzle_game(self->puzzle);
    g_auto(Text) steps = {0};
    for (size_t i = game_attempt_start(game); i < game_history_played(game); i++)
        text_add(&steps, game_history_entry(game, i));
    slide_copy_open(self->app, game_start(game), text_string(&steps));
}

static void begin_pasted(void *data)
{
    SlideScreen *self = data;
    begin(self, &(SlideScramble){.board = self->pasted, .given = true}, NULL);
}

static void receive_picture(void *data, Picture *picture, const Error *error)
{
    SlideScreen *self = data;
    if (!picture) {
        dialog_show_error(self->app, _("That picture cannot be used"), error);
        return;
    }
    SlideScramble scramble = slide_scramble_of(puzzle_session(self->puzzle));
    scramble.board.labels = SLIDE_NUMBERS;
    scramble.board.goal = SLIDE_GOAL_CORNER;
    slide_scramble_shuffle(&scramble, random_fresh_seed());
    begin(self, &scramble, picture);
    recent_take_picture(self->app, picture);
}

static void go_on(void *data)
{
    SlideScreen *self = data;
    if (folder_of(self))
        picture_request_from_folder(self->app, folder_of(self), picture_source(self->picture), 1,
                                    receive_picture, self);
    else
        shuffle(self);
}

static void request_dropped(void *data)
{
    SlideScreen *self = data;
    picture_request(self->app, self->dropped, receive_picture, self);
}

static void replace_unless_daily(SlideScreen *self, Callback *replace)
{
    if (is_daily(self))
        app_notice(self->app, TONE_WARNING, _("The daily puzzle keeps its board."));
    else
        puzzle_replace_with_care(self->puzzle, replace);
}

static void drop(void *data, const char *path)
{
    SlideScreen *self = data;
    g_free(self->dropped);
    self->dropped = path_absolute(path);
    replace_unless_daily(self, request_dropped);
}

static void paste(void *data, const char *text)
{
    SlideScreen *self = data;
    g_auto(Text) steps = {0};
    Error error;
    self->pasted = *board_of(self);
    const SlidePasted pasted = slide_paste_read(text, &self->pasted, &steps, &error);
    if (pasted == SLIDE_PASTED_BOARD) {
        replace_unless_daily(self, begin_pasted);
    } else if (pasted == SLIDE_PASTED_STEPS) {
        puzzle_session(self->puzzle)->helped = true;
        puzzle_play(self->puzzle, text_string(&steps), NULL);
    } else {
        app_notice(self->app, TONE_BAD, _("The paste was not used: %s."), error.message);
    }
}

static bool act(void *data, const Event *event)
{
    SlideScreen *self = data;
    /* What follows a restart after help is practice, so the solve that counts ends here. */
    if (event->action == ACTION_RESTART && puzzle_session(self->puzzle)->helped)
        stopwatch_abandon(&self->stopwatch);
    if (event->action == ACTION_MOVE)
        puzzle_play(self->puzzle, step_for(event), NULL);
    else if (event->action == ACTION_SLIDE_LINE)
        slide_line(self, *step_for(event));
    else if (event->action == ACTION_SHUFFLE || event->action == ACTION_NEXT_PHOTO)
        puzzle_replace_with_care(self->puzzle, go_on);
    else if (event->action == ACTION_SET_UP)
        set_up(self);
    else if (event->action == ACTION_NUMBERS)
        picture_switch_numbers(self->app);
    else if (event->action == ACTION_TIMES)
        slide_times_open(self->stopwatch.log, slide_kind_of(puzzle_session(self->puzzle)));
    else if (event->action == ACTION_COPY)
        copy(self);
    else if (event->action == ACTION_PREFERENCES)
        slide_preferences_open(self->app);
    else
        return puzzle_act(self->puzzle, event);
    return true;
}

static bool offers(const void *data, int action)
{
    const SlideScreen *self = data;
    if (action == ACTION_NEXT_PHOTO)
        return folder_of(self) != NULL;
    if (action == ACTION_SHUFFLE)
        return !is_daily(self) && !folder_of(self);
    if (action == ACTION_SET_UP)
        return !is_daily(self);
    if (action == ACTION_NUMBERS)
        return self->picture != NULL;
    return puzzle_offers(self->puzzle, action);
}

static void click(void *data, const Mouse *mouse)
{
    SlideScreen *self = data;
    const int cell = slide_view_cell_at(&self->layout, mouse->x, mouse->y);
    const bool follows = mouse->kind == MOUSE_HOVER ||
                         (mouse->kind == MOUSE_DRAG && slide_mouse(self->app) != SLIDE_ON_CLICK);
    if ((mouse->kind != MOUSE_PRESS && !follows) || cell < 0)
        return;
    /* Hovering takes hold at the gap, so that reaching for the board starts no clock. */
    self->holds_gap |= cell == slide_board_blank(board_of(self)) || mouse->kind == MOUSE_PRESS;
    const SlideWord steps = slide_board_click(board_of(self), cell);
    if (self->holds_gap || mouse->kind != MOUSE_HOVER)
        puzzle_play(self->puzzle, steps.text, NULL);
}

static void follow(void *data)
{
    SlideScreen *self = data;
    self->type.go_on_label = folder_of(self) ? N_("Next photo") : N_("Another shuffle");
    self->holds_gap &= game_history_played(puzzle_game(self->puzzle)) > 0;
    stopwatch_follow(&self->stopwatch, puzzle_session(self->puzzle));
}

/* An own board keeps records of its own, which playing it again is meant to improve. */
static bool is_practice(const void *data)
{
    const SlideScreen *self = data;
    return !slide_is_own_board(puzzle_session(self->puzzle)) && !is_daily(self) &&
           stopwatch_is_practice(&self->stopwatch);
}

static void finish(void *data, Text *report)
{
    SlideScreen *self = data;
    stopwatch_finish(&self->stopwatch, report);
}

static void tick(void *data)
{
    const SlideScreen *self = data;
    puzzle_tick(self->puzzle);
}

static void close_screen(void *data)
{
    SlideScreen *self = data;
    puzzle_free(self->puzzle);
    stopwatch_free(&self->stopwatch);
    picture_free(self->picture);
    g_free(self->dropped);
    free(self);
}

static void solve(const char *position, SlideTables *tables, Budget *budget, Plan *plan)
{
    Game *game = game_new(&slide_rules, position, NULL);
    const SlideBoard *board = slide_game_board(game);
    /* With no proof to end it, the search would use all the time there is. */
    if (slide_board_cells(board) > MOST_PROVABLE_CELLS)
        budget->seconds = fmin(budget->seconds, seconds_without_proof);
    g_auto(Text) steps = {0};
    plan->shortest = slide_solve(board, tables, budget, &steps).shortest;
    plan->verdict = PLAN_FOUND;
    for (const char *step = text_string(&steps); *step; step++)
        plan_add_move(plan, (const char[]){*step, '\0'});
    game_free(game);
}

/* Touches no file, so that the very first hint is as quick as any other. */
static void find_hint(const char *position, Budget *budget, Plan *plan)
{
    solve(position, NULL, budget, plan);
}

/* Uses the pattern tables, building and caching them if need be. */
static void find_par(const char *position, Budget *budget, Plan *plan)
{
    g_autofree char *folder = path_of_user(PATH_CACHE, "tables");
    SlideTables *tables = slide_tables_new(folder);
    solve(position, tables, budget, plan);
    slide_tables_free(tables);
}

void slide_screen_open(App *app, Session *session, Picture *picture)
{
    static const ScreenType screen = {.name = N_("Sliding puzzle"),
                                      .rules = rules,
                                      .bindings = slide_bindings,
                                      .draw = draw,
                                      .act = act,
                                      .offers = offers,
                                      .mouse = click,
                                      .paste = paste,
                                      .drop = drop,
                                      .tick = tick,
                                      .close = close_screen};
    static const PuzzleType puzzle = {
        .count_moves = slide_game_moves,
        .changed = follow,
        .is_practice = is_practice,
        .is_timed_precisely = true,
        .won = finish,
        .go_on = go_on,
        .other_label = N_("Another size"),
        .other_key = 'c',
        .other = set_up,
        .hints = {.search = find_hint, .seconds = 0.05, .memory = MEBIBYTES(32)},
        .par = {.search = find_par, .seconds = 5, .memory = MEBIBYTES(128)}};
    SlideScreen *self = g_new0(SlideScreen, 1);
    *self = (SlideScreen){.app = app,
                          .puzzle = puzzle_new(app, &self->type, self),
                          .type = puzzle,
                          .picture = picture,
                          .stopwatch = {.log = solve_log_new(app)}};
    app_push(app, &screen, self);
    abandon_saved(self, session);
    puzzle_begin(self->puzzle, session);
}
