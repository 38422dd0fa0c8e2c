#include "ui/sokoban/play/reverse_screen.h"

#include "base/memory.h"
#include "base/translate.h"
#include "sokoban/rules/line.h"
#include "sokoban/rules/reverse.h"
#include "sokoban/rules/walks.h"
#include "ui/sokoban/play/long_work.h"
#include "ui/sokoban/play/view_options.h"

#include <string.h>

enum { ACTION_LET_GO = ACTION_AFTER_LONG_WORK, ACTION_HOLD, ACTION_SOLVE, ACTION_COPY };

typedef struct {
    CurrentLevel current; /* the snapshots are borrowed from `forward` */
    CurrentLevel *forward;
    BoardView view;
    bool lets_go;
    Text solution; /* forwards; empty until the pulls reach the start or meet a forward line */
    bool solution_had_help;
    bool is_at_start;
} ReversePlay;

const Binding reverse_bindings[] = {
    {ACTION_SOLVE,
     {K_ENTER, '='},
     N_("Take the solution"),
     N_("Play the solution that you have made"),
     "take-solution"},
    {ACTION_MOVE, {K_DIRECTIONS}, N_("Move"), N_("Walk, and pull the box behind you"), "move"},
    {ACTION_LET_GO, {' '}, N_("Let go"), N_("Walk without pulling, or pull again"), "let-go"},
    {ACTION_HOLD, {' '}, N_("Pull"), NULL, "let-go"},
    UNDO_BINDINGS,
    RESTART_BINDING,
    LONG_WORK_BINDINGS,
    {ACTION_COPY, {'x'}, N_("Copy"), N_("Copy the moves, as a SOK reverse list"), "copy"},
    {ACTION_BACK, {K_ESCAPE, '-', K_CTRL('r')}, N_("Forwards"), N_("Back to forward play"), "back"},
    {0},
};

static bool has_pulled(const ReversePlay *self)
{
    return sokoban_pushes(sokoban_of(current_game(&self->current))) > 0;
}

static bool meet(ReversePlay *self, const Snapshot *line, bool helped)
{
    self->solution_had_help = helped || self->current.branches.session->helped;
    return !line->reverse && line->helped == helped &&
           reverse_meet(current_game(&self->current), line->steps, &self->solution);
}

/* The start, else the player's own lines, else those that had help; the newest first. */
static void find_solution(ReversePlay *self)
{
    const Snapshots *snapshots = self->current.branches.snapshots;
    g_auto(Snapshot) present = branches_present(&self->forward->branches);
    text_cut(&self->solution, 0);
    self->is_at_start = meet(self, &(Snapshot){.steps = (char[]){""}}, false);
    bool met = self->is_at_start;
    for (int helped = 0; helped <= 1 && !met; helped++) {
        met = meet(self, &present, helped);
        for (size_t i = snapshots_count(snapshots); i-- > 0 && !met;)
            met = meet(self, snapshots_at(snapshots, i), helped);
    }
}

static void follow_change(void *owner)
{
    ReversePlay *self = owner;
    current_follow(&self->current);
    find_solution(self);
}

static void play_forwards(ReversePlay *self)
{
    CurrentLevel *forward = self->forward;
    app_close(forward->app, self);
    branches_keep_present(&self->current.branches);
    branches_open(&forward->branches,
                  &(Snapshot){.steps = (char[]){""}, .helped = self->solution_had_help});
    forward->branches.session->banked_seconds += session_seconds(self->current.branches.session);
    current_finish(forward, text_string(&self->solution));
    app_notice(forward->app, TONE_GOOD, _("Your pulls have been played forwards."));
}

static void open_forward_line(CurrentLevel *current, const Snapshot *line)
{
    ReversePlay *self = current->screen;
    app_close(current->app, self);
    branches_open(&self->forward->branches, line);
    puzzle_touch(self->forward->puzzle);
}

static bool play_step(ReversePlay *self, char step)
{
    return puzzle_play(self->current.puzzle, (const char[]){step, '\0'}, NULL);
}

