#include "sokoban/rules/biconnected.h"

#include <glib.h>

struct Vertex {
    int order; /* in which the depth-first search came here, from 1; 0 if it never did */
    int low;   /* the earliest order that this square's subtree touches */
    int parent;
    int directions_tried;
    int component; /* of the edge to the parent */
};

/* Lists the squares as they are reached, and returns how many there are. The search keeps its
 * stack in the parent links, since a corridor can be tens of thousands of squares long. */
static int search_depth_first(Vertex *tree, const Walks *walks, int root, int *reached)
{
    int count = 0;
    reached[count++] = root;
    tree[root] = (Vertex){.order = count, .low = count, .parent = -1};
    for (int at = root; at >= 0;) {
        Vertex *here = &tree[at];
        if (here->directions_tried == DIRECTIONS) {
            at = here->parent;
            if (at >= 0)
                tree[at].low = MIN(tree[at].low, here->low);
            continue;
        }
        const int next = walks->floor.squares[at].next[here->directions_tried++];
        if (tree[next].order > 0) {
            here->low = MIN(here->low, tree[next].order);
        } else if (walks->distances[next] != BLOCKED) {
            reached[count++] = next;
            tree[next] = (Vertex){.order = count, .low = count, .parent = at};
            at = next;
        }
    }
    return count;
}

Vertex *biconnected_components(const Walks *walks, int player)
{
    const size_t area = (size_t)walks->floor.count;
    Vertex *tree = g_new0(Vertex, area);
    int *reached = g_new0(int, area);
    const int count = search_depth_first(tree, walks, player, reached);
    for (int i = 1; i < count; i++) {
        Vertex *square = &tree[reached[i]];
        const Vertex *parent = &tree[square->parent];
        square->component = square->low < parent->order ? parent->component : i;
    }
    g_free(reached);
    return tree;
}

int region_beside_box(const Vertex *tree, int box, int neighbour)
{
    if (tree[neighbour].order == 0)
        return NO_REGION;
    return tree[tree[neighbour].order > tree[box].order ? neighbour : box].component;
}

int region_of_player(const Vertex *tree, int box)
{
    return tree[box].order > 0 ? tree[box].component : NO_REGION;
}
