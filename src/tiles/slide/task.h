/* A board and one arrangement to reach: all that the searches know of goals and labels. */
#ifndef TILES_SLIDE_TASK_H
#define TILES_SLIDE_TASK_H

#include "puzzlegames/slide.h"
#include "tiles/common/tile_path.h"

typedef struct {
    int width;
    int height;
    int cells;
    int blank_home;
    uint8_t homes[SLIDE_MAX_CELLS]; /* where the tile or blank in each cell must go */
} SlideTask;

/* Lists a task for each winning arrangement that the board can reach, the nearest first, and
 * returns their number: at most one for each cell. */
int slide_tasks_of(const SlideBoard *board, SlideTask *tasks);
/* The task of getting from where `first` exchanges of the path lead to where `end` of them do. */
SlideTask slide_task_between(const SlideTask *task, const TilePath *path, int first, int end);

/* The cell of the tile with this home. */
int slide_task_find(const SlideTask *task, int home);
/* The tiles' Manhattan distance. No solution is shorter, and every one has its parity. */
int slide_task_distance(const SlideTask *task);

#endif
