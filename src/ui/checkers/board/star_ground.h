/* The bare board: a wooden rim round felt, with each target tinted in its player's colour. */
#ifndef UI_CHECKERS_BOARD_STAR_GROUND_H
#define UI_CHECKERS_BOARD_STAR_GROUND_H

#include "ui/checkers/board/star_view.h"

/* What the parts of a drawing share. */
typedef struct {
    Canvas *canvas;
    const Look *look;
    const StarLayout *layout;
    const StarScene *scene;
    Color trail;
} StarPainter;

void star_draw_ground(const StarPainter *painter);
/* COLOR_NONE beyond the rim. */
Color star_ground_at(const StarPainter *painter, StarPoint point);
/* A glyph `aside` columns from a point, on that point's ground unless the style has a background.
 */
void star_put(const StarPainter *painter, StarPoint point, int aside, uint32_t glyph, Style style);

#endif
