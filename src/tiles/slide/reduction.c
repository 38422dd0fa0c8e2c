#include "tiles/slide/reduction.h"

#include "tiles/common/grid.h"

#include <glib.h>
#include <string.h>

enum { MOST_FOLLOWED = 3, END_CELLS = 6 };

typedef bool CellSet[SLIDE_MAX_CELLS];

typedef struct {
    SlideInstance instance;
    TilePath *path;
    CellSet open; /* not finished yet */
} Reduction;

/* Getting the blank, which comes first, and a tile or two each into a cell that suits it. */
typedef struct {
    int count;
    int homes[MOST_FOLLOWED];
    CellSet suits[MOST_FOLLOWED];
} Subgoal;

/* The cells that a subgoal may use, numbered afresh so that its states are few. */
typedef struct {
    int count;
    int cells[SLIDE_MAX_CELLS];
    int numbers[SLIDE_MAX_CELLS];
    int neighbours[SLIDE_MAX_CELLS][TILE_DIRECTIONS];
} Area;

typedef struct {
    uint8_t places[MOST_FOLLOWED];
    int parent;
} Node;

static Area area_of(const SlideInstance *instance, const bool *usable)
{
    Area area = {0};
    for (int cell = 0; cell < instance->cells; cell++) {
        area.numbers[cell] = usable[cell] ? area.count : -1;
        if (usable[cell])
            area.cells[area.count++] = cell;
    }
    for (int place = 0; place < area.count; place++) {
        for (int direction = 0; direction < TILE_DIRECTIONS; direction++) {
            const int next = tile_grid_neighbour(instance->width, instance->height,
                                                 area.cells[place], direction);
            area.neighbours[place][direction] = next < 0 ? -1 : area.numbers[next];
        }
    }
    return area;
}

static bool is_reached(const Subgoal *subgoal, const Area *area, const Node *node)
{
    for (int i = subgoal->count - 1; i >= 0; i--)
        if (!subgoal->suits[i][area->cells[node->places[i]]])
            return false;
    return true;
}

static void play_nodes(Reduction *reduction, const Area *area, const Node *nodes, int last)
{
    const int parent = nodes[last].parent;
    if (parent < 0)
        return;
    play_nodes(reduction, area, nodes, parent);
    const int from = area->cells[nodes[parent].places[0]];
    const int to = area->cells[nodes[last].places[0]];
    tile_grid_exchange(reduction->instance.homes, from, to);
    tile_path_add(reduction->path, from, to);
}

/* Breadth-first search over the places of what the subgoal follows. */
static void reach(Reduction *reduction, const Subgoal *subgoal, const bool *usable)
{
    const Area area = area_of(&reduction->instance, usable);
    Node start = {.parent = -1};
    size_t states = 1;
    for (int i = 0; i < subgoal->count; i++) {
        start.places[i] =
            (uint8_t)area.numbers[slide_instance_find(&reduction->instance, subgoal->homes[i])];
        states *= (size_t)area.count;
    }
    if (is_reached(subgoal, &area, &start))
        return;
    bool *seen = g_new0(bool, states + 1);
    Node *nodes = g_new0(Node, states + 1);
    nodes[0] = start;
    int head = 0;
    for (int count = 1; !is_reached(subgoal, &area, &nodes[head]); head++) {
        const uint8_t blank = nodes[head].places[0];
        for (int direction = 0; direction < TILE_DIRECTIONS; direction++) {
            int state = area.neighbours[blank][direction];
            if (state < 0)
                continue;
            Node next = {.places = {(uint8_t)state}, .parent = head};
            for (int i = 1; i < subgoal->count; i++) {
                const uint8_t place = nodes[head].places[i];
                next.places[i] = place == next.places[0] ? blank : place;
                state = state * area.count + next.places[i];
            }
            if (!seen[state])
                nodes[count++] = next;
            seen[state] = true;
        }
    }
    play_nodes(reduction, &area, nodes, head);
    free(nodes);
    free(seen);
}

static Subgoal subgoal_for_blank(const Reduction *reduction, const bool *suits)
{
    Subgoal subgoal = {.count = 1, .homes = {reduction->instance.blank_home}};
    memcpy(subgoal.suits[0], suits, sizeof(CellSet));
    return subgoal;
}

static void add_tile(Subgoal *subgoal, int home, int cell)
{
    subgoal->homes[subgoal->count] = home;
    subgoal->suits[subgoal->count++][cell] = true;
}

static void place_tile(Reduction *reduction, int home, int cell)
{
    Subgoal subgoal = subgoal_for_blank(reduction, reduction->open);
    add_tile(&subgoal, home, cell);
    reach(reduction, &subgoal, reduction->open);
    reduction->open[cell] = false;
}

/* The last two tiles of a line only go in together. So both are first brought to the block of six
 * cells at the line's end: one waits in the corner while the other is fetched. */
static void place_pair(Reduction *reduction, int inner, int corner, int across)
{
    CellSet block = {0};
    for (int i = 0; i < END_CELLS; i++)
        block[(i % 2 ? corner : inner) + i / 2 * across] = true;
    place_tile(reduction, inner, corner);
    Subgoal fetch = subgoal_for_blank(reduction, block);
    fetch.homes[fetch.count] = corner;
    memcpy(fetch.suits[fetch.count++], block, sizeof block);
    reach(reduction, &fetch, reduction->open);

    Subgoal turn = subgoal_for_blank(reduction, block);
    add_tile(&turn, inner, inner);
    add_tile(&turn, corner, corner);
    reach(reduction, &turn, block);
}

static void finish_line(Reduction *reduction, int first, int length, int along, int across)
{
    const int corner = first + (length - 1) * along;
    const int inner = corner - along;
    for (int cell = first; cell < inner; cell += along)
        place_tile(reduction, cell, cell);
    if (reduction->instance.homes[inner] != inner || reduction->instance.homes[corner] != corner)
        place_pair(reduction, inner, corner, across);
    reduction->open[inner] = reduction->open[corner] = false;
}

/* Lines are taken from the sides that the blank does not end on, so it may end anywhere. */
void slide_reduction_finish(const SlideInstance *instance, TilePath *path)
{
    Reduction reduction = {.instance = *instance, .path = path};
    tile_path_play(path, 0, path->length, reduction.instance.homes);
    memset(reduction.open, true, (size_t)instance->cells);
    const int stride = instance->width;
    int first = 0;
    int width = instance->width;
    int height = instance->height;
    while (width > 2 || height > 2) {
        const bool row = height >= width;
        const int along = row ? 1 : stride;
        const int across = row ? stride : 1;
        const int lines = row ? height-- : width--;
        const int length = row ? width : height;
        const int blank_line = row ? instance->blank_home / stride - first / stride
                                   : instance->blank_home % stride - first % stride;
        if (2 * blank_line >= lines - 1) {
            finish_line(&reduction, first, length, along, across);
            first += across;
        } else {
            finish_line(&reduction, first + (lines - 1) * across, length, along, -across);
        }
    }
    /* In the last four cells, one tile and the blank settle the other two. */
    const int tile = first + (first == instance->blank_home);
    Subgoal last = {.count = 1, .homes = {instance->blank_home}};
    last.suits[0][instance->blank_home] = true;
    add_tile(&last, tile, tile);
    reach(&reduction, &last, reduction.open);
}
