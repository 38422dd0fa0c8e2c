/* Lists of boards, each on one line or as a grid with a row a line. */
#ifndef TILES_SLIDE_LIST_H
#define TILES_SLIDE_LIST_H

#include "puzzlegames/slide.h"

/* Start with zeros, and the size if it is known. */
typedef struct {
    int width;
    int height;
    size_t line; /* on which the last board began */
    size_t lines_read;
    bool begun;
    bool numbered; /* each board follows an id */
} SlideList;

typedef enum { SLIDE_LIST_BOARD, SLIDE_LIST_INVALID, SLIDE_LIST_END } SlideListItem;

/* Reads the next board and moves past it, skipping empty lines, comments and a title. If more text
 * `may_follow`, it ends before a grid that may be unfinished. */
SlideListItem slide_list_next(SlideList *list, const char **cursor, bool may_follow,
                              SlideBoard *board, Error *error);

#endif
