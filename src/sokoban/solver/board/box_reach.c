#include "sokoban/solver/board/box_reach.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* The ring of a square is its eight neighbours, clockwise from the left; side s is place 2s. */
enum { RING = 8, RING_PATTERNS = 1 << RING };

/* How the obstacles in a ring divide its free sides: into arcs with free sides between them. */
typedef struct {
    uint8_t free_sides;
    uint8_t count;
    uint8_t place[SIDES];        /* of one obstacle in each arc */
    uint8_t sides_before[SIDES]; /* the free sides that come before each arc, going round */
} Arcs;

typedef struct {
    int a;
    int b;
} Contact;

/* Obstacles are numbered from 1: first each island of wall, then each box. */
struct BoxReach {
    const Board *board;
    int ring_step[RING];
    Arcs arcs[RING_PATTERNS];
    uint8_t *ring; /* by square: the places that hold an obstacle */
    int *obstacle; /* by square, or 0 */
    int *cluster;  /* by obstacle: the lowest one that it is joined to */
    int islands;
    Square *boxes;
    int box_count;
    Contact *contacts;
    int contact_count;
    int lifted;       /* a square, or 0 */
    int left_out;     /* the box that the clusters were found without, or 0 */
    uint8_t *visited; /* by square: the sides that the paths have had */
    BoxState *states;
    int state_count;
};

static Arcs arcs_of(unsigned ring)
{
    Arcs arcs = {0};
    for (int side = 0; side < SIDES; side++) {
        if (ring >> 2 * side & 1)
            continue;
        arcs.free_sides |= (uint8_t)(1 << side);
        const int corner = 2 * side + 1;
        const int place = ring >> corner & 1 ? corner : (corner + 1) % RING;
        if (ring >> place & 1) {
            arcs.place[arcs.count] = (uint8_t)place;
            arcs.sides_before[arcs.count++] = arcs.free_sides;
        }
    }
    return arcs;
}

static void toggle_in_rings(BoxReach *box_reach, int square)
{
    for (int place = 0; place < RING; place++)
        box_reach->ring[square - box_reach->ring_step[place]] ^= (uint8_t)(1 << place);
}

static bool is_wall(const Board *board, int square)
{
    return square >= 0 && square < board->squares && !set_has(board->floor, square);
}

static void number_islands(BoxReach *box_reach)
{
    const Board *board = box_reach->board;
    int *pending = g_new0(int, (size_t)board->squares);
    for (int first = 0; first < board->squares; first++) {
        if (!is_wall(board, first) || box_reach->obstacle[first])
            continue;
        int count = 0;
        pending[count++] = first;
        box_reach->obstacle[first] = ++box_reach->islands;
        while (count > 0) {
            const int wall = pending[--count];
            for (int place = 0; place < RING; place++) {
                const int next = wall + box_reach->ring_step[place];
                if (is_wall(board, next) && !box_reach->obstacle[next]) {
                    box_reach->obstacle[next] = box_reach->islands;
                    pending[count++] = next;
                }
            }
        }
    }
    free(pending);
}

static int root_of(int *cluster, int obstacle)
{
    while (cluster[obstacle] != obstacle)
        obstacle = cluster[obstacle] = cluster[cluster[obstacle]];
    return obstacle;
}

static void find_clusters(BoxReach *box_reach, int left_out)
{
    int *cluster = box_reach->cluster;
    const int obstacles = box_reach->islands + box_reach->box_count;
    for (int i = 1; i <= obstacles; i++)
        cluster[i] = i;
    for (int i = 0; i < box_reach->contact_count; i++) {
        const Contact contact = box_reach->contacts[i];
        if (contact.a == left_out || contact.b == left_out)
            continue;
        const int a = root_of(cluster, contact.a);
        const int b = root_of(cluster, contact.b);
        cluster[a > b ? a : b] = a > b ? b : a;
    }
    for (int i = 1; i <= obstacles; i++)
        cluster[i] = cluster[cluster[i]];
    box_reach->left_out = left_out;
}

