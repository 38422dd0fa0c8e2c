/* The method that always works: finish one row or column at a time, as people do. */
#ifndef TILES_SLIDE_LINES_H
#define TILES_SLIDE_LINES_H

#include "tiles/slide/task.h"

/* Makes a solution of any path, even an empty one, by adding to it. */
void slide_lines_finish(const SlideTask *task, TilePath *path);

#endif
