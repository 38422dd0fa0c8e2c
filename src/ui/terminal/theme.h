/* The colours of every screen, by what they mean, and what the terminal can show. */
#ifndef UI_TERMINAL_THEME_H
#define UI_TERMINAL_THEME_H

#include "image/bitmap.h"
#include "ui/terminal/color.h"

#include <stdbool.h>

enum { THEME_PLAYERS = 6 };

typedef struct {
    /* For text on the page: each reads on black and on white. */
    Color accent;
    Color muted;
    Color good;
    Color warning;
    Color bad;

    Color bar; /* the title bar, and the chosen row or button */
    Color on_bar;
    Color ink;   /* dark marks on a light thing */
    Color chalk; /* light marks on a dark thing */

    Color frame;  /* the wood round a board */
    Color felt;   /* the dark surface that pieces stand on */
    Color cursor; /* these three stand out on felt */
    Color hint;
    Color reach;

    Color tile;
    Color tile_home;
    Color wall;
    Color box;
    Color box_home;
    Color goal;
    Color pusher;
    Color players[THEME_PLAYERS];
    const char *player_names[THEME_PLAYERS]; /* marked with N_() */
} Palette;

typedef struct {
    const char *name; /* as it is stored; marked with N_() */
    const Palette *palette;
    Color page; /* COLOR_NONE keeps the terminal's own */
    Color text;
} Theme;

enum { THEME_COUNT = 4 };
extern const Theme themes[THEME_COUNT];

/* The first theme if none has that name. */
const Theme *theme_named(const char *name);

typedef struct {
    const Theme *theme;
    const Palette *palette;
    ColorDepth depth;
    bool ascii;         /* boards and lines are drawn in it */
    bool keeps_scripts; /* but text may be Chinese */
    bool animate;
    PixelSize cell; /* zeroes unless pictures are drawn in real pixels */
} Look;

/* Whether half blocks can draw pictures in colour. If not, draw with characters. */
static inline bool look_has_pixels(const Look *look)
{
    return !look->ascii && look->depth != DEPTH_NONE;
}

#endif
