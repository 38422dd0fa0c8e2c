#include "ui/app/bars.h"

#include "base/numbers.h"
#include "base/utf8.h"

#include <glib.h>

enum { FOOTER_GAP = 2, MOST_MESSAGE_ROWS = 4 };

/* Counts get room for three digits, so that the line seldom shifts as they grow. */
static int stat_columns(const FrameStat *stat)
{
    return utf8_width(stat->label) + (stat->label[0] != '\0') + MAX(utf8_width(stat->value), 3);
}

/* As many as leave the title two fifths of the bar. Returns the columns taken. */
static int draw_folded_status(Frame *frame, Rect room, Style style)
{
    int count = 0;
    int columns = 0;
    while (count < frame->stat_count &&
           columns + stat_columns(&frame->stats[count]) <= room.width * 3 / 5)
        columns += stat_columns(&frame->stats[count++]) + FOOTER_GAP;
    for (int i = 0, x = room.x + room.width - columns + FOOTER_GAP; i < count; i++) {
        const FrameStat *stat = &frame->stats[i];
        canvas_textf(frame->canvas, x, 0, style, "%s %s", stat->label, stat->value);
        x += stat_columns(stat) + FOOTER_GAP;
    }
    return columns;
}

void bars_draw_title(Frame *frame, const char *name, const char *track)
{
    Canvas *canvas = frame->canvas;
    const Style strong = frame_chosen_style(frame);
    const Style light = {strong.fg, strong.bg, strong.flags & ~(unsigned)STYLE_BOLD};
    canvas_fill(canvas, (Rect){0, 0, canvas->width, 1}, ' ', light);
    Rect room = {1, 0, canvas->width - 2, 1};
    if (frame->is_folded) {
        room.width -= draw_folded_status(frame, room, light);
    } else if (track) {
        const int columns = MIN(utf8_width(track) + 2, room.width / 3);
        room.width -= columns + 2;
        canvas_labelf(canvas, (Rect){room.x + room.width + 2, 0, columns, 1}, ALIGN_RIGHT, light,
                      "♪ %s", track);
    }
    const int used = canvas_label(canvas, room, ALIGN_LEFT, strong, name);
    if (frame->title[0])
        canvas_labelf(canvas, (Rect){room.x + used, 0, room.width - used, 1}, ALIGN_LEFT, light,
                      "  %s  %s", canvas->ascii ? "-" : "·", frame->title);
}

void bars_draw_status(Frame *frame)
{
    if (frame->is_folded)
        return;
    Canvas *canvas = frame->canvas;
    int count = 0; /* of those that fit whole */
    int columns = 0;
    while (count < frame->stat_count &&
           columns + count + stat_columns(&frame->stats[count]) <= canvas->width)
        columns += stat_columns(&frame->stats[count++]);
    const int gap = int_clamp((canvas->width - 2 - columns) / MAX(count - 1, 1), 1, 3);
    int x = (canvas->width - columns - gap * (count - 1)) / 2;
    for (int i = 0; i < count; i++) {
        const FrameStat *stat = &frame->stats[i];
        const int y = canvas->height - 2;
        const int label = canvas_text(canvas, x, y, frame_muted_style(frame), stat->label);
        /* Plain, because each change of style would cost bytes on every move. */
        canvas_text(canvas, x + label + (label > 0), y, STYLE_PLAIN, stat->value);
        x += stat_columns(stat) + gap;
    }
}

void bars_draw_message(Frame *frame, Tone tone, const char *message)
{
    if (frame->is_folded && !*message)
        return;
    Canvas *canvas = frame->canvas;
    Rect box = {1, 0, canvas->width - 2, 0};
    const int rows = canvas_paragraph_rows(message, box.width);
    box.height = MIN(rows, MOST_MESSAGE_ROWS);
    box.y = canvas->height - (frame->is_folded ? 1 : 2) - box.height;
    canvas_fill(canvas, rect_inset(box, -1, 0), ' ', STYLE_PLAIN);
    canvas_paragraph(canvas, box, ALIGN_CENTRE, frame_tone_style(frame, tone), message);
}

