/* The editor's life: opening, keeping the draft, and asking before changes are dropped. */
#include "ui/sokoban/editor/editor_screen.h"

#include "play/sokoban/library.h"
#include "puzzlegames/sokoban_editor.h"
#include "ui/sokoban/editor/editor_state.h"
#include "ui/widgets/dialog.h"

#include <glib.h>
#include <stdlib.h>

static const double store_delay = 0.5;
static const double cursor_shown_seconds = 0.7;
static const double cursor_hidden_seconds = 0.3;

static void store_draft(void *data)
{
    Editor *self = data;
    /* An editor that has changed nothing leaves another copy's draft alone. */
    self->draft_stored = self->draft_stored || draft_is_changed(self->draft);
    if (self->draft_stored)
        session_save(app_store(self->app), self->draft);
}

static void blink(void *data)
{
    Editor *self = data;
    self->cursor_hidden = !self->cursor_hidden && app_is_top(self->app, self);
}

void editor_note_change(Editor *self)
{
    const Level *level = editor_level(self->draft->game);
    self->x = MIN(self->x, level->width - 1);
    self->y = MIN(self->y, level->height - 1);
    self->cursor_hidden = false;
    timer_stop(&self->blink_timer);
    solvability_update(&self->solvability, level);
    if (!self->store_timer.event)
        timer_start(&self->store_timer, app_events(self->app), store_delay, store_draft, self);
}

static void draw(void *data, Frame *frame)
{
    Editor *self = data;
    editor_draw(self, frame);
    if (!self->blink_timer.event && app_is_top(self->app, self))
        timer_start(&self->blink_timer, app_events(self->app),
                    self->cursor_hidden ? cursor_hidden_seconds : cursor_shown_seconds, blink,
                    self);
}

static void close_editor(void *data)
{
    Editor *self = data;
    self->closing = true;
    while (self->saving) /* all that was asked for must be written */
        job_finish(self->saving);
    timer_stop(&self->blink_timer);
    timer_stop(&self->store_timer);
    store_draft(self);
    solvability_free(&self->solvability);
    session_free(self->draft);
    session_free(self->next_draft);
    free(self->chosen_path);
    free(self);
}

static const ScreenType editor_type = {
    .name = "Editor",
    .rules = "The keys 0 to 6 place the elements of the palette, and so do their characters in "
             "a level file: Space, @, +, $, *, . and #. Or click an element, then click or drag "
             "on the level; the right button erases. Pasting a level replaces this one.\n\n"
             "A level needs one player, as many goals as boxes, and a wall all round. The line "
             "under it says what is missing, and then whether it can be solved.\n\n"
             "Saving a level of a collection leaves the rest of the file as it was. An unsaved "
             "level is kept as a draft, and is there when the editor next opens.",
    .bindings = editor_bindings,
    .draw = draw,
    .key = editor_take_key,
    .act = editor_act,
    .mouse = editor_take_mouse,
    .paste = editor_take_paste,
    .close = close_editor};

static void switch_to_next_draft(Editor *self)
{
    session_free(self->draft);
    self->draft = g_steal_pointer(&self->next_draft);
    self->is_placeholder = false;
    self->x = self->y = 1;
    self->tool = TOOL_CURSOR;
    self->view = (BoardView){0};
    editor_note_change(self);
}

/* The buttons of both questions. A guest cannot save, so that one comes last. */
enum { BUTTON_KEEP, BUTTON_DISCARD, BUTTON_SAVE };

static void go_on(Editor *self);

static void take_answer(void *owner, int button)
{
    Editor *self = owner;
    if (button == BUTTON_SAVE) {
        editor_save(self, go_on);
    } else if (button == BUTTON_DISCARD) {
        draft_abandon(self->draft);
        go_on(self);
    } else if (button == BUTTON_KEEP && !self->next_draft) {
        app_close(self->app, self);
    }
}

static void ask_about_changes(Editor *self, const char *text, const char *keep)
{
    Dialog dialog = {.title = "Unsaved changes",
                     .text = text,
                     .tone = TONE_WARNING,
                     .buttons = {{keep, 'k'}, {"Discard the changes", 'x'}},
                     .chosen = take_answer,
                     .owner = self};
    if (!app_is_kiosk(self->app))
        dialog.buttons[BUTTON_SAVE] = (DialogButton){"Save them first", 's'};
    dialog_open(self->app, &dialog);
}

/* To the next draft, or out of the editor if there is none, once no change can be lost by it. */
static void go_on(Editor *self)
{
    if (self->saving)
        self->after_saving = go_on;
    else if (draft_is_changed(self->draft) && self->next_draft)
        ask_about_changes(self, "Opening another level would drop the changes to this one.",
                          "Keep editing this one");
    else if (draft_is_changed(self->draft))
        ask_about_changes(self, "This level has changes that are not in a file.",
                          "Leave, keeping a draft");
    else if (self->next_draft)
        switch_to_next_draft(self);
    else
        app_close(self->app, self);
}

void editor_take_draft(Editor *self, Session *draft)
{
    session_free(self->next_draft);
    self->next_draft = draft;
    go_on(self);
}

/* The editor that is open already, or a new one with the stored draft or a stand-in. */
static Editor *bring_up(SokobanContext *context)
{
    App *app = context->app;
    Editor *self = app_find(app, &editor_type);
    if (self) {
        app_return_to(app, self);
        return self;
    }
    self = g_malloc0(sizeof *self);
    *self = (Editor){.context = context,
                     .app = app,
                     .next_draft = draft_load(app_store(app)),
                     .solvability.app = app,
                     .brush = LEVEL_ELEMENT_COUNT - 1};
    self->draft_stored = self->next_draft != NULL;
    if (!self->draft_stored)
        self->next_draft = draft_new(EDITOR_USUAL_WIDTH, EDITOR_USUAL_HEIGHT, NULL);
    switch_to_next_draft(self);
    self->is_placeholder = !self->draft_stored;
    app_push(app, &editor_type, self);
    return self;
}

static void tell_of_draft(Editor *self)
{
    app_notice(self->app, TONE_PLAIN, "Your unsaved draft is back.");
}

void editor_screen_open(SokobanContext *context)
{
    Editor *self = bring_up(context);
    if (self->is_placeholder)
        editor_ask_new(self, NULL);
    else
        tell_of_draft(self);
}

void editor_screen_open_new(SokobanContext *context, const char *path)
{
    Editor *self = bring_up(context);
    g_autofree char *absolute = path_absolute(path);
    const char *own_path = draft_path(self->draft);
    if (own_path && g_str_equal(own_path, absolute))
        tell_of_draft(self);
    else
        editor_ask_new(self, absolute);
}

bool editor_screen_open_level(SokobanContext *context, const Collection *collection, int number,
                              Error *error)
{
    if (!draft_can_copy(collection, number, error))
        return false;
    const CollectionEntry *entry = &collection->entries[number - 1];
    const bool in_place = !app_is_kiosk(context->app) && library_is_players(collection);
    Session *draft = draft_of_entry(collection, entry, in_place);
    Editor *self = bring_up(context);
    if (draft_is_changed(self->draft) && draft_has_same_origin(self->draft, draft)) {
        session_free(draft);
        tell_of_draft(self);
    } else {
        editor_take_draft(self, draft);
        if (entry->has_strays)
            app_notice(self->app, TONE_WARNING, "Shown as floor: %s.", entry->problem);
    }
    return true;
}
