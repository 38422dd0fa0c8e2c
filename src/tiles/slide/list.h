/* Files with one board a line. */
#ifndef TILES_SLIDE_LIST_H
#define TILES_SLIDE_LIST_H

#include "puzzlegames/slide.h"

/* Start with zeros, and the size if it is known. */
typedef struct {
    int width;
    int height;
    size_t line; /* the number of the last one read */
    bool begun;
    bool numbered; /* the boards stand between an id and a length */
} SlideList;

typedef enum { SLIDE_LINE_BOARD, SLIDE_LINE_INVALID, SLIDE_LINE_SKIPPED } SlideLine;

/* Reads the next line, cutting off any comment in place. Empty lines and a title are skipped. */
SlideLine slide_list_read(SlideList *list, char *line, SlideBoard *board, Error *error);

#endif
