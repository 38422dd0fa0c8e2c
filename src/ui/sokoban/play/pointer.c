#include "ui/sokoban/play/pointer.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "sokoban/rules/walks.h"

#include <glib.h>

static void drop_box(Pointer *pointer)
{
    g_clear_pointer(&pointer->routes, box_routes_free);
    pointer->box = NO_SQUARE;
}

void pointer_reset(Pointer *pointer)
{
    drop_box(pointer);
    text_free(&pointer->dragged);
    pointer->cursor = NO_SQUARE;
    pointer->dragged_over = NO_SQUARE;
}

static int area_of(const Level *board)
{
    return board->width * board->height;
}

static void choose_box(Pointer *pointer, int box)
{
    const Level *board = current_board(pointer->current);
    drop_box(pointer);
    pointer->box = box;
    pointer->routes = box_routes_new(board, box);
    for (int i = 0; i < area_of(board); i++)
        if (box_routes_reach(pointer->routes, i))
            return;
    drop_box(pointer);
    app_notice(pointer->current->app, TONE_WARNING, _("That box cannot be pushed anywhere now."));
}

/* Returns whether the player walked, or was there already. A drag may add to that walk. */
static bool point_at(Pointer *pointer, int square)
{
    const Level *board = current_board(pointer->current);
    const bool has_box = pointer->box != NO_SQUARE;
    Text steps = {0};
    if (square == pointer->box) {
        drop_box(pointer);
    } else if (board->squares[square] & SQUARE_BOX) {
        choose_box(pointer, square);
    } else if (has_box ? box_routes_write(pointer->routes, square, &steps)
                       : walk_player_to(board, square, &steps)) {
        pointer_reset(pointer);
        puzzle_play(pointer->current->puzzle, text_string(&steps), NULL);
        pointer->dragged = steps;
        return !has_box;
    } else {
        app_notice(pointer->current->app, TONE_WARNING, "%s",
                   has_box ? _("The box cannot be pushed there.") : _("There is no way there."));
        if (pointer->cursor == NO_SQUARE)
            drop_box(pointer);
    }
    text_free(&steps);
    return false;
}

void pointer_move(Pointer *pointer, int dx, int dy)
{
    const Level *board = current_board(pointer->current);
    const int x = int_clamp(pointer->cursor % board->width + dx, 0, board->width - 1);
    const int y = int_clamp(pointer->cursor / board->width + dy, 0, board->height - 1);
    pointer->cursor = y * board->width + x;
}

static int square_in_hand(const Pointer *pointer)
{
    if (pointer->cursor != NO_SQUARE)
        return pointer->cursor;
    return pointer->box != NO_SQUARE ? pointer->box : level_player(current_board(pointer->current));
}

void pointer_select(Pointer *pointer)
{
    if (pointer->cursor == NO_SQUARE)
        pointer->cursor = square_in_hand(pointer);
    else
        point_at(pointer, pointer->cursor);
}

void pointer_cycle(Pointer *pointer, int direction)
{
    const Level *board = current_board(pointer->current);
    const int from = square_in_hand(pointer);
    for (int i = 1; i <= area_of(board); i++) {
        const int square = int_wrap(from + direction * i, area_of(board));
        if (pointer->routes
                ? board->squares[square] & SQUARE_GOAL && box_routes_reach(pointer->routes, square)
                : board->squares[square] & SQUARE_BOX) {
            pointer->cursor = square;
            return;
        }
    }
    app_notice(pointer->current->app, TONE_WARNING, _("This box can reach no goal now."));
}

bool pointer_cancel(Pointer *pointer)
{
    const bool pointing = pointer->cursor != NO_SQUARE || pointer->box != NO_SQUARE;
    pointer_reset(pointer);
    return pointing;
}

static void press(Pointer *pointer, int square)
{
    pointer->cursor = NO_SQUARE;
    text_free(&pointer->dragged);
    const bool walked = point_at(pointer, square);
    pointer->dragged_over = walked || pointer->box != NO_SQUARE ? square : NO_SQUARE;
}

/* Only a drag from the player straight onto a box pushes it; one that sweeps past does not. */
static void find_following_steps(const Pointer *pointer, int square, Text *steps)
{
    const Level *board = current_board(pointer->current);
    const int player = level_player(board);
    if (walk_player_to(board, square, steps) || pointer->dragged_over != player)
        return;
    for (const char *step = WALK_STEPS; *step; step++)
        if (player + sokoban_step_offset(board, *step) == square)
            text_add_char(steps, *step);
}

/* The drag so far is taken back and played again with the new steps, so that it stays one move. */
static void drag(Pointer *pointer, int square)
{
    if (pointer->box != NO_SQUARE || pointer->dragged_over == NO_SQUARE ||
        pointer->dragged_over == square)
        return;
    Game *game = current_game(pointer->current);
    g_auto(Text) steps = {0};
    find_following_steps(pointer, square, &steps);
    if (steps.length > 0 && game_play(game, text_string(&steps), NULL)) {
        Text whole = pointer->dragged;
        pointer->dragged = (Text){0};
        game_undo(game);
        if (whole.length > 0)
            game_undo(game);
        text_add(&whole, text_string(&steps));
        puzzle_play(pointer->current->puzzle, text_string(&whole), NULL);
        pointer->dragged = whole;
    }
    pointer->dragged_over = square;
}

/* A box can be dragged to its place, too. */
static void release(Pointer *pointer, int square)
{
    if (pointer->dragged_over != NO_SQUARE && pointer->routes && square != NO_SQUARE &&
        box_routes_reach(pointer->routes, square))
        press(pointer, square);
    pointer->dragged_over = NO_SQUARE;
}

void pointer_mouse(Pointer *pointer, BoardView *view, const Mouse *mouse)
{
    if (board_view_wheel(view, mouse) ||
        (mouse->kind == MOUSE_PRESS && board_view_press_arrow(view, mouse->x, mouse->y)))
        return;
    const int square = board_view_square_at(view, mouse->x, mouse->y);
    const bool playable = square != NO_SQUARE && !game_is_won(current_game(pointer->current));
    if (mouse->kind == MOUSE_RIGHT_PRESS && !pointer_cancel(pointer))
        puzzle_act(pointer->current->puzzle, &(Event){.action = ACTION_UNDO});
    else if (mouse->kind == MOUSE_RELEASE)
        release(pointer, square);
    else if (mouse->kind == MOUSE_PRESS && playable)
        press(pointer, square);
    else if (mouse->kind == MOUSE_PRESS)
        pointer_cancel(pointer);
    else if (mouse->kind == MOUSE_DRAG && playable)
        drag(pointer, square);
}
