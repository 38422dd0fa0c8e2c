#include "sokoban/formats/rows.h"

#include <glib.h>

int rows_length(const Level *level, int y)
{
    int length = level->width;
    while (length > 0 && level->squares[y * level->width + length - 1] == 0)
        length--;
    return length;
}

RowRange rows_in_use(const Level *level)
{
    RowRange range = {0};
    for (int y = 0; y < level->height; y++) {
        const int length = rows_length(level, y);
        if (length == 0)
            continue;
        range.first = range.end == 0 ? y : range.first;
        range.end = y + 1;
        range.width = MAX(range.width, length);
    }
    return range;
}

void rows_add(const Level *level, int y, char floor, Text *out)
{
    char row[LEVEL_MAX_SIDE];
    const int length = MAX(1, rows_length(level, y));
    for (int x = 0; x < length; x++) {
        const uint8_t square = level->squares[y * level->width + x];
        row[x] = (char)(square ? level_square_symbol(square) : floor);
    }
    text_add_bytes(out, row, (size_t)length);
}