static void add_item(Footer *footer, const Frame *frame, const Screen *screen,
                     const Binding *binding)
{
    const Key key = binding_first_key(binding, screen->keymap);
    if (!binding->label || screen_match_key(screen, key).binding != binding ||
        screen_shuts_off(screen, binding->action) || footer->count == FOOTER_ITEMS)
        return;
    const KeyName name = binding_name_first_key(binding, screen->keymap, frame->look->ascii);
    const int columns = utf8_width(name.text) + 1 + utf8_width(_(binding->label));
    footer->bindings[footer->count] = binding;
    footer->places[footer->count++] = (Rect){0, frame->canvas->height - 1, columns, 1};
}

static int footer_columns(const Footer *footer)
{
    int columns = -FOOTER_GAP;
    for (int i = 0; i < footer->count; i++)
        columns += footer->places[i].width + FOOTER_GAP;
    return columns;
}

static bool is_way_out(int action)
{
    return action == ACTION_HELP || action == ACTION_BACK || action == ACTION_QUIT;
}

/* Drops the last item that is not a way out. */
static bool drop_item(Footer *footer)
{
    int index = footer->count - 1;
    while (index >= 0 && is_way_out(footer->bindings[index]->action))
        index--;
    if (index < 0)
        return false;
    for (footer->count--; index < footer->count; index++) {
        footer->bindings[index] = footer->bindings[index + 1];
        footer->places[index] = footer->places[index + 1];
    }
    return true;
}

Footer bars_draw_footer(Frame *frame, const Screen *screen)
{
    Canvas *canvas = frame->canvas;
    Footer footer = {.count = 0};
    const Binding *const tables[] = {screen->type->bindings, common_bindings};
    for (int i = 0; i < 4; i++) /* twice over, so that Back comes last */
        for (const Binding *binding = tables[i % 2]; binding && binding->action; binding++)
            if ((binding->action == ACTION_BACK) == (i >= 2))
                add_item(&footer, frame, screen, binding);
    while (footer_columns(&footer) > canvas->width - 2)
        if (!drop_item(&footer))
            break;

    const Color band = COLOR(0x303030, ANSI_PLAIN);
    const Style key_style = {color_with_ansi(frame->palette->tile, ANSI_MAGENTA), band, STYLE_BOLD};
    const Style label_style = {COLOR(0xC6C6C6, ANSI_PLAIN), band, 0};
    const int y = canvas->height - 1;
    canvas_fill(canvas, (Rect){0, y, canvas->width, 1}, ' ', label_style);
    int x = (canvas->width - footer_columns(&footer)) / 2;
    for (int i = 0; i < footer.count; i++) {
        const KeyName name =
            binding_name_first_key(footer.bindings[i], screen->keymap, frame->look->ascii);
        const int used = canvas_text(canvas, x, y, key_style, name.text);
        canvas_text(canvas, x + used + 1, y, label_style, _(footer.bindings[i]->label));
        footer.places[i].x = x;
        x += footer.places[i].width + FOOTER_GAP;
    }
    return footer;
}

const Binding *footer_binding_at(const Footer *footer, int x, int y)
{
    for (int i = 0; i < footer->count; i++)
        if (rect_contains(footer->places[i], x, y) && footer->bindings[i]->keys[0] != K_DIRECTIONS)
            return footer->bindings[i];
    return NULL;
}

void bars_draw_too_small(Frame *frame)
{
    Canvas *canvas = frame->canvas;
    const bool keeps_scripts = canvas->keeps_scripts;
    canvas_reset(canvas, canvas->width, canvas->height, canvas->ascii);
    canvas->keeps_scripts = keeps_scripts;
    g_autofree char *notice = g_strdup_printf(_("Window too small.\nIt needs %dx%d."),
                                              frame->needed_width, frame->needed_height);
    Rect box = canvas->clip;
    const int rows = canvas_paragraph_rows(notice, box.width);
    box.y = MAX((box.height - rows) / 2, 0);
    canvas_paragraph(canvas, box, ALIGN_CENTRE, frame_tone_style(frame, TONE_WARNING), notice);
}
