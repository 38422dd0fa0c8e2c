/* When one row's glyphs turn up in another row, curses scrolls everything in between, blind to
 * colour, and then has to repair it: five times the bytes, for a tile that slid up. Sending such a
 * moved row by itself first leaves curses nothing to mistake. */
#ifndef UI_TERMINAL_MOVED_ROWS_H
#define UI_TERMINAL_MOVED_ROWS_H

#include "ui/terminal/canvas.h"

enum { MOST_MOVED_ROWS = 4 };

/* Start with `RowHashes seen = {0}`. */
typedef struct {
    uint64_t hashes[CANVAS_LARGEST_SIDE];
} RowHashes;

/* Compares a frame with the last, and returns how many rows have moved. It is 0 if there are so
 * many that this is real scrolling, which curses does well. */
int moved_rows_find(RowHashes *seen, const Canvas *frame, int rows[MOST_MOVED_ROWS]);

#endif
