/* What a star is drawn with: its ground, and round things in half blocks. */
#ifndef UI_CHECKERS_BOARD_STAR_PAINTER_H
#define UI_CHECKERS_BOARD_STAR_PAINTER_H

#include "ui/checkers/board/star_view.h"

/* What the parts of a drawing share. */
typedef struct {
    Canvas *canvas;
    const Look *look;
    const StarLayout *layout;
    const StarScene *scene;
    Color trail;
} StarPainter;

/* A wooden rim round felt, with each target tinted in its player's colour. */
void star_draw_ground(const StarPainter *painter);
/* A glyph `aside` columns from a point, on the ground there unless the style has a background. */
void star_put(const StarPainter *painter, StarPoint point, int aside, uint32_t glyph, Style style);

void star_paint_marble(const StarPainter *painter, StarPoint centre, int seat, bool is_held);
/* As large as a marble. */
void star_paint_ring(const StarPainter *painter, StarPoint centre, Color color);
/* `size` is a part of a marble's. */
void star_paint_dot(const StarPainter *painter, StarPoint centre, Color color, double size);

#endif
