#include "ui/checkers/board/star_painter.h"

#include "base/numbers.h"
#include "ui/checkers/board/seat_look.h"

#include <glib.h>
#include <math.h>

/* A deep shade that keeps its hue among 256 colours, where mere darkening gives grey. */
static Color deep_shade(Color color)
{
    const int red = (int)(color >> 16 & 0xFF);
    const int green = (int)(color >> 8 & 0xFF);
    const int blue = (int)(color & 0xFF);
    const int middle = (MAX(red, MAX(green, blue)) + MIN(red, MIN(green, blue))) / 2;
    const int rgb =
        (red > middle ? 0x5F0000 : 0) | (green > middle ? 0x5F00 : 0) | (blue > middle ? 0x5F : 0);
    return COLOR(rgb ? rgb : 0x4E4E4E, ANSI_BLACK);
}

/* `towards` has the point's distance from the middle, in rows, in each camp's direction. The star
 * is two triangles, with their tips cut off. */
static double pixels_inside(const StarLayout *layout, const double *towards, double furthest)
{
    double triangles[2] = {0, 0};
    for (int camp = 0; camp < CHECKERS_CAMPS; camp++)
        triangles[camp % 2] = fmax(triangles[camp % 2], towards[camp]);
    const int down = layout->scale.down;
    const double above = star_middle(layout).y - 2 * layout->box.y;
    const double tip =
        fmin((2 * layout->size + 1) * down, fmin(above, 2 * layout->box.height - above));
    return fmin((layout->size + 1 - fmin(triangles[0], triangles[1])) * down,
                tip - furthest * down);
}

/* The seated camp whose extra row a point of the hexagon is in, or CHECKERS_NONE. */
static int deep_camp_at(const StarPainter *painter, const double *towards, double hair)
{
    for (int camp = 0; camp < CHECKERS_CAMPS && painter->scene->has_deep_camps; camp++)
        if (painter->scene->is_seated[int_wrap(camp - painter->layout->sixths, CHECKERS_CAMPS)] &&
            towards[camp] >= painter->layout->size - 0.5 + hair)
            return camp;
    return CHECKERS_NONE;
}

/* COLOR_NONE beyond the rim. */
static Color ground_at(const StarPainter *painter, StarPoint point)
{
    const StarLayout *layout = painter->layout;
    const Palette *palette = painter->look->palette;
    const StarPoint middle = star_middle(layout);
    const double y = (middle.y - point.y) / layout->scale.down;
    const double x = (point.x - middle.x) / layout->scale.across - y / 2;
    const double towards[CHECKERS_CAMPS] = {y, x + y, x, -y, -x - y, -x};
    int camp = 0;
    for (int i = 1; i < CHECKERS_CAMPS; i++)
        camp = towards[i] > towards[camp] ? i : camp;
    /* Points on a line must fall to the same side all round, whatever the rounding. */
    const double hair = 0.001;
    const double inside = pixels_inside(layout, towards, towards[camp]) - hair;
    /* Cell by cell, the rim's outer line is all there is of it. */
    if (painter->look->ascii && inside > -2 * hair && inside < 0)
        return palette->frame;
    if (inside < 1)
        return inside < 0 ? COLOR_NONE : palette->frame;
    if (towards[camp] < layout->size + 0.5 + hair)
        camp = deep_camp_at(painter, towards, hair);
    if (camp == CHECKERS_NONE)
        return palette->felt;
    const int seat = checkers_target(int_wrap(camp - layout->sixths, CHECKERS_CAMPS));
    return painter->scene->is_seated[seat] ? deep_shade(seat_color(painter->look, seat))
                                           : color_darker(palette->felt, 25);
}

