#include "ui/checkers/board/star_pixels.h"

#include "ui/checkers/board/seat_look.h"

#include <math.h>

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
