/* Colours, each with the ANSI colour that stands in for it on a terminal that has only eight. */
#ifndef UI_TERMINAL_COLOR_H
#define UI_TERMINAL_COLOR_H

#include <stdint.h>

typedef uint32_t Color;

typedef enum {
    ANSI_BLACK,
    ANSI_RED,
    ANSI_GREEN,
    ANSI_YELLOW,
    ANSI_BLUE,
    ANSI_MAGENTA,
    ANSI_CYAN,
    ANSI_WHITE,
    ANSI_PLAIN /* the terminal's own text or background colour */
} Ansi;

enum { COLOR_IS_RGB = 1 << 28, COLOR_IS_INDEXED = 1 << 29 };

/* No colour: plain text, on whatever background is there already. */
#define COLOR_NONE ((Color)0)
#define COLOR(rgb, ansi) ((Color)COLOR_IS_RGB | (Color)(ansi) << 24 | (Color)(rgb))
/* An entry of the terminal's own palette, passed on as it is. */
#define COLOR_INDEXED(index) ((Color)COLOR_IS_INDEXED | (Color)(index))

/* How many colours a terminal has. */
typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_256, DEPTH_TRUE } ColorDepth;

/* `percent` of the way from one COLOR to another. The first one's stand-in is kept. */
Color color_mix(Color from, Color to, int percent);
Color color_lighter(Color color, int percent);
Color color_darker(Color color, int percent);
Color color_with_ansi(Color color, Ansi ansi);

/* The terminal's number for a colour, or -1 for its own. */
int color_number(Color color, ColorDepth depth);

#endif
