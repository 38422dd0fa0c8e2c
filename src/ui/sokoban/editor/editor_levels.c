/* The levels of the editor's collection as thumbnails, to add, copy, delete and reorder. */
#include "ui/sokoban/editor/editor_state.h"

#include "base/numbers.h"
#include "base/paths.h"
#include "ui/sokoban/browser/cards.h"
#include "ui/widgets/form.h"
#include "ui/widgets/list.h"

#include <string.h>

enum { ACTION_ABOUT = ACTION_EDITOR_OWN, ACTION_JUMP, ACTION_NUDGE, ACTION_DROP };
enum { LEAST_CARD_ROWS = 9, LEAST_CARD_ROWS_WITHOUT_PIXELS = 14, SAMPLED_LEVELS = 40 };

typedef struct {
    Editor *editor;
    bool grabbed;    /* the chosen level goes where the choice goes */
    bool has_moved;  /* since it was grabbed, so that one undo takes it all back */
    bool was_chosen; /* the card under the mouse, before the button went down */
    Rect cards;      /* the layout of the last frame */
    int columns;
    int rows;
    int top_row;
} LevelList;

static const Binding bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, NULL, "Choose a level"},
    {ACTION_PAGE,
     {K_PAGE_UP, K_PAGE_DOWN, K_HOME, K_END},
     NULL,
     "Go a page at a time, or to an end"},
    {ACTION_SELECT, {K_ENTER, ' ', 'b'}, "Edit", "Edit it"},
    {ACTION_DROP, {K_ENTER, ' ', 'g'}, "Put down", "Leave it here"},
    {ACTION_NEW, {'n'}, "New", "Add a level after it"},
    {ACTION_GRAB, {'g'}, "Move", "Grab it, to move it; or drag it"},
    {ACTION_COPY, {'c'}, "Copy", "Add a copy after it"},
    {ACTION_CUT, {'x', K_DELETE}, "Delete", "Delete it"},
    {ACTION_UNDO, {'u', K_CTRL('z'), K_BACKSPACE}, "Undo", "Undo"},
    {ACTION_REDO, {'y', K_CTRL('y')}, NULL, "Redo"},
    {ACTION_SAVE, {K_CTRL('s')}, "Save", "Save"},
    {ACTION_ABOUT, {'t'}, "Collection", "Edit the collection's title, author and comment"},
    {ACTION_NOTES, {'e'}, "Title", "Edit the level's title, author and comment"},
    {ACTION_CHECK, {'v', K_CTRL('k')}, "Check", "Check every level"},
    {ACTION_NUDGE, {'<', '>'}, NULL, "Move it one place earlier, or later"},
    {ACTION_JUMP, {'/'}, "Go to", "Go to a number, with the level if it is grabbed"},
    {ACTION_SAVE_AS, {K_CTRL('a')}, NULL, "Save under another name or format"},
    {ACTION_BROWSE, {'o', K_CTRL('o')}, "Open", "Open another collection"},
    {ACTION_NEW_COLLECTION, {K_CTRL('n')}, NULL, "Start another collection"},
    {ACTION_NEXT_DRAFT, {K_CTRL('d')}, NULL, "Go to the next unsaved draft"},
    {0},
};

static int count_of(const LevelList *self)
{
    return manuscript_count(editor_manuscript(self->editor));
}

static int chosen(const LevelList *self)
{
    return editor_manuscript(self->editor)->current;
}

static void lay_out(LevelList *self, Rect room, bool has_pixels)
{
    const int least = has_pixels ? LEAST_CARD_ROWS : LEAST_CARD_ROWS_WITHOUT_PIXELS;
    self->rows = MAX(room.height / (least + MAX(room.height - 20, 0) / 5), 1);
    const int height = room.height / self->rows;
    self->columns = MAX(room.width / (has_pixels ? 2 * height + 1 : 4 * height / 3), 1);
    self->cards =
        rect_centred(room, room.width / self->columns * self->columns, height * self->rows);
    self->cards.y = room.y + room.height - self->cards.height;
    const int row = (chosen(self) - 1) / self->columns;
    self->top_row = int_clamp(self->top_row, row - self->rows + 1, row);
    self->top_row =
        int_clamp(self->top_row, 0, (count_of(self) - 1) / self->columns + 1 - self->rows);
}

static Rect place_of(const LevelList *self, int number)
{
    const int width = self->cards.width / self->columns;
    const int height = self->cards.height / self->rows;
    return (Rect){self->cards.x + (number - 1) % self->columns * width,
                  self->cards.y + ((number - 1) / self->columns - self->top_row) * height, width,
                  height};
}

