#include "ui/widgets/line_edit.h"

#include "base/utf8.h"

#include <glib.h>
#include <string.h>

static size_t cursor_of(const LineEdit *edit)
{
    return strlen(edit->text) - edit->after_cursor;
}

static void erase(LineEdit *edit, size_t at, size_t count)
{
    memmove(edit->text + at, edit->text + at + count, strlen(edit->text + at + count) + 1);
}

static void erase_word(LineEdit *edit, size_t cursor)
{
    size_t start = cursor;
    while (start > 0 && strchr(" /", edit->text[start - 1]))
        start--;
    while (start > 0 && !strchr(" /", edit->text[start - 1]))
        start--;
    erase(edit, start, cursor - start);
}

static void insert(LineEdit *edit, uint32_t code)
{
    char bytes[6];
    const size_t length = (size_t)g_unichar_to_utf8(code, bytes);
    if (strlen(edit->text) + length < sizeof edit->text) {
        char *at = edit->text + cursor_of(edit);
        memmove(at + length, at, edit->after_cursor + 1);
        memcpy(at, bytes, length);
    }
}

void line_edit_set(LineEdit *edit, const char *text)
{
    LineEdit fresh = {.after_cursor = 0};
    utf8_copy(fresh.text, sizeof fresh.text, text);
    *edit = fresh;
}

bool line_edit_key(LineEdit *edit, Key key)
{
    const size_t cursor = cursor_of(edit);
    const char *at = edit->text + cursor;
    const char *previous = g_utf8_find_prev_char(edit->text, at);
    const size_t before = previous ? (size_t)(at - previous) : cursor;
    const size_t after = *at ? (size_t)(g_utf8_find_next_char(at, NULL) - at) : 0;
    if (key == K_BACKSPACE) {
        erase(edit, cursor - before, before);
    } else if (key == K_DELETE) {
        erase(edit, cursor, after);
        edit->after_cursor -= after;
    } else if (key == K_LEFT || key == (K_ALT | K_LEFT)) {
        edit->after_cursor += before;
    } else if (key == K_RIGHT || key == (K_ALT | K_RIGHT)) {
        edit->after_cursor -= after;
    } else if (key == K_HOME || key == K_CTRL('a')) {
        edit->after_cursor += cursor;
    } else if (key == K_END || key == K_CTRL('e')) {
        edit->after_cursor = 0;
    } else if (key == K_CTRL('u')) {
        erase(edit, 0, cursor);
    } else if (key == (K_ALT | K_BACKSPACE) || key == K_CTRL('w')) {
        erase_word(edit, cursor);
    } else if (utf8_is_printable(key)) {
        insert(edit, key);
    } else {
        return (key & K_ALT) != 0; /* or it would count as Esc, and lose what was typed */
    }
    return true;
}

void line_edit_paste(LineEdit *edit, const char *text)
{
    for (size_t count = 0; *text && *text != '\n' && count < sizeof edit->text; count++) {
        const uint32_t code = g_utf8_get_char_validated(text, -1);
        text = g_utf8_find_next_char(text, NULL);
        if (g_unichar_validate(code) && utf8_is_printable(code))
            insert(edit, code);
    }
}

void line_edit_draw(const LineEdit *edit, Frame *frame, Rect row, bool focused)
{
    const Style style = {COLOR_NONE, COLOR_NONE, STYLE_UNDERLINE};
    const char *rest = edit->text + cursor_of(edit);
    const int cursor = utf8_width(edit->text) - utf8_width(rest);
    const int x = row.x - (cursor < row.width ? 0 : cursor - row.width + 1);
    const Rect clip = canvas_clip(frame->canvas, row);
    canvas_fill(frame->canvas, row, ' ', (Style){frame->palette->muted, COLOR_NONE, style.flags});
    canvas_text(frame->canvas, x, row.y, style, edit->text);
    if (focused)
        canvas_restyle(frame->canvas, x + cursor, row.y,
                       (Style){COLOR_NONE, COLOR_NONE, STYLE_REVERSE});
    frame->canvas->clip = clip;
}
