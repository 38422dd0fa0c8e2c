/* What the editor's keys, mouse and pastes do, and the forms that they open. */
#include "ui/sokoban/editor/editor_state.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/str.h"
#include "puzzlegames/sokoban_editor.h"
#include "sokoban/formats/entries.h"
#include "ui/sokoban/browser/browser.h"
#include "ui/widgets/form.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum {
    ACTION_TEST = ACTION_OWN,
    ACTION_SIZE,
    ACTION_TURN,
    ACTION_MIRROR,
    ACTION_NAMES,
    ACTION_PEN,
    ACTION_GRAB,
    ACTION_BRUSH,
    ACTION_COPY,
    ACTION_NEW,
    ACTION_BROWSE
};

const Binding editor_bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, NULL, "Move the cursor"},
    {ACTION_SELECT, {K_ENTER}, NULL, "Place the chosen element"},
    {ACTION_BRUSH, {K_TAB, K_BACK_TAB}, NULL, "Choose another element"},
    {ACTION_SAVE, {K_CTRL('s')}, "Save", "Save"},
    {ACTION_SAVE_AS, {K_CTRL('a')}, NULL, "Save under another name or format"},
    {ACTION_TEST, {'t'}, "Test", "Test-play the level"},
    {ACTION_UNDO, {'u', K_CTRL('z'), K_BACKSPACE}, "Undo", "Undo"},
    {ACTION_REDO, {'y', K_CTRL('y')}, NULL, "Redo"},
    {ACTION_SIZE, {'z'}, "Size", "Change the size"},
    {ACTION_NAMES, {'e'}, "Title", "Edit the title and the author"},
    {ACTION_TURN, {'o'}, "Rotate", "Rotate clockwise"},
    {ACTION_MIRROR, {'f'}, "Mirror", "Mirror left to right"},
    {ACTION_PEN, {'v'}, "Pen", "Pen down or up: moving paints"},
    {ACTION_GRAB, {'g'}, "Grab", "Grab the level, to move all of it"},
    {ACTION_RESTART, {'r'}, NULL, "Revert to the level as it was opened"},
    {ACTION_COPY, {'c'}, "Copy", "Copy the level to the clipboard"},
    {ACTION_NEW, {'n'}, "New", "Start a new level"},
    {ACTION_BROWSE, {'b', K_CTRL('o')}, "Open", "Open another level"},
    {0},
};

static void paint(Editor *self)
{
    self->stroke_changed |= editor_put(self->draft->game, self->x, self->y,
                                       level_elements[self->brush], self->stroke_changed);
}

static void start_stroke(Editor *self)
{
    self->stroke_changed = false;
    paint(self);
}

static void move(Editor *self, int dx, int dy)
{
    const Level *level = editor_level(self->draft->game);
    if (self->tool == TOOL_GRAB) {
        editor_shift(self->draft->game, dx, dy);
        return;
    }
    self->x = int_clamp(self->x + dx, 0, level->width - 1);
    self->y = int_clamp(self->y + dy, 0, level->height - 1);
    if (self->tool == TOOL_PEN)
        paint(self);
}

static void toggle_tool(Editor *self, Tool tool)
{
    self->tool = self->tool == tool ? TOOL_CURSOR : tool;
    if (self->tool == TOOL_PEN)
        paint(self);
}

static void open_size_form(App *app, Form form, int width, int height, const char *help)
{
    Field fields[] = {field_number("Width", EDITOR_LEAST_SIDE, LEVEL_MAX_SIDE, width),
                      field_number("Height", EDITOR_LEAST_SIDE, LEVEL_MAX_SIDE, height)};
    fields[0].help = fields[1].help = help;
    form.fields = fields;
    form.count = G_N_ELEMENTS(fields);
    form_open(app, &form);
}

static void resize(void *owner, const Field *fields)
{
    Editor *self = owner;
    editor_resize(self->draft->game, fields[0].value, fields[1].value);
    editor_note_change(self);
}

static void ask_size(Editor *self)
{
    const Level *level = editor_level(self->draft->game);
    open_size_form(self->app,
                   (Form){.title = "Size", .button = "Resize", .submitted = resize, .owner = self},
                   level->width, level->height, "It changes at the right and the bottom.");
}

static void start_level(void *owner, const Field *fields)
{
    Editor *self = owner;
    editor_take_draft(self, draft_new(fields[0].value, fields[1].value, self->chosen_path));
}

static void leave_if_unused(void *owner)
{
    Editor *self = owner;
    if (self->is_placeholder)
        app_close(self->app, self);
}

void editor_ask_new(Editor *self, const char *path)
{
    str_replace(&self->chosen_path, path);
    open_size_form(self->app,
                   (Form){.title = "New level",
                          .button = "Start",
                          .submitted = start_level,
                          .cancelled = leave_if_unused,
                          .owner = self},
                   EDITOR_USUAL_WIDTH, EDITOR_USUAL_HEIGHT, "In squares, with the outer wall.");
}

static void name(void *owner, const Field *fields)
{
    Editor *self = owner;
    editor_name(self->draft->game, fields[0].edit.text, fields[1].edit.text);
    editor_note_change(self);
}

static void ask_names(Editor *self)
{
    const Field fields[] = {field_text("Title", editor_title(self->draft->game)),
                            field_text("Author", editor_author(self->draft->game))};
    form_open(self->app, &(Form){.title = "Title and author",
                                 .fields = fields,
                                 .count = G_N_ELEMENTS(fields),
                                 .submitted = name,
                                 .owner = self});
}

static void test_play(Editor *self)
{
    const Game *game = self->draft->game;
    Error problem;
    if (!level_check(editor_level(game), &problem) ||
        !self->context->test(self->context, editor_level(game), editor_title(game), &problem))
        app_notice(self->app, TONE_BAD, "It cannot be played: %s.", problem.message);
}

