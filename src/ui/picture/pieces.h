/* A picture's pieces on a board, for both the picture puzzle and the sliding puzzle. Take the grid
 * from pieces_fit. The picture is turned into cells once and then cut, so a piece looks the same
 * wherever it lies, and the pieces in order are the picture exactly. */
#ifndef UI_PICTURE_PIECES_H
#define UI_PICTURE_PIECES_H

#include "image/pieces.h"
#include "ui/picture/picture.h"

/* Whether the player wants every piece numbered. Without colour that is so until they say no. */
bool picture_shows_numbers(App *app);
void picture_switch_numbers(App *app);

/* With its top left corner at x, y. A numbered piece shows `piece` + 1 there. */
void picture_draw_piece(Frame *frame, Picture *picture, PieceGrid grid, int piece, int x, int y,
                        bool numbered);

/* Sets, for each piece, whether it needs its number because another looks the same on this screen.
 * Pieces with equal `looks` may stand in for each other, and need none; `looks` may be NULL. */
void picture_find_twins(Picture *picture, const Look *look, PieceGrid grid, const uint8_t *looks,
                        bool *twins);

#endif
