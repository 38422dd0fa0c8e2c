#include "ui/browser/cards.h"

#include "base/numbers.h"
#include "base/str.h"
#include "base/utf8.h"
#include "ui/sokoban/board_view.h"

#include <stdlib.h>

static void draw_caption(Frame *frame, Rect row, const Card *card)
{
    char *number = str_format("%d", card->number);
    const char *title = str_equal(number, card->entry->title) ? "" : card->entry->title;
    const Style style = card->chosen ? frame_chosen_style(frame) : STYLE_PLAIN;
    const Style strong = card->chosen ? style : frame_heading_style(frame);
    if (card->chosen)
        canvas_fill(frame->canvas, row, ' ', style);
    const int used = canvas_textf(frame->canvas, row.x + 1, row.y, strong, "%s ", number) + 1;
    if (*title) {
        const Rect rest = {row.x + used, row.y, row.width - used - 1, 1};
        const int taken = canvas_label(frame->canvas, rest, ALIGN_LEFT, style, title);
        if (taken < rest.width)
            canvas_put(frame->canvas, rest.x + taken, row.y, ' ', style);
    }
    free(number);
}

static void draw_foot(Frame *frame, Rect row, const Card *card)
{
    const LevelRecord *record = card->record;
    if (card->entry->problem)
        canvas_label(frame->canvas, row, ALIGN_CENTRE, frame_tone_style(frame, TONE_BAD),
                     " ✗ bad level ");
    else if (record)
        canvas_labelf(frame->canvas, row, ALIGN_CENTRE,
                      frame_tone_style(frame, record->unaided ? TONE_GOOD : TONE_WARNING),
                      " %s %zu/%zu ", record->unaided ? "✓" : "○", record->by_moves.moves,
                      record->by_moves.pushes);
}

void card_draw(Frame *frame, Rect place, const Card *card)
{
    const Style edge = card->chosen ? frame_heading_style(frame) : frame_muted_style(frame);
    canvas_border(frame->canvas, place, edge);
    board_view_draw_whole(frame, rect_inset(place, 1, 1), &card->entry->level);
    draw_caption(frame, rect_row(place, 0), card);
    draw_foot(frame, rect_inset(rect_row(place, place.height - 1), 1, 0), card);
}

void card_draw_progress(Frame *frame, Rect row, size_t solved, size_t count)
{
    char *words = str_format("%zu of %zu solved", solved, count);
    const int columns = row.width - utf8_width(words) - 1;
    const size_t length = (size_t)int_max(columns, 0);
    const int filled = count ? int_max((int)(solved * length / count), solved > 0) : 0;
    for (int x = 0; x < columns; x++)
        canvas_put(frame->canvas, row.x + x, row.y, x < filled ? U'■' : U'·',
                   x < filled ? frame_tone_style(frame, TONE_GOOD) : frame_muted_style(frame));
    canvas_label(frame->canvas, row, ALIGN_RIGHT, STYLE_PLAIN, words);
    free(words);
}
