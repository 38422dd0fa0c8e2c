/* Rectangles of terminal cells. */
#ifndef UI_TERMINAL_RECT_H
#define UI_TERMINAL_RECT_H

#include <stdbool.h>

typedef struct {
    int x;
    int y;
    int width;
    int height;
} Rect;

static inline bool rect_contains(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline Rect rect_centred(Rect outer, int width, int height)
{
    return (Rect){outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2, width,
                  height};
}

/* Negative margins make it larger. */
static inline Rect rect_inset(Rect rect, int columns, int rows)
{
    return (Rect){rect.x + columns, rect.y + rows, rect.width - 2 * columns,
                  rect.height - 2 * rows};
}

static inline Rect rect_row(Rect rect, int row)
{
    return (Rect){rect.x, rect.y + row, rect.width, 1};
}

#endif
