#include "ui/sokoban/editor/text_area.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "ui/widgets/line_edit.h"

#include <string.h>

enum { USUAL_COLUMNS = 60, MOST_ROW_BYTES = 900 }; /* a row fits a LineEdit, with room to type */

/* With the space or the newline that ends it, for which the last column is left. */
static size_t row_length(const char *text, int columns)
{
    const size_t length = utf8_line_length(text, columns - 1);
    if (length > MOST_ROW_BYTES) /* of combining marks */
        return (size_t)(g_utf8_prev_char(text + MOST_ROW_BYTES) - text);
    return length + (text[length] == ' ' || text[length] == '\n');
}

static void wrap(TextArea *area)
{
    const GString *text = area->text;
    g_array_set_size(area->starts, 0);
    for (size_t start = 0;; start += row_length(text->str + start, area->columns)) {
        if (start == text->len && start > 0 && text->str[start - 1] != '\n')
            break;
        if (start <= area->cursor)
            area->rows.chosen = (int)area->starts->len;
        g_array_append_val(area->starts, start);
        if (start == text->len)
            break;
    }
    area->rows.count = (int)area->starts->len;
}

static size_t start_of(const TextArea *area, int row)
{
    return g_array_index(area->starts, size_t, row);
}

static size_t before(const TextArea *area, size_t place)
{
    return place > 0 ? (size_t)(g_utf8_prev_char(area->text->str + place) - area->text->str) : 0;
}

static size_t after(const TextArea *area, size_t place)
{
    const char *text = area->text->str;
    return text[place] ? (size_t)(g_utf8_next_char(text + place) - text) : place;
}

/* The last place in a row: one further is the start of the next. */
static size_t end_of(const TextArea *area, int row)
{
    return row + 1 < area->rows.count ? before(area, start_of(area, row + 1)) : area->text->len;
}

static LineEdit edit_of(const TextArea *area, size_t start, size_t end)
{
    LineEdit edit = {.after_cursor = end - CLAMP(area->cursor, start, end)};
    memcpy(edit.text, area->text->str + start, end - start);
    return edit;
}

static void replace(TextArea *area, size_t start, size_t end, const char *text)
{
    g_string_erase(area->text, (gssize)start, (gssize)(end - start));
    g_string_insert(area->text, (gssize)start, text);
    area->cursor = start + strlen(text);
}

TextArea text_area_new(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    TextArea area = {.text = g_string_new(valid),
                     .cursor = strcspn(valid, "\n"),
                     .starts = g_array_new(false, false, sizeof(size_t)),
                     .columns = USUAL_COLUMNS};
    wrap(&area);
    return area;
}

void text_area_free(TextArea *area)
{
    g_string_free(area->text, true);
    g_array_unref(area->starts);
}

static bool edit_row(TextArea *area, Key key)
{
    const size_t start = start_of(area, area->rows.chosen);
    const size_t end = end_of(area, area->rows.chosen);
    LineEdit edit = edit_of(area, start, end);
    if (!line_edit_key(&edit, key))
        return false;
    replace(area, start, end, edit.text);
    area->cursor -= edit.after_cursor;
    return true;
}

bool text_area_key(TextArea *area, Key key)
{
    const size_t cursor = area->cursor;
    if (key == K_ENTER)
        replace(area, cursor, cursor, "\n");
    else if (key == K_BACKSPACE)
        replace(area, before(area, cursor), cursor, "");
    else if (key == K_DELETE)
        replace(area, cursor, after(area, cursor), "");
    else if (key == K_LEFT || key == K_RIGHT)
        area->cursor = (key == K_LEFT ? before : after)(area, cursor);
    else if (key == K_PAGE_UP || key == K_PAGE_DOWN)
        text_area_move(area, (key == K_PAGE_UP ? -1 : 1) * area->rows.box.height);
    else if (!edit_row(area, key))
        return false;
    wrap(area);
    return true;
}

static void go_to(TextArea *area, int row, int column)
{
    area->rows.chosen = row;
    area->cursor = start_of(area, row);
    for (; area->cursor < end_of(area, row); area->cursor = after(area, area->cursor)) {
        column -= unichar_columns(g_utf8_get_char(area->text->str + area->cursor));
        if (column < 0)
            break;
    }
}

bool text_area_move(TextArea *area, int rows)
{
    const int from = area->rows.chosen;
    const int to = int_clamp(from + rows, 0, area->rows.count - 1);
    const LineEdit passed = edit_of(area, start_of(area, from), area->cursor);
    go_to(area, to, utf8_width(passed.text));
    return to != from;
}

void text_area_paste(TextArea *area, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) printable = g_string_new("");
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const uint32_t code = *at == '\t' ? ' ' : g_utf8_get_char(at);
        if (code == '\n' || utf8_is_printable(code))
            g_string_append_unichar(printable, code);
    }
    replace(area, area->cursor, area->cursor, printable->str);
    wrap(area);
}

bool text_area_mouse(TextArea *area, const Mouse *mouse)
{
    if (list_mouse(&area->rows, mouse) == LIST_MISSED)
        return false;
    go_to(area, area->rows.chosen, mouse->kind == MOUSE_PRESS ? mouse->x - area->rows.box.x : 0);
    return true;
}

void text_area_draw(TextArea *area, Frame *frame, Rect box, bool focused)
{
    if (area->columns != box.width - 1) {
        area->columns = box.width - 1;
        wrap(area);
    }
    List *rows = &area->rows;
    list_place(rows, frame, box, rows->count);
    for (int row = rows->top; row < list_end(rows); row++) {
        const size_t end = end_of(area, row);
        const LineEdit edit = edit_of(area, start_of(area, row),
                                      area->text->str[end] == '\n' ? end : after(area, end));
        line_edit_draw(&edit, frame, (Rect){box.x, box.y + row - rows->top, area->columns, 1},
                       focused && row == rows->chosen);
    }
}
