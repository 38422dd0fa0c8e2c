#include "sokoban/solver/yard.h"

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
struct Yard {
    const Maze *maze;
    int ring_step[RING];
    Arcs arcs[RING_PATTERNS];
    uint8_t *ring; /* by square: the places that hold an obstacle */
    int *obstacle; /* by square, or 0 */
    int *clump;    /* by obstacle: the lowest one that it is joined to */
    int islands;
    Square *boxes;
    int box_count;
    Contact *contacts;
    int contact_count;
    int lifted;       /* a square, or 0 */
    int left_out;     /* the box that the clumps were found without, or 0 */
    uint8_t *visited; /* by square: the sides that the trips have had */
    Stop *stops;
    int stop_count;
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

static void toggle_in_rings(Yard *yard, int square)
{
    for (int place = 0; place < RING; place++)
        yard->ring[square - yard->ring_step[place]] ^= (uint8_t)(1 << place);
}

static bool is_wall(const Maze *maze, int square)
{
    return square >= 0 && square < maze->squares && !set_has(maze->floor, square);
}

static void number_islands(Yard *yard)
{
    const Maze *maze = yard->maze;
    int *pending = g_new0(int, (size_t)maze->squares);
    for (int first = 0; first < maze->squares; first++) {
        if (!is_wall(maze, first) || yard->obstacle[first])
            continue;
        int count = 0;
        pending[count++] = first;
        yard->obstacle[first] = ++yard->islands;
        while (count > 0) {
            const int wall = pending[--count];
            for (int place = 0; place < RING; place++) {
                const int next = wall + yard->ring_step[place];
                if (is_wall(maze, next) && !yard->obstacle[next]) {
                    yard->obstacle[next] = yard->islands;
                    pending[count++] = next;
                }
            }
        }
    }
    free(pending);
}

static int root_of(int *clump, int obstacle)
{
    while (clump[obstacle] != obstacle)
        obstacle = clump[obstacle] = clump[clump[obstacle]];
    return obstacle;
}

static void find_clumps(Yard *yard, int left_out)
{
    int *clump = yard->clump;
    const int obstacles = yard->islands + yard->box_count;
    for (int i = 1; i <= obstacles; i++)
        clump[i] = i;
    for (int i = 0; i < yard->contact_count; i++) {
        const Contact contact = yard->contacts[i];
        if (contact.a == left_out || contact.b == left_out)
            continue;
        const int a = root_of(clump, contact.a);
        const int b = root_of(clump, contact.b);
        clump[a > b ? a : b] = a > b ? b : a;
    }
    for (int i = 1; i <= obstacles; i++)
        clump[i] = clump[clump[i]];
    yard->left_out = left_out;
}

Yard *yard_new(const Maze *maze)
{
    const int up = -maze->stride;
    const int down = maze->stride;
    const int ring_step[RING] = {-1, up - 1, up, up + 1, 1, down + 1, down, down - 1};
    const size_t squares = (size_t)maze->squares;
    Yard *yard = g_new0(Yard, 1);
    yard->maze = maze;
    memcpy(yard->ring_step, ring_step, sizeof ring_step);
    yard->ring = g_malloc0_n(squares, sizeof *yard->ring);
    yard->obstacle = g_malloc0_n(squares, sizeof *yard->obstacle);
    yard->clump = g_malloc0_n(squares + 1, sizeof *yard->clump);
    yard->boxes = g_malloc0_n((size_t)maze->box_count, sizeof *yard->boxes);
    yard->contacts = g_malloc0_n((size_t)maze->box_count * RING, sizeof *yard->contacts);
    yard->visited = g_malloc0_n(squares, sizeof *yard->visited);
    yard->stops = g_malloc0_n(squares * SIDES, sizeof *yard->stops);
    for (unsigned ring = 0; ring < RING_PATTERNS; ring++)
        yard->arcs[ring] = arcs_of(ring);
    FOR_EACH_SQUARE (square, maze->floor, maze->words)
        for (int place = 0; place < RING; place++)
            yard->ring[square] |= (uint8_t)(is_wall(maze, square + ring_step[place]) << place);
    number_islands(yard);
    find_clumps(yard, 0);
    return yard;
}

void yard_free(Yard *yard)
{
    if (!yard)
        return;
    free(yard->ring);
    free(yard->obstacle);
    free(yard->clump);
    free(yard->boxes);
    free(yard->contacts);
    free(yard->visited);
    free(yard->stops);
    free(yard);
}

static void put_back(Yard *yard)
{
    if (yard->lifted)
        toggle_in_rings(yard, yard->lifted);
    yard->lifted = 0;
}

/* Notes the box's contacts with the walls and with the boxes added before it. */
static void add_box(Yard *yard, int square)
{
    yard->boxes[yard->box_count++] = (Square)square;
    const int box = yard->islands + yard->box_count;
    yard->obstacle[square] = box;
    int last = 0;
    for (unsigned places = yard->ring[square]; places; places &= places - 1) {
        const int other = yard->obstacle[square + yard->ring_step[__builtin_ctz(places)]];
        yard->contacts[yard->contact_count] = (Contact){box, other};
        yard->contact_count += other != last;
        last = other;
    }
    toggle_in_rings(yard, square);
}

void yard_arrange(Yard *yard, const Word *boxes)
{
    put_back(yard);
    for (int i = 0; i < yard->box_count; i++) {
        toggle_in_rings(yard, yard->boxes[i]);
        yard->obstacle[yard->boxes[i]] = 0;
    }
    yard->box_count = 0;
    yard->contact_count = 0;
    FOR_EACH_SQUARE (box, boxes, yard->maze->words)
        add_box(yard, box);
    find_clumps(yard, 0);
}

void yard_lift(Yard *yard, int box)
{
    put_back(yard);
    yard->lifted = box;
    toggle_in_rings(yard, box);
    const int left_out = yard->arcs[yard->ring[box]].count > 1 ? yard->obstacle[box] : 0;
    if (left_out != yard->left_out) /* a box with one arc holds nothing together */
        find_clumps(yard, left_out);
}

int yard_loops_cut(const Yard *yard)
{
    int joined = 0;
    for (int island = 1; island <= yard->islands; island++)
        joined += yard->clump[island] != island;
    return joined;
}

/* Works out what the box does at a square where it touches several arcs. */
static void divide_sides(const Yard *yard, const Arcs *arcs, Stop *stop)
{
    int clumps[SIDES];
    int walls = 0;
    for (int i = 0; i < arcs->count; i++) {
        clumps[i] = yard->clump[yard->obstacle[stop->square + yard->ring_step[arcs->place[i]]]];
        bool again = false;
        for (int j = 0; j < i; j++) {
            if (clumps[j] == clumps[i]) {
                const unsigned between = arcs->sides_before[i] ^ arcs->sides_before[j];
                stop->sides &= (uint8_t)(between >> stop->side & 1 ? between : ~between);
                again = true;
            }
        }
        stop->regions_gained += again;
        walls += !again && clumps[i] <= yard->islands;
    }
    stop->loops_cut = (uint8_t)(walls > 1 ? walls - 1 : 0);
}

static inline void add_stop(Yard *yard, int square, int side, int pushes, int previous)
{
    const Arcs *arcs = &yard->arcs[yard->ring[square]];
    Stop *stop = &yard->stops[yard->stop_count++];
    *stop = (Stop){(Square)square, (uint8_t)side, arcs->free_sides, 0, 0, pushes, previous};
    if (arcs->count > 1)
        divide_sides(yard, arcs, stop);
    yard->visited[square] |= stop->sides;
}

void yard_start(Yard *yard, int square, unsigned sides)
{
    sides &= yard->arcs[yard->ring[square]].free_sides;
    for (int side = 0; side < SIDES; side++)
        if ((sides & ~yard->visited[square]) >> side & 1)
            add_stop(yard, square, side, 0, -1);
}

Trips yard_travel(Yard *yard, bool pulls, const Word *allowed)
{
    const int *step = yard->maze->step;
    for (int i = 0; i < yard->stop_count; i++) {
        const Stop stop = yard->stops[i];
        unsigned sides = stop.sides;
        if (!pulls) {
            const unsigned free_sides = yard->arcs[yard->ring[stop.square]].free_sides;
            sides &= free_sides << 2 | free_sides >> 2;
        }
        for (; sides; sides &= sides - 1) {
            const int side = __builtin_ctz(sides);
            const int to = pulls ? stop.square + step[side] : stop.square - step[side];
            const unsigned ring = yard->ring[to];
            const unsigned taken = (unsigned)yard->visited[to] >> side | ring >> 2 * side;
            if (~taken & set_has(allowed, to))
                add_stop(yard, to, side, stop.pushes + 1, i);
        }
    }
    const Trips trips = {yard->stops, yard->stop_count};
    for (int i = 0; i < trips.count; i++)
        yard->visited[trips.stops[i].square] = 0;
    yard->stop_count = 0;
    return trips;
}

void yard_range(Yard *yard, const Word *starts, bool pulls, Word *range)
{
    const Maze *maze = yard->maze;
    FOR_EACH_SQUARE (start, starts, maze->words)
        yard_start(yard, start, ALL_SIDES);
    const Trips trips = yard_travel(yard, pulls, maze->floor);
    set_copy(range, starts, maze->words);
    for (int i = 0; i < trips.count; i++)
        set_add(range, trips.stops[i].square);
}
