/* Round things in half blocks, for a star that is large enough. */
#ifndef UI_CHECKERS_BOARD_STAR_PIXELS_H
#define UI_CHECKERS_BOARD_STAR_PIXELS_H

#include "ui/checkers/board/star_ground.h"

void star_paint_marble(const StarPainter *painter, StarPoint centre, int seat, bool is_held);
/* As large as a marble. */
void star_paint_ring(const StarPainter *painter, StarPoint centre, Color color);
/* `size` is a part of a marble's. */
void star_paint_dot(const StarPainter *painter, StarPoint centre, Color color, double size);

#endif
