#include "ui/widgets/dialog.h"

#include "base/numbers.h"
#include "base/translate.h"
#include "base/utf8.h"

#include <glib.h>
#include <stdlib.h>

enum { NARROW_TEXT = 26, WIDE_TEXT = 56, MOST_NARROW_ROWS = 8, BUTTON_PADDING = 6 };

typedef struct {
    App *app;
    Dialog dialog;
    char *title;
    char *text;
    int count;
    int chosen;
    Rect buttons;
} DialogScreen;

static const Binding bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS, K_TAB}, N_("Choose"), NULL, "move"},
    {ACTION_SELECT, {K_ENTER, ' '}, N_("Confirm"), NULL, "select"},
    {ACTION_UNDO, {'u', K_CTRL('z'), K_BACKSPACE}, N_("Undo"), NULL, "undo"},
    {ACTION_BACK, {K_ESCAPE}, N_("Close"), NULL, "back"},
    {0},
};

static int box_rows(const DialogScreen *self, int width)
{
    return canvas_paragraph_rows(self->text, width) + self->count + 4;
}

/* A short dialog is narrow enough to stand beside the board. */
static Rect place(const DialogScreen *self, const Frame *frame)
{
    const Rect area = frame->area;
    const bool beside = frame->board.width > 0 &&
                        canvas_paragraph_rows(self->text, NARROW_TEXT) <= MOST_NARROW_ROWS;
    int width = beside ? NARROW_TEXT : int_clamp(utf8_width(self->text), NARROW_TEXT, WIDE_TEXT);
    for (int i = 0; i < self->count; i++)
        width = MAX(width, utf8_width(self->dialog.buttons[i].label) + BUTTON_PADDING);
    width = MIN(MAX(width, utf8_width(self->title) + 2), area.width - 4);
    while (width < area.width - 4 && box_rows(self, width) > area.height)
        width++;
    Rect box = rect_centred(area, width + 4, MIN(box_rows(self, width), area.height));
    if (beside)
        box.x = MIN(frame->board.x + frame->board.width + 2, area.width - box.width);
    return box;
}

static void draw(void *data, Frame *frame)
{
    DialogScreen *self = data;
    const Rect inside = frame_panel(frame, place(self, frame), self->dialog.tone, self->title);
    self->buttons =
        (Rect){inside.x, inside.y + inside.height - self->count, inside.width, self->count};
    const Rect text = {inside.x, inside.y + 1, inside.width, inside.height - self->count - 1};
    canvas_paragraph(frame->canvas, text, ALIGN_CENTRE, STYLE_PLAIN, self->text);
    for (int i = 0; i < self->count; i++) {
        const DialogButton *button = &self->dialog.buttons[i];
        const Rect row = rect_row(self->buttons, i);
        const bool chosen = i == self->chosen;
        const Style style = chosen ? frame_chosen_style(frame) : STYLE_PLAIN;
        canvas_fill(frame->canvas, row, ' ', style);
        canvas_label(frame->canvas, rect_inset(row, 1, 0), ALIGN_LEFT, style, button->label);
        if (utf8_is_printable(button->key))
            canvas_put(frame->canvas, row.x + row.width - 2, row.y, button->key,
                       chosen ? style : frame_heading_style(frame));
    }
}

static void choose(DialogScreen *self, int button)
{
    app_close(self->app, self);
    if (self->dialog.chosen)
        self->dialog.chosen(self->dialog.owner, button);
}

static bool take_button_key(void *data, Key key)
{
    DialogScreen *self = data;
    for (int i = 0; i < self->count; i++) {
        if (self->dialog.buttons[i].key == key_lower_case(key)) {
            choose(self, i);
            return true;
        }
    }
    return false;
}

static bool act(void *data, const Event *event)
{
    DialogScreen *self = data;
    switch (event->action) {
    case ACTION_MOVE:
        self->chosen = int_wrap(self->chosen + (event->dx + event->dy < 0 ? -1 : 1), self->count);
        return true;
    case ACTION_SELECT:
        choose(self, self->chosen);
        return true;
    case ACTION_BACK:
        choose(self, DIALOG_DISMISSED);
        return true;
    case ACTION_UNDO:
        app_close(self->app, self);
        self->dialog.undo(self->dialog.owner);
        return true;
    default:
        return false;
    }
}

static bool offers(const void *data, int action)
{
    const DialogScreen *self = data;
    if (action == ACTION_UNDO)
        return self->dialog.undo != NULL;
    return action != ACTION_MOVE || self->count > 1;
}

static void click(void *data, const Mouse *mouse)
{
    DialogScreen *self = data;
    if (mouse->kind == MOUSE_PRESS && rect_contains(self->buttons, mouse->x, mouse->y))
        choose(self, mouse->y - self->buttons.y);
}

static void close_dialog(void *data)
{
    DialogScreen *self = data;
    free(self->title);
    free(self->text);
    free(self);
}

void dialog_open(App *app, const Dialog *dialog)
{
    static const ScreenType type = {.bindings = bindings,
                                    .is_overlay = true,
                                    .draw = draw,
                                    .key = take_button_key,
                                    .act = act,
                                    .offers = offers,
                                    .mouse = click,
                                    .close = close_dialog};
    DialogScreen *self = g_new0(DialogScreen, 1);
    *self = (DialogScreen){.app = app, .dialog = *dialog, .title = g_strdup(dialog->title)};
    self->text = g_strdup(dialog->text ? dialog->text : "");
    if (!dialog->buttons[0].label)
        self->dialog.buttons[0].label = _("OK");
    while (self->count < DIALOG_BUTTONS && self->dialog.buttons[self->count].label)
        self->count++;
    app_push(app, &type, self);
}

void dialog_show_error(App *app, const char *title, const Error *error)
{
    dialog_open(app, &(Dialog){.title = title, .text = error->message, .tone = TONE_BAD});
}
