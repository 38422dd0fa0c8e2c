#include "tiles/slide/shorten.h"

#include "tiles/slide/beam.h"
#include "tiles/slide/reduction.h"

#include <glib.h>

enum { SHORTEST_STRETCH = 20, LONGEST_STRETCH = 200 };

/* If that made the path shorter, returns how far along it the beam search got; otherwise `first`.
 */
static int solve_again(const SlideInstance *instance, TilePath *path, int first, int end, int width,
                       Budget *budget)
{
    const SlideInstance part = slide_instance_between(instance, path, first, end);
    TilePath stretch = {0};
    slide_beam_search(&part, width, end - first, budget, &stretch);
    const int searched = stretch.length;
    slide_reduction_finish(&part, &stretch);

    TilePath whole = {0};
    tile_path_append(&whole, path, 0, first);
    tile_path_append(&whole, &stretch, 0, stretch.length);
    tile_path_append(&whole, path, end, path->length);
    const bool shorter = whole.length < path->length;
    tile_path_keep_shorter(path, &whole);
    tile_path_free(&stretch);
    return shorter ? first + searched : first;
}

/* A beam search gets stuck when the last wrong tiles are far from the blank. The moves made line by
 * line go and fetch them, so a search that takes over a little later gets further. */
void slide_shorten_tail(const SlideInstance *instance, TilePath *path, int first, int width,
                        Budget *budget)
{
    const int lead_in = instance->width + instance->height;
    while (first + lead_in < path->length && !budget_spent(budget))
        first = solve_again(instance, path, first + lead_in, path->length, width, budget);
}

void slide_shorten_somewhere(const SlideInstance *instance, TilePath *path, int width,
                             Random *random, Budget *budget)
{
    const int length = SHORTEST_STRETCH + random_below(random, LONGEST_STRETCH - SHORTEST_STRETCH);
    const int first = random_below(random, path->length + length / 2) - length / 2;
    solve_again(instance, path, MAX(first, 0), MIN(first + length, path->length), width, budget);
}
