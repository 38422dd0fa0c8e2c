/* The levels of the editor's collection as thumbnails, to add, copy, delete and reorder. */
#include "ui/sokoban/editor/editor_state.h"

#include "base/numbers.h"
#include "base/paths.h"
#include "base/translate.h"
#include "ui/sokoban/browser/card_grid.h"
#include "ui/sokoban/browser/cards.h"
#include "ui/widgets/form.h"

#include <string.h>

enum { ACTION_ABOUT = ACTION_EDITOR_OWN, ACTION_JUMP, ACTION_NUDGE, ACTION_DROP };
enum { LEAST_ROWS = 9, SAMPLED_LEVELS = 40 };

typedef struct {
    Editor *editor;
    bool grabbed;    /* the chosen level goes where the choice goes */
    bool has_moved;  /* since it was grabbed, so that one undo takes it all back */
    bool was_chosen; /* the card under the mouse, before the button went down */
    CardGrid grid;
} LevelList;

const Binding editor_levels_bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, NULL, N_("Choose a level"), "move"},
    {ACTION_PAGE,
     {K_PAGE_UP, K_PAGE_DOWN, K_HOME, K_END},
     NULL,
     N_("Go a page at a time, or to an end"),
     "page"},
    {ACTION_SELECT, {K_ENTER, ' ', 'b'}, N_("Edit"), N_("Edit it"), "select"},
    {ACTION_DROP, {K_ENTER, ' ', 'g'}, N_("Put down"), N_("Leave it here"), "select"},
    {ACTION_NEW, {'n'}, N_("Add"), N_("Add a level after it"), "add-level"},
    {ACTION_GRAB, {'g'}, N_("Move"), N_("Grab it, to move it; or drag it"), "grab"},
    {ACTION_CUT, {'x', K_DELETE}, N_("Delete"), N_("Delete it"), "delete"},
    {ACTION_ABOUT,
     {'t'},
     N_("About"),
     N_("Edit the collection's title, author and comment"),
     "about"},
    {ACTION_CHECK, {'v', K_CTRL('k')}, N_("Check"), N_("Check every level"), "check"},
    {ACTION_COPY, {'c'}, N_("Copy"), N_("Add a copy after it"), "copy"},
    {ACTION_UNDO, {'u', K_CTRL('z'), K_BACKSPACE}, N_("Undo"), N_("Undo"), "undo"},
    {ACTION_REDO, {'y', K_CTRL('y')}, NULL, N_("Redo"), "redo"},
    {ACTION_SAVE, {K_CTRL('s')}, N_("Save"), N_("Save"), "save"},
    {ACTION_NOTES, {'e'}, N_("Title"), N_("Edit the level's title, author and comment"), "title"},
    {ACTION_NUDGE, {'<', '>'}, NULL, N_("Move it one place earlier, or later"), "nudge"},
    {ACTION_JUMP,
     {'/'},
     N_("Go to"),
     N_("Go to a number, with the level if it is grabbed"),
     "go-to"},
    {ACTION_SAVE_AS, {K_CTRL('a')}, NULL, N_("Save under another name or format"), "save-as"},
    {ACTION_BROWSE, {'o', K_CTRL('o')}, N_("Open"), N_("Open another collection"), "open-file"},
    {ACTION_NEW_COLLECTION, {K_CTRL('n')}, NULL, N_("Start another collection"), "new-collection"},
    {ACTION_NEXT_DRAFT, {K_CTRL('d')}, NULL, N_("Go to the next unsaved draft"), "next-draft"},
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

static void draw_cards(LevelList *self, Frame *frame, Rect room)
{
    const Manuscript *manuscript = editor_manuscript(self->editor);
    card_grid_lay_out(&self->grid, frame, room, count_of(self), chosen(self) - 1);
    CollectionEntry sample[SAMPLED_LEVELS] = {0};
    const Collection sampled = {.entries = sample,
                                .count = (size_t)MIN(count_of(self), SAMPLED_LEVELS)};
    for (size_t i = 0; i < sampled.count; i++)
        sampled.entries[i] = *manuscript_entry(manuscript, (int)i + 1);
    const int scale = card_scale(&sampled, card_grid_place(&self->grid, 0));
    for (int number = self->grid.first + 1; number <= self->grid.end; number++) {
        CollectionEntry entry = *manuscript_entry(manuscript, number);
        Error problem;
        entry.problem = entry_is_playable(&entry, &problem) ? NULL : problem.message;
        card_draw(frame, card_grid_place(&self->grid, number - 1),
                  &(Card){.entry = &entry,
                          .number = number,
                          .chosen = number == chosen(self),
                          .scale = scale});
    }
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
                            *header->title ? header->title : _("Untitled collection"));
    if (*header->author)
        used += 1 + canvas_labelf(frame->canvas,
                                  (Rect){row.x + used + 1, row.y, row.width - used - 1, 1},
                                  ALIGN_LEFT, STYLE_PLAIN, _("by %s"), header->author);
    draw_first_line(frame, (Rect){row.x + used + 3, row.y, MAX(row.width - used - 3, 0), 1},
                    header->comments);
}

