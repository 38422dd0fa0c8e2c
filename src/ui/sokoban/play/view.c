#include "ui/sokoban/play/view.h"

#include "base/translate.h"
#include "play/sokoban/hints.h"
#include "sokoban/rules/deadlock.h"
#include "ui/sokoban/play/view_options.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { DIALOG_COLUMNS = 32 };
enum { MOST_FRAMES = 20 }; /* of a move, however long */
static const double frame_interval = 0.025;

static const char *last_move(const GameView *view)
{
    return game_history_entry(current_game(view->current), view->animation.played - 1);
}

static void advance(void *data)
{
    GameView *view = data;
    Animation *animation = &view->animation;
    animation->steps_behind -= MIN(animation->steps_behind, animation->stride);
    if (animation->steps_behind > 0)
        timer_start(&animation->timer, app_events(view->current->app), frame_interval, advance,
                    view);
}

void game_view_follow(GameView *view)
{
    const Level *board = current_board(view->current);
    Animation *animation = &view->animation;
    const size_t before = animation->played;
    timer_stop(&animation->timer);
    *animation = (Animation){.played = game_history_played(current_game(view->current))};
    if (view->session != view->current->sessions) {
        view->session = view->current->sessions;
        view->board = (BoardView){0};
        free(view->stuck_boxes);
        view->stuck_boxes = g_new0(bool, (size_t)(board->width * board->height));
    } else if (animation->played == before + 1 && app_look(view->current->app)->animate &&
               !g_str_equal(last_move(view), GAME_RESTART)) {
        animation->steps_behind = strlen(last_move(view));
        animation->stride = 1 + animation->steps_behind / MOST_FRAMES;
        advance(view);
    }
    view->is_stuck = board_deadlock(board, view->stuck_boxes) != BOARD_NO_DEADLOCK;
}

void game_view_free(GameView *view)
{
    timer_stop(&view->animation.timer);
    free(view->stuck_boxes);
}

static bool shows_warning(const GameView *view)
{
    return view->is_stuck &&
           settings_is_on(app_settings(view->current->app), SWITCH_DEADLOCK_WARNINGS);
}

/* An arrow on each square of the box's route, and a frame round the last. Where the route crosses
 * itself, the earlier push shows. */
static void mark_hint(const GameView *view, const Level *board, uint8_t *marks)
{
    static const char steps[] = "LURD";
    const Puzzle *puzzle = view->current->puzzle;
    const Plan *plan = puzzle_plan(puzzle);
    const int first = puzzle_hint_index(puzzle);
    int end = NO_SQUARE;
    for (int i = first + sokoban_hints_route(board, plan, first); i-- > first;) {
        const HintedPush push = sokoban_hints_push(board, plan_move(plan, i));
        const int square = push.box + sokoban_step_offset(board, push.step);
        marks[square] = (uint8_t)(MARK_LEFT + strchr(steps, push.step) - steps);
        end = end == NO_SQUARE ? square : end;
    }
    marks[sokoban_hints_push(board, puzzle_hint(puzzle)).box] = MARK_HINT;
    if (end != NO_SQUARE && view->pointer->cursor == NO_SQUARE)
        marks[end] |= MARK_CURSOR;
}

static void describe_hint(const GameView *view, Frame *frame)
{
    const Puzzle *puzzle = view->current->puzzle;
    const Plan *plan = puzzle_plan(puzzle);
    const int first = puzzle_hint_index(puzzle);
    const int route = sokoban_hints_route(current_board(view->current), plan, first);
    const int to_go = plan_length(plan) - first;
    const KeyName key = app_key_name(view->current->app, "hint", 'i');
    if (to_go == 1) {
        frame_message(frame, TONE_PLAIN, _("Hint: this push wins. Press %s again to play it."),
                      key.text);
        return;
    }
    g_autofree char *rest =
        g_strdup_printf(P_("%d push to win.", "%d pushes to win.", to_go), to_go);
    /* Translators: a count, a key, and the sentence "19 pushes to win." */
    frame_message(frame, TONE_PLAIN,
                  P_("Hint: push this box %d square; %s does it. %s",
                     "Hint: push this box %d squares; %s plays the first. %s", route),
                  route, key.text, rest);
}

/* The caller frees the array. */
static uint8_t *find_marks(const GameView *view)
{
    const Level *board = current_board(view->current);
    const Pointer *pointer = view->pointer;
    const int area = board->width * board->height;
    const bool warns = shows_warning(view);
    uint8_t *marks = g_new0(uint8_t, (size_t)area);
    for (int i = 0; i < area; i++) {
        if (warns && view->stuck_boxes[i])
            marks[i] = MARK_STUCK;
        else if (pointer->routes && box_routes_reach(pointer->routes, i))
            marks[i] = MARK_REACH;
    }
    if (pointer->box != NO_SQUARE)
        marks[pointer->box] = MARK_CHOSEN;
    else if (puzzle_hint(view->current->puzzle))
        mark_hint(view, board, marks);
    if (pointer->cursor != NO_SQUARE)
        marks[pointer->cursor] |= MARK_CURSOR;
    return marks;
}

