#include "tiles/slide/task.h"

#include "tiles/common/tile_grid.h"

static SlideTask task_for(const SlideBoard *board, int blank_home)
{
    SlideTask task = {.width = board->width,
                      .height = board->height,
                      .cells = slide_board_cells(board),
                      .blank_home = blank_home};
    for (int cell = 0; cell < task.cells; cell++) {
        const int tile = board->tiles[cell];
        task.homes[cell] =
            (uint8_t)(tile == SLIDE_BLANK ? blank_home : tile - (tile <= blank_home));
    }
    return task;
}

/* Each move changes both the parity of the order and that of the blank's distance from home. */
static bool is_possible(const SlideTask *task)
{
    const int blank = slide_task_find(task, task->blank_home);
    return tile_grid_order_is_odd(task->homes, task->cells) ==
           (tile_grid_distance(task->width, blank, task->blank_home) % 2 == 1);
}

int slide_tasks_of(const SlideBoard *board, SlideTask *tasks)
{
    const int last = slide_board_cells(board) - 1;
    int distances[SLIDE_MAX_CELLS];
    int count = 0;
    for (int home = last; home >= (board->goal == SLIDE_GOAL_ANY ? 0 : last); home--) {
        const SlideTask task = task_for(board, home);
        if (!is_possible(&task))
            continue;
        const int distance = slide_task_distance(&task);
        int place = count++;
        for (; place > 0 && distances[place - 1] > distance; place--) {
            tasks[place] = tasks[place - 1];
            distances[place] = distances[place - 1];
        }
        tasks[place] = task;
        distances[place] = distance;
    }
    return count;
}

SlideTask slide_task_between(const SlideTask *task, const TilePath *path, int first, int end)
{
    SlideTask part = *task;
    tile_path_play(path, 0, first, part.homes);
    SlideTask reached = part;
    tile_path_play(path, first, end, reached.homes);
    for (int cell = 0; cell < part.cells; cell++)
        part.homes[cell] = (uint8_t)slide_task_find(&reached, part.homes[cell]);
    part.blank_home = slide_task_find(&reached, task->blank_home);
    return part;
}

int slide_task_find(const SlideTask *task, int home)
{
    int cell = 0;
    while (task->homes[cell] != home)
        cell++;
    return cell;
}

int slide_task_distance(const SlideTask *task)
{
    int distance = 0;
    for (int cell = 0; cell < task->cells; cell++)
        if (task->homes[cell] != task->blank_home)
            distance += tile_grid_distance(task->width, cell, task->homes[cell]);
    return distance;
}
