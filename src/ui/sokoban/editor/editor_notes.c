/* The title, the author and the comment of a level or of the collection. The comment has any number
 * of lines. Leaving keeps what was typed, since undo can take it back. */
#include "ui/sokoban/editor/editor_state.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "sokoban/formats/span.h"
#include "ui/widgets/line_edit.h"
#include "ui/widgets/list.h"

#include <string.h>

enum { ROW_TITLE, ROW_AUTHOR, ROW_COMMENT };
enum { LABEL_COLUMNS = 9, MOST_COLUMNS = 92, MOST_ROWS = 22, LEAST_COLUMNS = 30, LEAST_ROWS = 9 };

typedef struct {
    Editor *editor;
    int id;
    GPtrArray *rows; /* the title, the author, and each line of the comment */
    int focus;
    LineEdit edit; /* the row that has the focus */
    bool kept;
    Rect places[ROW_COMMENT];
    List lines;
} NotesScreen;

static const Binding bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, N_("Choose"), NULL, "move"},
    {ACTION_BACK, {K_ESCAPE}, N_("Done"), NULL, "back"},
    {ACTION_SAVE, {K_CTRL('s')}, N_("Save"), NULL, "save"},
    {0},
};

static const char *row_at(const NotesScreen *self, int row)
{
    return self->rows->pdata[row];
}

static void set_row(NotesScreen *self, int row, const char *text)
{
    char *copy = g_strdup(text);
    g_free(self->rows->pdata[row]);
    self->rows->pdata[row] = copy;
}

static bool fits(const NotesScreen *self, size_t length)
{
    return length < sizeof self->edit.text;
}

static void focus_on(NotesScreen *self, int row)
{
    self->focus = int_clamp(row, 0, (int)self->rows->len - 1);
    line_edit_set(&self->edit, row_at(self, self->focus));
}

static void draw(void *data, Frame *frame)
{
    NotesScreen *self = data;
    if (!frame_require(frame, LEAST_COLUMNS, LEAST_ROWS))
        return;
    const Rect box = rect_centred(frame->area, MIN(frame->area.width - 2, MOST_COLUMNS),
                                  int_clamp(frame->area.height - 4, LEAST_ROWS, MOST_ROWS));
    const bool is_header = self->id == manuscript_page(editor_manuscript(self->editor), 0)->id;
    const Rect inside =
        rect_inset(frame_panel(frame, box, TONE_PLAIN,
                               is_header ? "About the collection" : "About this level"),
                   1, 0);
    static const char *const labels[] = {"Title", "Author", "Comment"};
    for (int row = 0; row <= ROW_COMMENT; row++)
        canvas_text(frame->canvas, inside.x, inside.y + 1 + 2 * row,
                    MIN(self->focus, ROW_COMMENT) == row ? frame_heading_style(frame) : STYLE_PLAIN,
                    labels[row]);
    const Rect column = {inside.x + LABEL_COLUMNS, inside.y + 1, inside.width - LABEL_COLUMNS,
                         inside.height - 2};
    self->places[ROW_TITLE] = rect_row(column, 0);
    self->places[ROW_AUTHOR] = rect_row(column, 2);
    self->lines.chosen = MAX(self->focus - ROW_COMMENT, 0);
    list_place(&self->lines, frame,
               (Rect){column.x, column.y + 4, column.width + 1, column.height - 4},
               (int)self->rows->len - ROW_COMMENT);
    for (int i = 0; i < ROW_COMMENT + list_end(&self->lines) - self->lines.top; i++) {
        const int row = i < ROW_COMMENT ? i : i + self->lines.top;
        const Rect place = i < ROW_COMMENT ? self->places[i] : rect_row(column, i + 2);
        LineEdit other;
        line_edit_set(&other, row_at(self, row));
        other.after_cursor = strlen(other.text);
        line_edit_draw(row == self->focus ? &self->edit : &other, frame, place, row == self->focus);
    }
    frame_message(frame, TONE_PLAIN, "%s",
                  self->focus >= ROW_COMMENT
                      ? "Enter starts a new line. Press Esc when you are done."
                      : "Press Enter when you are done.");
}

static void keep(NotesScreen *self)
{
    Manuscript *manuscript = editor_manuscript(self->editor);
    const int number = manuscript_find(manuscript, self->id);
    if (self->kept || number == NO_PAGE)
        return;
    self->kept = true;
    self->editor->has_notes_open = false;
    g_auto(CollectionEntry) entry = entry_copy(manuscript_entry(manuscript, number));
    span_store(span_of(row_at(self, ROW_TITLE)), &entry.title);
    span_store(span_of(row_at(self, ROW_AUTHOR)), &entry.author);
    g_auto(Text) comments = {0};
    for (int row = ROW_COMMENT; row < (int)self->rows->len; row++) {
        const char *line = g_strchomp(self->rows->pdata[row]);
        if (*line || comments.length > 0)
            text_addf(&comments, "%s\n", line);
    }
    g_free(entry.comments);
    entry.comments = g_strchomp(text_take(&comments));
    manuscript_put(manuscript, number, &entry);
    editor_note_change(self->editor);
}

static void finish(NotesScreen *self)
{
    keep(self);
    app_close(self->editor->app, self);
}