static int focus_of(const GameView *view, const Level *board)
{
    const char *hint = puzzle_hint(view->current->puzzle);
    if (view->pointer->dragged_over != NO_SQUARE)
        return NO_SQUARE; /* the board must not slide away under the mouse */
    if (view->pointer->cursor != NO_SQUARE)
        return view->pointer->cursor;
    if (view->pointer->box != NO_SQUARE)
        return view->pointer->box;
    return hint ? sokoban_hints_push(board, hint).box : level_player(board);
}

/* The board steps aside for a dialog, if it can do so without shrinking. */
static Rect room_for_board(const GameView *view, Rect area)
{
    const int width = view->board.place.width;
    if (!app_is_top(view->current->app, view->current->screen) && width > 0 &&
        width <= area.width - DIALOG_COLUMNS)
        area.width = MIN(area.width, 2 * (area.width - DIALOG_COLUMNS) - width);
    return area;
}

static void draw_board(GameView *view, Frame *frame)
{
    const size_t behind = view->animation.steps_behind;
    const char *unseen = behind > 0 ? strchr(last_move(view), '\0') - behind : "";
    Level board = sokoban_board_before(sokoban_of(current_game(view->current)), unseen);
    g_autofree uint8_t *marks = *unseen ? NULL : find_marks(view);
    BoardScene scene = view_options_scene(view->current, &board);
    scene.marks = marks;
    scene.focus = focus_of(view, &board);
    board_view_fold(frame, &scene);
    board_view_draw(&view->board, frame, room_for_board(view, frame->area), &scene);
    frame->board = view->board.place;
    level_free(&board);
}

static void describe_shortcut(const GameView *view, Frame *frame)
{
    const Shortcut *shortcut = view->shortcut;
    const bool adds_help = shortcut->helped && !view->current->branches.session->helped;
    frame_message(
        frame, TONE_GOOD,
        adds_help
            ? P_("This rejoins a solution, in %zu move instead of %zu. %s takes it, with help.",
                 "This rejoins a solution, in %zu moves instead of %zu. %s takes it, with help.",
                 shortcut->moves)
            : P_("This rejoins a solution, in %zu move instead of %zu. Press %s to take it.",
                 "This rejoins a solution, in %zu moves instead of %zu. Press %s to take it.",
                 shortcut->moves),
        shortcut->moves, shortcut->moves_before,
        app_key_name(view->current->app, "take-solution", '=').text);
}

static void draw_advice(const GameView *view, Frame *frame)
{
    const Pointer *pointer = view->pointer;
    const App *app = view->current->app;
    const bool by_keys = pointer->cursor != NO_SQUARE;
    const bool pushed = sokoban_pushes(sokoban_of(current_game(view->current))) > 0;
    if (view->current->job)
        frame_message(frame, TONE_PLAIN, "%s", _(view->current->job_type->message));
    else if (pointer->box != NO_SQUARE && by_keys)
        frame_message(frame, TONE_PLAIN,
                      _("Move to a marked square, or %s to a goal; Enter pushes it there."),
                      app_key_name(app, "cycle", K_TAB).text);
    else if (pointer->box != NO_SQUARE)
        frame_message(frame, TONE_PLAIN, _("Click a marked square to push the box there."));
    else if (by_keys)
        frame_message(frame, TONE_PLAIN,
                      _("Enter walks to the cursor, or chooses the box under it."));
    else if (shows_warning(view) && pushed)
        frame_message(frame, TONE_BAD,
                      _("Stuck: a crossed box can never reach a goal. Undo with %s."),
                      app_key_name(app, "undo", 'u').text);
    else if (shows_warning(view))
        frame_message(frame, TONE_BAD,
                      _("Stuck: a crossed box can never reach a goal. This level cannot be won."));
    else if (view->shortcut->rest.length > 0)
        describe_shortcut(view, frame);
    else if (view->current->note && !frame->is_folded && !game_is_won(current_game(view->current)))
        frame_message(frame, TONE_PLAIN, "%s", view->current->note);
}

void game_view_draw(GameView *view, Frame *frame)
{
    const Sokoban *sokoban = sokoban_of(current_game(view->current));
    draw_board(view, frame);
    draw_advice(view, frame);
    puzzle_draw_status(view->current->puzzle, frame);
    if (puzzle_hint(view->current->puzzle))
        describe_hint(view, frame);
    frame_stat(frame, _("Pushes"), "%zu", sokoban_pushes(sokoban));
    frame_stat(frame, _("Boxes"), "%d/%d", sokoban_boxes_on_goals(sokoban), sokoban_boxes(sokoban));
    puzzle_draw_clock(view->current->puzzle, frame);
    const LevelRecord *record = current_record(view->current);
    if (record && record->unaided)
        frame_title(frame, "✓  %s", current_title(view->current).text);
    else if (record)
        frame_title(frame, _("✓ with help  %s"), current_title(view->current).text);
}
