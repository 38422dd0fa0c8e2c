/* A picture cut into a grid of pieces: how large they are on screen, and which look alike.
 * Pieces count from 0 in reading order. */
#ifndef IMAGE_PIECES_H
#define IMAGE_PIECES_H

#include "image/cells.h"

enum { PIECE_LEAST_COLUMNS = 3 /* room for its number */ };

typedef struct {
    int across;
    int down;
    int columns; /* of cells, in one piece */
    int rows;
} PieceGrid;

/* The piece size that makes best use of `columns` x `rows` cells and trims little of the picture.
 * If there is no room for the smallest pieces, they are what is returned. */
PieceGrid pieces_fit(const Image *image, int across, int down, int columns, int rows);

/* Gives each piece the number of the first one that the eye cannot tell from it, such as another
 * patch of plain sky. The answer is the same on every terminal. */
void pieces_find_looks(const Image *image, int across, int down, uint8_t *looks);

/* `cells` holds the whole grid. A terminal with few cells or colours can make any two alike. */
bool pieces_alike_on_screen(const Cells *cells, PieceGrid grid, int a, int b);
const PictureCell *pieces_cell(const Cells *cells, PieceGrid grid, int piece, int x, int y);

#endif
