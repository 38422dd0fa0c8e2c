/* A board and one arrangement to reach: all that the searches know of goals and labels. */
#ifndef TILES_SLIDE_INSTANCE_H
#define TILES_SLIDE_INSTANCE_H

#include "puzzlegames/slide.h"
#include "tiles/common/path.h"

typedef struct {
    int width;
    int height;
    int cells;
    int blank_home;
    uint8_t homes[SLIDE_MAX_CELLS]; /* where the tile or blank in each cell must go */
} SlideInstance;

/* Lists an instance for each winning arrangement that the board can reach, the nearest first, and
 * returns their number: at most one for each cell. */
int slide_instances_of(const SlideBoard *board, SlideInstance *instances);
/* From the board after `first` exchanges of the path to the board after `end` of them. */
SlideInstance slide_instance_between(const SlideInstance *instance, const TilePath *path, int first,
                                     int end);

/* The cell of the tile with this home. */
int slide_instance_find(const SlideInstance *instance, int home);
/* The tiles' Manhattan distance. No solution is shorter, and every one has its parity. */
int slide_instance_distance(const SlideInstance *instance);

#endif
