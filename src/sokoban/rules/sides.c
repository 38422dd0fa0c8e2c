#include "sokoban/rules/sides.h"

#include <glib.h>
#include <stdlib.h>

struct SidesSquare {
    int order; /* in which the depth-first search came here, from 1; 0 if it never did */
    int low;   /* the earliest order that this square's subtree touches */
    int parent;
    int directions_tried;
    int component; /* of the edge to the parent */
};

/* Lists the squares as they are reached, and returns how many there are. The search keeps its
 * stack in the parent links, since a corridor can be tens of thousands of squares long. */
static int search_depth_first(Sides *sides, const Walker *walker, int root, int *reached)
{
    int count = 0;
    reached[count++] = root;
    sides[root] = (Sides){.order = count, .low = count, .parent = -1};
    for (int at = root; at >= 0;) {
        Sides *here = &sides[at];
        if (here->directions_tried == WALK_DIRECTIONS) {
            at = here->parent;
            if (at >= 0)
                sides[at].low = MIN(sides[at].low, here->low);
            continue;
        }
        const int next = at + walker->offsets[here->directions_tried++];
        if (sides[next].order > 0) {
            here->low = MIN(here->low, sides[next].order);
        } else if (!(walker->board->squares[next] & (SQUARE_WALL | SQUARE_BOX))) {
            reached[count++] = next;
            sides[next] = (Sides){.order = count, .low = count, .parent = at};
            at = next;
        }
    }
    return count;
}

Sides *sides_new(const Walker *walker, int player)
{
    const size_t area = (size_t)(walker->board->width * walker->board->height);
    Sides *sides = g_new0(Sides, area);
    int *reached = g_new0(int, area);
    const int count = search_depth_first(sides, walker, player, reached);
    for (int i = 1; i < count; i++) {
        Sides *square = &sides[reached[i]];
        const Sides *parent = &sides[square->parent];
        square->component = square->low < parent->order ? parent->component : i;
    }
    free(reached);
    return sides;
}

int sides_region(const Sides *sides, int box, int neighbour)
{
    if (sides[neighbour].order == 0)
        return SIDES_NO_REGION;
    return sides[sides[neighbour].order > sides[box].order ? neighbour : box].component;
}

int sides_region_of_player(const Sides *sides, int box)
{
    return sides[box].order > 0 ? sides[box].component : SIDES_NO_REGION;
}
