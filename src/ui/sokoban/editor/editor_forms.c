/* The editor's small questions. */
#include "ui/sokoban/editor/editor_state.h"

#include "base/str.h"
#include "base/translate.h"
#include "puzzlegames/sokoban_editor.h"
#include "ui/widgets/form.h"

static void open_size_form(Editor *self, Form form, int width, int height, const char *help)
{
    Field fields[] = {field_number(_("Width"), EDITOR_LEAST_SIDE, LEVEL_MAX_SIDE, width),
                      field_number(_("Height"), EDITOR_LEAST_SIDE, LEVEL_MAX_SIDE, height)};
    fields[0].help = fields[1].help = help;
    form.fields = fields;
    form.count = G_N_ELEMENTS(fields);
    form.owner = self;
    form_open(self->app, &form);
}

static void resize(void *owner, const Field *fields)
{
    const Level *level = &editor_entry(owner)->level;
    editor_set_board(owner, drawing_resized(level, fields[0].value, fields[1].value), false);
}

void editor_ask_size(Editor *self)
{
    const Level *level = &editor_entry(self)->level;
    open_size_form(self, (Form){.title = _("Size"), .button = _("Resize"), .submitted = resize},
                   level->width, level->height, _("It changes at the right and the bottom."));
}

static void ask_new(Editor *self, Form form)
{
    form.button = _("Start");
    open_size_form(self, form, EDITOR_USUAL_WIDTH, EDITOR_USUAL_HEIGHT,
                   _("In squares, with the outer wall."));
}

static void start_collection(void *owner, const Field *fields)
{
    Editor *self = owner;
    editor_take_draft(self, draft_of_room(fields[0].value, fields[1].value, self->chosen_path));
}

static void leave_if_unused(void *owner)
{
    Editor *self = owner;
    if (self->is_placeholder)
        app_close(self->app, self);
}

void editor_ask_new_collection(Editor *self, const char *path)
{
    str_replace(&self->chosen_path, path);
    ask_new(self, (Form){.title = self->is_placeholder ? _("New level") : _("New collection"),
                         .submitted = start_collection,
                         .cancelled = leave_if_unused});
}

static void add_level(void *owner, const Field *fields)
{
    Editor *self = owner;
    Manuscript *manuscript = editor_manuscript(self);
    CollectionEntry room = {.level = editor_room(fields[0].value, fields[1].value),
                            .author = editor_entry(self)->author};
    if (!manuscript_insert(manuscript, manuscript->current + 1, &room))
        app_notice(self->app, TONE_BAD, _("A file holds at most %d levels."),
                   COLLECTION_MAX_LEVELS);
    level_free(&room.level);
    editor_note_change(self);
    app_return_to(self->app, self);
}

void editor_ask_new_level(Editor *self)
{
    ask_new(self, (Form){.title = _("New level"), .submitted = add_level});
}

static bool build(void *owner, const Field *fields, Error *error)
{
    return editor_build_from_moves(owner, fields[0].edit.text, error);
}

void editor_ask_moves(Editor *self)
{
    Field field = field_text(C_("a list of them", "Moves"), "");
    field.help = _("Capitals are the pushes. Paste a long list on the level.");
    form_open(self->app, &(Form){.title = _("Build from moves"),
                                 .button = _("Build"),
                                 .fields = &field,
                                 .count = 1,
                                 .check = build,
                                 .owner = self});
}
