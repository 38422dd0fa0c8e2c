#include "puzzlegames/slide.h"

#include "base/translate.h"
#include "tiles/slide/steps.h"

#include <string.h>

const char *const slide_goal_names[] = {"any", "corner", "first", NULL};

SlideBoard slide_board_ordered(int width, int height, SlideGoal goal, SlideLabels labels)
{
    const int tiles = width * height - 1;
    SlideBoard board = {.width = width,
                        .height = height,
                        .goal = goal,
                        .labels = tiles > SLIDE_MAX_LETTERS ? SLIDE_NUMBERS : labels};
    for (int tile = 1; tile <= tiles; tile++)
        board.tiles[slide_board_home(&board, tile)] = (uint8_t)tile;
    return board;
}

void slide_board_shuffle(SlideBoard *board, Random *random)
{
    *board = slide_board_ordered(board->width, board->height, board->goal, board->labels);
    do
        random_shuffle(random, board->tiles, slide_board_cells(board));
    while (!slide_board_is_solvable(board, NULL) || slide_board_is_won(board));
}

int slide_board_home(const SlideBoard *board, int tile)
{
    if (board->goal == SLIDE_GOAL_FIRST)
        return tile;
    return tile == SLIDE_BLANK ? slide_board_cells(board) - 1 : tile - 1;
}

int slide_board_cells(const SlideBoard *board)
{
    return board->width * board->height;
}

int slide_board_blank(const SlideBoard *board)
{
    int cell = 0;
    while (board->tiles[cell] != SLIDE_BLANK)
        cell++;
    return cell;
}

bool slide_board_is_won(const SlideBoard *board)
{
    const int cells = slide_board_cells(board);
    int next = 1;
    for (int cell = 0; cell < cells; cell++)
        if (board->tiles[cell] != SLIDE_BLANK && board->tiles[cell] != next++)
            return false;
    return board->goal == SLIDE_GOAL_ANY ||
           board->tiles[slide_board_home(board, SLIDE_BLANK)] == SLIDE_BLANK;
}

/* Only a step up or down reorders the tiles, by carrying one past width - 1 others. So an odd
 * width keeps the parity of the order, and an even width ties it to the blank's row. */
static bool reaches_its_goal(const SlideBoard *board)
{
    const int blank = slide_board_blank(board);
    /* As the lowest number, the blank is out of order with every tile before it. */
    bool odd = tile_grid_order_is_odd(board->tiles, slide_board_cells(board)) != (blank % 2 == 1);
    if (board->width % 2 == 0) {
        if (board->goal == SLIDE_GOAL_ANY)
            return true;
        const int home = slide_board_home(board, SLIDE_BLANK);
        odd ^= (home / board->width - blank / board->width) % 2 != 0;
    }
    return !odd;
}

bool slide_board_is_solvable(const SlideBoard *board, Error *error)
{
    if (reaches_its_goal(board))
        return true;
    SlideBoard other = *board;
    other.goal = board->goal == SLIDE_GOAL_FIRST ? SLIDE_GOAL_CORNER : SLIDE_GOAL_FIRST;
    if (!reaches_its_goal(&other))
        return error_set(
            error,
            _("the board cannot be solved: however the tiles slide, two of them stay exchanged"));
    if (other.goal == SLIDE_GOAL_FIRST)
        return error_set(error,
                         _("the board cannot be solved with the blank last, but can with the "
                           "blank first: try --goal first"));
    return error_set(error, _("the board cannot be solved with the blank first, but can with the "
                              "blank last: try --goal corner"));
}

int slide_board_mover(const SlideBoard *board, char step)
{
    const int direction = slide_direction_of(step);
    if (direction < 0)
        return -1;
    return tile_grid_neighbour(board->width, board->height, slide_board_blank(board), direction);
}

bool slide_board_step(SlideBoard *board, char step)
{
    const int mover = slide_board_mover(board, step);
    if (mover >= 0)
        tile_grid_exchange(board->tiles, mover, slide_board_blank(board));
    return mover >= 0;
}

SlideWord slide_board_click(const SlideBoard *board, int cell)
{
    SlideWord move = {0};
    if (cell < 0 || cell >= slide_board_cells(board))
        return move;
    const int blank = slide_board_blank(board);
    const int across = blank % board->width - cell % board->width;
    const int down = blank / board->width - cell / board->width;
    if (down == 0)
        memset(move.text, across > 0 ? 'R' : 'L', (size_t)abs(across));
    else if (across == 0)
        memset(move.text, down > 0 ? 'D' : 'U', (size_t)abs(down));
    return move;
}
