#include "ui/menu/emblem.h"

#include "base/numbers.h"

#include <glib.h>
#include <string.h>

static Color color_of(const Palette *palette, char mark)
{
    switch (mark) {
    case '#':
        return palette->box;
    case '+':
        return palette->tile_home;
    case 'o':
        return palette->wall;
    default:
        return palette->frame;
    }
}

void emblem_draw(Frame *frame, Rect room, const char *const *rows)
{
    const int width = (int)strlen(rows[0]);
    int height = 0;
    while (rows[height])
        height++;
    /* A dot is two columns by one row, which is square; in a large window, twice that. */
    const int scale = int_clamp(MIN(room.width / (2 * width), room.height / height), 1, 2);
    const Rect box = rect_centred(room, 2 * width * scale, height * scale);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const char mark = rows[y][x];
            const Rect dot = {box.x + 2 * x * scale, box.y + y * scale, 2 * scale, scale};
            if (mark != ' ')
                canvas_fill(frame->canvas, dot,
                            frame->look->depth == DEPTH_NONE ? (uint32_t)mark : ' ',
                            (Style){.bg = color_of(frame->palette, mark)});
        }
    }
}