void star_draw_ground(const StarPainter *painter)
{
    const Rect box = painter->layout->box;
    for (int y = 2 * box.y; y < 2 * (box.y + box.height); y++) {
        /* Without half blocks a cell has one colour, that of its middle. */
        const double at = painter->look->ascii ? y | 1 : y + 0.5;
        for (int x = box.x; x < box.x + box.width; x++) {
            const Color color = ground_at(painter, (StarPoint){x + 0.5, at});
            if (color != COLOR_NONE)
                canvas_pixel(painter->canvas, x, y, color);
        }
    }
}

void star_put(const StarPainter *painter, StarPoint point, int aside, uint32_t glyph, Style style)
{
    if (style.bg == COLOR_NONE)
        style.bg = ground_at(painter, point);
    canvas_put(painter->canvas, (int)point.x + aside, (int)point.y / 2, glyph, style);
}

/* Its measures are parts of a marble's radius. */
typedef struct {
    Color face;
    Color light; /* towards the top left */
    Color shade;
    double radius;
    double hollow;
} Disc;

static Color disc_color(const Disc *disc, double x, double y)
{
    const double out = hypot(x, y);
    if (out < disc->hollow || out > disc->radius)
        return COLOR_NONE;
    if (hypot(x + 0.42, y + 0.42) < 0.3)
        return disc->light;
    return hypot(x + 0.2, y + 0.2) > 1.02 ? disc->shade : disc->face;
}

static void paint_disc(const StarPainter *painter, StarPoint centre, const Disc *disc)
{
    const int width = painter->layout->scale.marble_width;
    const int height = painter->layout->scale.marble_height;
    const int left = (int)lround(centre.x - width / 2.0);
    const int top = (int)lround(centre.y - height / 2.0);
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            const Color color =
                disc_color(disc, (2.0 * column + 1) / width - 1, (2.0 * row + 1) / height - 1);
            if (color != COLOR_NONE)
                canvas_pixel(painter->canvas, left + column, top + row, color);
        }
    }
}

/* Three whole pixels across make a square or a cross; half of each corner makes it round. The
 * middle is left for the glyph. */
static void paint_small_marble(const StarPainter *painter, StarPoint centre, Color color)
{
    const int x = (int)centre.x;
    const int y = (int)centre.y;
    for (int side = -1; side <= 1; side += 2) {
        const int inner = 2 * (x + side) + (side < 0);
        for (int row = y - 1; row <= y + 1; row++)
            canvas_quarter(painter->canvas, inner, row, color);
        canvas_quarter(painter->canvas, inner + side, y, color);
        canvas_pixel(painter->canvas, x, y + side, color);
    }
}

void star_paint_ring(const StarPainter *painter, StarPoint centre, Color color)
{
    /* A small ring goes without its corners, or it would pass for a marble. */
    const double radius = star_has_small_marbles(painter->layout) ? 0.9 : 1;
    paint_disc(painter, centre, &(Disc){color, color, color, radius, 0.7 * radius});
}

/* The cursor's white would not show on the last of the players' colours. */
static Color held_color(const StarPainter *painter, int seat)
{
    const Palette *palette = painter->look->palette;
    const bool is_white = seat_color(painter->look, seat) == palette->players[THEME_PLAYERS - 1];
    return is_white ? palette->hint : palette->cursor;
}

void star_paint_marble(const StarPainter *painter, StarPoint centre, int seat, bool is_held)
{
    const Color color = seat_color(painter->look, seat);
    if (star_has_small_marbles(painter->layout)) {
        paint_small_marble(painter, centre, is_held ? held_color(painter, seat) : color);
    } else {
        paint_disc(painter, centre,
                   &(Disc){color, color_lighter(color, 65), color_darker(color, 28), 1, 0});
        if (is_held)
            star_paint_ring(painter, centre, held_color(painter, seat));
    }
    star_put(painter, centre, 0, seat_glyph(painter->look, seat),
             (Style){painter->look->palette->ink, color, 0});
}

void star_paint_dot(const StarPainter *painter, StarPoint centre, Color color, double size)
{
    paint_disc(painter, centre, &(Disc){color, color, color, size, 0});
}
