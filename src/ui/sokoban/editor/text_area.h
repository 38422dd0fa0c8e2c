/* Any number of lines that the player types. They wrap on the screen, and not in the text. */
#ifndef UI_SOKOBAN_EDITOR_TEXT_AREA_H
#define UI_SOKOBAN_EDITOR_TEXT_AREA_H

#include "ui/widgets/list.h"

#include <glib.h>

typedef struct {
    GString *text;
    size_t cursor;  /* in bytes */
    GArray *starts; /* of size_t: where each row of the screen begins */
    int columns;
    List rows; /* the chosen one has the cursor */
} TextArea;

/* With the cursor at the end of the first line. */
TextArea text_area_new(const char *text);
void text_area_free(TextArea *area);
/* The keys of a LineEdit, and Enter. True if it was one of them. */
bool text_area_key(TextArea *area, Key key);
/* Up if `rows` is negative. False if the cursor is in the last row that way. */
bool text_area_move(TextArea *area, int rows);
void text_area_paste(TextArea *area, const char *text);
/* True if the mouse was for it. */
bool text_area_mouse(TextArea *area, const Mouse *mouse);
/* The box's last column is for a scroll bar. */
void text_area_draw(TextArea *area, Frame *frame, Rect box, bool focused);

#endif
