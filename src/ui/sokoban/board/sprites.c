#include "ui/sokoban/board/sprites.h"

#include "base/numbers.h"
#include "puzzlegames/sokoban_level.h"
#include "ui/sokoban/board/sprite_sheets.h"

#include <stdlib.h>

/* One square being drawn. */
typedef struct {
    Canvas *canvas;
    const Look *look;
    const Palette *palette;
    Rect place;
    int scale;
    Sprite sprite;
    int mark; /* without the cursor */
    bool has_cursor;
    Color floor;
    Color box;
} Drawing;

static Sprite sprite_of(uint8_t square)
{
    const bool goal = square & SQUARE_GOAL;
    if (square & SQUARE_WALL)
        return SPRITE_WALL;
    if (square & SQUARE_BOX)
        return goal ? SPRITE_BOX_ON_GOAL : SPRITE_BOX;
    if (square & SQUARE_PLAYER)
        return goal ? SPRITE_PLAYER_ON_GOAL : SPRITE_PLAYER;
    return goal ? SPRITE_GOAL : SPRITE_FLOOR;
}

Color sprite_color(const Palette *palette, uint8_t square)
{
    const Color colors[] = {
        [SPRITE_WALL] = palette->wall,
        [SPRITE_GOAL] = color_darker(palette->goal, 35),
        [SPRITE_BOX] = palette->box,
        [SPRITE_BOX_ON_GOAL] = palette->box_home,
        [SPRITE_PLAYER] = palette->pusher,
        [SPRITE_PLAYER_ON_GOAL] = palette->pusher,
        [SPRITE_FLOOR] = color_lighter(palette->felt, 5),
    };
    return colors[sprite_of(square)];
}

int sprite_largest_scale(const Look *look)
{
    return look_has_pixels(look) ? LARGEST_PIXEL_SCALE : LARGEST_GLYPH_SCALE;
}

static int sheet_column(const Drawing *drawing, int x)
{
    return (int)drawing->sprite * (drawing->place.width + 1) + x;
}

/* Lighter or darker by steps of the 256-colour cube. A mix would be rounded to grey there. */
static Color shade(Color color, int steps)
{
    enum { CUBE_STEP = 40, CHANNEL = 0xFF };
    for (int shift = 0; shift < 24; shift += 8) {
        const int value =
            int_clamp((int)(color >> shift & CHANNEL) + steps * CUBE_STEP, 0, CHANNEL);
        color = (color & ~((Color)CHANNEL << shift)) | (Color)value << shift;
    }
    return color;
}

static int paint_at(const Drawing *drawing, int x, int y)
{
    return drawing->sprite == SPRITE_FLOOR
               ? '.'
               : pixel_sheets[drawing->scale][y][sheet_column(drawing, x)];
}

/* Bare floor shares a style with the overalls, or with the goal, so that a step seldom changes
 * colours. */
static void draw_pixel_pair(const Drawing *drawing, const Color *paints, int x, int row)
{
    const Color top = paints[paint_at(drawing, x, 2 * row)];
    const Color bottom = paints[paint_at(drawing, x, 2 * row + 1)];
    const Color usual =
        drawing->sprite == SPRITE_GOAL ? drawing->palette->goal : drawing->palette->pusher;
    const Style shared = {usual, drawing->floor, 0};
    CanvasCell cell = {.glyph = U'▀', .style = {top, bottom, 0}};
    if (top == bottom && top == shared.fg)
        cell = (CanvasCell){.glyph = U'█', .style = shared};
    else if (top == bottom)
        cell = (CanvasCell){.glyph = ' ',
                            .style = {top == shared.bg ? shared.fg : COLOR_NONE, top, 0}};
    else if (top == shared.bg)
        cell = (CanvasCell){.glyph = U'▄', .style = {bottom, top, 0}};
    canvas_put(drawing->canvas, drawing->place.x + x, drawing->place.y + row, cell.glyph,
               cell.style);
}

static bool arrow_covers(int scale, int along, int across)
{
    if (scale == 2)
        return along >= -1 && along + across <= 2;
    return along > 0 ? along + across <= scale + 3 : across == 1 && along >= -scale - 1;
}

