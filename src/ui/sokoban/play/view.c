#include "ui/sokoban/play/view.h"

#include "play/sokoban/hints.h"
#include "sokoban/rules/deadlock.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { DIALOG_COLUMNS = 32 };

void game_view_begin(GameView *view, const Game *game)
{
    const Level *start = &view->current->start;
    free(view->stuck_boxes);
    view->stuck_boxes = g_new0(bool, (size_t)(start->width * start->height));
    view->animation.played = game_history_played(game);
    view->board = (BoardView){0};
}

void game_view_follow(GameView *view)
{
    animation_follow(&view->animation);
    view->is_stuck =
        board_deadlock(current_board(view->current), view->stuck_boxes) != BOARD_NO_DEADLOCK;
}

void game_view_free(GameView *view)
{
    animation_stop(&view->animation);
    free(view->stuck_boxes);
}

static bool shows_warning(const GameView *view)
{
    return view->is_stuck &&
           settings_is_on(app_settings(view->current->app), SWITCH_DEADLOCK_WARNINGS);
}

static void mark_hint(const Level *board, const char *move, uint8_t *marks)
{
    static const char steps[] = "LURD";
    const HintedPush push = sokoban_hints_push(board, move);
    marks[push.box] = MARK_HINT;
    marks[push.box + sokoban_step_offset(board, push.step)] =
        (uint8_t)(MARK_LEFT + strchr(steps, push.step) - steps);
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
        mark_hint(board, puzzle_hint(view->current->puzzle), marks);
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
    if (!current_is_on_top(view->current) && width > 0 && width <= area.width - DIALOG_COLUMNS)
        area.width = MIN(area.width, 2 * (area.width - DIALOG_COLUMNS) - width);
    return area;
}

static void draw_board(GameView *view, Frame *frame)
{
    const char *unseen = animation_pending(&view->animation);
    Level board = sokoban_board_before(sokoban_of(current_game(view->current)), unseen);
    uint8_t *marks = *unseen ? NULL : find_marks(view);
    const BoardScene scene = {.level = &board, .marks = marks, .focus = focus_of(view, &board)};
    board_view_draw(&view->board, frame, room_for_board(view, frame->area), &scene);
    frame->board = view->board.place;
    free(marks);
    level_free(&board);
}

static void draw_advice(const GameView *view, Frame *frame)
{
    const Pointer *pointer = view->pointer;
    const bool by_keys = pointer->cursor != NO_SQUARE;
    const bool pushed = sokoban_pushes(sokoban_of(current_game(view->current))) > 0;
    if (view->background->type)
        frame_message(frame, TONE_PLAIN, "%s Esc cancels.", view->background->type->message);
    else if (pointer->box != NO_SQUARE)
        frame_message(frame, TONE_PLAIN, "%s",
                      by_keys ? "Move to a marked square, or Tab to a goal; Enter pushes it there."
                              : "Click a marked square to push the box there.");
    else if (by_keys)
        frame_message(frame, TONE_PLAIN, "Enter walks to the cursor, or chooses the box under it.");
    else if (shows_warning(view))
        frame_message(frame, TONE_BAD, "Stuck: a crossed box can never reach a goal. %s",
                      pushed ? "Undo with u." : "This level cannot be won.");
    else if (current_detail(view->current, DETAIL_NOTE) &&
             !game_is_won(current_game(view->current)))
        frame_message(frame, TONE_PLAIN, "%s", current_detail(view->current, DETAIL_NOTE));
}

static void draw_status(const GameView *view, Frame *frame)
{
    const Sokoban *sokoban = sokoban_of(current_game(view->current));
    puzzle_draw_status(view->current->puzzle, frame);
    frame_stat(frame, "Pushes", "%zu", sokoban_pushes(sokoban));
    frame_stat(frame, "Boxes", "%d/%d", sokoban_boxes_on_goals(sokoban), sokoban_boxes(sokoban));
    puzzle_draw_clock(view->current->puzzle, frame);
    const LevelRecord *record = current_record(view->current);
    const char *title = current_detail(view->current, DETAIL_TITLE);
    if (record && title)
        frame_title(frame, "✓%s  %s", record->unaided ? "" : " with help", title);
}

void game_view_draw(GameView *view, Frame *frame)
{
    draw_board(view, frame);
    draw_advice(view, frame);
    draw_status(view, frame);
}
