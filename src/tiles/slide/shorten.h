/* Making a solution shorter by solving stretches of it again. */
#ifndef TILES_SLIDE_SHORTEN_H
#define TILES_SLIDE_SHORTEN_H

#include "puzzlegames/budget.h"
#include "tiles/slide/instance.h"

/* For a path whose exchanges from `first` on were made line by line. */
void slide_shorten_tail(const SlideInstance *instance, TilePath *path, int first, int width,
                        Budget *budget);
/* Tries one stretch chosen at random. */
void slide_shorten_somewhere(const SlideInstance *instance, TilePath *path, int width,
                             Random *random, Budget *budget);

#endif