/* Whether a mark covers a pixel. `x` and `y` are twice its distance from the centre, so odd. */
static bool mark_covers(const Drawing *drawing, int x, int y)
{
    const int scale = drawing->scale;
    if (drawing->mark == MARK_LEFT || drawing->mark == MARK_RIGHT)
        return arrow_covers(scale, drawing->mark == MARK_LEFT ? -x : x, abs(y));
    if (drawing->mark == MARK_UP || drawing->mark == MARK_DOWN)
        return arrow_covers(scale, drawing->mark == MARK_UP ? -y : y, abs(x));
    if (drawing->mark == MARK_STUCK)
        return abs(x) == abs(y);
    const bool player =
        drawing->sprite == SPRITE_PLAYER || drawing->sprite == SPRITE_PLAYER_ON_GOAL;
    return drawing->mark == MARK_REACH && scale > 2 && !player && abs(x) + abs(y) == 2;
}

static bool cursor_covers(const Drawing *drawing, int x, int y)
{
    const int edge = 2 * drawing->scale - 1;
    return drawing->has_cursor && (abs(x) == edge || abs(y) == edge) && abs(x) > edge / 2 &&
           abs(y) > edge / 2;
}

static Color mark_color(const Drawing *drawing)
{
    if (drawing->mark == MARK_STUCK)
        return drawing->palette->chalk;
    return drawing->mark == MARK_REACH ? drawing->palette->reach : drawing->palette->hint;
}

static void draw_in_pixels(const Drawing *drawing)
{
    const Palette *palette = drawing->palette;
    const Color paints[] = {
        ['.'] = drawing->floor,
        ['w'] = palette->wall,
        ['W'] = color_mix(palette->wall, palette->tile, 30),
        ['v'] = shade(palette->wall, -1),
        ['m'] = color_with_ansi(shade(palette->wall, -1), ANSI_BLACK),
        ['g'] = palette->goal,
        ['b'] = drawing->box,
        ['B'] = shade(drawing->box, 1),
        ['d'] = shade(drawing->box, -1),
        ['x'] = color_with_ansi(shade(drawing->box, -2), ANSI_BLACK),
        ['p'] = palette->pusher,
        ['s'] = COLOR(0xFFD7AF, ANSI_WHITE),
        ['c'] = COLOR(0xFFD700, ANSI_YELLOW),
        ['e'] = palette->ink,
        ['o'] = palette->chalk,
    };
    const Rect place = drawing->place;
    for (int row = 0; row < place.height; row++)
        for (int x = 0; x < place.width; x++)
            draw_pixel_pair(drawing, paints, x, row);
    if (drawing->mark == MARK_NONE && !drawing->has_cursor)
        return;
    for (int i = 0; i < place.width * place.width; i++) {
        const int x = i % place.width;
        const int y = i / place.width;
        const bool cursor =
            cursor_covers(drawing, 2 * x + 1 - place.width, 2 * y + 1 - place.width);
        if (cursor || mark_covers(drawing, 2 * x + 1 - place.width, 2 * y + 1 - place.width))
            canvas_pixel(drawing->canvas, place.x + x, 2 * place.y + y,
                         cursor ? drawing->palette->cursor : mark_color(drawing));
    }
}

static Style glyph_style(const Drawing *drawing)
{
    const Palette *palette = drawing->palette;
    Style style = {palette->pusher, drawing->floor, 0};
    if (drawing->sprite == SPRITE_WALL)
        style = (Style){shade(palette->wall, drawing->look->ascii ? -2 : -1), palette->wall, 0};
    else if (drawing->sprite == SPRITE_BOX || drawing->sprite == SPRITE_BOX_ON_GOAL)
        style = (Style){palette->ink, drawing->box, 0};
    else if (drawing->sprite == SPRITE_GOAL)
        style.fg = palette->goal;
    else if (drawing->sprite == SPRITE_PLAYER_ON_GOAL && drawing->scale == 1)
        style = (Style){palette->ink, palette->goal, STYLE_UNDERLINE};

    const bool pointed_out = drawing->mark == MARK_CHOSEN || drawing->mark == MARK_HINT;
    if (drawing->has_cursor && drawing->look->depth != DEPTH_NONE)
        style = (Style){palette->ink, palette->cursor, 0};
    else if (drawing->look->depth == DEPTH_NONE && (drawing->has_cursor || pointed_out))
        style.flags |= STYLE_REVERSE;
    return style;
}