/* A solution may end anywhere, so until the first pull nothing stands in the way. */
static void take_step(ReversePlay *self, int direction)
{
    if (!self->lets_go && play_step(self, PUSH_STEPS[direction])) {
        if (self->is_at_start)
            play_forwards(self);
    } else if (!play_step(self, WALK_STEPS[direction]) && !has_pulled(self)) {
        play_step(self, JUMP_STEPS[direction]);
    }
}

static void go_to(ReversePlay *self, int square)
{
    const Level *board = current_board(&self->current);
    const int player = level_player(board);
    g_auto(Text) steps = {0};
    if (!has_pulled(self)) {
        const int across = square % board->width - player % board->width;
        const int down = square / board->width - player / board->width;
        for (int i = 0; i < ABS(across); i++)
            text_add_char(&steps, JUMP_STEPS[across < 0 ? LEFT : RIGHT]);
        for (int i = 0; i < ABS(down); i++)
            text_add_char(&steps, JUMP_STEPS[down < 0 ? UP : DOWN]);
    } else if (!reverse_has_landed(current_game(&self->current)) ||
               !walk_player_to(board, square, &steps)) {
        app_notice(self->current.app, TONE_WARNING, _("There is no way there."));
    }
    puzzle_play(self->current.puzzle, text_string(&steps), NULL);
}

static void copy_moves(const ReversePlay *self)
{
    g_auto(Snapshot) line = branches_present(&self->current.branches);
    g_auto(Text) moves = {0};
    snapshot_write_moves(&line, &moves);
    app_copy(self->current.app, text_string(&moves));
    app_notice(self->current.app, TONE_GOOD, _("Copied the moves."));
}

static bool act(void *data, const Event *event)
{
    ReversePlay *self = data;
    if (event->action == ACTION_MOVE)
        take_step(self, view_options_direction(&self->current, event));
    else if (event->action == ACTION_LET_GO || event->action == ACTION_HOLD)
        self->lets_go = !self->lets_go;
    else if (event->action == ACTION_SOLVE)
        play_forwards(self);
    else if (event->action == ACTION_COPY)
        copy_moves(self);
    else
        return puzzle_act(self->current.puzzle, event) || long_work_act(&self->current, event);
    return true;
}

static bool offers(const void *data, int action)
{
    const ReversePlay *self = data;
    if (action == ACTION_LET_GO || action == ACTION_HOLD)
        return self->lets_go == (action == ACTION_HOLD);
    return action == ACTION_SOLVE ? self->solution.length > 0
                                  : puzzle_offers(self->current.puzzle, action);
}

/* A click walks, and a drag from the player to the next square steps as a key does. */
static void take_mouse(void *data, const Mouse *mouse)
{
    ReversePlay *self = data;
    if (board_view_wheel(&self->view, mouse) ||
        (mouse->kind == MOUSE_PRESS && board_view_press_arrow(&self->view, mouse->x, mouse->y)))
        return;
    const Level *board = current_board(&self->current);
    const int square = board_view_square_at(&self->view, mouse->x, mouse->y);
    if (mouse->kind == MOUSE_RIGHT_PRESS)
        puzzle_act(self->current.puzzle, &(Event){.action = ACTION_UNDO});
    if (square == NO_SQUARE)
        return;
    if (mouse->kind == MOUSE_PRESS)
        go_to(self, square);
    const int offset = square - level_player(board);
    for (int direction = 0; mouse->kind == MOUSE_DRAG && direction < DIRECTIONS; direction++)
        if (offset == direction_offset(direction, board->width))
            take_step(self, direction);
}

static void draw_advice(const ReversePlay *self, Frame *frame)
{
    const Sokoban *sokoban = sokoban_of(current_game(&self->current));
    if (self->solution.length > 0)
        frame_message(
            frame, TONE_GOOD,
            self->is_at_start
                ? _("This is the start: Enter takes the solution, of length %zu.")
                : _("This meets a forward line: Enter takes the solution, of length %zu."),
            self->solution.length);
    else if (sokoban_boxes_on_goals(sokoban) == sokoban_boxes(sokoban) && has_pulled(self))
        frame_message(frame, TONE_WARNING,
                      _("The boxes are back, but the player cannot get to the start."));
    else if (self->lets_go)
        frame_message(frame, TONE_PLAIN, _("Walking without pulling. %s pulls again."),
                      app_key_name(self->current.app, "let-go", ' ').text);
    else if (!has_pulled(self))
        frame_message(frame, TONE_PLAIN,
                      _("Pull each box onto a mark. Until the first pull you can jump anywhere."));
}

