#include "ui/terminal/color.h"

#include "base/numbers.h"

#include <glib.h>

enum { RGB_BITS = 0xFFFFFF, CUBE_START = 16, GREY_START = 232, GREY_STEPS = 24 };

static int channel(Color color, int index)
{
    return (int)(color >> (16 - 8 * index) & 0xFF);
}

Color color_mix(Color from, Color to, int percent)
{
    if (!(from & COLOR_IS_RGB))
        return from;
    Color rgb = 0;
    for (int i = 0; i < 3; i++)
        rgb = rgb << 8 |
              (Color)((channel(from, i) * (100 - percent) + channel(to, i) * percent) / 100);
    return (from & ~(Color)RGB_BITS) | rgb;
}

Color color_lighter(Color color, int percent)
{
    return color_mix(color, COLOR(0xFFFFFF, ANSI_WHITE), percent);
}

Color color_darker(Color color, int percent)
{
    return color_mix(color, COLOR(0x000000, ANSI_BLACK), percent);
}

Color color_with_ansi(Color color, Ansi ansi)
{
    return color & COLOR_IS_RGB ? COLOR(color & RGB_BITS, ansi) : color;
}

/* The nearest of xterm's 6x6x6 cube and its ramp of greys. Themes change the first 16. */
static int nearest_of_256(Color color)
{
    const int mean = (channel(color, 0) + channel(color, 1) + channel(color, 2)) / 3;
    const int grey = int_clamp((mean - 3) / 10, 0, GREY_STEPS - 1);
    int cube = 0;
    int cube_error = 0;
    int grey_error = 0;
    for (int i = 0; i < 3; i++) {
        const int value = channel(color, i);
        const int step = value < 48 ? 0 : value < 115 ? 1 : (value - 35) / 40;
        const int off_cube = value - (step ? 55 + 40 * step : 0);
        const int off_grey = value - (8 + 10 * grey);
        cube = cube * 6 + step;
        cube_error += off_cube * off_cube;
        grey_error += off_grey * off_grey;
    }
    return grey_error < cube_error ? GREY_START + grey : CUBE_START + cube;
}

int color_number(Color color, ColorDepth depth)
{
    const int value = (int)(color & RGB_BITS);
    const int ansi = (int)(color >> 24 & 0xF);
    if (color == COLOR_NONE || depth == DEPTH_NONE)
        return -1;
    if (color & COLOR_IS_INDEXED)
        return value;
    if (depth == DEPTH_8)
        return ansi == ANSI_PLAIN ? -1 : ansi;
    if (depth == DEPTH_256)
        return nearest_of_256(color);
    return MAX(value, ANSI_PLAIN); /* in direct colour, 0 to 7 still mean the ANSI colours */
}
