/* Saving the editor's level to a file, with the questions that may come first. */
#include "ui/sokoban/editor/editor_state.h"

#include "base/file.h"
#include "base/memory.h"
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
    dialog_open(self->app, &(Dialog){.title = "Not saved",
                                     .text = error->message,
                                     .tone = TONE_BAD,
                                     .buttons = {{"Save under another name", 's'}, {"Cancel", 'c'}},
                                     .chosen = ask_path_if_wanted,
                                     .owner = self});
}

static void show_success(Editor *self, const DraftSave *save)
{
    const char *path = save->copy->name;
    g_auto(Text) lost = {0};
    collection_describe_dropped(&save->dropped, &lost);
    if (lost.length > 0)
        app_notice(self->app, TONE_WARNING, "Saved to %s, without what its format cannot hold: %s.",
                   path_name(path), lost.bytes);
    else if (save->outdates_moves)
        app_notice(self->app, TONE_WARNING,
                   "Saved to %s. Its stored solutions are for the old board.", path_name(path));
    else
        app_notice(self->app, TONE_GOOD, "Saved to %s", path);
}

static void take_save(void *owner, void *task)
{
    Editor *self = owner;
    const DraftSave *save = task;
    const bool again = self->save_again;
    self->saving = NULL;
    self->save_again = false;
    if (!save->succeeded) {
        if (self->closing)
            app_set_exit_message(self->app, &save->error);
        else
            show_failure(self, &save->error);
        return;
    }
    draft_note_saved(self->draft, save);
    if (again) {
        start_save(self, draft_path(self->draft), SAVE_IN_PLACE);
    } else if (!self->closing) {
        show_success(self, save);
        editor_note_change(self);
        if (self->after_saving)
            self->after_saving(self);
    }
}

static void start_save(Editor *self, const char *path, SaveWay way)
{
    static const JobType type = {draft_save_write, take_save, draft_save_free};
    app_notice(self->app, TONE_PLAIN, "Saving…");
    self->saving = job_start(app_jobs(self->app), &type, self,
                             draft_save_new(self->draft, path, way), INFINITY, 0);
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
    g_autofree char *text = g_strdup_printf("%s exists already.", path_name(self->chosen_path));
    Dialog dialog = {.title = "Overwrite?",
                     .text = text,
                     .tone = TONE_WARNING,
                     .buttons = {{"Choose another name", 'n'}, {"Overwrite all of it", 'o'}},
                     .chosen = take_overwrite_answer,
                     .owner = self};
    if (format != FORMAT_CHF)
        dialog.buttons[2] = (DialogButton){"Add this as its last level", '+'};
    dialog_open(self->app, &dialog);
}

static void save_at(void *owner, const char *path)
{
    Editor *self = owner;
    const bool lacks_format =
        !strchr(path_name(path), '.') && !g_file_test(path, G_FILE_TEST_EXISTS);
    free(self->chosen_path);
    self->chosen_path = g_strdup_printf("%s%s", path, lacks_format ? ".sok" : "");
    const bool exists = g_file_test(self->chosen_path, G_FILE_TEST_EXISTS);
    const char *own_path = draft_path(self->draft);
    LevelFormat format;
    Error error;
    if (exists && own_path && draft_number(self->draft) && g_str_equal(own_path, self->chosen_path))
        start_save(self, self->chosen_path, SAVE_IN_PLACE);
    else if (!collection_format_of(self->chosen_path, &format, &error))
        show_failure(self, &error);
    else if (exists)
        ask_to_overwrite(self, format);
    else
        start_save(self, self->chosen_path, SAVE_ALONE);
}

static void ask_path(Editor *self)
{
    g_autofree char *folder =
        path_of_user(PATH_DATA, "levels/"); /* where the browser finds it by itself */
    file_make_parents(folder, NULL);
    file_picker_open(self->app, &(FilePicker){.title = "Save as .sok, .xsb, .rle, .slc or .chf",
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
    else if (draft_path(self->draft))
        save_at(self, draft_path(self->draft));
    else
        ask_path(self);
}
