/* Averages a large picture into a small one as its rows arrive, in any order. */
#ifndef IMAGE_REDUCER_H
#define IMAGE_REDUCER_H

#include "image/image.h"

#include <stdint.h>

typedef struct {
    int source_width;
    int source_height;
    int width;
    int height;
    int *column_of; /* each source column's place in the result */
    struct PixelSum *sums;
    uint8_t *row; /* for the decoder to fill: red, green, blue and alpha for each pixel */
} Reducer;

void reducer_start(Reducer *reducer, int source_width, int source_height, int most_side);
/* Takes `row` as the pixels of source row `y`: all of them, or for an interlaced picture those at
 * `first_x` and every `step` columns after it. */
void reducer_add_row(Reducer *reducer, int y, int first_x, int step);
/* Transparent parts get a backdrop against which the rest stands out. */
Image reducer_result(const Reducer *reducer);
void reducer_free(Reducer *reducer);

#endif
