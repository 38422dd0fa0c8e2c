#include "ui/menu/keys_view.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "ui/widgets/list.h"

#include <glib.h>

enum { PAGE_COLUMNS = 76, KEY_COLUMNS = 28, CHOOSER_COLUMNS = 44, CHOOSER_ROWS = 2 };

typedef struct {
    Rect place;
    int row;
    int column;
} KeyPlace;

static const KeyRow *row_at(const KeysView *view, int row)
{
    return &g_array_index(view->rows, KeyRow, (guint)row);
}

void keys_view_free(KeysView *view)
{
    g_clear_pointer(&view->rows, g_array_unref);
    g_clear_pointer(&view->places, g_array_unref);
}

void keys_view_move(KeysView *view, int columns, int rows)
{
    view->row = int_clamp(view->row + rows, 0, (int)view->rows->len - 1);
    view->column = int_clamp(view->column + columns, 0, row_at(view, view->row)->slots.count - 1);
}

void keys_view_show_page(KeysView *view, int page)
{
    keys_view_free(view);
    *view = (KeysView){.keymap = view->keymap, .page = int_wrap(page, key_page_count)};
    view->rows = key_page_rows(view->page);
    view->places = g_array_new(FALSE, FALSE, sizeof(KeyPlace));
}

const Binding *keys_view_binding(const KeysView *view)
{
    return row_at(view, view->row)->binding;
}

KeySlot keys_view_slot(const KeysView *view)
{
    return row_at(view, view->row)->slots.at[view->column];
}

bool keys_view_point(KeysView *view, int x, int y)
{
    for (guint i = 0; i < view->places->len && rect_contains(view->box, x, y); i++) {
        const KeyPlace *key = &g_array_index(view->places, KeyPlace, i);
        if (rect_contains(key->place, x, y)) {
            view->row = key->row;
            view->column = key->column;
            return true;
        }
    }
    return false;
}

/* Such as " u ", " Enter or e " or " x (!) ". A changed key is underlined. */
static char *describe(const KeysView *view, const Frame *frame, KeySlot slot, Style *style)
{
    const Key key = keymap_get(view->keymap, slot);
    g_autoptr(GArray) clashes =
        key_clashes(view->keymap, slot, keymap_count_changes(view->keymap) > 0 ? key : 0);
    *style = clashes->len > 0 ? frame_tone_style(frame, TONE_BAD) : frame_heading_style(frame);
    style->flags |= key != slot.standard ? STYLE_UNDERLINE : 0;
    const bool is_second = key != slot.standard && key_is_fixed(slot.standard);
    return g_strconcat(is_second ? key_name(slot.standard).text : "", is_second ? " / " : "",
                       key_name(key).text, clashes->len > 0 ? " (!)" : "", NULL);
}

/* Returns the lines taken. */
static int draw_keys(KeysView *view, Frame *frame, Rect box, int row)
{
    const KeySlots *slots = &row_at(view, row)->slots;
    Rect place = {box.x, box.y, 0, 1};
    for (int i = 0; i < slots->count; i++, place.x += place.width) {
        Style style;
        g_autofree char *text = describe(view, frame, slots->at[i], &style);
        place.width = utf8_width(text) + 2;
        if (i > 0 && place.x + place.width > box.x + box.width)
            place = (Rect){box.x, place.y + 1, place.width, 1};
        if (row == view->row && i == view->column) {
            style = frame_chosen_style(frame);
            canvas_fill(frame->canvas, place, ' ', style);
        }
        canvas_text(frame->canvas, place.x + 1, place.y, style, text);
        g_array_append_vals(view->places, &(KeyPlace){place, row, i}, 1);
    }
    return place.y - box.y + 1;
}

/* Returns the lines of the whole page, and gives those of the chosen row with its heading. */
static int draw_rows(KeysView *view, Frame *frame, Rect *chosen)
{
    const Rect box = view->box;
    const int origin = box.y - view->top;
    int y = origin;
    g_array_set_size(view->places, 0);
    for (int i = 0; i < (int)view->rows->len; i++) {
        const KeyRow *row = row_at(view, i);
        const int start = y;
        if (i == 0 || row->table != row[-1].table) {
            y += i > 0;
            canvas_text(frame->canvas, box.x, y++, frame_muted_style(frame), _(row->table->screen));
        }
        const Rect keys = {box.x + 1, y, KEY_COLUMNS, 0};
        const Rect words = {keys.x + KEY_COLUMNS, y, box.width - KEY_COLUMNS - 3, INT16_MAX};
        const int key_lines = draw_keys(view, frame, keys, i);
        const int word_lines = canvas_paragraph(frame->canvas, words, ALIGN_LEFT,
                                                (Style){.flags = i == view->row ? STYLE_BOLD : 0},
                                                key_words(row->binding, row->slots.at[0]));
        y += MAX(key_lines, word_lines);
        if (i == view->row)
            *chosen = (Rect){0, start - origin, 0, y - start};
    }
    return y - origin;
}

static void draw_chooser(KeysView *view, Frame *frame, Rect row)
{
    const Style style = frame_heading_style(frame);
    view->chooser = rect_centred(row, CHOOSER_COLUMNS, 1);
    canvas_label(frame->canvas, view->chooser, ALIGN_LEFT, style, "◂");
    canvas_label(frame->canvas, view->chooser, ALIGN_RIGHT, style, "▸");
    canvas_labelf(frame->canvas, view->chooser, ALIGN_CENTRE, style, "%s  %d/%d",
                  _(key_pages[view->page].name), view->page + 1, key_page_count);
}

void keys_view_draw(KeysView *view, Frame *frame)
{
    if (!frame_require(frame, 2 * KEY_COLUMNS, CHOOSER_ROWS + 1))
        return;
    const Rect area = frame->area;
    const Rect page = rect_centred(area, MIN(area.width - 4, PAGE_COLUMNS), area.height);
    draw_chooser(view, frame, rect_row(page, CHOOSER_ROWS - 1));
    view->box = (Rect){page.x, page.y + CHOOSER_ROWS, page.width, page.height - CHOOSER_ROWS};

    /* Rows differ in height, so they are first drawn out of sight to be measured. */
    Rect chosen = {0};
    const Rect clip = canvas_clip(frame->canvas, (Rect){0});
    const int lines = draw_rows(view, frame, &chosen);
    view->top = int_clamp(view->top, chosen.y + chosen.height - view->box.height, chosen.y);
    view->top = int_clamp(view->top, 0, lines - view->box.height);
    frame->canvas->clip = view->box;
    draw_rows(view, frame, &chosen);
    list_draw_scroll_bar(frame, view->box, view->top, lines);
    frame->canvas->clip = clip;
}
