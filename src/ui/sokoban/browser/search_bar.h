/* The line at the top of the browser's screens where a name or a number is typed. */
#ifndef UI_SOKOBAN_BROWSER_SEARCH_BAR_H
#define UI_SOKOBAN_BROWSER_SEARCH_BAR_H

#include "ui/widgets/line_edit.h"

typedef struct {
    bool is_open;
    LineEdit edit; /* empty while it is closed */
} SearchBar;

/* While it is open it takes what is typed, and Esc, which closes it. The arrows pass it by. */
bool search_bar_key(SearchBar *bar, Key key);
void search_bar_draw(const SearchBar *bar, Frame *frame, Rect row, const char *label);

#endif
