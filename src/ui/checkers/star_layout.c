#include "ui/checkers/star_layout.h"

#include "base/memory.h"
#include "puzzlegames/checkers.h"

#include <math.h>

/* The board reaches one row beyond the outermost holes. */
enum { ROWS = CHECKERS_ROWS + 1, COLUMNS = CHECKERS_COLUMNS + 3 };

static const StarScale painted[] = {
    {6, 11, 11, 11, true}, {5, 9, 9, 9, true},  {4, 7, 7, 7, true},
    {4, 6, 7, 6, true},    {3, 5, 5, 5, true},  {3, 4, 5, 4, true},
    {2, 3, 3, 3, true},    {2, 2, 1, 2, false}, {1, 2, 1, 2, false},
};
static const StarScale lettered[] = {
    {5, 8, 3, 2, false}, {4, 6, 3, 2, false}, {3, 4, 3, 2, false},
    {2, 4, 1, 2, false}, {2, 2, 1, 2, false}, {1, 2, 1, 2, false},
};

static Rect box_for(const StarScale *scale, Rect room)
{
    /* A glyph stands in the middle of its row, so its board needs an odd number of them. */
    const int rows = (ROWS * scale->down + 1) / 2;
    return rect_centred(room, COLUMNS * scale->across + 1, scale->is_painted ? rows : rows | 1);
}

StarLayout star_fit(const Look *look, Rect room, int sixths)
{
    const StarScale *scale = look_has_pixels(look) ? painted : lettered;
    const size_t count = look_has_pixels(look) ? COUNT_OF(painted) : COUNT_OF(lettered);
    for (size_t i = 1; i < count; i++) {
        const Rect box = box_for(scale, room);
        if (box.width > room.width || box.height > room.height)
            scale++;
    }
    return (StarLayout){*scale, box_for(scale, room), sixths};
}

StarPoint star_middle(const StarLayout *layout)
{
    const Rect box = layout->box;
    /* A marble's edges must fall between pixels. */
    const double y = 2 * box.y + box.height - (layout->scale.marble_height % 2) / 2.0;
    return (StarPoint){box.x + box.width / 2.0, y};
}

StarPoint star_point_of(const StarLayout *layout, int hole)
{
    const int seen = checkers_turned(hole, layout->sixths);
    const StarPoint middle = star_middle(layout);
    return (StarPoint){middle.x + (2 * checkers_x(seen) + checkers_y(seen)) * layout->scale.across,
                       middle.y - checkers_y(seen) * layout->scale.down};
}

int star_hole_at(const StarLayout *layout, int x, int y)
{
    int nearest = CHECKERS_NONE;
    double least = 0.7; /* in steps between holes */
    for (int hole = 0; hole < CHECKERS_HOLES; hole++) {
        const StarPoint point = star_point_of(layout, hole);
        const double distance = hypot((x + 0.5 - point.x) / (2 * layout->scale.across),
                                      (2 * y + 1 - point.y) / layout->scale.down * sqrt(3) / 2);
        if (distance < least) {
            least = distance;
            nearest = hole;
        }
    }
    return nearest;
}
