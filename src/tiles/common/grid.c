#include "tiles/common/grid.h"

#include <glib.h>

int tile_grid_neighbour(int width, int height, int cell, int direction)
{
    switch (direction) {
    case TILE_UP:
        return cell >= width ? cell - width : -1;
    case TILE_DOWN:
        return cell + width < width * height ? cell + width : -1;
    case TILE_LEFT:
        return cell % width > 0 ? cell - 1 : -1;
    default:
        return cell % width < width - 1 ? cell + 1 : -1;
    }
}

bool tile_grid_order_is_odd(const uint8_t *items, int count)
{
    bool odd = false;
    for (int i = 0; i < count; i++)
        for (int later = i + 1; later < count; later++)
            odd ^= items[later] < items[i];
    return odd;
}

int tile_grid_read_number(const char **cursor, int high)
{
    const char *start = *cursor;
    int number = 0;
    for (; **cursor >= '0' && **cursor <= '9'; ++*cursor)
        number = MIN(number * 10 + (**cursor - '0'), high + 1);
    return *cursor == start || number > high ? -1 : number;
}

bool tile_grid_read_size(const char **cursor, int low, int high, int *width, int *height)
{
    *width = tile_grid_read_number(cursor, high);
    if (**cursor != 'x')
        return false;
    ++*cursor;
    *height = tile_grid_read_number(cursor, high);
    return *width >= low && *height >= low;
}
