/* Saving the editor's collection to a file, with the questions that may come first. */
#include "ui/sokoban/editor/editor_state.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/translate.h"
#include "play/sokoban/draft_save.h"
#include "play/sokoban/draft_store.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/file_picker.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static void ask_path(Editor *self);
static void start_save(Editor *self, const char *path, SaveWay way);

static void ask_path_if_wanted(void *owner, int button)
{
    if (button == 0)
        ask_path(owner);
}

static void show_failure(Editor *self, const Error *error)
{
    dialog_open(self->app,
                &(Dialog){.title = _("Not saved"),
                          .text = error->message,
                          .tone = TONE_BAD,
                          .buttons = {{_("Save under another name"), 's'}, {_("Cancel"), 'c'}},
                          .chosen = ask_path_if_wanted,
                          .owner = self});
}

static void take_conflict_answer(void *owner, int button)
{
    Editor *self = owner;
    if (button == 0)
        start_save(self, self->draft->path, SAVE_KEEPING_BOTH);
    else if (button == 1)
        ask_path(self);
}

static void show_conflict(Editor *self, const Error *error)
{
    dialog_open(self->app, &(Dialog){.title = _("Not saved"),
                                     .text = error->message,
                                     .tone = TONE_WARNING,
                                     .buttons = {{_("Keep both versions"), 'b'},
                                                 {_("Save under another name"), 's'},
                                                 {_("Cancel"), 'c'}},
                                     .chosen = take_conflict_answer,
                                     .owner = self});
}

static bool has_broken_solution(const Editor *self)
{
    g_auto(CollectionEntry) entry = entry_copy(editor_entry(self));
    return solutions_drop_broken(&entry) > 0;
}

static void show_success(Editor *self, const DraftSave *save)
{
    const char *path = save->path;
    g_auto(Text) lost = {0};
    collection_describe_dropped(&save->merge.dropped, &lost);
    if (lost.length > 0)
        app_notice(self->app, TONE_WARNING,
                   _("Saved to %s, without what its format cannot hold: %s."), path_name(path),
                   lost.bytes);
    else if (save->merge.has_their_changes && save->way < SAVE_AS_LAST)
        app_notice(self->app, TONE_WARNING,
                   _("Saved to %s, with the changes that others made to it."), path_name(path));
    else if (has_broken_solution(self))
        app_notice(self->app, TONE_WARNING,
                   _("Saved to %s. A stored solution is for the old board."), path_name(path));
    else
        app_notice(self->app, TONE_GOOD, _("Saved to %s"), path);
}

static void take_save(void *owner, void *task)
{
    Editor *self = owner;
    const DraftSave *save = task;
    const bool again = self->save_again;
    self->saving = NULL;
    self->save_again = false;
    if (!save->succeeded) {
        app_notice(self->app, TONE_BAD, "%s", _("Not saved"));
        if (self->closing)
            app_set_exit_message(self->app, &save->error);
        else
            (save->merge.has_conflict ? show_conflict : show_failure)(self, &save->error);
        return;
    }
    draft_note_saved(self->draft, save, !self->has_notes_open);
    draft_keep(app_store(self->app), self->draft); /* or a crash would bring back what is saved */
    editor_note_change(self);
    if (again && self->draft->path) {
        self->saves_extract = false;
        start_save(self, self->draft->path, self->draft->in_file ? SAVE_IN_PLACE : SAVE_AS_LAST);
    } else if (!self->closing) {
        show_success(self, save);
        if (self->after_saving)
            self->after_saving(self);
    }
}

/* Not sooner, since most boards that the solver sees are drawn over a moment later. */
static void store_solvers_solutions(Editor *self)
{
    Manuscript *manuscript = editor_manuscript(self);
    for (int number = 1; number <= manuscript_count(manuscript); number++) {
        const Page *page = manuscript_page(manuscript, number);
        char *steps = g_hash_table_lookup(self->solved, GINT_TO_POINTER(page->id));
        if (!steps || solutions_count(&page->entry) > 0)
            continue;
        g_auto(CollectionEntry) entry = entry_copy(&page->entry);
        solutions_store(&entry, steps, FOUND_BY_SOLVER);
        if (solutions_count(&entry) > 0)
            manuscript_amend(manuscript, number, &entry);
    }
    g_hash_table_remove_all(self->solved);
}

