#include "sokoban/rules/box_routes.h"

#include "sokoban/rules/walks.h"

#include <glib.h>
#include <limits.h>

enum { START = 0, NOT_REACHED = 0, NOT_ON_ROUTE = INT_MAX, NO_REGION = -1 };

/* Whether the player can get round a box to another of its sides, wherever that box stands.
 *
 * Two neighbours of a square stay connected without it exactly when their edges to it lie in one
 * biconnected component of the floor (Hopcroft and Tarjan, 1973). One pass finds all components,
 * which saves a walk for every place that a box can be pushed to. */
typedef struct {
    int order; /* in which the depth-first search came here, from 1; 0 if it never did */
    int low;   /* the earliest order that this square's subtree touches */
    int parent;
    int directions_tried;
    int component; /* of the edge to the parent */
} Vertex;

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

/* The depth-first tree from the player, by square. `walks` has every box but the one in question.
 */
static Vertex *biconnected_components(const Walks *walks, int player)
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

/* Each names a region of floor beside a box; the player can walk between equal regions. A square
 * that he can never stand on is in NO_REGION. */
static int region_beside_box(const Vertex *tree, int box, int neighbour)
{
    if (tree[neighbour].order == 0)
        return NO_REGION;
    return tree[tree[neighbour].order > tree[box].order ? neighbour : box].component;
}

static int region_of_player(const Vertex *tree, int box)
{
    return tree[box].order > 0 ? tree[box].component : NO_REGION;
}

/* A place of the box, with the player where the last push left him. */
typedef struct {
    int box;
    int player;
    int pushes;
    int next[DIRECTIONS]; /* the node after a push that way, if this is a quickest way there */
    int moves_left;       /* these two are for the route last asked for */
    int best_direction;
} Node;

struct BoxRoutes {
    Walks walks;   /* without the box */
    GArray *nodes; /* of Node, in order of pushes */
    int *node_at;  /* by square and the direction of the push that led there */
};

static Node *node_of(const BoxRoutes *routes, int number)
{
    return &g_array_index(routes->nodes, Node, number);
}

static int add_node(BoxRoutes *routes, Node node)
{
    g_array_append_val(routes->nodes, node);
    return (int)routes->nodes->len - 1;
}

static void try_pushes(BoxRoutes *routes, const Vertex *tree, int from)
{
    const Node node = *node_of(routes, from);
    const int region = from == START ? region_of_player(tree, node.box)
                                     : region_beside_box(tree, node.box, node.player);
    if (region == NO_REGION)
        return;
    const uint16_t *beside = routes->walks.floor.squares[node.box].next;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int to = beside[direction];
        if (routes->walks.distances[to] == BLOCKED ||
            region_beside_box(tree, node.box, beside[opposite(direction)]) != region)
            continue;
        int *next = &routes->node_at[to * DIRECTIONS + direction];
        if (*next == NOT_REACHED)
            *next =
                add_node(routes, (Node){.box = to, .player = node.box, .pushes = node.pushes + 1});
        if (node_of(routes, *next)->pushes == node.pushes + 1)
            node_of(routes, from)->next[direction] = *next;
    }
}

BoxRoutes *box_routes_new(const Level *board, int box)
{
    const int player = level_player(board);
    BoxRoutes *routes = g_new(BoxRoutes, 1);
    routes->walks = walks_on_board(floor_of_board(board), board);
    walks_set_box(&routes->walks, box, false);
    routes->nodes = g_array_new(false, false, sizeof(Node));
    routes->node_at = g_new0(int, (size_t)routes->walks.floor.count *DIRECTIONS);

    Vertex *tree = biconnected_components(&routes->walks, player);
    add_node(routes, (Node){.box = box, .player = player});
    for (int from = START; from < (int)routes->nodes->len; from++)
        try_pushes(routes, tree, from);
    g_free(tree);
    return routes;
}

void box_routes_free(BoxRoutes *routes)
{
    if (!routes)
        return;
    g_free(routes->walks.floor.squares);
    walks_free(&routes->walks);
    g_array_unref(routes->nodes);
    g_free(routes->node_at);
    g_free(routes);
}

static int fewest_pushes(const BoxRoutes *routes, int square)
{
    int fewest = NOT_ON_ROUTE;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int node = routes->node_at[square * DIRECTIONS + direction];
        if (node != NOT_REACHED && node_of(routes, node)->pushes < fewest)
            fewest = node_of(routes, node)->pushes;
    }
    return fewest;
}

bool box_routes_reach(const BoxRoutes *routes, int square)
{
    return square != node_of(routes, START)->box && fewest_pushes(routes, square) != NOT_ON_ROUTE;
}

static int walk_behind_box(BoxRoutes *routes, const Node *node, int direction, Text *steps)
{
    Walks *walks = &routes->walks;
    const int behind = walks->floor.squares[node->box].next[opposite(direction)];
    walks_set_box(walks, node->box, true);
    const int length = walks_find(walks, node->player, behind, steps);
    walks_set_box(walks, node->box, false);
    return length;
}

static void choose_push(BoxRoutes *routes, Node *node)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int next = node->next[direction];
        if (next == NOT_REACHED || node_of(routes, next)->moves_left == NOT_ON_ROUTE)
            continue;
        const int moves =
            walk_behind_box(routes, node, direction, NULL) + 1 + node_of(routes, next)->moves_left;
        if (moves < node->moves_left) {
            node->moves_left = moves;
            node->best_direction = direction;
        }
    }
}

bool box_routes_write(BoxRoutes *routes, int square, Text *steps)
{
    if (!box_routes_reach(routes, square))
        return false;

    /* Going backwards measures only the walks that lie on a route with the fewest pushes. */
    const int pushes = fewest_pushes(routes, square);
    for (int i = (int)routes->nodes->len - 1; i >= START; i--) {
        Node *node = node_of(routes, i);
        node->moves_left = node->box == square && node->pushes == pushes ? 0 : NOT_ON_ROUTE;
        choose_push(routes, node);
    }
    for (const Node *node = node_of(routes, START); node->moves_left > 0;
         node = node_of(routes, node->next[node->best_direction])) {
        walk_behind_box(routes, node, node->best_direction, steps);
        text_add_char(steps, PUSH_STEPS[node->best_direction]);
    }
    return true;
}
