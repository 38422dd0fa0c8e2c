/* The level grid's picture. */
#include "ui/sokoban/browser/grid_state.h"

#include "base/numbers.h"
#include "ui/sokoban/browser/cards.h"
#include "ui/widgets/list.h"

#include <glib.h>

enum { LEAST_CARD_ROWS = 9, LEAST_CARD_ROWS_WITHOUT_PIXELS = 14, PROGRESS_COLUMNS = 40 };

static const LevelRecord *record_of(const LevelGrid *self, const CollectionEntry *entry)
{
    return entry->problem
               ? NULL
               : sokoban_progress_record(self->context->progress, level_fingerprint(&entry->level));
}

/* Cards grow with the window, and more of them come as well. */
static void lay_out(LevelGrid *self, Rect room, bool has_pixels)
{
    const int least = has_pixels ? LEAST_CARD_ROWS : LEAST_CARD_ROWS_WITHOUT_PIXELS;
    self->rows = MAX(room.height / (least + MAX(room.height - 20, 0) / 5), 1);
    const int height = room.height / self->rows;
    self->columns = MAX(room.width / (has_pixels ? 2 * height + 1 : 4 * height / 3), 1);
    const int width = room.width / self->columns;
    self->cards = rect_centred(room, width * self->columns, height * self->rows);
    self->cards.y = room.y + room.height - self->cards.height;
    const int row = self->chosen / self->columns;
    const int all_rows = (self->shown_count + self->columns - 1) / self->columns;
    self->top_row = int_clamp(self->top_row, row - self->rows + 1, row);
    self->top_row = int_clamp(self->top_row, 0, all_rows - self->rows);
}

static Rect place_of(const LevelGrid *self, int index)
{
    const int width = self->cards.width / self->columns;
    const int height = self->cards.height / self->rows;
    return (Rect){self->cards.x + index % self->columns * width,
                  self->cards.y + (index / self->columns - self->top_row) * height, width, height};
}

static int end_of_view(const LevelGrid *self)
{
    return MIN((self->top_row + self->rows) * self->columns, self->shown_count);
}

int level_grid_card_at(const LevelGrid *self, int x, int y)
{
    for (int i = self->top_row * self->columns; i < end_of_view(self); i++)
        if (rect_contains(place_of(self, i), x, y))
            return i;
    return -1;
}

static void draw_cards(LevelGrid *self, Frame *frame, Rect room)
{
    lay_out(self, (Rect){room.x + 1, room.y, room.width - 2, room.height},
            look_has_pixels(frame->look));
    const int scale = card_scale(self->collection, place_of(self, 0));
    for (int i = self->top_row * self->columns; i < end_of_view(self); i++) {
        const CollectionEntry *entry = &self->collection->entries[self->shown[i]];
        card_draw(
            frame, place_of(self, i),
            &(Card){entry, self->shown[i] + 1, record_of(self, entry), i == self->chosen, scale});
    }
    const int height = self->cards.height / self->rows;
    list_draw_scroll_bar(frame, (Rect){room.x, self->cards.y, room.width, self->cards.height},
                         self->top_row * height,
                         (self->shown_count + self->columns - 1) / self->columns * height);
}

static void draw_heading(const LevelGrid *self, Frame *frame, Rect row)
{
    const int columns = MIN(PROGRESS_COLUMNS, row.width / 2);
    const Rect left = {row.x, row.y, row.width - columns - 2, 1};
    card_draw_progress(frame, (Rect){row.x + row.width - columns, row.y, columns, 1}, self->solved,
                       self->collection->count);
    if (self->search.is_open)
        search_bar_draw(&self->search, frame, left, self->jumping ? "Go to level" : "Find");
    else if (*self->collection->author)
        canvas_labelf(frame->canvas, left, ALIGN_LEFT, frame_muted_style(frame), "by %s",
                      self->collection->author);
}

static void describe_level(const LevelGrid *self, Frame *frame)
{
    const int index = self->shown[self->chosen];
    const CollectionEntry *entry = &self->collection->entries[index];
    const LevelRecord *record = record_of(self, entry);
    const char *title = card_title(entry, index + 1);
    frame_stat(frame, "Level", "%d/%zu", index + 1, self->collection->count);
    frame_stat(frame, "Size", "%dx%d", entry->level.width, entry->level.height);
    frame_stat(frame, "Boxes", "%d", level_count(&entry->level, SQUARE_BOX));
    if (record) {
        frame_stat(frame, record->unaided ? "Fewest" : "With help", "%zu moves, %zu pushes",
                   record->by_moves.moves, record->by_pushes.pushes);
    }
    if (entry->problem)
        frame_message(frame, TONE_BAD, "Line %zu: %s.", entry->problem_line, entry->problem);
    else if (*entry->author && !g_str_equal(entry->author, self->collection->author))
        frame_message(frame, TONE_PLAIN, "%s%sby %s", title, *title ? ", " : "", entry->author);
    else
        frame_message(frame, TONE_PLAIN, "%s", title);
}

void level_grid_draw(void *data, Frame *frame)
{
    LevelGrid *self = data;
    const Rect area = frame->area;
    const Rect middle = rect_row(area, area.height / 2);
    if (!self->collection) {
        canvas_label(frame->canvas, middle, ALIGN_CENTRE, frame_muted_style(frame), "Reading…");
        return;
    }
    frame_title(frame, "%s", collection_label(self->collection));
    draw_cards(self, frame, (Rect){area.x, area.y + 1, area.width, area.height - 1});
    draw_heading(self, frame, (Rect){self->cards.x + 1, area.y, self->cards.width - 2, 1});
    if (self->shown_count > 0)
        describe_level(self, frame);
    else
        canvas_label(frame->canvas, middle, ALIGN_CENTRE, STYLE_PLAIN, "No level matches.");
}
