#include "ui/checkers/board/star_ground.h"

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

Color star_ground_at(const StarPainter *painter, StarPoint point)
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
            const Color color = star_ground_at(painter, (StarPoint){x + 0.5, at});
            if (color != COLOR_NONE)
                canvas_pixel(painter->canvas, x, y, color);
        }
    }
}

void star_put(const StarPainter *painter, StarPoint point, int aside, uint32_t glyph, Style style)
{
    if (style.bg == COLOR_NONE)
        style.bg = star_ground_at(painter, point);
    canvas_put(painter->canvas, (int)point.x + aside, (int)point.y / 2, glyph, style);
}