/* The character that a mark puts over the sprite's own, or 0. */
static uint32_t mark_glyph(const Drawing *drawing, int x, int row)
{
    const bool central =
        abs(2 * x + 1 - drawing->place.width) == 1 && abs(2 * row + 1 - drawing->place.height) <= 1;
    if (drawing->mark == MARK_REACH && drawing->sprite != SPRITE_FLOOR)
        return x == 0 && row == 0 ? U'•' : 0;
    if (!central)
        return 0;
    if (drawing->mark >= MARK_LEFT)
        return U"←↑→↓"[drawing->mark - MARK_LEFT];
    return drawing->mark == MARK_STUCK ? 'X' : drawing->mark == MARK_REACH ? U'·' : 0;
}

static void draw_in_glyphs(const Drawing *drawing)
{
    const uint_least32_t *const *sheet =
        (drawing->look->ascii ? ascii_sheets : unicode_sheets)[drawing->scale];
    const Style style = glyph_style(drawing);
    const bool on_floor = style.bg == drawing->floor;
    const Style mark_style = {on_floor ? mark_color(drawing) : style.fg, style.bg,
                              style.flags | STYLE_BOLD};
    for (int row = 0; row < drawing->place.height; row++) {
        for (int x = 0; x < drawing->place.width; x++) {
            const uint32_t mark = mark_glyph(drawing, x, row);
            const uint32_t own =
                drawing->sprite == SPRITE_FLOOR ? ' ' : sheet[row][sheet_column(drawing, x)];
            canvas_put(drawing->canvas, drawing->place.x + x, drawing->place.y + row,
                       mark ? mark : own, mark ? mark_style : style);
        }
    }
}

static Color box_color(const Palette *palette, uint8_t square, int mark)
{
    if (mark == MARK_CHOSEN)
        return shade(palette->reach, -1);
    if (mark == MARK_STUCK)
        return color_mix(palette->bad, COLOR(0xFF0000, ANSI_RED), 60);
    if (mark == MARK_HINT)
        return palette->hint;
    return square & SQUARE_BOX && square & SQUARE_GOAL ? palette->box_home : palette->box;
}

static Color floor_color(const Palette *palette, int mark)
{
    Color floor = sprite_color(palette, 0);
    if ((mark & ~MARK_FLAGS) == MARK_REACH)
        floor = palette->bar;
    else if (mark & MARK_GRID)
        floor = color_lighter(floor, 11);
    return mark & MARK_CURSOR ? shade(floor, 1) : floor;
}

static void draw_cross(const Drawing *drawing)
{
    const Rect place = drawing->place;
    for (int i = drawing->scale - 2; i < drawing->scale + 2; i++) {
        canvas_pixel(drawing->canvas, place.x + i, 2 * place.y + i, drawing->palette->bad);
        canvas_pixel(drawing->canvas, place.x + place.width - 1 - i, 2 * place.y + i,
                     drawing->palette->bad);
    }
}

/* Shapes, so that neither depends on colour. */
static void mark_bare_floor(const Drawing *drawing, int mark)
{
    const Rect middle = rect_centred(drawing->place, 2, 1);
    const bool is_shaded = drawing->look->depth >= DEPTH_256;
    if (mark & MARK_DEAD && drawing->scale > 2 && look_has_pixels(drawing->look))
        draw_cross(drawing);
    else if (mark & MARK_DEAD)
        canvas_text(drawing->canvas, middle.x, middle.y,
                    (Style){drawing->palette->bad, drawing->floor, 0}, "×");
    else if (mark & MARK_GRID && !is_shaded)
        canvas_text(drawing->canvas, middle.x, middle.y,
                    (Style){drawing->palette->muted, drawing->floor, 0}, "'");
}

void sprite_draw(Frame *frame, int x, int y, int scale, uint8_t square, uint8_t mark)
{
    const int plain_mark = mark & ~MARK_FLAGS;
    const Drawing drawing = {
        .canvas = frame->canvas,
        .look = frame->look,
        .palette = frame->palette,
        .place = {x, y, 2 * scale, scale},
        .scale = scale,
        .sprite = sprite_of(square),
        .mark = plain_mark,
        .has_cursor = mark & MARK_CURSOR,
        .floor = floor_color(frame->palette, mark),
        .box = box_color(frame->palette, square, plain_mark),
    };
    if (scale > 1 && look_has_pixels(frame->look))
        draw_in_pixels(&drawing);
    else
        draw_in_glyphs(&drawing);
    if (drawing.sprite == SPRITE_FLOOR && plain_mark == MARK_NONE)
        mark_bare_floor(&drawing, mark);
}
