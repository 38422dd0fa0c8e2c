/* Photographs in 256 colours. The palette has few of the muted colours of skin, fur or dusk, so
 * taking the nearest gives blotches. Where a cell has little detail to lose, a shade character
 * mixes two palette colours instead. */
#ifndef IMAGE_PALETTE_H
#define IMAGE_PALETTE_H

#include "image/cells.h"

/* Takes a cell in true colour. */
void cell_reduce_to_palette(PictureCell *cell);

#endif
