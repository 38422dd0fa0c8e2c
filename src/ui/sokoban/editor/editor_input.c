/* What the keys, the mouse and pastes do to the level in hand. */
#include "ui/sokoban/editor/editor_state.h"

#include "base/numbers.h"
#include "base/translate.h"
#include "ui/sokoban/browser/browser.h"

#include <stdlib.h>

enum {
    ACTION_TEST = ACTION_EDITOR_OWN,
    ACTION_SIZE,
    ACTION_TURN,
    ACTION_MIRROR,
    ACTION_PEN,
    ACTION_BRUSH,
    ACTION_LEVELS,
    ACTION_MARK,
    ACTION_FILL,
    ACTION_PASTE,
    ACTION_DROP,
    ACTION_TIDY,
    ACTION_BUILD,
    ACTION_PRUNE
};

const Binding editor_bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, NULL, N_("Move the cursor"), "move"},
    {ACTION_SELECT, {K_ENTER}, NULL, N_("Place the chosen element"), "select"},
    {ACTION_FILL,
     {K_ENTER},
     N_("Fill"),
     N_("Fill the selection with the chosen element"),
     "select"},
    {ACTION_DROP, {K_ENTER}, N_("Put down"), N_("Put the block down"), "select"},
    {ACTION_CUT, {'x'}, N_("Cut"), N_("Cut the selection"), "cut"},
    {ACTION_BRUSH, {K_TAB, K_BACK_TAB}, NULL, N_("Choose another element"), "brush"},
    {ACTION_SAVE, {K_CTRL('s')}, N_("Save"), N_("Save"), "save"},
    {ACTION_SAVE_AS, {K_CTRL('a')}, NULL, N_("Save under another name or format"), "save-as"},
    {ACTION_TEST, {'t'}, N_("Test"), N_("Test-play the level; a win is stored with it"), "test"},
    {ACTION_UNDO, {'u', K_CTRL('z'), K_BACKSPACE}, N_("Undo"), N_("Undo"), "undo"},
    {ACTION_REDO, {'y', K_CTRL('y')}, NULL, N_("Redo"), "redo"},
    {ACTION_LEVELS, {'b'}, N_("Levels"), N_("List the levels of the collection"), "levels"},
    {ACTION_SIZE, {'z'}, N_("Size"), N_("Change the size"), "size"},
    {ACTION_NOTES, {'e'}, N_("Title"), N_("Edit the title, the author and the comment"), "title"},
    {ACTION_MARK, {'x'}, N_("Select"), N_("Select a rectangle"), "cut"},
    {ACTION_TURN, {'o'}, N_("Rotate"), N_("Rotate clockwise"), "rotate"},
    {ACTION_MIRROR, {'f'}, N_("Mirror"), N_("Mirror left to right"), "mirror"},
    {ACTION_PEN, {'v'}, N_("Pen"), N_("Pen down or up: moving paints"), "pen"},
    {ACTION_GRAB, {'g'}, N_("Grab"), N_("Grab the selection or the level, to move it"), "grab"},
    {ACTION_COPY,
     {'c'},
     N_("Copy"),
     N_("Copy the selection, or the level to the clipboard"),
     "copy"},
    {ACTION_PASTE, {'p'}, NULL, N_("Paste the copied rectangle"), "paste"},
    {ACTION_RESTART, {'r'}, NULL, N_("Revert to the level as it was opened"), "restart"},
    {ACTION_NEW, {'n'}, N_("Add"), N_("Add a level after this one"), "add-level"},
    {ACTION_PAGE,
     {K_PAGE_UP, K_PAGE_DOWN, '[', ']'},
     NULL,
     N_("The level before, or after"),
     "page"},
    {ACTION_TIDY, {K_CTRL('t')}, NULL, N_("Tidy away spare walls"), "tidy"},
    {ACTION_BUILD, {K_CTRL('u')}, NULL, N_("Build the level from a list of moves"), "build"},
    {ACTION_HINT, {'i'}, NULL, N_("Store the solver's solution with the level"), "hint"},
    {ACTION_PRUNE, {K_CTRL('x')}, NULL, N_("Drop the stored solutions that are broken"), "prune"},
    {ACTION_CHECK, {K_CTRL('k')}, NULL, N_("Check every level"), "check"},
    {ACTION_BROWSE, {K_CTRL('o')}, NULL, N_("Open another collection"), "open-file"},
    {ACTION_NEW_COLLECTION, {K_CTRL('n')}, NULL, N_("Start another collection"), "new-collection"},
    {ACTION_NEXT_DRAFT, {K_CTRL('d')}, NULL, N_("Go to the next unsaved draft"), "next-draft"},
    {0},
};

