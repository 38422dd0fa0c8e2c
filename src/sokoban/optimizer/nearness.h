/* How near a layout of boxes comes to those along a stretch, for all moments at once. */
#ifndef SOKOBAN_OPTIMIZER_NEARNESS_H
#define SOKOBAN_OPTIMIZER_NEARNESS_H

#include "sokoban/optimizer/stretch.h"

/* A stray is a box on a square that has none at the moment compared with. */
enum { MOST_STRAYS = 4, NEIGHBOURHOODS = (MOST_STRAYS + 1) * (STRETCH_MOST_PUSHES + 1) };

typedef struct {
    int words; /* how many of a set's words are in use */
    int fewest_strays;
    Moments within[MOST_STRAYS + 2]; /* [n]: the moments with at most n strays */
} Nearness;

void nearness_measure(Nearness *nearness, const Stretch *stretch, const uint16_t *boxes);
/* The neighbourhood of the layout after one push, or -1 if it has too many strays. Layouts share
 * a neighbourhood if they have the same fewest strays, and last have them at the same moment. */
int nearness_after_push(const Nearness *nearness, const Moments *from, const Moments *to);

/* Whether the layouts of this neighbourhood are on the stretch itself. */
static inline bool neighbourhood_has_no_strays(int neighbourhood)
{
    return neighbourhood <= STRETCH_MOST_PUSHES;
}

#endif
