#include "ui/sokoban/browser/cards.h"

#include "base/str.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "ui/sokoban/board/board_view.h"
#include "ui/sokoban/browser/built_in.h"

#include <glib.h>
#include <string.h>

enum { SAMPLED_LEVELS = 40 };

int card_scale(const Collection *collection, Rect place)
{
    const Rect room = rect_inset(place, 1, 1);
    const int sampled = MIN((int)collection->count, SAMPLED_LEVELS);
    for (int scale = room.height / 3; scale > 0; scale--) {
        int fitting = 0;
        for (int i = 0; i < sampled; i++) {
            const Level *level = &collection->entries[i].level;
            fitting +=
                2 * scale * level->width <= room.width && scale * level->height <= room.height;
        }
        if (3 * fitting >= 2 * sampled)
            return scale;
    }
    return 0;
}

static void draw_thumbnail(Frame *frame, Rect room, const Card *card)
{
    const Level *level = &card->entry->level;
    /* Characters are too coarse to give up any room. */
    const int scale = MAX(card->scale, !look_has_pixels(frame->look));
    const int width = MIN(room.width, level->width * MAX(2 * scale, 1));
    board_view_draw_whole(frame, rect_centred(room, width, room.height), level);
}

const char *card_title(const CollectionEntry *entry, int number)
{
    int same = 0;
    return str_to_int(entry->title, number, number, &same) ? "" : entry->title;
}

/* Titles that are numbered differ at their end, so a long one of those loses its start. */
static int draw_title(Frame *frame, Rect row, Style style, const char *title)
{
    g_autofree char *valid = g_utf8_make_valid(title, -1);
    title = valid;
    int excess = utf8_width(title) - row.width;
    if (excess <= 0 || !strpbrk(title + strlen(title) / 2, "0123456789"))
        return canvas_label(frame->canvas, row, ALIGN_LEFT, style, title);
    for (; *title; title = g_utf8_next_char(title)) {
        const int columns = unichar_columns(g_utf8_get_char(title));
        if (excess < 0 && columns > 0) /* a combining mark goes with its letter */
            break;
        excess -= columns;
    }
    return canvas_labelf(frame->canvas, row, ALIGN_LEFT, style, "…%s", title);
}

static void draw_caption(Frame *frame, Rect row, const Card *card)
{
    const char *title = built_in_line(card_title(card->entry, card->number), card->is_built_in);
    const Style style = card->chosen ? frame_chosen_style(frame) : STYLE_PLAIN;
    const Style strong = card->chosen ? style : frame_heading_style(frame);
    if (card->chosen)
        canvas_fill(frame->canvas, row, ' ', style);
    const int used = canvas_textf(frame->canvas, row.x + 1, row.y, strong, "%d ", card->number) + 1;
    if (*title) {
        const Rect rest = {row.x + used, row.y, row.width - used - 1, 1};
        const int taken = draw_title(frame, rest, style, title);
        if (taken < rest.width)
            canvas_put(frame->canvas, rest.x + taken, row.y, ' ', style);
    }
}

/* With a space on each side, if there is room. */
static void draw_badge(Frame *frame, Rect row, Style style, const char *sign, const char *words)
{
    const char *pad = utf8_width(words) + 4 <= row.width ? " " : "";
    canvas_labelf(frame->canvas, row, ALIGN_CENTRE, style, "%s%s %s%s", pad, sign, words, pad);
}

static void draw_foot(Frame *frame, Rect row, const Card *card)
{
    const LevelRecord *record = card->record;
    if (card->entry->problem)
        draw_badge(frame, row, frame_tone_style(frame, TONE_BAD), "✗", _("bad level"));
    else if (record)
        canvas_labelf(frame->canvas, row, ALIGN_CENTRE,
                      frame_tone_style(frame, record->unaided ? TONE_GOOD : TONE_WARNING),
                      " %s %zu/%zu %s", record->unaided ? "✓" : "○", record->by_moves.moves,
                      record->by_moves.pushes, card->under_way ? "▸ " : "");
    else if (card->under_way)
        draw_badge(frame, row, frame_heading_style(frame), "▸", _("in progress"));
}

void card_draw(Frame *frame, Rect place, const Card *card)
{
    const Style edge = card->chosen ? frame_heading_style(frame) : frame_muted_style(frame);
    canvas_border(frame->canvas, place, edge);
    draw_thumbnail(frame, rect_inset(place, 1, 1), card);
    draw_caption(frame, rect_row(place, 0), card);
    draw_foot(frame, rect_inset(rect_row(place, place.height - 1), 1, 0), card);
}

void card_draw_progress(Frame *frame, Rect row, size_t solved, size_t count)
{
    g_autofree char *words = g_strdup_printf(_("%zu of %zu solved"), solved, count);
    const int columns = row.width - utf8_width(words) - 1;
    const size_t length = (size_t)MAX(columns, 0);
    const int filled = count ? MAX((int)(solved * length / count), solved > 0) : 0;
    for (int x = 0; x < columns; x++)
        canvas_put(frame->canvas, row.x + x, row.y, x < filled ? U'■' : U'·',
                   x < filled ? frame_tone_style(frame, TONE_GOOD) : frame_muted_style(frame));
    canvas_label(frame->canvas, row, ALIGN_RIGHT, STYLE_PLAIN, words);
}
