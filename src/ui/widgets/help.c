#include "ui/widgets/help.h"

#include "base/numbers.h"
#include "base/translate.h"
#include "ui/widgets/list.h"

#include <glib.h>

enum { PAGE_COLUMNS = 76, KEY_COLUMNS = 23, WHEEL_ROWS = 3 };

typedef struct {
    Screen about;
    int top;
    int rows; /* of the whole page, and of the part in view */
    int rows_in_view;
} HelpScreen;

static const Binding bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, N_("Scroll"), NULL, "move"},
    {ACTION_BACK, {K_ESCAPE, '?', K_F1, K_ENTER}, N_("Back"), NULL, "back"},
    {0},
};

static bool binds(const Binding *table, int action)
{
    for (; table && table->action; table++)
        if (table->action == action && table->help)
            return true;
    return false;
}

/* Returns the rows taken. Actions that the table `instead` explains are left out. */
static int draw_keys(Frame *frame, Rect box, const Screen *about, const Binding *table,
                     const Binding *instead)
{
    int rows = 0;
    for (const Binding *binding = table; binding && binding->action; binding++) {
        if (!binding->help || binds(instead, binding->action) ||
            screen_shuts_off(about, binding->action))
            continue;
        g_autofree char *names = binding_name_all_keys(binding, about->keymap);
        const Rect keys = {box.x, box.y + rows, KEY_COLUMNS - 1, box.height};
        const Rect words = {box.x + KEY_COLUMNS, keys.y, box.width - KEY_COLUMNS, box.height};
        const int key_rows =
            canvas_paragraph(frame->canvas, keys, ALIGN_LEFT, frame_heading_style(frame), names);
        const int word_rows =
            canvas_paragraph(frame->canvas, words, ALIGN_LEFT, STYLE_PLAIN, _(binding->help));
        rows += MAX(key_rows, word_rows);
    }
    return rows;
}

static void draw(void *data, Frame *frame)
{
    HelpScreen *self = data;
    const ScreenType *type = self->about.type;
    const Rect area = frame->area;
    Rect box = rect_centred(area, MIN(area.width - 4, PAGE_COLUMNS), area.height);
    const int first_row = area.y + 1 - self->top;
    box = (Rect){box.x, first_row, box.width, INT16_MAX};
    box.y += canvas_paragraph(frame->canvas, box, ALIGN_LEFT, STYLE_PLAIN, _(type->rules)) + 1;
    box.y += draw_keys(frame, box, &self->about, type->bindings, NULL);
    box.y += draw_keys(frame, box, &self->about, common_bindings, type->bindings);
    self->rows = box.y - first_row + 1;
    self->rows_in_view = area.height;
    list_draw_scroll_bar(frame, area, self->top, self->rows);
    frame_title(frame, "%s", type->name ? _(type->name) : "");
    if (self->top + area.height < self->rows)
        frame_message(frame, TONE_PLAIN, _("▾ more"));
}

static void scroll_by(HelpScreen *self, int rows)
{
    self->top = int_clamp(self->top + rows, 0, self->rows - self->rows_in_view);
}

static bool take_key(void *data, Key key)
{
    HelpScreen *self = data;
    if (key == K_PAGE_DOWN || key == ' ' || key == K_END)
        scroll_by(self, key == K_END ? self->rows : self->rows_in_view - 1);
    else if (key == K_PAGE_UP || key == K_HOME)
        scroll_by(self, key == K_HOME ? -self->rows : 1 - self->rows_in_view);
    else
        return false;
    return true;
}

static bool act(void *data, const Event *event)
{
    if (event->action == ACTION_MOVE)
        scroll_by(data, event->dy);
    return event->action == ACTION_MOVE;
}

static void turn_wheel(void *data, const Mouse *mouse)
{
    if (mouse->kind == MOUSE_WHEEL_UP || mouse->kind == MOUSE_WHEEL_DOWN)
        scroll_by(data, mouse->kind == MOUSE_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS);
}

void help_open(App *app, const Screen *screen)
{
    static const ScreenType type = {.name = N_("Help"),
                                    .bindings = bindings,
                                    .draw = draw,
                                    .key = take_key,
                                    .act = act,
                                    .mouse = turn_wheel,
                                    .close = free};
    HelpScreen *self = g_new0(HelpScreen, 1);
    self->about = *screen;
    app_push(app, &type, self);
}