static int last_in_view(const LevelList *self)
{
    return MIN((self->top_row + self->rows) * self->columns, count_of(self));
}

static void draw_cards(LevelList *self, Frame *frame, Rect room)
{
    const Manuscript *manuscript = editor_manuscript(self->editor);
    lay_out(self, rect_inset(room, 1, 0), look_has_pixels(frame->look));
    CollectionEntry sample[SAMPLED_LEVELS];
    const Collection sampled = {.entries = sample,
                                .count = (size_t)MIN(count_of(self), SAMPLED_LEVELS)};
    for (size_t i = 0; i < sampled.count; i++)
        sample[i] = *manuscript_entry(manuscript, (int)i + 1);
    const int scale = card_scale(&sampled, place_of(self, 1));
    for (int number = self->top_row * self->columns + 1; number <= last_in_view(self); number++) {
        CollectionEntry entry = *manuscript_entry(manuscript, number);
        Error problem;
        entry.problem = level_check(&entry.level, &problem) ? NULL : problem.message;
        card_draw(frame, place_of(self, number),
                  &(Card){.entry = &entry,
                          .number = number,
                          .chosen = number == chosen(self),
                          .scale = scale});
    }
    const int height = self->cards.height / self->rows;
    list_draw_scroll_bar(frame, (Rect){room.x, self->cards.y, room.width, self->cards.height},
                         self->top_row * height,
                         ((count_of(self) - 1) / self->columns + 1) * height);
}

static void draw_first_line(Frame *frame, Rect row, const char *text)
{
    const int length = (int)strcspn(text, "\n");
    canvas_labelf(frame->canvas, row, ALIGN_LEFT, frame_muted_style(frame), "%.*s%s", length, text,
                  text[length] ? " …" : "");
}

static void draw_heading(const CollectionEntry *header, Frame *frame, Rect row)
{
    int used = canvas_label(frame->canvas, row, ALIGN_LEFT, frame_heading_style(frame),
                            *header->title ? header->title : "Untitled collection");
    if (*header->author)
        used += canvas_labelf(frame->canvas, (Rect){row.x + used, row.y, row.width - used, 1},
                              ALIGN_LEFT, STYLE_PLAIN, " by %s", header->author);
    draw_first_line(frame, (Rect){row.x + used + 3, row.y, MAX(row.width - used - 3, 0), 1},
                    header->comments);
}

static void draw(void *data, Frame *frame)
{
    LevelList *self = data;
    const Editor *editor = self->editor;
    const CollectionEntry *entry = editor_entry(editor);
    const Rect area = frame->area;
    if (!frame_require(frame, 2 * LEAST_CARD_ROWS, LEAST_CARD_ROWS))
        return;
    draw_cards(self, frame, (Rect){area.x, area.y + 1, area.width, area.height - 1});
    draw_heading(manuscript_entry(editor_manuscript(editor), HEADER_PAGE), frame,
                 (Rect){self->cards.x + 1, area.y, self->cards.width - 2, 1});
    frame_title(frame, "%s", editor->draft->path ? path_name(editor->draft->path) : "Levels");
    frame_stat(frame, "Level", "%d/%d", chosen(self), count_of(self));
    frame_stat(frame, "Size", "%dx%d", entry->level.width, entry->level.height);
    frame_stat(frame, "Boxes", "%d", level_count(&entry->level, SQUARE_BOX));
    frame_stat(frame, "Solutions", "%zu", editor->solutions);
    editor_write_saved_state(editor, frame);
    Error problem;
    if (self->grabbed)
        frame_message(frame, TONE_WARNING,
                      "The arrows move this level. Press Enter to put it down.");
    else if (!level_check(&entry->level, &problem))
        frame_message(frame, TONE_WARNING, "Not playable yet: %s.", problem.message);
    else
        frame_message(frame, TONE_PLAIN, "%.*s", (int)strcspn(entry->comments, "\n"),
                      entry->comments);
}

static void go_to(LevelList *self, int number)
{
    Manuscript *manuscript = editor_manuscript(self->editor);
    number = int_clamp(number, 1, count_of(self));
    if (self->grabbed && manuscript_move(manuscript, chosen(self), number)) {
        if (self->has_moved)
            manuscript_join(manuscript);
        self->has_moved = true;
    }
    editor_go_to(self->editor, number);
}

static void grab(LevelList *self, bool grabbed)
{
    self->grabbed = grabbed;
    self->has_moved = false;
}

