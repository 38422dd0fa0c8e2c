/* Choosing among rows that scroll. The screen draws the rows; this keeps the place. */
#ifndef UI_WIDGETS_LIST_H
#define UI_WIDGETS_LIST_H

#include "ui/app/frame.h"
#include "ui/terminal/input.h"

typedef struct {
    int count;
    int chosen;
    int top; /* the first row in view */
    Rect box;
} List;

typedef enum {
    LIST_MISSED,
    LIST_MOVED,
    LIST_CLICKED,      /* another row was chosen */
    LIST_CLICKED_AGAIN /* the chosen row was clicked */
} ListClick;

/* Call when drawing, before the rows: it brings the chosen row into view and draws a scroll bar
 * in the box's last column if one is needed. */
void list_place(List *list, Frame *frame, Rect box, int count);
/* The rows from `top` up to this one are in view. */
int list_end(const List *list);
/* Paints a row's background and returns where its text goes, and in which style. */
Rect list_row(const List *list, Frame *frame, int index, Style *style);

void list_move(List *list, int rows);
/* Up, Down, PgUp, PgDn, Home and End. True if it was one of them. */
bool list_key(List *list, Key key);
ListClick list_mouse(List *list, const Mouse *mouse);

void list_draw_scroll_bar(Frame *frame, Rect box, int top, int count);

#endif