BoxReach *box_reach_new(const Board *board)
{
    const int up = -board->stride;
    const int down = board->stride;
    const int ring_step[RING] = {-1, up - 1, up, up + 1, 1, down + 1, down, down - 1};
    const size_t squares = (size_t)board->squares;
    BoxReach *box_reach = g_new0(BoxReach, 1);
    box_reach->board = board;
    memcpy(box_reach->ring_step, ring_step, sizeof ring_step);
    box_reach->ring = g_malloc0_n(squares, sizeof *box_reach->ring);
    box_reach->obstacle = g_malloc0_n(squares, sizeof *box_reach->obstacle);
    box_reach->cluster = g_malloc0_n(squares + 1, sizeof *box_reach->cluster);
    box_reach->boxes = g_malloc0_n((size_t)board->box_count, sizeof *box_reach->boxes);
    box_reach->contacts = g_malloc0_n((size_t)board->box_count * RING, sizeof *box_reach->contacts);
    box_reach->visited = g_malloc0_n(squares, sizeof *box_reach->visited);
    box_reach->states = g_malloc0_n(squares * SIDES, sizeof *box_reach->states);
    for (unsigned ring = 0; ring < RING_PATTERNS; ring++)
        box_reach->arcs[ring] = arcs_of(ring);
    FOR_EACH_SQUARE (square, board->floor, board->words)
        for (int place = 0; place < RING; place++)
            box_reach->ring[square] |=
                (uint8_t)(is_wall(board, square + ring_step[place]) << place);
    number_islands(box_reach);
    find_clusters(box_reach, 0);
    return box_reach;
}

void box_reach_free(BoxReach *box_reach)
{
    if (!box_reach)
        return;
    free(box_reach->ring);
    free(box_reach->obstacle);
    free(box_reach->cluster);
    free(box_reach->boxes);
    free(box_reach->contacts);
    free(box_reach->visited);
    free(box_reach->states);
    free(box_reach);
}

static void put_back(BoxReach *box_reach)
{
    if (box_reach->lifted)
        toggle_in_rings(box_reach, box_reach->lifted);
    box_reach->lifted = 0;
}

/* Notes the box's contacts with the walls and with the boxes added before it. */
static void add_box(BoxReach *box_reach, int square)
{
    box_reach->boxes[box_reach->box_count++] = (Square)square;
    const int box = box_reach->islands + box_reach->box_count;
    box_reach->obstacle[square] = box;
    int last = 0;
    for (unsigned places = box_reach->ring[square]; places; places &= places - 1) {
        const int other = box_reach->obstacle[square + box_reach->ring_step[__builtin_ctz(places)]];
        box_reach->contacts[box_reach->contact_count] = (Contact){box, other};
        box_reach->contact_count += other != last;
        last = other;
    }
    toggle_in_rings(box_reach, square);
}

void box_reach_arrange(BoxReach *box_reach, const Word *boxes)
{
    put_back(box_reach);
    for (int i = 0; i < box_reach->box_count; i++) {
        toggle_in_rings(box_reach, box_reach->boxes[i]);
        box_reach->obstacle[box_reach->boxes[i]] = 0;
    }
    box_reach->box_count = 0;
    box_reach->contact_count = 0;
    FOR_EACH_SQUARE (box, boxes, box_reach->board->words)
        add_box(box_reach, box);
    find_clusters(box_reach, 0);
}

void box_reach_lift(BoxReach *box_reach, int box)
{
    put_back(box_reach);
    box_reach->lifted = box;
    toggle_in_rings(box_reach, box);
    const int left_out =
        box_reach->arcs[box_reach->ring[box]].count > 1 ? box_reach->obstacle[box] : 0;
    if (left_out != box_reach->left_out) /* a box with one arc holds nothing together */
        find_clusters(box_reach, left_out);
}