static void draw(void *data, Frame *frame)
{
    LevelList *self = data;
    const Editor *editor = self->editor;
    const CollectionEntry *entry = editor_entry(editor);
    const Rect area = frame->area;
    if (!frame_require(frame, 2 * LEAST_ROWS, LEAST_ROWS))
        return;
    draw_cards(self, frame, (Rect){area.x, area.y + 1, area.width, area.height - 1});
    draw_heading(manuscript_entry(editor_manuscript(editor), HEADER_PAGE), frame,
                 (Rect){self->grid.cards.x + 1, area.y, self->grid.cards.width - 2, 1});
    frame_title(frame, "%s", editor->draft->path ? path_name(editor->draft->path) : _("Levels"));
    frame_stat(frame, _("Level"), "%d/%d", chosen(self), count_of(self));
    frame_stat(frame, _("Size"), "%dx%d", entry->level.width, entry->level.height);
    frame_stat(frame, _("Boxes"), "%d", level_count(&entry->level, SQUARE_BOX));
    frame_stat(frame, _("Solutions"), "%zu", editor->solutions);
    editor_write_saved_state(editor, frame);
    Error problem;
    if (self->grabbed)
        frame_message(frame, TONE_WARNING,
                      _("The arrows move this level. Press Enter to put it down."));
    else if (!entry_is_playable(entry, &problem))
        frame_message(frame, TONE_WARNING, _("Not playable yet: %s."), problem.message);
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
    const Field field = field_number(_("Number"), 1, count_of(self), chosen(self));
    form_open(self->editor->app,
              &(Form){.title = self->grabbed ? _("Move the level to") : _("Go to level"),
                      .fields = &field,
                      .count = 1,
                      .submitted = jump,
                      .owner = self});
}

static void edit_chosen(LevelList *self)
{
    app_close(self->editor->app, self);
    editor_mend_strays(self->editor);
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
        app_notice(editor->app, TONE_PLAIN, _("Level %d is deleted. Press %s to undo."), number,
                   app_key_name(editor->app, "undo", 'u').text);
    else
        app_notice(editor->app, TONE_WARNING, _("A collection needs at least one level."));
    editor_note_change(editor);
    return true;
}

static bool act(void *data, const Event *event)
{
    LevelList *self = data;
    const int action = event->action;
    if (action == ACTION_MOVE || action == ACTION_PAGE)
        go_to(self, card_grid_move(&self->grid, event, chosen(self) - 1, count_of(self)) + 1);
    else if (action == ACTION_JUMP)
        ask_number(self);
    else if (action == ACTION_GRAB || action == ACTION_DROP ||
             (action == ACTION_BACK && self->grabbed))
        grab(self, action == ACTION_GRAB);
    else if (action == ACTION_SELECT)
        edit_chosen(self);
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
    Mouse pointed = *mouse; /* dragging over a card picks it, as a press does */
    pointed.kind = kind == MOUSE_DRAG && self->grabbed ? MOUSE_PRESS : kind;
    int index = chosen(self) - 1;
    const bool on_chosen = card_grid_mouse(&self->grid, &pointed, &index);
    const bool on_card = on_chosen || index != chosen(self) - 1;
    go_to(self, index + 1);
    if (kind == MOUSE_PRESS && on_card) {
        self->was_chosen = on_chosen;
        grab(self, true);
    } else if (kind == MOUSE_RELEASE && self->grabbed) {
        if (self->was_chosen && !self->has_moved)
            edit_chosen(self);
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
        .name = N_("Editor"),
        .rules =
            N_("These are the levels of the collection. Click one to choose it, click again to "
               "edit it, or drag it to another place. Pasted levels are added after the chosen "
               "one.\n\nAll of it can be undone, and the file changes only when you save."),
        .bindings = editor_levels_bindings,
        .draw = draw,
        .act = act,
        .offers = offers,
        .mouse = take_mouse,
        .paste = take_paste,
        .close = g_free};
    LevelList *self = g_new0(LevelList, 1);
    *self = (LevelList){.editor = editor, .grid = {.columns = 1, .rows = 1}};
    editor->tool = TOOL_CURSOR;
    app_push(editor->app, &type, self);
}
