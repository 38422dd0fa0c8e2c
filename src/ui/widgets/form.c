#include "ui/widgets/form.h"

#include "base/numbers.h"
#include "base/translate.h"
#include "base/utf8.h"

#include <glib.h>
#include <stdlib.h>

enum { VALUE_COLUMNS = 28, ARROW_COLUMNS = 6, NOTE_ROWS = 2, LARGEST_TYPED = 100000000 };
/* The border and the margin; the border, a blank row and the button. */
enum { OTHER_COLUMNS = 6, OTHER_ROWS = 4 };

typedef struct {
    App *app;
    Form form;
    char *title;
    Field *fields;
    GPtrArray *choices; /* the copies that the fields point to */
    Rect *places;       /* of each field's value */
    Rect button;
    int focus;
    bool typing_number; /* the next digit adds to the number instead of replacing it */
    Error problem;
} FormScreen;

static const Binding bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, N_("Choose and change"), NULL, "move"},
    {ACTION_SELECT, {K_ENTER}, N_("Confirm"), NULL, "select"},
    {ACTION_BACK, {K_ESCAPE}, N_("Close"), NULL, "back"},
    {0},
};

Field field_choice(const char *label, const char *const *choices, int chosen)
{
    int count = 0;
    while (choices[count])
        count++;
    Field field = field_number(label, 0, count - 1, chosen);
    field.kind = FIELD_CHOICE;
    field.choices = choices;
    return field;
}

Field field_switch(const char *label, bool on)
{
    return (Field){.kind = FIELD_CHOICE, .label = label, .high = 1, .value = on};
}

Field field_number(const char *label, int low, int high, int value)
{
    return (Field){.kind = FIELD_NUMBER,
                   .label = label,
                   .low = low,
                   .high = high,
                   .value = int_clamp(value, low, high)};
}

Field field_text(const char *label, const char *text)
{
    Field field = {.kind = FIELD_TEXT, .label = label};
    line_edit_set(&field.edit, text);
    return field;
}

Field field_button(const char *label, const char *text, void (*open)(void *owner))
{
    Field field = field_text(label, text);
    field.kind = FIELD_BUTTON;
    field.open = open;
    return field;
}

static const char *choice_text(const Field *field, int choice)
{
    if (field->choices)
        return *field->choices[choice] ? _(field->choices[choice]) : "";
    return choice ? _("on") : _("off");
}

static void draw_value(const Field *field, Frame *frame, Rect place, bool focused)
{
    if (field->kind == FIELD_TEXT) {
        line_edit_draw(&field->edit, frame, place, focused);
        return;
    }
    const Style style = focused ? frame_chosen_style(frame) : STYLE_PLAIN;
    const Style arrows = focused ? style : frame_muted_style(frame);
    canvas_fill(frame->canvas, place, ' ', style);
    if (field->kind == FIELD_BUTTON) {
        canvas_labelf(frame->canvas, place, ALIGN_CENTRE, style, "[ %s ]", field->edit.text);
        return;
    }
    canvas_put(frame->canvas, place.x + 1, place.y, U'◂', arrows);
    canvas_put(frame->canvas, place.x + place.width - 2, place.y, U'▸', arrows);
    if (field->kind == FIELD_CHOICE)
        canvas_label(frame->canvas, rect_inset(place, 2, 0), ALIGN_CENTRE, style,
                     choice_text(field, field->value));
    else
        canvas_labelf(frame->canvas, place, ALIGN_CENTRE, style, "%d", field->value);
}

static void draw_foot(FormScreen *self, Frame *frame, Rect inside, int note_rows)
{
    const Rect note = {inside.x, inside.y + inside.height - note_rows - 1, inside.width, note_rows};
    const char *help = self->fields[self->focus].help;
    if (self->problem.message[0])
        canvas_paragraph(frame->canvas, note, ALIGN_CENTRE, frame_tone_style(frame, TONE_BAD),
                         self->problem.message);
    else if (help)
        canvas_paragraph(frame->canvas, note, ALIGN_CENTRE, frame_muted_style(frame), help);
    const char *label = self->form.button ? self->form.button : _("OK");
    self->button = rect_centred(rect_row(inside, inside.height - 1), utf8_width(label) + 4, 1);
    canvas_labelf(frame->canvas, self->button, ALIGN_LEFT, frame_heading_style(frame), "[ %s ]",
                  label);
}

