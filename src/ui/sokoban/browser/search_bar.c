#include "ui/sokoban/browser/search_bar.h"

bool search_bar_key(SearchBar *bar, Key key)
{
    if (!bar->is_open || (key >= K_UP && key < K_ALT))
        return false;
    if (key != K_ESCAPE && (key != K_BACKSPACE || bar->edit.text[0]))
        return line_edit_key(&bar->edit, key);
    *bar = (SearchBar){0};
    return true;
}

void search_bar_draw(const SearchBar *bar, Frame *frame, Rect row, const char *label)
{
    const int used =
        canvas_text(frame->canvas, row.x, row.y, frame_heading_style(frame), label) + 1;
    line_edit_draw(&bar->edit, frame, (Rect){row.x + used, row.y, row.width - used, 1}, true);
}