static void jump(void *owner, const Field *fields)
{
    go_to(owner, fields[0].value);
}

static void ask_number(LevelList *self)
{
    const Field field = field_number("Number", 1, count_of(self), chosen(self));
    form_open(self->editor->app,
              &(Form){.title = self->grabbed ? "Move the level to" : "Go to level",
                      .fields = &field,
                      .count = 1,
                      .submitted = jump,
                      .owner = self});
}

static bool change_list(LevelList *self, const Event *event)
{
    Editor *editor = self->editor;
    Manuscript *manuscript = editor_manuscript(editor);
    const int number = chosen(self);
    if (event->action == ACTION_NUDGE)
        manuscript_move(manuscript, number, number + (event->key == '<' ? -1 : 1));
    else if (event->action == ACTION_COPY)
        manuscript_insert(manuscript, number + 1, editor_entry(editor));
    else if (event->action != ACTION_CUT)
        return editor_act_on_collection(editor, event->action);
    else if (manuscript_remove(manuscript, number))
        app_notice(editor->app, TONE_PLAIN, "Level %d is deleted. Press u to undo.", number);
    else
        app_notice(editor->app, TONE_WARNING, "A collection needs at least one level.");
    editor_note_change(editor);
    return true;
}

static bool act(void *data, const Event *event)
{
    LevelList *self = data;
    const Key key = event->key;
    const int action = event->action;
    const int page = key == K_HOME || key == K_END ? count_of(self) : self->rows * self->columns;
    if (action == ACTION_MOVE)
        go_to(self, chosen(self) + event->dx + event->dy * self->columns);
    else if (action == ACTION_PAGE)
        go_to(self, chosen(self) + (key == K_PAGE_UP || key == K_HOME ? -page : page));
    else if (action == ACTION_JUMP)
        ask_number(self);
    else if (action == ACTION_GRAB || action == ACTION_DROP ||
             (action == ACTION_BACK && self->grabbed))
        grab(self, action == ACTION_GRAB);
    else if (action == ACTION_SELECT)
        app_close(self->editor->app, self);
    else if (action == ACTION_ABOUT)
        editor_open_notes(self->editor, HEADER_PAGE);
    else {
        grab(self, false);
        return change_list(self, event);
    }
    return true;
}

static bool offers(const void *data, int action)
{
    const LevelList *self = data;
    if (action == ACTION_DROP)
        return self->grabbed;
    if (action == ACTION_COPY && editor_entry(self->editor)->level.width == 0)
        return false;
    return !self->grabbed || (action != ACTION_SELECT && action != ACTION_GRAB);
}

static void take_mouse(void *data, const Mouse *mouse)
{
    LevelList *self = data;
    const MouseKind kind = mouse->kind;
    int number = last_in_view(self);
    while (number > self->top_row * self->columns &&
           !rect_contains(place_of(self, number), mouse->x, mouse->y))
        number--;
    const bool on_card = number > self->top_row * self->columns;
    if (kind == MOUSE_WHEEL_UP || kind == MOUSE_WHEEL_DOWN) {
        go_to(self, chosen(self) + (kind == MOUSE_WHEEL_UP ? -self->columns : self->columns));
    } else if (kind == MOUSE_PRESS && on_card) {
        self->was_chosen = number == chosen(self);
        go_to(self, number);
        grab(self, true);
    } else if (kind == MOUSE_DRAG && on_card && self->grabbed) {
        go_to(self, number);
    } else if (kind == MOUSE_RELEASE && self->grabbed) {
        if (self->was_chosen && !self->has_moved)
            app_close(self->editor->app, self);
        grab(self, false);
    }
}

static void take_paste(void *data, const char *text)
{
    LevelList *self = data;
    grab(self, false);
    editor_paste(self->editor, text, false);
}

void editor_open_levels(Editor *editor)
{
    static const ScreenType type = {
        .name = "Editor",
        .rules = "These are the levels of the collection. Click one to choose it, click again to "
                 "edit it, or drag it to another place. Pasted levels are added after the chosen "
                 "one.\n\nAll of it can be undone, and the file changes only when you save.",
        .bindings = bindings,
        .draw = draw,
        .act = act,
        .offers = offers,
        .mouse = take_mouse,
        .paste = take_paste,
        .close = g_free};
    LevelList *self = g_new0(LevelList, 1);
    *self = (LevelList){.editor = editor, .columns = 1, .rows = 1};
    editor->tool = TOOL_CURSOR;
    app_push(editor->app, &type, self);
}