/* Room for the longest note, so that the form keeps its size as the focus moves. */
static int count_note_rows(const FormScreen *self, int width)
{
    int rows = MAX(canvas_paragraph_rows(self->problem.message, width), NOTE_ROWS);
    for (int i = 0; i < self->form.count; i++)
        if (self->fields[i].help)
            rows = MAX(rows, canvas_paragraph_rows(self->fields[i].help, width));
    return rows;
}

static int count_value_columns(const FormScreen *self)
{
    int columns = VALUE_COLUMNS;
    for (const Field *field = self->fields; field < self->fields + self->form.count; field++)
        for (int i = 0; field->kind == FIELD_CHOICE && i <= field->high; i++)
            columns = MAX(columns, utf8_width(choice_text(field, i)) + ARROW_COLUMNS);
    return columns;
}

static void draw(void *data, Frame *frame)
{
    FormScreen *self = data;
    int labels = 0;
    int shown = 0;
    for (int i = 0; i < self->form.count; i++) {
        labels = MAX(labels, utf8_width(self->fields[i].label) + 2);
        shown += !self->fields[i].hidden;
    }
    if (!frame_require(frame, labels + VALUE_COLUMNS + OTHER_COLUMNS,
                       shown + NOTE_ROWS + OTHER_ROWS))
        return;
    const int widest = frame->area.width - OTHER_COLUMNS;
    const int spare_rows = frame->area.height - shown - OTHER_ROWS;
    int width = MIN(MAX(labels + count_value_columns(self), utf8_width(self->title)), widest);
    while (width < widest && count_note_rows(self, width) > spare_rows)
        width++;
    const int note_rows = MIN(count_note_rows(self, width), spare_rows);
    const int pitch = shown + note_rows <= spare_rows ? 2 : 1;
    Rect box =
        rect_centred(frame->area, width + OTHER_COLUMNS, pitch * shown + note_rows + OTHER_ROWS);
    const int beside_board = frame->board.x + frame->board.width + 2;
    if (frame->board.width > 0 && beside_board + box.width <= frame->area.width)
        box.x = beside_board;
    const Rect inside = rect_inset(frame_panel(frame, box, TONE_PLAIN, self->title), 1, 0);
    for (int i = 0, y = inside.y + 1; i < self->form.count; i++) {
        const Field *field = &self->fields[i];
        self->places[i] = (Rect){inside.x + labels, y, width - labels, !field->hidden};
        if (field->hidden)
            continue;
        canvas_text(frame->canvas, inside.x, y,
                    i == self->focus ? frame_heading_style(frame) : STYLE_PLAIN, field->label);
        draw_value(field, frame, self->places[i], i == self->focus);
        y += pitch;
    }
    draw_foot(self, frame, inside, note_rows);
}

static void note_change(FormScreen *self)
{
    self->problem.message[0] = '\0';
    if (self->form.changed)
        self->form.changed(self->form.owner, self->fields);
}

/* A number may be out of range while it is typed, but not after. */
static void finish_typing(FormScreen *self)
{
    Field *field = &self->fields[self->focus];
    if (!self->typing_number)
        return;
    self->typing_number = false;
    field->value = int_clamp(field->value, field->low, field->high);
    note_change(self);
}

static void move_focus(FormScreen *self, int step)
{
    finish_typing(self);
    for (int tries = 0; tries < self->form.count; tries++) {
        self->focus = int_wrap(self->focus + step, self->form.count);
        if (!self->fields[self->focus].hidden)
            return;
    }
}

static void adjust(FormScreen *self, int step)
{
    finish_typing(self);
    Field *field = &self->fields[self->focus];
    if (field->kind == FIELD_BUTTON) {
        field->open(self->form.owner);
        return;
    }
    field->value = field->kind == FIELD_CHOICE
                       ? int_wrap(field->value + step, field->high + 1)
                       : int_clamp(field->value + step, field->low, field->high);
    note_change(self);
}

static void submit(FormScreen *self)
{
    const Field *field = &self->fields[self->focus];
    if (self->typing_number && (field->value < field->low || field->value > field->high)) {
        /* Translators: %s is a field's label, such as "Width". */
        error_set(&self->problem, _("%s goes from %d to %d."), field->label, field->low,
                  field->high);
        return;
    }
    finish_typing(self);
    if (self->form.check && !self->form.check(self->form.owner, self->fields, &self->problem))
        return;
    app_close(self->app, self);
    if (self->form.submitted)
        self->form.submitted(self->form.owner, self->fields);
}

