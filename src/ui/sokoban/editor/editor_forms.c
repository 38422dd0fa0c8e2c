/* The editor's questions about size, title and author. */
#include "ui/sokoban/editor/editor_state.h"

#include "base/str.h"
#include "puzzlegames/sokoban_editor.h"
#include "ui/widgets/form.h"

#include <glib.h>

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

void editor_ask_size(Editor *self)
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

void editor_ask_names(Editor *self)
{
    const Field fields[] = {field_text("Title", editor_title(self->draft->game)),
                            field_text("Author", editor_author(self->draft->game))};
    form_open(self->app, &(Form){.title = "Title and author",
                                 .fields = fields,
                                 .count = G_N_ELEMENTS(fields),
                                 .submitted = name,
                                 .owner = self});
}
