/* A level as the rows of characters that XSB, SOK and SLC files hold. */
#ifndef SOKOBAN_FORMATS_ROWS_H
#define SOKOBAN_FORMATS_ROWS_H

#include "puzzlegames/sokoban_level.h"

/* The part of a level that is written: all but the bare floor above, below and to the right. */
typedef struct {
    int first;
    int end;
    int width;
} RowRange;

RowRange rows_in_use(const Level *level);
/* Adds a row without its trailing floor; an empty row is one `floor`. */
void rows_add(const Level *level, int y, char floor, Text *out);
int rows_length(const Level *level, int y);

#endif
