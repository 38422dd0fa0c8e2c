/* One line of text that the player types. Start with `LineEdit edit = {0}`. */
#ifndef UI_WIDGETS_LINE_EDIT_H
#define UI_WIDGETS_LINE_EDIT_H

#include "ui/app/frame.h"
#include "ui/terminal/input.h"

typedef struct {
    char text[1024];
    size_t after_cursor; /* in bytes, so that a new one has its cursor at the end */
} LineEdit;

void line_edit_set(LineEdit *edit, const char *text);
/* Characters, Backspace, Del, Left, Right, Home, End, Ctrl+U, and Alt+Backspace or Ctrl+W for a
 * word. True if it was one of them. */
bool line_edit_key(LineEdit *edit, Key key);
/* Inserts the first line. */
void line_edit_paste(LineEdit *edit, const char *text);
void line_edit_draw(const LineEdit *edit, Frame *frame, Rect row, bool focused);

#endif
