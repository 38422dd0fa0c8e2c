#include "sokoban/solver/board/box_reach.h"

#include "sokoban/solver/board/clusters.h"

#include <limits.h>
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

struct BoxReach {
    const Board *board;
    int ring_step[RING];
    Arcs arcs[RING_PATTERNS];
    uint8_t *ring; /* by square: the places that hold an obstacle */
    int *obstacle; /* by square, or 0 */
    Clusters clusters;
    Square *boxes;
    int box_count;
    int arcs_touched; /* by each box as it was added, in all */
    int lifted;       /* a square, or 0 */
    uint8_t *visited; /* by square: the sides that the paths have had */
    BoxState *states;
    int state_count;
    int most_states;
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

/* Returns how many there are. */
static int number_islands(BoxReach *box_reach, Square *pending)
{
    const Board *board = box_reach->board;
    int islands = 0;
    for (int first = 0; first < board->squares; first++) {
        if (!is_wall(board, first) || box_reach->obstacle[first])
            continue;
        int count = 0;
        pending[count++] = (Square)first;
        box_reach->obstacle[first] = ++islands;
        while (count > 0) {
            const int wall = pending[--count];
            for (int place = 0; place < RING; place++) {
                const int next = wall + box_reach->ring_step[place];
                if (is_wall(board, next) && !box_reach->obstacle[next]) {
                    box_reach->obstacle[next] = islands;
                    pending[count++] = (Square)next;
                }
            }
        }
    }
    return islands;
}

BoxReach *box_reach_new(const Board *board, Arena *arena)
{
    const int up = -board->stride;
    const int down = board->stride;
    const int ring_step[RING] = {-1, up - 1, up, up + 1, 1, down + 1, down, down - 1};
    BoxReach *box_reach = ARENA_NEW(arena, BoxReach, 1);
    if (!box_reach)
        return NULL;
    box_reach->board = board;
    box_reach->most_states = INT_MAX;
    memcpy(box_reach->ring_step, ring_step, sizeof ring_step);
    box_reach->ring = ARENA_NEW(arena, uint8_t, board->squares);
    box_reach->obstacle = ARENA_NEW(arena, int, board->squares);
    box_reach->boxes = ARENA_NEW(arena, Square, board->squares);
    box_reach->visited = ARENA_NEW(arena, uint8_t, board->squares);
    box_reach->states = ARENA_NEW(arena, BoxState, set_count(board->floor, board->words) * SIDES);
    if (!box_reach->states ||
        !clusters_init(&box_reach->clusters, number_islands(box_reach, box_reach->boxes),
                       board->box_count, arena))
        return NULL;
    for (unsigned ring = 0; ring < RING_PATTERNS; ring++)
        box_reach->arcs[ring] = arcs_of(ring);
    FOR_EACH_SQUARE (square, board->floor, board->words)
        for (int place = 0; place < RING; place++)
            box_reach->ring[square] |=
                (uint8_t)(is_wall(board, square + ring_step[place]) << place);
    clusters_clear(&box_reach->clusters);
    clusters_find(&box_reach->clusters);
    return box_reach;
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
    const int box = clusters_add_box(&box_reach->clusters);
    const Arcs *arcs = &box_reach->arcs[box_reach->ring[square]];
    box_reach->boxes[box_reach->box_count++] = (Square)square;
    box_reach->obstacle[square] = box;
    box_reach->arcs_touched += arcs->count;
    int last = 0;
    for (unsigned places = box_reach->ring[square]; places; places &= places - 1) {
        const int other = box_reach->obstacle[square + box_reach->ring_step[__builtin_ctz(places)]];
        if (other != last)
            clusters_add_contact(&box_reach->clusters, box, other);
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
    box_reach->arcs_touched = 0;
    clusters_clear(&box_reach->clusters);
    FOR_EACH_SQUARE (box, boxes, box_reach->board->words)
        add_box(box_reach, box);
    clusters_find(&box_reach->clusters);
}

void box_reach_lift(BoxReach *box_reach, int box)
{
    put_back(box_reach);
    box_reach->lifted = box;
    toggle_in_rings(box_reach, box);
    const bool joins = box_reach->arcs[box_reach->ring[box]].count > 1;
    clusters_leave_out(&box_reach->clusters, joins ? box_reach->obstacle[box] : 0);
}

/* By Euler's formula: a box that touches n arcs adds n - 1 to the regions less the clusters. */
Connectivity box_reach_connectivity(const BoxReach *box_reach)
{
    const Clusters *clusters = &box_reach->clusters;
    const int loops_cut = clusters->islands - clusters->with_wall;
    return (Connectivity){1 + box_reach->arcs_touched - box_reach->box_count +
                              clusters->without_wall - loops_cut,
                          loops_cut};
}

/* Works out what the box does at a square where it touches several arcs. */
static void divide_sides(const BoxReach *box_reach, const Arcs *arcs, BoxState *state)
{
    int clusters[SIDES];
    int walls = 0;
    for (int i = 0; i < arcs->count; i++) {
        const int touched = state->square + box_reach->ring_step[arcs->place[i]];
        clusters[i] = clusters_label(&box_reach->clusters, box_reach->obstacle[touched]);
        bool again = false;
        for (int j = 0; j < i; j++) {
            if (clusters[j] == clusters[i]) {
                const unsigned between = arcs->sides_before[i] ^ arcs->sides_before[j];
                state->sides &= (uint8_t)(between >> state->side & 1 ? between : ~between);
                again = true;
            }
        }
        state->regions_gained += again;
        walls += !again && clusters[i] % 2 == 1;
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
    for (int i = 0; i < box_reach->state_count && i < box_reach->most_states; i++) {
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

void box_reach_limit(BoxReach *box_reach, int states)
{
    box_reach->most_states = states;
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
