/* Making a solution shorter by solving stretches of it again. */
#ifndef TILES_SLIDE_SHORTEN_H
#define TILES_SLIDE_SHORTEN_H

#include "puzzlegames/budget.h"
#include "tiles/slide/task.h"

/* For a path whose exchanges from `first` on were made line by line. */
void slide_shorten_tail(const SlideTask *task, TilePath *path, int first, int width,
                        Budget *budget);
/* Tries one stretch chosen at random. */
void slide_shorten_somewhere(const SlideTask *task, TilePath *path, int width, Random *random,
                             Budget *budget);

#endif