static void draw(void *data, Frame *frame)
{
    ReversePlay *self = data;
    const Game *game = current_game(&self->current);
    const Sokoban *sokoban = sokoban_of(game);
    BoardScene scene = view_options_scene(&self->current, sokoban_board(sokoban));
    uint8_t *marks = g_new0(uint8_t, (size_t)(scene.level->width * scene.level->height));
    marks[sokoban_player(sokoban)] = reverse_has_landed(game) ? MARK_NONE : MARK_CURSOR;
    scene.marks = marks;
    board_view_fold(frame, &scene);
    board_view_draw(&self->view, frame, frame->area, &scene);
    g_free(marks);
    frame->board = self->view.place;
    draw_advice(self, frame);
    puzzle_draw_status(self->current.puzzle, frame);
    frame_stat(frame, _("Pulls"), "%zu", sokoban_pushes(sokoban));
    frame_stat(frame, _("Boxes"), "%d/%d", sokoban_boxes_on_goals(sokoban), sokoban_boxes(sokoban));
    puzzle_draw_clock(self->current.puzzle, frame);
}

static void tick(void *data)
{
    ReversePlay *self = data;
    puzzle_tick(self->current.puzzle);
}

static void close_screen(void *data)
{
    ReversePlay *self = data;
    puzzle_free(self->current.puzzle);
    level_free(&self->current.start);
    text_free(&self->solution);
    g_free(self);
}

static int count_moves(const Game *game)
{
    return (int)sokoban_moves(sokoban_of(game));
}

static Session *resume(const CurrentLevel *forward)
{
    g_autofree char *slot =
        forward->mode == PLAY_TEST ? NULL : level_session_slot(&reverse_rules, &forward->start);
    Session *session = slot ? session_load(app_store(forward->app), &reverse_rules, slot) : NULL;
    if (!session)
        session = session_new(reverse_game_new(&forward->start, NULL), slot);
    document_set(&session->details, DETAIL_TITLE, current_detail(forward, DETAIL_TITLE));
    return session;
}

void reverse_screen_open(CurrentLevel *forward, const Snapshot *line)
{
    static const PuzzleType puzzle = {.count_moves = count_moves, .changed = follow_change};
    static const ScreenType type = {
        .name = N_("Reverse"),
        .rules =
            N_("The boxes stand on the goals, and the marks show where they start. Step away from "
               "a box to pull it. Until the first pull you can jump over anything.\n\n"
               "Bring every box back, with a way for the player to the start, and the pulls are "
               "played forwards as a solution. So they can be when you meet a position of your "
               "forward game, or of a snapshot or a branch.\n\n"
               "Click a square to walk there, and drag to pull. A right click undoes."),
        .bindings = reverse_bindings,
        .tick = tick,
        .draw = draw,
        .act = act,
        .offers = offers,
        .mouse = take_mouse,
        .close = close_screen};
    Session *session = resume(forward);
    ReversePlay *self = g_new0(ReversePlay, 1);
    *self = (ReversePlay){.current = {.context = forward->context,
                                      .app = forward->app,
                                      .puzzle = puzzle_new(forward->app, &puzzle, self),
                                      .screen = self,
                                      .mode = forward->mode,
                                      .start = level_copy(reverse_level(session->game)),
                                      .branches.snapshots = forward->branches.snapshots,
                                      .open_opposite = open_forward_line},
                          .forward = forward};
    app_push(forward->app, &type, self);
    puzzle_begin(self->current.puzzle, session);
    if (line) {
        branches_open(&self->current.branches, line);
        puzzle_touch(self->current.puzzle);
    }
}