static bool type_number(FormScreen *self, Field *field, Key key)
{
    if (key == K_BACKSPACE)
        field->value /= 10;
    else if (key == (K_ALT | K_BACKSPACE))
        field->value = 0;
    else if (key < '0' || key > '9')
        return false;
    else if (self->typing_number && field->value < LARGEST_TYPED)
        field->value = field->value * 10 + (int)(key - '0');
    else
        field->value = (int)(key - '0');
    self->typing_number = true;
    return true;
}

static bool take_key(void *data, Key key)
{
    FormScreen *self = data;
    Field *field = &self->fields[self->focus];
    if (key == K_TAB || key == K_BACK_TAB)
        move_focus(self, key == K_TAB ? 1 : -1);
    else if (field->kind == FIELD_TEXT && line_edit_key(&field->edit, key))
        note_change(self);
    else if ((field->kind == FIELD_CHOICE && key == ' ') ||
             (field->kind == FIELD_BUTTON && (key == ' ' || key == K_ENTER)))
        adjust(self, 1);
    else
        return field->kind == FIELD_NUMBER ? type_number(self, field, key)
                                           : key == (K_ALT | K_BACKSPACE);
    return true;
}

static bool act(void *data, const Event *event)
{
    FormScreen *self = data;
    if (event->action == ACTION_MOVE && event->dy != 0) {
        move_focus(self, event->dy);
    } else if (event->action == ACTION_MOVE) {
        adjust(self, event->dx);
    } else if (event->action == ACTION_SELECT) {
        submit(self);
    } else if (event->action == ACTION_BACK) {
        app_close(self->app, self);
        if (self->form.cancelled)
            self->form.cancelled(self->form.owner);
    } else {
        return false;
    }
    return true;
}

static void click(void *data, const Mouse *mouse)
{
    FormScreen *self = data;
    if (mouse->kind != MOUSE_PRESS)
        return;
    if (rect_contains(self->button, mouse->x, mouse->y))
        submit(self);
    for (int i = 0; i < self->form.count; i++) {
        const Rect place = self->places[i];
        if (!rect_contains(place, mouse->x, mouse->y))
            continue;
        finish_typing(self);
        self->focus = i;
        if (self->fields[i].kind != FIELD_TEXT)
            adjust(self, mouse->x < place.x + place.width / 3 ? -1 : 1);
    }
}

static void paste(void *data, const char *text)
{
    FormScreen *self = data;
    if (self->fields[self->focus].kind == FIELD_TEXT) {
        line_edit_paste(&self->fields[self->focus].edit, text);
        note_change(self);
    }
}

static void close_form(void *data)
{
    FormScreen *self = data;
    free(self->title);
    free(self->fields);
    g_ptr_array_unref(self->choices);
    free(self->places);
    free(self);
}

static const ScreenType type = {.bindings = bindings,
                                .is_overlay = true,
                                .draw = draw,
                                .key = take_key,
                                .act = act,
                                .mouse = click,
                                .paste = paste,
                                .close = close_form};

static void copy_choices(FormScreen *self)
{
    self->choices = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    for (Field *field = self->fields; field < self->fields + self->form.count; field++) {
        if (!field->choices)
            continue;
        char **copy = g_new0(char *, (size_t)field->high + 2);
        for (int i = 0; i <= field->high; i++)
            copy[i] = g_strdup(field->choices[i]);
        g_ptr_array_add(self->choices, copy);
        field->choices = (const char *const *)copy;
    }
}

void form_open(App *app, const Form *form)
{
    FormScreen *self = g_new0(FormScreen, 1);
    *self = (FormScreen){.app = app, .form = *form, .title = g_strdup(form->title)};
    self->fields = g_memdup2(form->fields, (size_t)form->count * sizeof *self->fields);
    self->places = g_malloc0_n((size_t)form->count, sizeof *self->places);
    copy_choices(self);
    note_change(self);
    if (self->fields[0].hidden)
        move_focus(self, 1);
    app_push(app, &type, self);
}

void form_replace(App *app, const Form *form)
{
    const FormScreen *old = app_find(app, &type);
    app_close(app, old);
    form_open(app, form);
    ((FormScreen *)app_find(app, &type))->focus = old->focus;
}
