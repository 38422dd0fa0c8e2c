#include "ui/checkers/board/star_layout.h"

#include "puzzlegames/checkers.h"

#include <glib.h>
#include <math.h>

static const StarScale painted[] = {
    {12, 11, 11, 11, true}, {10, 9, 9, 9, true}, {8, 7, 7, 7, true},
    {6, 5, 5, 5, true},     {6, 4, 5, 4, true},  {4, 4, 3, 3, true},
    {4, 3, 3, 3, true},     {3, 2, 1, 2, false}, {2, 2, 1, 2, false},
};
static const StarScale lettered[] = {
    {10, 8, 3, 2, false}, {8, 6, 3, 2, false}, {6, 4, 3, 2, false},
    {4, 4, 3, 2, false},  {4, 2, 1, 2, false}, {2, 2, 1, 2, false},
};

/* The board reaches one row beyond the outermost holes. */
static Rect box_for(const StarScale *scale, int size, Rect room)
{
    /* At one line a row, the rim needs a line more. */
    int lines = (2 * size + 1) * scale->down + (scale->down == 2);
    /* Larger marbles are worth a rim that is pinched at the top and the bottom. */
    if (scale->is_painted && lines == room.height + 1)
        lines--;
    return rect_centred(room, ((3 * size + 2) * scale->across) | 1, lines);
}

StarLayout star_fit(const Look *look, int size, Rect room, int sixths)
{
    const StarScale *scale = look_has_pixels(look) ? painted : lettered;
    const size_t count = look_has_pixels(look) ? G_N_ELEMENTS(painted) : G_N_ELEMENTS(lettered);
    for (size_t i = 1; i < count; i++) {
        const Rect box = box_for(scale, size, room);
        if (box.width > room.width || box.height > room.height)
            scale++;
    }
    return (StarLayout){*scale, size, box_for(scale, size, room), sixths};
}

bool star_has_small_marbles(const StarLayout *layout)
{
    return layout->scale.is_painted && layout->scale.marble_width == 3;
}

/* How many rows a hole lies from the middle, in the direction of a camp. */
static int rows_towards(int hole, int camp)
{
    return checkers_y(checkers_turned(hole, -camp));
}

bool star_has_hole(const StarLayout *layout, int hole)
{
    /* The star is two triangles, each bounded by the bases of every other camp. */
    bool is_outside[2] = {false, false};
    for (int camp = 0; camp < CHECKERS_CAMPS; camp++)
        is_outside[camp % 2] = is_outside[camp % 2] || rows_towards(hole, camp) > layout->size;
    return !is_outside[0] || !is_outside[1];
}

int star_camp_of(const StarLayout *layout, int hole)
{
    for (int camp = 0; camp < CHECKERS_CAMPS; camp++) {
        if (rows_towards(hole, camp) > layout->size)
            return camp;
    }
    return CHECKERS_NONE;
}

StarPoint star_middle(const StarLayout *layout)
{
    const Rect box = layout->box;
    /* The middle of a row, where a glyph stands, or as near as leaves a marble on whole pixels. */
    const int row_middle = 2 * box.y + ((box.height - 1) | 1);
    return (StarPoint){box.x + box.width / 2.0, row_middle + layout->scale.marble_height % 2 / 2.0};
}

StarPoint star_point_of(const StarLayout *layout, int hole)
{
    const int seen = checkers_turned(hole, layout->sixths);
    const StarPoint middle = star_middle(layout);
    return (StarPoint){middle.x +
                           (checkers_x(seen) + checkers_y(seen) / 2.0) * layout->scale.across,
                       middle.y - checkers_y(seen) * layout->scale.down};
}

int star_hole_at(const StarLayout *layout, int x, int y)
{
    int nearest = CHECKERS_NONE;
    double least = 0.7; /* in steps between holes */
    for (int hole = 0; hole < CHECKERS_HOLES; hole++) {
        const StarPoint point = star_point_of(layout, hole);
        const double distance = hypot((x + 0.5 - point.x) / layout->scale.across,
                                      (2 * y + 1 - point.y) / layout->scale.down * sqrt(3) / 2);
        if (distance < least) {
            least = distance;
            nearest = hole;
        }
    }
    return nearest;
}
