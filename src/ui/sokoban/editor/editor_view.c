/* The editor's picture: the palette on the left, and the level beside it. */
#include "ui/sokoban/editor/editor_state.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/paths.h"

#include <ctype.h>
#include <glib.h>

enum { NAME_COLUMNS = 16, LEAST_BOARD_COLUMNS = 20, LARGEST_SAMPLE = 4 };

static const char *const element_names[LEVEL_ELEMENT_COUNT] = {
    "Floor", "Player", "Player on goal", "Box", "Box on goal", "Goal", "Wall"};

/* Bare floor gets a dot in the middle, so that the squares can be counted. */
static void draw_floor_dot(Frame *frame, int x, int y, int scale)
{
    const Color floor = sprite_color(frame->palette, 0);
    const Color dot = color_with_ansi(color_lighter(floor, scale > 2 ? 5 : 20), ANSI_BLUE);
    const uint32_t glyph = frame->look->ascii ? '\'' : U'·'; /* in ASCII a dot is a goal */
    if (scale > 2 && look_has_pixels(frame->look))
        canvas_pixels(frame->canvas, (Rect){x + scale - 1, 2 * y + scale - 1, 2, 2}, dot);
    else
        canvas_put(frame->canvas, x + scale - 1, y + (scale - 1) / 2, glyph,
                   (Style){dot, floor, 0});
}

static void draw_element(Editor *self, Frame *frame, int element, Rect place)
{
    const int scale = place.height;
    const bool chosen = element == self->brush;
    const uint8_t square = level_elements[element];
    self->palette[element] = place;
    sprite_draw(frame, place.x, place.y, scale, square, MARK_NONE);
    if (square == 0)
        draw_floor_dot(frame, place.x, place.y, scale);
    const Rect label = {place.x + 2 * scale + 1, place.y + scale / 2, NAME_COLUMNS + 2, 1};
    const Style style = chosen ? frame_chosen_style(frame) : STYLE_PLAIN;
    canvas_fill(frame->canvas, label, ' ', style);
    canvas_put(frame->canvas, label.x + 1, label.y, (uint32_t)('0' + element),
               chosen ? style : frame_heading_style(frame));
    canvas_text(frame->canvas, label.x + 3, label.y, style, element_names[element]);
}

/* Returns the room that is left. */
static Rect draw_palette(Editor *self, Frame *frame)
{
    const Rect area = frame->area;
    const int pitch = MIN((area.height + 1) / LEVEL_ELEMENT_COUNT, LARGEST_SAMPLE + 1);
    const int scale = int_clamp(pitch - 1, 1, sprite_largest_scale(frame->look));
    const int height = (LEVEL_ELEMENT_COUNT - 1) * pitch + scale;
    const int margin = int_clamp(area.width / 50, 1, 4);
    const Rect column = {area.x + margin, area.y + (area.height - height + 1) / 2,
                         2 * scale + NAME_COLUMNS + 3, height};
    for (int i = 0; i < LEVEL_ELEMENT_COUNT; i++)
        draw_element(self, frame, i, (Rect){column.x, column.y + i * pitch, column.width, scale});
    const int left = column.x + column.width + 1;
    return (Rect){left, area.y, area.x + area.width - left - 1, area.height};
}

/* Tints the squares, so that what is on them can still be seen. */
static void highlight(Frame *frame, const BoardView *view, Region region)
{
    enum { TINT_PERCENT = 40 };
    Canvas *canvas = frame->canvas;
    const Color tint = frame_heading_style(frame).fg;
    for (int y = frame->area.y; y < frame->area.y + frame->area.height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const int square = board_view_square_at(view, x, y);
            if (square == NO_SQUARE ||
                !rect_contains((Rect){region.x, region.y, region.width, region.height},
                               square % view->width, square / view->width))
                continue;
            Style style = canvas->cells[y * canvas->width + x].style;
            if (look_has_pixels(frame->look))
                style = (Style){color_mix(style.fg, tint, TINT_PERCENT),
                                color_mix(style.bg, tint, TINT_PERCENT), style.flags};
            else
                style.flags ^= STYLE_REVERSE;
            canvas_restyle(canvas, x, y, style);
        }
    }
}

