/* Reduction, which always works: finish one row or column at a time, as people do. */
#ifndef TILES_SLIDE_REDUCTION_H
#define TILES_SLIDE_REDUCTION_H

#include "tiles/slide/instance.h"

/* Makes a solution of any path, even an empty one, by adding to it. */
void slide_reduction_finish(const SlideInstance *instance, TilePath *path);

#endif
