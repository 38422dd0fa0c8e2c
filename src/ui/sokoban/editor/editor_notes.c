/* The title, the author and the comment of a level or of the collection. Leaving keeps what was
 * typed, since undo can take it back. */
#include "ui/sokoban/editor/editor_state.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "sokoban/formats/span.h"
#include "ui/sokoban/editor/text_area.h"
#include "ui/widgets/line_edit.h"

#include <string.h>

enum { ROW_TITLE, ROW_AUTHOR, ROW_COMMENT, ROW_COUNT };
enum { MOST_COLUMNS = 92, MOST_ROWS = 22, LEAST_COLUMNS = 30, LEAST_ROWS = 9 };

typedef struct {
    Editor *editor;
    int id;
    int focus;
    LineEdit lines[ROW_COMMENT];
    Rect places[ROW_COMMENT];
    TextArea comment;
    bool kept;
} NotesScreen;

static const Binding bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, N_("Choose"), NULL, "move"},
    {ACTION_BACK, {K_ESCAPE}, N_("Done"), NULL, "back"},
    {ACTION_SAVE, {K_CTRL('s')}, N_("Save"), NULL, "save"},
    {0},
};

/* Returns the columns that they need. */
static int draw_labels(const NotesScreen *self, Frame *frame, Rect room)
{
    const char *const labels[ROW_COUNT] = {_("Title"), _("Author"), _("Comment")};
    int widest = 0;
    for (int row = 0; row < ROW_COUNT; row++) {
        const Style style = self->focus == row ? frame_heading_style(frame) : STYLE_PLAIN;
        canvas_text(frame->canvas, room.x, room.y + 2 * row, style, labels[row]);
        widest = MAX(widest, utf8_width(labels[row]));
    }
    return widest + 2;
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
                               is_header ? _("About the collection") : _("About this level")),
                   1, 1);
    const int used = draw_labels(self, frame, inside);
    const Rect column = {inside.x + used, inside.y, inside.width - used, inside.height};
    for (int row = 0; row < ROW_COMMENT; row++) {
        LineEdit shown = self->lines[row];
        shown.after_cursor = row == self->focus ? shown.after_cursor : strlen(shown.text);
        self->places[row] = rect_row(column, 2 * row);
        line_edit_draw(&shown, frame, self->places[row], row == self->focus);
    }
    text_area_draw(&self->comment, frame,
                   (Rect){column.x, column.y + 4, column.width + 1, column.height - 4},
                   self->focus == ROW_COMMENT);
    frame_message(frame, TONE_PLAIN, "%s",
                  self->focus == ROW_COMMENT
                      ? _("Enter starts a new line. Press Esc when you are done.")
                      : _("Press Enter when you are done."));
}

/* A line too long for the line editor keeps its end, unless it was changed. */
static void keep_line(const LineEdit *edit, char **line)
{
    LineEdit before;
    line_edit_set(&before, *line);
    if (!g_str_equal(before.text, edit->text))
        span_store(span_of(edit->text), line);
}

static char *without_spare_blanks(const char *text)
{
    g_auto(Text) tidy = {0};
    for (Span rest = span_of(text); !span_is_empty(rest);) {
        const Span line = span_next_line(&rest);
        if (!span_is_empty(line) || tidy.length > 0)
            text_addf(&tidy, "%.*s\n", (int)span_length(line), line.start);
    }
    return g_strchomp(text_take(&tidy));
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
    keep_line(&self->lines[ROW_TITLE], &entry.title);
    keep_line(&self->lines[ROW_AUTHOR], &entry.author);
    g_free(entry.comments);
    entry.comments = without_spare_blanks(self->comment.text->str);
    manuscript_put(manuscript, number, &entry);
    editor_note_change(self->editor);
}

static void finish(NotesScreen *self)
{
    keep(self);
    app_close(self->editor->app, self);
}

static bool take_key(void *data, Key key)
{
    NotesScreen *self = data;
    if (key == K_TAB || key == K_BACK_TAB)
        self->focus = int_wrap(self->focus + (key == K_TAB ? 1 : -1), ROW_COUNT);
    else if (self->focus == ROW_COMMENT)
        return text_area_key(&self->comment, key);
    else if (key == K_ENTER)
        finish(self);
    else
        return line_edit_key(&self->lines[self->focus], key);
    return true;
}

static bool act(void *data, const Event *event)
{
    NotesScreen *self = data;
    if (event->action == ACTION_MOVE) {
        if (self->focus != ROW_COMMENT || !text_area_move(&self->comment, event->dy))
            self->focus = int_clamp(self->focus + event->dy, 0, ROW_COMMENT);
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
    if (text_area_mouse(&self->comment, mouse))
        self->focus = ROW_COMMENT;
    for (int row = 0; row < ROW_COMMENT && mouse->kind == MOUSE_PRESS; row++)
        if (rect_contains(self->places[row], mouse->x, mouse->y))
            self->focus = row;
}

static void paste(void *data, const char *text)
{
    NotesScreen *self = data;
    if (self->focus == ROW_COMMENT)
        text_area_paste(&self->comment, text);
    else
        line_edit_paste(&self->lines[self->focus], text);
}

static void close_notes(void *data)
{
    NotesScreen *self = data;
    keep(self);
    text_area_free(&self->comment);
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
        .editor = editor, .id = page->id, .comment = text_area_new(page->entry.comments)};
    line_edit_set(&self->lines[ROW_TITLE], page->entry.title);
    line_edit_set(&self->lines[ROW_AUTHOR], page->entry.author);
    editor->has_notes_open = true;
    app_push(editor->app, &type, self);
}
