/* Routes: pointing at a square to walk to, or at a box and then where it is to go. */
#include "ui/sokoban/play/play_state.h"

#include "base/numbers.h"
#include "sokoban/rules/walks.h"

enum { WHEEL_ROWS = 3 };

static void drop_box(Pointer *pointer)
{
    box_routes_free(pointer->routes);
    pointer->routes = NULL;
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

static void choose_box(SokobanPlay *play, int box)
{
    Pointer *pointer = &play->pointer;
    const Level *board = play_board(play);
    drop_box(pointer);
    pointer->box = box;
    pointer->routes = box_routes_new(board, box);
    for (int i = 0; i < area_of(board); i++)
        if (box_routes_reach(pointer->routes, i))
            return;
    drop_box(pointer);
    app_notice(play->app, TONE_WARNING, "That box cannot be pushed anywhere now.");
}

/* Returns whether the player walked, or was there already; `steps` is what he did. */
static bool point_at(SokobanPlay *play, int square, Text *steps)
{
    Pointer *pointer = &play->pointer;
    const Level *board = play_board(play);
    const bool has_box = pointer->box != NO_SQUARE;
    bool walked = false;
    if (square == pointer->box) {
        drop_box(pointer);
    } else if (board->squares[square] & SQUARE_BOX) {
        choose_box(play, square);
    } else if (has_box ? box_routes_write(pointer->routes, square, steps)
                       : walk_player_to(board, square, steps)) {
        pointer_reset(pointer);
        puzzle_play(play->puzzle, text_string(steps), NULL);
        walked = !has_box;
    } else {
        app_notice(play->app, TONE_WARNING, "%s",
                   has_box ? "The box cannot be pushed there." : "There is no way there.");
        if (pointer->cursor == NO_SQUARE)
            drop_box(pointer);
    }
    return walked;
}

void pointer_move(SokobanPlay *play, int dx, int dy)
{
    const Level *board = play_board(play);
    const int x = int_clamp(play->pointer.cursor % board->width + dx, 0, board->width - 1);
    const int y = int_clamp(play->pointer.cursor / board->width + dy, 0, board->height - 1);
    play->pointer.cursor = y * board->width + x;
}

static int square_in_hand(const SokobanPlay *play)
{
    const Pointer *pointer = &play->pointer;
    if (pointer->cursor != NO_SQUARE)
        return pointer->cursor;
    return pointer->box != NO_SQUARE ? pointer->box : level_player(play_board(play));
}

void pointer_select(SokobanPlay *play)
{
    Text steps = {0};
    if (play->pointer.cursor == NO_SQUARE)
        play->pointer.cursor = square_in_hand(play);
    else
        point_at(play, play->pointer.cursor, &steps);
    text_free(&steps);
}

void pointer_cycle(SokobanPlay *play, int direction)
{
    Pointer *pointer = &play->pointer;
    const Level *board = play_board(play);
    const int from = square_in_hand(play);
    for (int i = 1; i <= area_of(board); i++) {
        const int square = int_wrap(from + direction * i, area_of(board));
        if (pointer->routes
                ? board->squares[square] & SQUARE_GOAL && box_routes_reach(pointer->routes, square)
                : board->squares[square] & SQUARE_BOX) {
            pointer->cursor = square;
            return;
        }
    }
    app_notice(play->app, TONE_WARNING, "This box can reach no goal now.");
}

bool pointer_cancel(SokobanPlay *play)
{
    const bool pointing = play->pointer.cursor != NO_SQUARE || play->pointer.box != NO_SQUARE;
    pointer_reset(&play->pointer);
    return pointing;
}

static void press(SokobanPlay *play, int square)
{
    Pointer *pointer = &play->pointer;
    Text steps = {0};
    pointer->cursor = NO_SQUARE;
    text_free(&pointer->dragged);
    const bool walked = point_at(play, square, &steps);
    if (walked)
        text_add(&pointer->dragged, text_string(&steps));
    pointer->dragged_over = walked || pointer->box != NO_SQUARE ? square : NO_SQUARE;
    text_free(&steps);
}

/* Only a drag from the player straight onto a box pushes it; one that sweeps past does not. */
static void find_following_steps(const SokobanPlay *play, int square, Text *steps)
{
    const Level *board = play_board(play);
    const int player = level_player(board);
    if (walk_player_to(board, square, steps) || play->pointer.dragged_over != player)
        return;
    for (const char *step = WALK_STEPS; *step; step++)
        if (player + sokoban_step_offset(board, *step) == square)
            text_add_char(steps, *step);
}

/* The drag so far is taken back and played again with the new steps, so that it stays one move. */
static void follow_drag(SokobanPlay *play, int square)
{
    Game *game = puzzle_game(play->puzzle);
    Text steps = {0};
    find_following_steps(play, square, &steps);
    if (steps.length > 0 && game_play(game, text_string(&steps), NULL)) {
        Text whole = play->pointer.dragged;
        play->pointer.dragged = (Text){0};
        game_undo(game);
        if (whole.length > 0)
            game_undo(game);
        text_add(&whole, text_string(&steps));
        puzzle_play(play->puzzle, text_string(&whole), NULL);
        play->pointer.dragged = whole;
    }
    play->pointer.dragged_over = square;
    text_free(&steps);
}

static void drag(SokobanPlay *play, int square)
{
    const Pointer *pointer = &play->pointer;
    if (pointer->box == NO_SQUARE && pointer->dragged_over != NO_SQUARE &&
        pointer->dragged_over != square)
        follow_drag(play, square);
}

/* A box can be dragged to its place, too. */
static void release(SokobanPlay *play, int square)
{
    Pointer *pointer = &play->pointer;
    if (pointer->dragged_over != NO_SQUARE && pointer->routes && square != NO_SQUARE &&
        box_routes_reach(pointer->routes, square))
        press(play, square);
    pointer->dragged_over = NO_SQUARE;
}

void pointer_mouse(void *data, const Mouse *mouse)
{
    SokobanPlay *play = data;
    if (mouse->kind == MOUSE_PRESS && board_view_press_arrow(&play->view, mouse->x, mouse->y))
        return;
    const int square = board_view_square_at(&play->view, mouse->x, mouse->y);
    const bool playable = square != NO_SQUARE && !game_is_won(puzzle_game(play->puzzle));
    if (mouse->kind == MOUSE_WHEEL_UP || mouse->kind == MOUSE_WHEEL_DOWN)
        board_view_scroll(&play->view, mouse->kind == MOUSE_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS);
    else if (mouse->kind == MOUSE_RIGHT_PRESS && !pointer_cancel(play))
        puzzle_act(play->puzzle, &(Event){.action = ACTION_UNDO});
    else if (mouse->kind == MOUSE_RELEASE)
        release(play, square);
    else if (mouse->kind == MOUSE_PRESS && playable)
        press(play, square);
    else if (mouse->kind == MOUSE_PRESS)
        pointer_cancel(play);
    else if (mouse->kind == MOUSE_DRAG && playable)
        drag(play, square);
}
