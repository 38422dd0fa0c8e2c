/* The editor's picture: the palette on the left, and the level beside it. */
#include "ui/sokoban/editor/editor_state.h"

#include "base/numbers.h"
#include "base/paths.h"
#include "base/translate.h"
#include "base/utf8.h"

#include <ctype.h>
#include <glib.h>

enum { LEAST_BOARD_COLUMNS = 20, LARGEST_SAMPLE = 4 };

static const char *const element_names[LEVEL_ELEMENT_COUNT] = {
    NC_("square", "Floor"), NC_("square", "Player"),      NC_("square", "Player on goal"),
    NC_("square", "Box"),   NC_("square", "Box on goal"), NC_("square", "Goal"),
    NC_("square", "Wall")};

static const char *name_of(int element)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "square", element_names[element]);
}

/* With the element's number. */
static int name_columns(void)
{
    int widest = 0;
    for (int i = 0; i < LEVEL_ELEMENT_COUNT; i++)
        widest = MAX(widest, utf8_width(name_of(i)));
    return widest + 2;
}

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
    const Rect label = {place.x + 2 * scale + 1, place.y + scale / 2, name_columns() + 2, 1};
    const Style style = chosen ? frame_chosen_style(frame) : STYLE_PLAIN;
    canvas_fill(frame->canvas, label, ' ', style);
    canvas_put(frame->canvas, label.x + 1, label.y, (uint32_t)('0' + element),
               chosen ? style : frame_heading_style(frame));
    canvas_text(frame->canvas, label.x + 3, label.y, style, name_of(element));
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
                         2 * scale + name_columns() + 3, height};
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
                     frame_muted_style(frame), _("This board could not be read."));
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
    const char *path = self->draft->path;
    g_autofree char *title = isdigit((unsigned char)*entry.title)
                                 /* Translators: a title that begins with a number. */
                                 ? g_strdup_printf(_("Level %s"), entry.title)
                                 : g_strdup(*entry.title ? entry.title : _("Untitled"));
    g_autofree char *level = *entry.author
                                 /* Translators: a title and its author. */
                                 ? g_strdup_printf(_("%s by %s"), title, entry.author)
                                 : g_strdup(title);
    g_autofree char *filed =
        path ? g_strconcat(level, "  ·  ", path_name(path), NULL) : g_strdup(level);
    if (count > 1)
        /* Translators: a level's title and file, its number, and the number of levels. */
        frame_title(frame, _("%s, level %d of %d"), filed, number, count);
    else
        frame_title(frame, "%s", filed);
}

void editor_write_saved_state(const Editor *self, Frame *frame)
{
    const char *unsaved = _("Unsaved");
    const char *saved = self->draft->in_file ? C_("file", "Saved") : "";
    const char *state = draft_is_changed(self->draft) ? unsaved : saved;
    /* Padded, so that the line holds still. */
    frame_stat(frame, "", "%s%*s", state, MAX(utf8_width(unsaved) - utf8_width(state), 0), "");
}

static void write_status(const Editor *self, Frame *frame)
{
    const Level *level = &editor_entry(self)->level;
    const Region region = editor_selection(self);
    frame_stat(frame, _("Size"), "%dx%d", level->width, level->height);
    frame_stat(frame, _("Boxes"), "%d", level_count(level, SQUARE_BOX));
    frame_stat(frame, _("Goals"), "%d", level_count(level, SQUARE_GOAL));
    frame_stat(frame, _("Row"), "%d", self->y + 1);
    frame_stat(frame, _("Column"), "%d", self->x + 1);
    if (editor_entry(self)->move_list_count > 0)
        frame_stat(frame, _("Solutions"), "%zu", self->solutions);
    editor_write_saved_state(self, frame);
    if (self->tool == TOOL_PEN)
        frame_message(frame, TONE_PLAIN, _("The pen is down: moving paints. Press %s to lift it."),
                      app_key_name(self->app, "pen", 'v').text);
    else if (self->tool == TOOL_GRAB)
        frame_message(frame, TONE_PLAIN, _("The arrows move the whole level. Press %s to let go."),
                      app_key_name(self->app, "grab", 'g').text);
    else if (self->tool == TOOL_SELECT)
        frame_message(frame, TONE_PLAIN,
                      _("Selected: %dx%d. Move or drag to change it; 0 to 6 fill it."),
                      region.width, region.height);
    else if (self->tool == TOOL_BLOCK)
        frame_message(frame, TONE_PLAIN,
                      _("The arrows move the block. Enter puts it down, Esc does not."));
    else
        frame_message(frame, self->solvability.tone, "%s", self->solvability.finding.message);
}

void editor_draw(Editor *self, Frame *frame)
{
    if (!frame_require(frame, name_columns() + LEAST_BOARD_COLUMNS + 12, LEVEL_ELEMENT_COUNT))
        return;
    draw_level(self, frame, draw_palette(self, frame));
    write_title(self, frame);
    write_status(self, frame);
}