static LevelFormat format_of(const char *path)
{
    LevelFormat format = FORMAT_SOK;
    collection_format_of(path, &format, NULL);
    return format;
}

static void start_save(Editor *self, const char *path, SaveWay way)
{
    static const JobType type = {draft_save_write, take_save, draft_save_free};
    if (format_of(path) == FORMAT_SOK || format_of(path) == FORMAT_RUN_LENGTH)
        store_solvers_solutions(self);
    app_notice(self->app, TONE_PLAIN, _("Saving…"));
    self->saving =
        job_start(app_jobs(self->app), &type, self,
                  draft_save_new(self->draft, path, way, self->saves_extract), INFINITY, 0);
}

static void take_overwrite_answer(void *owner, int button)
{
    Editor *self = owner;
    if (button == 0)
        ask_path(self);
    else if (button > 0)
        start_save(self, self->chosen_path, button == 1 ? SAVE_ALONE : SAVE_AS_LAST);
}

static void ask_to_overwrite(Editor *self, LevelFormat format)
{
    g_autofree char *text = g_strdup_printf(_("%s exists already."), path_name(self->chosen_path));
    Dialog dialog = {.title = _("Overwrite?"),
                     .text = text,
                     .tone = TONE_WARNING,
                     .buttons = {{_("Choose another name"), 'n'}, {_("Overwrite all of it"), 'o'}},
                     .chosen = take_overwrite_answer,
                     .owner = self};
    if (format != FORMAT_CHF)
        dialog.buttons[2] = (DialogButton){_("Add to its end"), '+'};
    dialog_open(self->app, &dialog);
}

static void save_to_chosen_path(Editor *self)
{
    const char *path = self->chosen_path;
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        ask_to_overwrite(self, format_of(path));
    else /* which adds to a file that another editor makes in the same instant */
        start_save(self, path, SAVE_AS_LAST);
}

static void take_extent_answer(void *owner, int button)
{
    Editor *self = owner;
    self->saves_extract = button == 1;
    if (button != DIALOG_DISMISSED)
        save_to_chosen_path(self);
}

static void ask_extent(Editor *self)
{
    dialog_open(self->app, &(Dialog){.title = _("Save how much?"),
                                     .text = _("This level is one of a collection."),
                                     .buttons = {{_("The whole collection"), 'w'},
                                                 {_("This level alone"), 'l'}},
                                     .chosen = take_extent_answer,
                                     .owner = self});
}

static void save_at(void *owner, const char *path)
{
    Editor *self = owner;
    const Draft *draft = self->draft;
    const bool lacks_format =
        !strchr(path_name(path), '.') && !g_file_test(path, G_FILE_TEST_EXISTS);
    g_autofree char *named = g_strdup_printf("%s%s", path, lacks_format ? ".sok" : "");
    g_free(self->chosen_path);
    self->chosen_path = path_absolute(named);
    const bool is_own = g_strcmp0(draft->path, self->chosen_path) == 0;
    const bool is_many = manuscript_count(&draft->manuscript) > 1;
    LevelFormat format;
    Error error;
    self->saves_extract = false;
    if (is_own && draft->in_file)
        start_save(self, self->chosen_path, SAVE_IN_PLACE);
    else if (!collection_format_of(self->chosen_path, &format, &error))
        show_failure(self, &error);
    else if (is_many && !is_own && format == FORMAT_CHF)
        take_extent_answer(self, 1);
    else if (is_many && !is_own && draft->in_file && app_is_top(self->app, self))
        ask_extent(self);
    else
        save_to_chosen_path(self);
}

static void ask_path(Editor *self)
{
    g_autofree char *folder =
        path_of_user(PATH_DATA, "levels/"); /* where the browser finds it by itself */
    file_make_parents(folder, NULL);
    file_picker_open(self->app, &(FilePicker){.title = _("Save as .sok, .xsb, .rle, .slc or .chf"),
                                              .kind = PICK_NEW_FILE,
                                              .purpose = "editor",
                                              .folder = folder,
                                              .picked = save_at,
                                              .owner = self});
}

void editor_save_as(Editor *self)
{
    self->after_saving = self->saving ? editor_save_as : NULL;
    if (!self->saving)
        ask_path(self);
}

void editor_save(Editor *self, void (*then)(Editor *self))
{
    self->after_saving = then;
    if (self->saving)
        self->save_again = true;
    else if (self->draft->path)
        save_at(self, self->draft->path);
    else
        ask_path(self);
}
