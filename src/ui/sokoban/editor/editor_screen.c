/* The editor's life: opening, keeping the draft, and asking before changes are dropped. */
#include "ui/sokoban/editor/editor_screen.h"

#include "base/numbers.h"
#include "base/paths.h"
#include "base/translate.h"
#include "play/sokoban/draft_store.h"
#include "play/sokoban/library.h"
#include "sokoban/editor/survey.h"
#include "ui/sokoban/editor/editor_state.h"
#include "ui/widgets/dialog.h"

#include <glib.h>
#include <stdlib.h>

static const double store_delay = 0.5;
static const double store_delay_a_level = 0.0002; /* a draft is written whole */
static const double cursor_shown_seconds = 0.7;
static const double cursor_hidden_seconds = 0.3;

static void store_draft(void *data)
{
    Editor *self = data;
    draft_keep(app_store(self->app), self->draft);
}

static void blink(void *data)
{
    Editor *self = data;
    self->cursor_hidden = !self->cursor_hidden && app_is_top(self->app, self);
}

static void follow_level_in_hand(Editor *self)
{
    const Page *page = manuscript_page(editor_manuscript(self), editor_manuscript(self)->current);
    if (page->id != self->shown_id) {
        self->shown_id = page->id;
        self->x = self->y = 1;
        self->tool = TOOL_CURSOR;
        self->stroke_changed = false;
        self->view = (BoardView){0};
    }
    if (!digest_equal(&page->digest, &self->counted)) {
        self->counted = page->digest;
        self->solutions = solutions_count(&page->entry);
        self->tool = self->tool >= TOOL_SELECT ? TOOL_CURSOR : self->tool;
    }
}

void editor_note_change(Editor *self)
{
    follow_level_in_hand(self);
    const Level *level = &editor_entry(self)->level;
    const int beyond = self->tool == TOOL_BLOCK;
    self->x = int_clamp(self->x, 0, level->width - 1 + beyond);
    self->y = int_clamp(self->y, 0, level->height - 1 + beyond);
    self->cursor_hidden = false;
    timer_stop(&self->blink_timer);
    solvability_update(&self->solvability, level);
    if (!self->store_timer.event)
        timer_start(&self->store_timer, app_events(self->app),
                    store_delay + store_delay_a_level * manuscript_count(editor_manuscript(self)),
                    store_draft, self);
}

void editor_go_to(Editor *self, int number)
{
    editor_manuscript(self)->current =
        int_clamp(number, 1, manuscript_count(editor_manuscript(self)));
    editor_note_change(self);
}

/* A level that was only looked at, or turned, is saved without any addition. */
static void note_solution(void *data)
{
    Editor *self = data;
    const Manuscript *manuscript = editor_manuscript(self);
    const Level *original = &manuscript_original(manuscript, manuscript->current)->level;
    if (draft_number_in_file(self->draft, manuscript->current) == 0 ||
        survey_identity(original) != survey_identity(&editor_entry(self)->level))
        g_hash_table_insert(self->solved, GINT_TO_POINTER(self->shown_id),
                            g_strdup(self->solvability.solution));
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
    draft_free(self->draft);
    draft_free(self->next_draft);
    g_hash_table_unref(self->solved);
    level_free(&self->clipboard);
    level_free(&self->block);
    level_free(&self->ground);
    free(self->chosen_path);
    free(self);
}

static const ScreenType editor_type = {
    .name = N_("Editor"),
    .rules =
        N_("The keys 0 to 6 place the elements of the palette, and so do their characters in "
           "a level file: Space, @, +, $, *, . and #. Or click an element, then click or drag "
           "on the level; the right button erases. Pasting a level replaces this one, and "
           "pasting moves builds the level that they solve.\n\n"
           "A level needs one player, as many goals as boxes, and a wall all round. The line "
           "under it says what is missing, and then whether it can be solved.\n\n"
           "The level is one of a collection, which Levels lists. Saving changes in the file only "
           "what you changed here. Unsaved work is kept as a draft, and is there when the "
           "editor next opens."),
    .bindings = editor_bindings,
    .draw = draw,
    .key = editor_take_key,
    .act = editor_act,
    .offers = editor_offers,
    .mouse = editor_take_mouse,
    .paste = editor_take_paste,
    .drop = editor_take_drop,
    .close = close_editor};

static void switch_to_next_draft(Editor *self)
{
    if (self->draft)
        store_draft(self);
    draft_free(self->draft);
    self->draft = g_steal_pointer(&self->next_draft);
    self->is_placeholder = false;
    self->shown_id = NO_PAGE;
    g_hash_table_remove_all(self->solved);
    editor_note_change(self);
}

static void leave_draft(Editor *self)
{
    if (self->next_draft)
        switch_to_next_draft(self);
    else
        app_close(self->app, self);
}

/* A guest cannot save, so that button comes last. */
enum { BUTTON_KEEP, BUTTON_DISCARD, BUTTON_SAVE };

static void go_on(Editor *self);

static void take_answer(void *owner, int button)
{
    Editor *self = owner;
    if (button == BUTTON_DISCARD)
        draft_abandon(self->draft);
    if (button == BUTTON_SAVE)
        editor_save(self, go_on);
    else if (button == DIALOG_DISMISSED)
        g_clear_pointer(&self->next_draft, draft_free);
    else
        leave_draft(self);
}

