#include "tiles/slide/instance.h"

#include "tiles/common/grid.h"

static SlideInstance instance_for(const SlideBoard *board, int blank_home)
{
    SlideInstance instance = {.width = board->width,
                              .height = board->height,
                              .cells = slide_board_cells(board),
                              .blank_home = blank_home};
    for (int cell = 0; cell < instance.cells; cell++) {
        const int tile = board->tiles[cell];
        instance.homes[cell] =
            (uint8_t)(tile == SLIDE_BLANK ? blank_home : tile - (tile <= blank_home));
    }
    return instance;
}

/* Each move changes both the parity of the order and that of the blank's distance from home. */
static bool is_possible(const SlideInstance *instance)
{
    const int blank = slide_instance_find(instance, instance->blank_home);
    return tile_grid_order_is_odd(instance->homes, instance->cells) ==
           (tile_grid_distance(instance->width, blank, instance->blank_home) % 2 == 1);
}

int slide_instances_of(const SlideBoard *board, SlideInstance *instances)
{
    const int last = slide_board_home(board, SLIDE_BLANK);
    int distances[SLIDE_MAX_CELLS];
    int count = 0;
    for (int home = last; home >= (board->goal == SLIDE_GOAL_ANY ? 0 : last); home--) {
        const SlideInstance instance = instance_for(board, home);
        if (!is_possible(&instance))
            continue;
        const int distance = slide_instance_distance(&instance);
        int place = count++;
        for (; place > 0 && distances[place - 1] > distance; place--) {
            instances[place] = instances[place - 1];
            distances[place] = distances[place - 1];
        }
        instances[place] = instance;
        distances[place] = distance;
    }
    return count;
}

SlideInstance slide_instance_between(const SlideInstance *instance, const TilePath *path, int first,
                                     int end)
{
    SlideInstance part = *instance;
    tile_path_play(path, 0, first, part.homes);
    SlideInstance reached = part;
    tile_path_play(path, first, end, reached.homes);
    for (int cell = 0; cell < part.cells; cell++)
        part.homes[cell] = (uint8_t)slide_instance_find(&reached, part.homes[cell]);
    part.blank_home = slide_instance_find(&reached, instance->blank_home);
    return part;
}

int slide_instance_find(const SlideInstance *instance, int home)
{
    int cell = 0;
    while (instance->homes[cell] != home)
        cell++;
    return cell;
}

int slide_instance_distance(const SlideInstance *instance)
{
    int distance = 0;
    for (int cell = 0; cell < instance->cells; cell++)
        if (instance->homes[cell] != instance->blank_home)
            distance += tile_grid_distance(instance->width, cell, instance->homes[cell]);
    return distance;
}
