/* The picture of a Sokoban game, with its marks, counts and the line of advice. */
#include "ui/sokoban/play/play_state.h"

#include "play/sokoban/hints.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* However long the move, it takes no more than this many frames. */
enum { STROLL_FRAMES = 20 };
enum { DIALOG_COLUMNS = 32 };
static const double stroll_interval = 0.025;

static const char *last_move(const SokobanPlay *play)
{
    const Game *game = puzzle_game(play->puzzle);
    return game_history_entry(game, game_history_played(game) - 1);
}

static void catch_up(void *data)
{
    SokobanPlay *play = data;
    Stroll *stroll = &play->stroll;
    stroll->steps_behind -=
        stroll->steps_behind < stroll->stride ? stroll->steps_behind : stroll->stride;
    if (stroll->steps_behind > 0)
        timer_start(&stroll->timer, app_events(play->app), stroll_interval, catch_up, play);
}

void play_stroll(SokobanPlay *play, bool step_by_step)
{
    timer_stop(&play->stroll.timer);
    play->stroll = (Stroll){0};
    if (!step_by_step || !app_look(play->app)->animate ||
        g_str_equal(last_move(play), GAME_RESTART))
        return;
    const size_t steps = strlen(last_move(play));
    play->stroll = (Stroll){.steps_behind = steps, .stride = 1 + steps / STROLL_FRAMES};
    catch_up(play);
}

static bool shows_warning(SokobanPlay *play)
{
    return play->is_stuck && settings_is_on(app_settings(play->app), SWITCH_DEADLOCK_WARNINGS);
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
static uint8_t *find_marks(SokobanPlay *play)
{
    const Level *board = play_board(play);
    const Pointer *pointer = &play->pointer;
    const int area = board->width * board->height;
    const bool warns = shows_warning(play);
    uint8_t *marks = g_new0(uint8_t, (size_t)area);
    for (int i = 0; i < area; i++) {
        if (warns && play->stuck_boxes[i])
            marks[i] = MARK_STUCK;
        else if (pointer->routes && box_routes_reach(pointer->routes, i))
            marks[i] = MARK_REACH;
    }
    if (pointer->box != NO_SQUARE)
        marks[pointer->box] = MARK_CHOSEN;
    else if (puzzle_hint(play->puzzle))
        mark_hint(board, puzzle_hint(play->puzzle), marks);
    if (pointer->cursor != NO_SQUARE)
        marks[pointer->cursor] |= MARK_CURSOR;
    return marks;
}

static int focus_of(const SokobanPlay *play, const Level *board)
{
    const char *hint = puzzle_hint(play->puzzle);
    if (play->pointer.dragged_over != NO_SQUARE)
        return NO_SQUARE; /* the board must not slide away under the mouse */
    if (play->pointer.cursor != NO_SQUARE)
        return play->pointer.cursor;
    if (play->pointer.box != NO_SQUARE)
        return play->pointer.box;
    return hint ? sokoban_hints_push(board, hint).box : level_player(board);
}

/* The board steps aside for a dialog, if it can do so without shrinking. */
static Rect room_for_board(const SokobanPlay *play, Rect area)
{
    const int width = play->view.place.width;
    if (!app_is_top(play->app, play) && width > 0 && width <= area.width - DIALOG_COLUMNS)
        area.width = MIN(area.width, 2 * (area.width - DIALOG_COLUMNS) - width);
    return area;
}

static void draw_board(SokobanPlay *play, Frame *frame)
{
    const size_t behind = play->stroll.steps_behind;
    const char *unseen = behind > 0 ? last_move(play) + strlen(last_move(play)) - behind : "";
    Level board = sokoban_board_before(sokoban_of(puzzle_game(play->puzzle)), unseen);
    uint8_t *marks = behind > 0 ? NULL : find_marks(play);
    const BoardScene scene = {.level = &board, .marks = marks, .focus = focus_of(play, &board)};
    board_view_draw(&play->view, frame, room_for_board(play, frame->area), &scene);
    frame->board = play->view.place;
    free(marks);
    level_free(&board);
}

static void draw_advice(SokobanPlay *play, Frame *frame)
{
    const Pointer *pointer = &play->pointer;
    const bool by_keys = pointer->cursor != NO_SQUARE;
    const bool pushed = sokoban_pushes(sokoban_of(puzzle_game(play->puzzle))) > 0;
    if (play->errand.job)
        frame_message(frame, TONE_PLAIN, "%s Esc cancels.", play->errand.message);
    else if (pointer->box != NO_SQUARE)
        frame_message(frame, TONE_PLAIN, "%s",
                      by_keys ? "Move to a marked square, or Tab to a goal; Enter pushes it there."
                              : "Click a marked square to push the box there.");
    else if (by_keys)
        frame_message(frame, TONE_PLAIN, "Enter walks to the cursor, or chooses the box under it.");
    else if (shows_warning(play))
        frame_message(frame, TONE_BAD, "Stuck: a crossed box can never reach a goal. %s",
                      pushed ? "Undo with u." : "This level cannot be won.");
    else if (play_detail(play, DETAIL_NOTE) && !game_is_won(puzzle_game(play->puzzle)))
        frame_message(frame, TONE_PLAIN, "%s", play_detail(play, DETAIL_NOTE));
}

static void draw_status(SokobanPlay *play, Frame *frame)
{
    const Sokoban *sokoban = sokoban_of(puzzle_game(play->puzzle));
    puzzle_draw_status(play->puzzle, frame);
    frame_stat(frame, "Pushes", "%zu", sokoban_pushes(sokoban));
    frame_stat(frame, "Boxes", "%d/%d", sokoban_boxes_on_goals(sokoban), sokoban_boxes(sokoban));
    puzzle_draw_clock(play->puzzle, frame);
    const LevelRecord *record = play_record(play);
    const char *title = play_detail(play, DETAIL_TITLE);
    if (record && title)
        frame_title(frame, "✓%s  %s", record->unaided ? "" : " with help", title);
}

void play_draw(void *data, Frame *frame)
{
    SokobanPlay *play = data;
    draw_board(play, frame);
    draw_advice(play, frame);
    draw_status(play, frame);
}

void sokoban_screen_preview(Frame *frame, Rect room)
{
    Level level;
    level_read("-#######-|##--#--##|#-@$--.-#|#--$*-.-#|####--###|---####--", &level, NULL);
    board_view_draw_whole(frame, room, &level);
    level_free(&level);
}
