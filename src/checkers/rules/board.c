/* The shape of the star. */
#include "puzzlegames/checkers.h"

#include "base/numbers.h"

#include <glib.h>
#include <stdlib.h>

enum { MIDDLE_ROW = CHECKERS_ROWS / 2, MIDDLE_COLUMN = CHECKERS_COLUMNS / 2, HEXAGON_RADIUS = 4 };

static const int row_starts[CHECKERS_ROWS + 1] = {0,  1,  3,  6,  10,  23,  35,  46,  56,
                                                  65, 75, 86, 98, 111, 115, 118, 120, 121};

/* clang-format off */
static const uint8_t rows_by_hole[CHECKERS_HOLES] = {
    0,
    1, 1,
    2, 2, 2,
    3, 3, 3, 3,
    4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4,
    5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5,
    6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6,
    7, 7, 7, 7, 7, 7, 7, 7, 7, 7,
    8, 8, 8, 8, 8, 8, 8, 8, 8,
    9, 9, 9, 9, 9, 9, 9, 9, 9, 9,
    10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10,
    11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11,
    12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12,
    13, 13, 13, 13,
    14, 14, 14,
    15, 15,
    16,
};
/* clang-format on */

static int first_column(int row)
{
    return MIDDLE_COLUMN + 1 - (row_starts[row + 1] - row_starts[row]);
}

int checkers_row(int hole)
{
    return rows_by_hole[int_clamp(hole, 0, CHECKERS_HOLES - 1)];
}

int checkers_column(int hole)
{
    const int row = checkers_row(hole);
    return first_column(row) + 2 * (hole - row_starts[row]);
}

int checkers_x(int hole)
{
    return (checkers_column(hole) - MIDDLE_COLUMN - checkers_y(hole)) / 2;
}

int checkers_y(int hole)
{
    return MIDDLE_ROW - checkers_row(hole);
}

int checkers_hole_at(int row, int column)
{
    if (row < 0 || row >= CHECKERS_ROWS || column < first_column(row))
        return CHECKERS_NONE;
    const int offset = column - first_column(row);
    const int hole = row_starts[row] + offset / 2;
    return offset % 2 == 0 && hole < row_starts[row + 1] ? hole : CHECKERS_NONE;
}

int checkers_hole_at_axial(int x, int y)
{
    if (x < -MIDDLE_ROW || x > MIDDLE_ROW || y < -MIDDLE_ROW || y > MIDDLE_ROW)
        return CHECKERS_NONE;
    return checkers_hole_at(MIDDLE_ROW - y, MIDDLE_COLUMN + 2 * x + y);
}

int checkers_distance(int a, int b)
{
    const int rows = abs(checkers_row(a) - checkers_row(b));
    const int columns = abs(checkers_column(a) - checkers_column(b));
    return rows + MAX(0, (columns - rows) / 2);
}

int checkers_turned(int hole, int sixths)
{
    int x = checkers_x(hole);
    int y = checkers_y(hole);
    for (int turns = int_wrap(sixths, CHECKERS_CAMPS); turns > 0; turns--) {
        const int old_x = x;
        x += y;
        y = -old_x;
    }
    return checkers_hole_at_axial(x, y);
}

int checkers_camp_of(int hole)
{
    const int x = checkers_x(hole);
    const int y = checkers_y(hole);
    const int towards[CHECKERS_CAMPS] = {y, x + y, x, -y, -x - y, -x};
    for (int camp = 0; camp < CHECKERS_CAMPS; camp++) {
        if (towards[camp] > HEXAGON_RADIUS)
            return camp;
    }
    return CHECKERS_NONE;
}

int checkers_tip(int camp)
{
    static const int tips[CHECKERS_CAMPS] = {0, 22, 110, 120, 98, 10};
    return tips[camp];
}

int checkers_target(int seat)
{
    return (seat + CHECKERS_CAMPS / 2) % CHECKERS_CAMPS;
}

CheckersSeats checkers_usual_seats(int players)
{
    static const CheckersSeats usual[CHECKERS_CAMPS + 1] = {
        [1] = {1, {3}},
        [2] = {2, {3, 0}},
        [3] = {3, {3, 5, 1}},
        [4] = {4, {3, 4, 0, 1}},
        [6] = {6, {3, 4, 5, 0, 1, 2}},
    };
    return usual[players >= 0 && players <= CHECKERS_CAMPS ? players : 0];
}