static void copy_level(Editor *self)
{
    g_autoptr(Collection) collection = draft_collection(self->draft, "");
    g_auto(Text) text = {0};
    Error error;
    if (collection_write_text(collection, FORMAT_SOK, &text, NULL, &error)) {
        app_copy(self->app, text.bytes);
        app_notice(self->app, TONE_GOOD, "The level is on the clipboard.");
    } else {
        app_notice(self->app, TONE_BAD, "Not copied: %s.", error.message);
    }
}

/* The actions that change the level or the cursor there and then. */
static bool edit(Editor *self, const Event *event)
{
    Game *game = self->draft->game;
    switch (event->action) {
    case ACTION_MOVE:
        move(self, event->dx, event->dy);
        return true;
    case ACTION_SELECT:
        paint(self);
        return true;
    case ACTION_BRUSH:
        self->brush = int_wrap(self->brush + (event->key == K_TAB ? 1 : -1), LEVEL_ELEMENT_COUNT);
        return true;
    case ACTION_PEN:
    case ACTION_GRAB:
        toggle_tool(self, event->action == ACTION_PEN ? TOOL_PEN : TOOL_GRAB);
        return true;
    case ACTION_UNDO:
        return editor_undo(game);
    case ACTION_REDO:
        return editor_redo(game);
    case ACTION_RESTART:
        return game_restart(game);
    case ACTION_TURN:
        return editor_turn(game);
    case ACTION_MIRROR:
        return editor_mirror(game);
    default:
        return false;
    }
}

bool editor_act(void *data, const Event *event)
{
    Editor *self = data;
    const int action = event->action;
    self->stroke_changed = self->stroke_changed && action == ACTION_MOVE;
    if (edit(self, event))
        editor_note_change(self);
    else if (action == ACTION_SAVE)
        editor_save(self, NULL);
    else if (action == ACTION_SAVE_AS)
        editor_save_as(self);
    else if (action == ACTION_TEST)
        test_play(self);
    else if (action == ACTION_SIZE)
        ask_size(self);
    else if (action == ACTION_NAMES)
        ask_names(self);
    else if (action == ACTION_COPY)
        copy_level(self);
    else if (action == ACTION_NEW)
        editor_ask_new(self, NULL);
    else if (action == ACTION_BROWSE)
        browser_open(self->context, BROWSE_TO_EDIT);
    else if (action == ACTION_BACK && self->tool != TOOL_CURSOR)
        self->tool = TOOL_CURSOR;
    else if (action == ACTION_BACK)
        editor_take_draft(self, NULL);
    else
        return false;
    return true;
}

/* The element that a digit or an XSB character stands for, or -1. */
static int element_of(Key key)
{
    if (key >= '0' && key < '0' + LEVEL_ELEMENT_COUNT)
        return (int)key - '0';
    if (key == K_DELETE)
        return 0;
    for (int i = 0; key < 'a' && key != 'B' && key != 'P' && i < LEVEL_ELEMENT_COUNT; i++)
        if (level_elements[i] == level_symbol_square((char)key))
            return i;
    return -1;
}

bool editor_take_key(void *data, Key key)
{
    Editor *self = data;
    const int element = element_of(key);
    if (element < 0)
        return false;
    self->brush = element;
    start_stroke(self);
    editor_note_change(self);
    return true;
}

/* A quick hand skips squares, so the stroke goes through those between. */
static void drag_to(Editor *self, int x, int y)
{
    const int from_x = self->x;
    const int from_y = self->y;
    const int steps = MAX(abs(x - from_x), abs(y - from_y));
    for (int step = 1; step <= steps; step++) {
        self->x = (2 * (from_x * (steps - step) + x * step) + steps) / (2 * steps);
        self->y = (2 * (from_y * (steps - step) + y * step) + steps) / (2 * steps);
        paint(self);
    }
}

static void press_square(Editor *self, int square, bool erases)
{
    self->x = square % self->view.width;
    self->y = square / self->view.width;
    self->tool = TOOL_CURSOR;
    self->stroking = !erases;
    if (erases)
        editor_put(self->draft->game, self->x, self->y, 0, false);
    else
        start_stroke(self);
}

void editor_take_mouse(void *data, const Mouse *mouse)
{
    Editor *self = data;
    const int square = board_view_square_at(&self->view, mouse->x, mouse->y);
    const MouseKind kind = mouse->kind;
    const bool scrolled = board_view_wheel(&self->view, mouse);
    if (square != NO_SQUARE && (kind == MOUSE_PRESS || kind == MOUSE_RIGHT_PRESS))
        press_square(self, square, kind == MOUSE_RIGHT_PRESS);
    else if (square != NO_SQUARE && self->stroking && !scrolled)
        drag_to(self, square % self->view.width, square / self->view.width);
    for (int i = 0; i < LEVEL_ELEMENT_COUNT && kind == MOUSE_PRESS; i++)
        if (rect_contains(self->palette[i], mouse->x, mouse->y))
            self->brush = i;
    self->stroking = self->stroking && kind != MOUSE_RELEASE;
    editor_note_change(self);
}

void editor_take_paste(void *data, const char *text)
{
    Editor *self = data;
    Error error;
    g_autoptr(Collection) pasted = collection_parse(text, strlen(text), "the paste", &error);
    const CollectionEntry *entry = pasted ? pasted->entries : NULL;
    if (entry && entry->level.width > 0) {
        editor_replace(self->draft->game, &entry->level, entry->title,
                       collection_author(pasted, entry));
        self->stroke_changed = false;
        editor_note_change(self);
    } else {
        app_notice(self->app, TONE_BAD, "%s", entry ? entry->problem : error.message);
    }
}
