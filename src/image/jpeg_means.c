#include "image/jpeg_means.h"

#include <string.h>

/* libjpeg sees a few rows of whole blocks at a time, through a window. */
typedef struct {
    JCOEF *means;
    JDIMENSION width; /* in blocks */
    JBLOCKARRAY window;
    JDIMENSION first_row;
    JDIMENSION rows;
} Means;

static jvirt_barray_ptr new_means(j_common_ptr jpeg, int pool, boolean zeroed, JDIMENSION width,
                                  JDIMENSION height, JDIMENSION window_rows)
{
    (void)zeroed;
    const size_t size = sizeof(JCOEF) * width * height;
    Means *array = jpeg->mem->alloc_small(jpeg, pool, sizeof *array);
    *array = (Means){
        .means = memset(jpeg->mem->alloc_large(jpeg, pool, size), 0, size),
        .width = width,
        .window = jpeg->mem->alloc_barray(jpeg, pool, width, window_rows),
    };
    return (jvirt_barray_ptr)array;
}

static JBLOCKARRAY move_window(j_common_ptr jpeg, jvirt_barray_ptr handle, JDIMENSION first_row,
                               JDIMENSION rows, boolean writable)
{
    (void)jpeg, (void)writable;
    Means *array = (Means *)handle;
    JCOEF *mean = array->means + (size_t)array->first_row * array->width;
    for (JDIMENSION y = 0; y < array->rows; y++)
        for (JDIMENSION x = 0; x < array->width; x++)
            *mean++ = array->window[y][x][0];

    array->first_row = first_row;
    array->rows = rows;
    mean = array->means + (size_t)first_row * array->width;
    for (JDIMENSION y = 0; y < rows; y++) {
        memset(array->window[y], 0, sizeof(JBLOCK) * array->width);
        for (JDIMENSION x = 0; x < array->width; x++)
            array->window[y][x][0] = *mean++;
    }
    return array->window;
}

void image_jpeg_keep_only_means(j_decompress_ptr jpeg)
{
    jpeg->mem->request_virt_barray = new_means;
    jpeg->mem->access_virt_barray = move_window;
    jpeg->do_block_smoothing = FALSE; /* it would guess at the coefficients that we drop */
}