bool editor_offers(const void *data, int action)
{
    const Editor *self = data;
    switch (action) {
    case ACTION_MOVE:
    case ACTION_MUSIC:
    case ACTION_HELP:
    case ACTION_BACK:
    case ACTION_QUIT:
    case ACTION_BRUSH:
        return true;
    case ACTION_FILL:
    case ACTION_CUT:
        return self->tool == TOOL_SELECT;
    case ACTION_DROP:
        return self->tool == TOOL_BLOCK;
    case ACTION_COPY:
    case ACTION_GRAB:
        return self->tool != TOOL_BLOCK;
    case ACTION_TURN:
    case ACTION_MIRROR:
        return self->tool != TOOL_SELECT;
    default:
        return self->tool < TOOL_SELECT;
    }
}

static void put(Editor *self, uint8_t square)
{
    Level board = level_copy(&editor_entry(self)->level);
    if (drawing_put(&board, self->x, self->y, square)) {
        editor_set_board(self, board, self->stroke_changed);
        self->stroke_changed = true;
    } else {
        level_free(&board);
    }
}

static void paint(Editor *self)
{
    put(self, level_elements[self->brush]);
}

static void move(Editor *self, int dx, int dy)
{
    const Level *level = &editor_entry(self)->level;
    if (self->tool == TOOL_GRAB) {
        editor_set_board(self, drawing_shifted(level, dx, dy), false);
        return;
    }
    const int beyond = self->tool == TOOL_BLOCK; /* a block may go beside the level */
    self->x = int_clamp(self->x + dx, 0, level->width - 1 + beyond);
    self->y = int_clamp(self->y + dy, 0, level->height - 1 + beyond);
    if (self->tool == TOOL_PEN)
        paint(self);
}

static void toggle_tool(Editor *self, Tool tool)
{
    self->tool = self->tool == tool ? TOOL_CURSOR : tool;
    self->anchor_x = self->x;
    self->anchor_y = self->y;
    if (self->tool == TOOL_PEN)
        paint(self);
}

static void test_play(Editor *self)
{
    const CollectionEntry *entry = editor_entry(self);
    Error problem;
    if (!level_check(&entry->level, &problem) ||
        !self->context->test(self->context, &entry->level, entry->title, &problem))
        app_notice(self->app, TONE_BAD, _("It cannot be played: %s."), problem.message);
}

static void store_solvers_solution(Editor *self)
{
    if (self->solvability.solution)
        editor_store_solution(self, self->solvability.solution, FOUND_BY_SOLVER);
    else
        app_notice(self->app, TONE_WARNING, _("The solver has no solution to store."));
}

bool editor_act_on_collection(Editor *self, int action)
{
    Manuscript *manuscript = editor_manuscript(self);
    if (action == ACTION_UNDO || action == ACTION_REDO) {
        (action == ACTION_UNDO ? manuscript_undo : manuscript_redo)(manuscript);
        editor_note_change(self);
    } else if (action == ACTION_SAVE) {
        editor_save(self, NULL);
    } else if (action == ACTION_SAVE_AS) {
        editor_save_as(self);
    } else if (action == ACTION_NEW) {
        editor_ask_new_level(self);
    } else if (action == ACTION_NOTES) {
        editor_open_notes(self, manuscript->current);
    } else if (action == ACTION_CHECK) {
        editor_open_check(self);
    } else if (action == ACTION_BROWSE) {
        browser_open(self->context, BROWSE_TO_EDIT);
    } else if (action == ACTION_NEW_COLLECTION) {
        editor_ask_new_collection(self, NULL);
    } else if (action == ACTION_NEXT_DRAFT) {
        editor_take_next_stored_draft(self);
    } else {
        return false;
    }
    return true;
}