static void split_line(NotesScreen *self)
{
    g_autofree char *line = g_strdup(row_at(self, self->focus));
    const size_t cursor = strlen(self->edit.text) - self->edit.after_cursor;
    g_ptr_array_insert(self->rows, self->focus + 1, g_strdup(line + cursor));
    line[cursor] = '\0';
    set_row(self, self->focus, line);
    focus_on(self, self->focus + 1);
    self->edit.after_cursor = strlen(self->edit.text);
}

static void join_lines(NotesScreen *self, int first)
{
    g_autofree char *line = g_strconcat(row_at(self, first), row_at(self, first + 1), NULL);
    const size_t after = strlen(row_at(self, first + 1));
    if (!fits(self, strlen(line)))
        return;
    g_ptr_array_remove_index(self->rows, (guint)first + 1);
    set_row(self, first, line);
    focus_on(self, first);
    self->edit.after_cursor = after;
}

/* A line too long for the line editor would lose its end. */
static void take_edit(NotesScreen *self)
{
    if (fits(self, strlen(row_at(self, self->focus)))) {
        set_row(self, self->focus, self->edit.text);
    } else {
        focus_on(self, self->focus);
        app_notice(self->editor->app, TONE_WARNING,
                   "This line is too long to change. Enter splits it.");
    }
}

static bool take_key(void *data, Key key)
{
    NotesScreen *self = data;
    const int row = self->focus;
    const bool at_start = self->edit.after_cursor == strlen(self->edit.text);
    if (key == K_TAB || key == K_BACK_TAB)
        focus_on(self, int_wrap(MIN(row, ROW_COMMENT) + (key == K_TAB ? 1 : -1), ROW_COMMENT + 1));
    else if (key == K_ENTER)
        (row < ROW_COMMENT ? finish : split_line)(self);
    else if (key == K_BACKSPACE && at_start && row > ROW_COMMENT)
        join_lines(self, row - 1);
    else if (key == K_DELETE && self->edit.after_cursor == 0 && row >= ROW_COMMENT &&
             row + 1 < (int)self->rows->len)
        join_lines(self, row);
    else if (line_edit_key(&self->edit, key))
        take_edit(self);
    else
        return false;
    return true;
}

static bool act(void *data, const Event *event)
{
    NotesScreen *self = data;
    if (event->action == ACTION_MOVE) {
        focus_on(self, self->focus + event->dy);
        return true;
    }
    if (event->action != ACTION_BACK && event->action != ACTION_SAVE)
        return false;
    finish(self);
    if (event->action == ACTION_SAVE)
        editor_save(self->editor, NULL);
    return true;
}

static void click(void *data, const Mouse *mouse)
{
    NotesScreen *self = data;
    if (list_mouse(&self->lines, mouse) != LIST_MISSED)
        focus_on(self, ROW_COMMENT + self->lines.chosen);
    for (int row = 0; row < ROW_COMMENT && mouse->kind == MOUSE_PRESS; row++)
        if (rect_contains(self->places[row], mouse->x, mouse->y))
            focus_on(self, row);
}

/* The start of a line, cut at a space if it would not fit the line editor. */
static size_t piece_length(const char *text)
{
    enum { LONGEST = 500 };
    size_t length = 0;
    size_t words = 0;
    while (length < LONGEST && text[length] && text[length] != '\n')
        words = text[length++] == ' ' ? length : words;
    while (length < LONGEST + 3 && (text[length] & 0xC0) == 0x80)
        length++;
    return text[length] && text[length] != '\n' && words > 0 ? words : length;
}

static void paste(void *data, const char *text)
{
    NotesScreen *self = data;
    for (bool more = true; more; text += *text == '\n') {
        const size_t length = self->focus >= ROW_COMMENT ? piece_length(text) : strlen(text);
        g_autofree char *piece = g_strndup(text, length);
        line_edit_paste(&self->edit, piece);
        take_edit(self);
        text += length;
        more = *text != '\0';
        if (more)
            split_line(self);
    }
}

static void close_notes(void *data)
{
    NotesScreen *self = data;
    keep(self);
    g_ptr_array_unref(self->rows);
    g_free(self);
}

void editor_open_notes(Editor *editor, int number)
{
    static const ScreenType type = {.bindings = bindings,
                                    .is_overlay = true,
                                    .draw = draw,
                                    .key = take_key,
                                    .act = act,
                                    .mouse = click,
                                    .paste = paste,
                                    .close = close_notes};
    const Page *page = manuscript_page(editor_manuscript(editor), number);
    NotesScreen *self = g_new0(NotesScreen, 1);
    *self = (NotesScreen){
        .editor = editor, .id = page->id, .rows = g_ptr_array_new_with_free_func(g_free)};
    g_ptr_array_add(self->rows, g_strdup(page->entry.title));
    g_ptr_array_add(self->rows, g_strdup(page->entry.author));
    Span rest = span_of(page->entry.comments);
    do {
        const Span line = span_next_line(&rest);
        g_ptr_array_add(self->rows, g_strndup(line.start, span_length(line)));
    } while (!span_is_empty(rest));
    focus_on(self, ROW_TITLE);
    editor->has_notes_open = true;
    app_push(editor->app, &type, self);
}
