/* Where the star and its holes are on the screen. Pixels are a column wide and half a row high. */
#ifndef UI_CHECKERS_BOARD_STAR_LAYOUT_H
#define UI_CHECKERS_BOARD_STAR_LAYOUT_H

#include "ui/terminal/rect.h"
#include "ui/terminal/theme.h"

typedef struct {
    int across; /* pixels from a hole to the next in its row */
    int down;   /* and from row to row */
    int marble_width;
    int marble_height;
    bool is_painted; /* marbles are pixels, not glyphs */
} StarScale;

/* The rows in a camp. A miniature fits where the real star does not. */
enum { STAR_FULL_SIZE = 4, STAR_MINIATURE_SIZE = 3 };

typedef struct {
    StarScale scale;
    int size;
    Rect box;
    int sixths; /* by which the board is turned clockwise */
} StarLayout;

/* A point in pixels; a pixel's middle is at .5 in both. */
typedef struct {
    double x;
    double y;
} StarPoint;

/* The largest star that fits, centred; if none does, the smallest. */
StarLayout star_fit(const Look *look, int size, Rect room, int sixths);
/* Painted, but only three pixels across. */
bool star_has_small_marbles(const StarLayout *layout);
bool star_has_hole(const StarLayout *layout, int hole);
/* The camp that a hole belongs to on a star of this size, or CHECKERS_NONE. */
int star_camp_of(const StarLayout *layout, int hole);
StarPoint star_middle(const StarLayout *layout);
StarPoint star_point_of(const StarLayout *layout, int hole);
/* The hole nearest to a cell, or CHECKERS_NONE if it is off the board. */
int star_hole_at(const StarLayout *layout, int x, int y);

#endif
