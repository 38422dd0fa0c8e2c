/* A picture as terminal cells, each a character in two colours. A cell is taken to be twice as
 * high as it is wide. */
#ifndef IMAGE_CELLS_H
#define IMAGE_CELLS_H

#include "image/image.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum { CELLS_NO_COLOUR, CELLS_8_COLOURS, CELLS_256_COLOURS, CELLS_TRUE_COLOUR } CellColours;

typedef struct {
    CellColours colours;
    bool ascii;
} CellStyle;

/* Colours are 0xRRGGBB in true colour, palette numbers in 8 or 256 colours, and otherwise -1. */
typedef struct {
    uint32_t code;
    int32_t ink;
    int32_t paper;
    Pixel quarters[4]; /* what the eye sees there, in reading order */
} PictureCell;

typedef struct {
    int columns;
    int rows;
    PictureCell *cells; /* in reading order */
} Cells;

/* The largest size with the picture's shape, to the nearest cell, within `*columns` x `*rows`. */
void cells_fit(const Image *image, int *columns, int *rows);
/* Fills the size with the picture. Where the shapes differ the picture is trimmed evenly on two
 * sides, never stretched. This takes tens of milliseconds, so keep the result. */
Cells cells_from_image(const Image *image, int columns, int rows, CellStyle style);
/* The same with only the quarters filled in, which is quick and does not start chafa. */
Cells cells_without_glyphs(const Image *image, int columns, int rows);
void cells_free(Cells *cells);

static inline const PictureCell *cells_at(const Cells *cells, int x, int y)
{
    return &cells->cells[y * cells->columns + x];
}

#endif