static void ask_about_changes(Editor *self)
{
    Dialog dialog = {
        .title = _("Unsaved changes"),
        .text = _("There are changes that are not in a file."),
        .tone = TONE_WARNING,
        .buttons = {{_("Leave, keeping a draft"), 'k'}, {_("Discard the changes"), 'x'}},
        .chosen = take_answer,
        .owner = self};
    if (!app_is_kiosk(self->app))
        dialog.buttons[BUTTON_SAVE] = (DialogButton){_("Save them first"), 's'};
    dialog_open(self->app, &dialog);
}

/* To the next draft, or out of the editor if there is none, once no change can be lost by it. */
static void go_on(Editor *self)
{
    if (self->saving)
        self->after_saving = go_on;
    else if (draft_is_changed(self->draft))
        ask_about_changes(self);
    else
        leave_draft(self);
}

void editor_take_draft(Editor *self, Draft *draft)
{
    draft_free(self->next_draft);
    self->next_draft = draft;
    app_return_to(self->app, self);
    go_on(self);
}

static void tell_of_draft(Editor *self, int others)
{
    if (others > 0)
        app_notice(self->app, TONE_PLAIN, _("Your unsaved draft is back. %s goes to another."),
                   app_key_name(self->app, "next-draft", K_CTRL('d')).text);
    else
        app_notice(self->app, TONE_PLAIN, _("Your unsaved draft is back."));
}

void editor_take_next_stored_draft(Editor *self)
{
    int others = 0;
    Draft *draft = self->saving
                       ? NULL
                       : draft_resume(app_store(self->app),
                                      (DraftQuery){.after_slot = self->draft->slot}, &others);
    if (!draft) {
        app_notice(self->app, TONE_PLAIN, _("There is no other unsaved draft."));
        return;
    }
    draft_free(self->next_draft);
    self->next_draft = draft;
    switch_to_next_draft(self);
    tell_of_draft(self, others);
}

/* The editor that is open already, or a new one with a stand-in. */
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
                     .next_draft = draft_of_room(EDITOR_USUAL_WIDTH, EDITOR_USUAL_HEIGHT, NULL),
                     .solvability = {.app = app, .solved = note_solution, .owner = self},
                     .solved = g_hash_table_new_full(NULL, NULL, NULL, g_free),
                     .brush = LEVEL_ELEMENT_COUNT - 1};
    switch_to_next_draft(self);
    self->is_placeholder = true;
    app_push(app, &editor_type, self);
    return self;
}

/* Takes up unsaved work on that file, in this editor or in the store, if there is any. */
static bool resume(Editor *self, DraftQuery query)
{
    int others = 0;
    const bool has_it = draft_is_changed(self->draft) &&
                        (!query.path || g_strcmp0(query.path, self->draft->path) == 0);
    Draft *draft = has_it ? self->draft : draft_resume(app_store(self->app), query, &others);
    if (!draft)
        return false;
    const int number = draft_level_of_file(draft, query.number);
    draft->manuscript.current = number > 0 ? number : draft->manuscript.current;
    if (has_it)
        editor_note_change(self);
    else
        editor_take_draft(self, draft);
    tell_of_draft(self, others);
    return true;
}

void editor_screen_open(SokobanContext *context)
{
    Editor *self = bring_up(context);
    if (!resume(self, (DraftQuery){0}))
        editor_ask_new_collection(self, NULL);
}

void editor_screen_open_new(SokobanContext *context, const char *path)
{
    Editor *self = bring_up(context);
    g_autofree char *absolute = path_absolute(path);
    if (!resume(self, (DraftQuery){.path = absolute}))
        editor_ask_new_collection(self, absolute);
}

static bool is_zipped(const Collection *collection, int number)
{
    const CollectionEntry *entry = collection_entry(collection, MAX(number, 1), NULL);
    return entry && !g_file_test(entry->file, G_FILE_TEST_EXISTS);
}

bool editor_screen_open_level(SokobanContext *context, const Collection *collection, int number,
                              Error *error)
{
    const bool is_guest = app_is_kiosk(context->app);
    const bool in_place =
        !is_guest && library_is_players(collection) && !is_zipped(collection, number);
    const bool lists = number == 0 && !is_guest && collection->count > 1;
    if (!lists && !draft_can_copy(collection, MAX(number, 1), error))
        return false;
    const CollectionEntry *entry = &collection->entries[MAX(number, 1) - 1];
    g_autoptr(Draft) draft = lists && !in_place
                                 ? draft_of_copy(collection)
                                 : draft_of_level(collection, MAX(number, 1), in_place);
    Editor *self = bring_up(context);
    const DraftQuery query = {.path = draft->path,
                              .number = number ? draft->manuscript.current : 0};
    if (query.path && resume(self, query))
        return true;
    editor_take_draft(self, g_steal_pointer(&draft));
    if (self->next_draft) /* a question comes first */
        return true;
    if (!self->draft->path && !is_guest)
        app_notice(self->app, TONE_PLAIN, _("This is a copy. Saving asks for a new file."));
    if (lists) {
        editor_open_levels(self);
    } else if (entry->has_strays) {
        editor_mend_strays(self);
        app_notice(self->app, TONE_WARNING, _("Shown as floor: %s."), entry->problem);
    }
    return true;
}

void editor_screen_take_win(SokobanContext *context, const char *steps, bool helped)
{
    Editor *self = app_find(context->app, &editor_type);
    if (self)
        editor_store_solution(self, steps, helped ? FOUND_BY_SOLVER : FOUND_BY_AUTHOR);
}
