#include "ui/widgets/list.h"

#include "base/numbers.h"

#include <glib.h>

enum { WHEEL_ROWS = 3 };

void list_draw_scroll_bar(Frame *frame, Rect box, int top, int count)
{
    if (count <= box.height || box.height <= 0)
        return;
    const int length = MAX(box.height * box.height / count, 1);
    const int start = (int)((int64_t)top * (box.height - length) / (count - box.height));
    for (int row = 0; row < box.height; row++) {
        const bool thumb = row >= start && row < start + length;
        canvas_put(frame->canvas, box.x + box.width - 1, box.y + row, thumb ? U'█' : U'│',
                   frame_muted_style(frame));
    }
}

void list_place(List *list, Frame *frame, Rect box, int count)
{
    list->count = count;
    list->box = box;
    list->chosen = int_clamp(list->chosen, 0, count - 1);
    list->top = int_clamp(list->top, list->chosen - box.height + 1, list->chosen);
    list->top = int_clamp(list->top, 0, count - box.height);
    list_draw_scroll_bar(frame, box, list->top, count);
}

int list_end(const List *list)
{
    return MIN(list->top + list->box.height, list->count);
}

Rect list_row(const List *list, Frame *frame, int index, Style *style)
{
    Rect row = rect_row(list->box, index - list->top);
    row.width -= list->count > list->box.height ? 2 : 0;
    *style = index == list->chosen ? frame_chosen_style(frame) : STYLE_PLAIN;
    canvas_fill(frame->canvas, row, ' ', *style);
    return rect_inset(row, 1, 0);
}

void list_move(List *list, int rows)
{
    list->chosen = int_clamp(list->chosen + rows, 0, list->count - 1);
}

bool list_key(List *list, Key key)
{
    const int page = MAX(list->box.height - 1, 1);
    if (key == K_UP || key == K_DOWN)
        list_move(list, key == K_UP ? -1 : 1);
    else if (key == K_PAGE_UP || key == K_PAGE_DOWN)
        list_move(list, key == K_PAGE_UP ? -page : page);
    else if (key == K_HOME || key == K_END)
        list_move(list, key == K_HOME ? -list->count : list->count);
    else
        return false;
    return true;
}

ListClick list_mouse(List *list, const Mouse *mouse)
{
    if (mouse->kind == MOUSE_WHEEL_UP || mouse->kind == MOUSE_WHEEL_DOWN) {
        list_move(list, mouse->kind == MOUSE_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS);
        return LIST_MOVED;
    }
    const int index = list->top + mouse->y - list->box.y;
    if (mouse->kind != MOUSE_PRESS || !rect_contains(list->box, mouse->x, mouse->y) ||
        index >= list->count)
        return LIST_MISSED;
    const bool again = index == list->chosen;
    list->chosen = index;
    return again ? LIST_CLICKED_AGAIN : LIST_CLICKED;
}
