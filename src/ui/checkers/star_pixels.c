#include "ui/checkers/star_pixels.h"

#include "ui/checkers/seat_look.h"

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

void star_paint_marble(const StarPainter *painter, StarPoint centre, int seat)
{
    const Color color = seat_color(painter->look, seat);
    paint_disc(painter, centre,
               &(Disc){color, color_lighter(color, 65), color_darker(color, 28), 1, 0});
    star_put(painter, centre, 0, seat_glyph(painter->look, seat),
             (Style){painter->look->palette->ink, color, 0});
}

void star_paint_ring(const StarPainter *painter, StarPoint centre, Color color)
{
    paint_disc(painter, centre, &(Disc){color, color, color, 1, 0.7});
}

void star_paint_dot(const StarPainter *painter, StarPoint centre, Color color, double size)
{
    paint_disc(painter, centre, &(Disc){color, color, color, size, 0});
}