int box_reach_loops_cut(const BoxReach *box_reach)
{
    int joined = 0;
    for (int island = 1; island <= box_reach->islands; island++)
        joined += box_reach->cluster[island] != island;
    return joined;
}

/* Works out what the box does at a square where it touches several arcs. */
static void divide_sides(const BoxReach *box_reach, const Arcs *arcs, BoxState *state)
{
    int clusters[SIDES];
    int walls = 0;
    for (int i = 0; i < arcs->count; i++) {
        clusters[i] = box_reach->cluster[box_reach->obstacle[state->square +
                                                             box_reach->ring_step[arcs->place[i]]]];
        bool again = false;
        for (int j = 0; j < i; j++) {
            if (clusters[j] == clusters[i]) {
                const unsigned between = arcs->sides_before[i] ^ arcs->sides_before[j];
                state->sides &= (uint8_t)(between >> state->side & 1 ? between : ~between);
                again = true;
            }
        }
        state->regions_gained += again;
        walls += !again && clusters[i] <= box_reach->islands;
    }
    state->loops_cut = (uint8_t)(walls > 1 ? walls - 1 : 0);
}

static inline void add_state(BoxReach *box_reach, int square, int side, int pushes, int previous)
{
    const Arcs *arcs = &box_reach->arcs[box_reach->ring[square]];
    BoxState *state = &box_reach->states[box_reach->state_count++];
    *state = (BoxState){(Square)square, (uint8_t)side, arcs->free_sides, 0, 0, pushes, previous};
    if (arcs->count > 1)
        divide_sides(box_reach, arcs, state);
    box_reach->visited[square] |= state->sides;
}

void box_reach_start(BoxReach *box_reach, int square, unsigned sides)
{
    sides &= box_reach->arcs[box_reach->ring[square]].free_sides;
    for (int side = 0; side < SIDES; side++)
        if ((sides & ~box_reach->visited[square]) >> side & 1)
            add_state(box_reach, square, side, 0, -1);
}

BoxPaths box_reach_explore(BoxReach *box_reach, bool pulls, const Word *allowed)
{
    const int *step = box_reach->board->step;
    for (int i = 0; i < box_reach->state_count; i++) {
        const BoxState state = box_reach->states[i];
        unsigned sides = state.sides;
        if (!pulls) {
            const unsigned free_sides = box_reach->arcs[box_reach->ring[state.square]].free_sides;
            sides &= free_sides << 2 | free_sides >> 2;
        }
        for (; sides; sides &= sides - 1) {
            const int side = __builtin_ctz(sides);
            const int to = pulls ? state.square + step[side] : state.square - step[side];
            const unsigned ring = box_reach->ring[to];
            const unsigned taken = (unsigned)box_reach->visited[to] >> side | ring >> 2 * side;
            if (~taken & set_has(allowed, to))
                add_state(box_reach, to, side, state.pushes + 1, i);
        }
    }
    const BoxPaths paths = {box_reach->states, box_reach->state_count};
    for (int i = 0; i < paths.count; i++)
        box_reach->visited[paths.states[i].square] = 0;
    box_reach->state_count = 0;
    return paths;
}

void box_reach_range(BoxReach *box_reach, const Word *starts, bool pulls, Word *range)
{
    const Board *board = box_reach->board;
    FOR_EACH_SQUARE (start, starts, board->words)
        box_reach_start(box_reach, start, ALL_SIDES);
    const BoxPaths paths = box_reach_explore(box_reach, pulls, board->floor);
    set_copy(range, starts, board->words);
    for (int i = 0; i < paths.count; i++)
        set_add(range, paths.states[i].square);
}

void box_reach_component(BoxReach *box_reach, int square, Word *component)
{
    const int words = box_reach->board->words;
    Word start[MAX_WORDS];
    Word pulled[MAX_WORDS];
    set_clear(start, words);
    set_add(start, square);
    box_reach_range(box_reach, start, false, component);
    box_reach_range(box_reach, start, true, pulled);
    set_common(component, component, pulled, words);
}
