/* When one row's glyphs turn up in another row, curses scrolls everything in between, blind to
 * colour, and then has to repair it: five times the bytes, for a tile that slid up. Sending such a
 * stray row by itself first leaves curses nothing to mistake. */
#ifndef UI_TERMINAL_STRAY_ROWS_H
#define UI_TERMINAL_STRAY_ROWS_H

#include "ui/terminal/canvas.h"

enum { MOST_STRAY_ROWS = 4 };

/* Start with `RowMemory memory = {0}`. */
typedef struct {
    uint64_t hashes[CANVAS_LARGEST_SIDE];
} RowMemory;

/* Compares a frame with the last, and returns how many rows have strayed. It is 0 if there are so
 * many that this is real scrolling, which curses does well. */
int stray_rows_find(RowMemory *memory, const Canvas *frame, int rows[MOST_STRAY_ROWS]);

#endif
