#include "ui/app/font.h"

#include <string.h>

/* Rows from the top, divided by spaces. */
static const char *const shapes[] = {
    ['0'] = "### #.# #.# #.# ###",           ['1'] = ".#. ##. .#. .#. ###",
    ['2'] = "### ..# ### #.. ###",           ['3'] = "### ..# .## ..# ###",
    ['4'] = "#.# #.# ### ..# ..#",           ['5'] = "### #.. ### ..# ###",
    ['6'] = "### #.. ### #.# ###",           ['7'] = "### ..# ..# ..# ..#",
    ['8'] = "### #.# ### #.# ###",           ['9'] = "### #.# ### ..# ###",
    ['A'] = ".##. #..# #### #..# #..#",      ['B'] = "###. #..# ###. #..# ###.",
    ['C'] = ".### #... #... #... .###",      ['D'] = "###. #..# #..# #..# ###.",
    ['E'] = "#### #... ###. #... ####",      ['F'] = "#### #... ###. #... #...",
    ['G'] = ".### #... #.## #..# .###",      ['H'] = "#..# #..# #### #..# #..#",
    ['I'] = "### .#. .#. .#. ###",           ['J'] = "...# ...# ...# #..# .##.",
    ['K'] = "#..# #.#. ##.. #.#. #..#",      ['L'] = "#... #... #... #... ####",
    ['M'] = "#...# ##.## #.#.# #...# #...#", ['N'] = "#..# ##.# #.## #..# #..#",
    ['O'] = ".##. #..# #..# #..# .##.",      ['P'] = "###. #..# ###. #... #...",
    ['Q'] = ".##. #..# #..# #.#. .#.#",      ['R'] = "###. #..# ###. #.#. #..#",
    ['S'] = ".### #... .##. ...# ###.",      ['T'] = "##### ..#.. ..#.. ..#.. ..#..",
    ['U'] = "#..# #..# #..# #..# .##.",      ['V'] = "#...# #...# #...# .#.#. ..#..",
    ['W'] = "#...# #...# #.#.# ##.## #...#", ['X'] = "#...# .#.#. ..#.. .#.#. #...#",
    ['Y'] = "#...# .#.#. ..#.. ..#.. ..#..", ['Z'] = "#### ...# .##. #... ####",
};

static const char *shape_of(char character)
{
    const char *shape = character >= '0' && character <= 'Z' ? shapes[(int)character] : NULL;
    return shape ? shape : ".. .. .. .. ..";
}

static int width_of(const char *shape)
{
    return (int)strcspn(shape, " ");
}

int font_width(const char *text)
{
    int width = -1;
    for (; *text; text++)
        width += width_of(shape_of(*text)) + 1;
    return width;
}

/* Adds a pixel to a cell without changing its colours, which a terminal takes many bytes to do. */
static void ink_pixel(Canvas *canvas, int x, int y, Color color)
{
    if (y < 0 || !rect_contains(canvas->clip, x, y / 2))
        return;
    const CanvasCell *cell = &canvas->cells[y / 2 * canvas->width + x];
    const uint32_t glyph = y % 2 == 0 ? U'▀' : cell->glyph == U'▀' ? U'█' : U'▄';
    canvas_put(canvas, x, y / 2, glyph, (Style){color, COLOR_NONE, 0});
}

void font_draw(Canvas *canvas, int x, int y, int scale, Color color, const char *text)
{
    for (; *text; text++) {
        const char *shape = shape_of(*text);
        const int pitch = width_of(shape) + 1;
        for (int i = 0; shape[i]; i++) {
            const Rect dot = {x + i % pitch * scale, y + i / pitch * scale, scale, scale};
            if (shape[i] == '#' && scale == 1)
                ink_pixel(canvas, dot.x, dot.y, color);
            else if (shape[i] == '#')
                canvas_pixels(canvas, dot, color);
        }
        x += pitch * scale;
    }
}