static void draw_level(Editor *self, Frame *frame, Rect room)
{
    const bool floats = self->tool == TOOL_BLOCK;
    g_auto(Level) shown = floats ? drawing_stamped(&self->ground, &self->block, self->x, self->y)
                                 : level_copy(&editor_entry(self)->level);
    const Level *level = &shown;
    if (level->width == 0) {
        canvas_label(frame->canvas, rect_row(room, room.height / 2), ALIGN_CENTRE,
                     frame_muted_style(frame), "This board could not be read.");
        self->view = (BoardView){0};
        return;
    }
    const int cursor =
        MIN(self->y, level->height - 1) * level->width + MIN(self->x, level->width - 1);
    g_autofree uint8_t *marks = g_malloc0((size_t)(level->width * level->height));
    marks[cursor] = self->cursor_hidden || self->tool >= TOOL_SELECT ? MARK_NONE : MARK_CURSOR;
    /* The board holds still under a stroke of the mouse. */
    const BoardScene scene = {.level = level,
                              .marks = marks,
                              .focus = self->stroking ? NO_SQUARE : cursor,
                              .all_floor = true};
    BoardView *view = &self->view;
    board_view_draw(view, frame, room, &scene);
    for (int y = 0; y < view->shown.height; y++) {
        for (int x = 0; x < view->shown.width; x++) {
            const int square = (view->shown.y + y) * level->width + view->shown.x + x;
            if (level->squares[square] == 0 && marks[square] == MARK_NONE)
                draw_floor_dot(frame, view->place.x + 2 * view->scale * x,
                               view->place.y + view->scale * y, view->scale);
        }
    }
    if (floats)
        highlight(frame, view, (Region){self->x, self->y, self->block.width, self->block.height});
    else if (self->tool == TOOL_SELECT)
        highlight(frame, view, editor_selection(self));
}

static void write_title(const Editor *self, Frame *frame)
{
    const int number = editor_manuscript(self)->current;
    const int count = manuscript_count(editor_manuscript(self));
    const CollectionEntry entry = draft_credited(self->draft, number);
    const char *title = entry.title;
    const char *author = entry.author;
    const char *path = self->draft->path;
    g_auto(Text) words = {0};
    text_addf(&words, "%s%s", isdigit((unsigned char)*title) ? "Level " : "",
              *title ? title : "Untitled");
    if (*author)
        text_addf(&words, " by %s", author);
    if (path)
        text_addf(&words, "  ·  %s", path_name(path));
    if (count > 1)
        text_addf(&words, ", level %d of %d", number, count);
    frame_title(frame, "%s", words.bytes);
}

void editor_write_saved_state(const Editor *self, Frame *frame)
{
    frame_stat(frame, "", "%-7s",
               draft_is_changed(self->draft) ? "Unsaved"
               : self->draft->in_file        ? "Saved"
                                             : "");
}

static void write_status(const Editor *self, Frame *frame)
{
    const Level *level = &editor_entry(self)->level;
    const Region region = editor_selection(self);
    frame_stat(frame, "Size", "%dx%d", level->width, level->height);
    frame_stat(frame, "Boxes", "%d", level_count(level, SQUARE_BOX));
    frame_stat(frame, "Goals", "%d", level_count(level, SQUARE_GOAL));
    frame_stat(frame, "Row", "%d", self->y + 1);
    frame_stat(frame, "Column", "%d", self->x + 1);
    editor_write_saved_state(self, frame);
    if (editor_entry(self)->move_list_count > 0)
        frame_stat(frame, "Solutions", "%zu", self->solutions);
    if (self->tool == TOOL_PEN)
        frame_message(frame, TONE_PLAIN, "The pen is down: moving paints. Press v to lift it.");
    else if (self->tool == TOOL_GRAB)
        frame_message(frame, TONE_PLAIN, "The arrows move the whole level. Press g to let go.");
    else if (self->tool == TOOL_SELECT)
        frame_message(frame, TONE_PLAIN,
                      "Selected: %dx%d. Move or drag to change it; 0 to 6 fill it.", region.width,
                      region.height);
    else if (self->tool == TOOL_BLOCK)
        frame_message(frame, TONE_PLAIN,
                      "The arrows move the block. Enter puts it down, Esc does not.");
    else
        frame_message(frame, self->solvability.tone, "%s", self->solvability.finding.message);
}

void editor_draw(Editor *self, Frame *frame)
{
    if (!frame_require(frame, NAME_COLUMNS + LEAST_BOARD_COLUMNS + 12, LEVEL_ELEMENT_COUNT))
        return;
    draw_level(self, frame, draw_palette(self, frame));
    write_title(self, frame);
    write_status(self, frame);
}
