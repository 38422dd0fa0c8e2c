#include "ui/sokoban/browser/card_grid.h"

#include "base/numbers.h"
#include "ui/widgets/list.h"

enum { LEAST_CARD_ROWS = 9, LEAST_CARD_ROWS_WITHOUT_PIXELS = 14 };

/* Cards grow with the window, and more of them come as well. */
void card_grid_lay_out(CardGrid *grid, Frame *frame, Rect room, int count, int chosen)
{
    const Rect inner = rect_inset(room, 1, 0);
    const bool has_pixels = look_has_pixels(frame->look);
    const int least = has_pixels ? LEAST_CARD_ROWS : LEAST_CARD_ROWS_WITHOUT_PIXELS;
    grid->rows = MAX(inner.height / (least + MAX(inner.height - 20, 0) / 5), 1);
    const int height = inner.height / grid->rows;
    grid->columns = MAX(inner.width / (has_pixels ? 2 * height + 1 : 4 * height / 3), 1);
    const int width = inner.width / grid->columns;
    grid->cards = rect_centred(inner, width * grid->columns, height * grid->rows);
    grid->cards.y = inner.y + inner.height - grid->cards.height;

    const int row = chosen / grid->columns;
    const int all_rows = (count + grid->columns - 1) / grid->columns;
    const int near = int_clamp(grid->first / grid->columns, row - grid->rows + 1, row);
    const int top_row = int_clamp(near, 0, all_rows - grid->rows);
    grid->count = count;
    grid->first = top_row * grid->columns;
    grid->end = MIN(grid->first + grid->rows * grid->columns, count);
    list_draw_scroll_bar(frame, (Rect){room.x, grid->cards.y, room.width, grid->cards.height},
                         top_row * height, all_rows * height);
}

Rect card_grid_place(const CardGrid *grid, int index)
{
    const int width = grid->cards.width / grid->columns;
    const int height = grid->cards.height / grid->rows;
    return (Rect){grid->cards.x + index % grid->columns * width,
                  grid->cards.y + (index - grid->first) / grid->columns * height, width, height};
}

int card_grid_move(const CardGrid *grid, const Event *event, int chosen, int count)
{
    const Key key = event->key;
    const int page = key == K_HOME || key == K_END ? count : grid->rows * grid->columns;
    if (event->action == ACTION_MOVE)
        chosen += event->dx + event->dy * grid->columns;
    else
        chosen += key == K_PAGE_UP || key == K_HOME ? -page : page;
    return int_clamp(chosen, 0, count - 1);
}

bool card_grid_mouse(const CardGrid *grid, const Mouse *mouse, int *chosen)
{
    const int turn = (mouse->kind == MOUSE_WHEEL_DOWN) - (mouse->kind == MOUSE_WHEEL_UP);
    *chosen = int_clamp(*chosen + turn * grid->columns, 0, grid->count - 1);
    for (int i = grid->first; mouse->kind == MOUSE_PRESS && i < grid->end; i++) {
        if (rect_contains(card_grid_place(grid, i), mouse->x, mouse->y)) {
            const bool again = i == *chosen;
            *chosen = i;
            return again;
        }
    }
    return false;
}
