/* Short solutions on any size, by beam search. */
#ifndef TILES_SLIDE_BEAM_H
#define TILES_SLIDE_BEAM_H

#include "tiles/common/beam.h"
#include "tiles/slide/instance.h"

/* Looks for a solution with fewer moves than `to_beat`. */
TileBeamResult slide_beam_search(const SlideInstance *instance, int width, int to_beat,
                                 Budget *budget, TilePath *path);

#endif