static bool act_on_level(Editor *self, const Event *event)
{
    Manuscript *manuscript = editor_manuscript(self);
    const int number = manuscript->current;
    switch (event->action) {
    case ACTION_RESTART:
        manuscript_put(manuscript, number, manuscript_original(manuscript, number));
        return true;
    case ACTION_PAGE:
        editor_go_to(self, number + (event->key == K_PAGE_UP || event->key == '[' ? -1 : 1));
        return true;
    case ACTION_LEVELS:
        editor_open_levels(self);
        return true;
    case ACTION_TEST:
        test_play(self);
        return true;
    case ACTION_SIZE:
        editor_ask_size(self);
        return true;
    case ACTION_TIDY:
        editor_tidy(self);
        return true;
    case ACTION_BUILD:
        editor_ask_moves(self);
        return true;
    case ACTION_HINT:
        store_solvers_solution(self);
        return true;
    case ACTION_PRUNE:
        editor_drop_broken_solutions(self);
        return true;
    default:
        return false;
    }
}

static bool act_with_tool(Editor *self, const Event *event)
{
    const int action = event->action;
    const bool takes = action == ACTION_COPY || action == ACTION_CUT || action == ACTION_GRAB;
    if (action == ACTION_MOVE)
        move(self, event->dx, event->dy);
    else if (action == ACTION_SELECT)
        paint(self);
    else if (action == ACTION_BRUSH)
        self->brush = int_wrap(self->brush + (event->key == K_TAB ? 1 : -1), LEVEL_ELEMENT_COUNT);
    else if (takes && self->tool == TOOL_SELECT)
        editor_take_selection(self, action);
    else if (action == ACTION_COPY)
        editor_copy_level(self);
    else if (action == ACTION_PEN || action == ACTION_GRAB)
        toggle_tool(self, action == ACTION_PEN ? TOOL_PEN : TOOL_GRAB);
    else if (action == ACTION_MARK)
        toggle_tool(self, TOOL_SELECT);
    else if (action == ACTION_FILL)
        editor_fill_selection(self);
    else if (action == ACTION_PASTE)
        editor_float_clipboard(self);
    else if (action == ACTION_DROP)
        editor_drop_block(self);
    else if (action == ACTION_TURN || action == ACTION_MIRROR)
        (self->tool == TOOL_BLOCK ? editor_turn_block : editor_turn_level)(
            self, action == ACTION_TURN, action == ACTION_MIRROR);
    else if (action == ACTION_BACK && self->tool != TOOL_CURSOR)
        self->tool = TOOL_CURSOR;
    else
        return false;
    return true;
}

bool editor_act(void *data, const Event *event)
{
    Editor *self = data;
    self->stroke_changed = self->stroke_changed && event->action == ACTION_MOVE;
    if (act_with_tool(self, event) || act_on_level(self, event))
        editor_note_change(self);
    else if (event->action == ACTION_BACK)
        editor_take_draft(self, NULL);
    else
        return editor_act_on_collection(self, event->action);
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
    if (element < 0 || self->tool == TOOL_BLOCK)
        return false;
    self->brush = element;
    self->stroke_changed = false;
    (self->tool == TOOL_SELECT ? editor_fill_selection : paint)(self);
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
        if (self->tool < TOOL_SELECT)
            paint(self);
    }
}

static void press_square(Editor *self, int square, bool erases)
{
    self->anchor_x = self->x = square % self->view.width;
    self->anchor_y = self->y = square / self->view.width;
    self->stroking = !erases;
    self->stroke_changed = false;
    if (self->tool >= TOOL_SELECT && !erases)
        return;
    self->tool = TOOL_CURSOR;
    put(self, erases ? 0 : level_elements[self->brush]);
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
    if (kind == MOUSE_RELEASE && self->stroking && self->tool == TOOL_BLOCK)
        editor_drop_block(self);
    self->stroking = self->stroking && kind != MOUSE_RELEASE;
    editor_note_change(self);
}

void editor_take_drop(void *data, const char *path)
{
    const Editor *self = data;
    browser_open_levels(self->context, &(GridSetup){.source = path, .to_edit = true});
}

void editor_take_paste(void *data, const char *text)
{
    Editor *self = data;
    self->tool = TOOL_CURSOR;
    self->stroke_changed = false;
    editor_paste(self, text, true);
}
