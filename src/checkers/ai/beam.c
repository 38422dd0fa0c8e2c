/* Planning as if alone: a beam search over the moves of the first side only. */
#include "checkers/ai/searches.h"

#include "checkers/ai/evaluation.h"
#include "puzzlegames/random.h"

#include <glib.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    NARROWEST = 8,
    WIDENING = 12,
    LONGEST_RACE = 60,
    FULL_TRUST = 64,
    TRAFFIC_HORIZON = 9,
    TRUST_KEPT = 83,   /* per cent, from one move to the next */
    NEARLY_HOME = 2,   /* steps from the target */
    SEEN_A_NODE = 16,  /* slots in the table of positions met, for each place in the beam */
    COST_RANGE = 1024, /* costs further than this above the lowest count as equal */
    POLL_INTERVAL = 128
};

typedef struct {
    uint32_t hash;
    int32_t cost;
    int32_t parent; /* its place in the beam */
    Cell pieces[CHECKERS_MOST_PIECES];
    uint8_t first_piece;
    Cell first_to;
} Node;

/* Where the opponents are expected to be. */
typedef struct {
    Cell pieces[CHECKERS_CAMPS - 1][CHECKERS_MOST_PIECES];
} Traffic;

typedef struct {
    int moves; /* to get home; 0 if the horizon came first */
    Node last;
} Plan;

typedef struct {
    SearchPosition position; /* the sides that move are on its grid only while a node is expanded */
    int movers;
    int trust; /* in the layer being searched, out of FULL_TRUST */
    Budget *budget;
    Evaluation evaluation;
    uint32_t keys[GRID_CELLS];
    Node root;
    Traffic root_traffic;
    int width;
    Node *beam;
    int beam_count;
    Node *next; /* with room for twice the width */
    int next_count;
    Traffic *traffic; /* for the beam and for its parents, by turns */
    int cost_limit;   /* a position that costs this much will not be kept */
    uint32_t *seen;
    size_t seen_count;
    bool was_cut;
} BeamSearch;

bool beam_is_race(const SearchPosition *position)
{
    int rearmost = 0;
    for (int i = 0; i < position->sides[0].piece_count; i++)
        rearmost = MAX(rearmost, position->sides[0].distance[position->sides[0].pieces[i]]);
    for (int side = 1;
         side < position->side_count && rearmost > position->sides[0].camp_depth + NEARLY_HOME;
         side++) {
        const Side *other = &position->sides[side];
        for (int i = 0; i < position->sides[0].piece_count; i++) {
            const Cell cell = other->pieces[i];
            if (other->distance[cell] > position->sides[0].camp_depth &&
                position->sides[0].distance[cell] <= rearmost)
                return false;
        }
    }
    return true;
}

/* Keeps the cheapest nodes of the next layer, by counting how many there are of each cost. */
static void cut_to_width(BeamSearch *search)
{
    if (search->next_count <= search->width)
        return;
    Node *next = search->next;
    int lowest = INT_MAX;
    for (int i = 0; i < search->next_count; i++)
        lowest = MIN(lowest, next[i].cost);
    int counts[COST_RANGE] = {0};
    for (int i = 0; i < search->next_count; i++)
        counts[MIN(next[i].cost - lowest, COST_RANGE - 1)]++;
    int last = 0;
    int room = search->width;
    while (counts[last] < room)
        room -= counts[last++];
    int kept = 0;
    for (int i = 0; i < search->next_count; i++) {
        const int above = MIN(next[i].cost - lowest, COST_RANGE - 1);
        if (above < last || (above == last && room-- > 0))
            next[kept++] = next[i];
    }
    search->next_count = kept;
    search->cost_limit = lowest + last;
    search->was_cut = true;
}

static void offer(BeamSearch *search, const Node *node)
{
    uint32_t *seen = &search->seen[((uint64_t)node->hash * search->seen_count) >> 32];
    if (*seen == node->hash)
        return;
    *seen = node->hash;
    search->next[search->next_count++] = *node;
    if (search->next_count == 2 * search->width)
        cut_to_width(search);
}

static void place_pieces(SearchPosition *position, int side,
                         const Cell pieces[CHECKERS_MOST_PIECES])
{
    for (int i = 0; i < position->sides[0].piece_count; i++)
        position->grid.cells[pieces[i]] = (uint8_t)position->sides[side].seat;
}

static void remove_pieces(SearchPosition *position, const Cell pieces[CHECKERS_MOST_PIECES])
{
    for (int i = 0; i < position->sides[0].piece_count; i++)
        position->grid.cells[pieces[i]] = GRID_EMPTY;
}

/* Makes the side's longest move forwards, if it has one, with the rearmost piece that can. */
static void predict_reply(SearchPosition *position, int side, Cell pieces[CHECKERS_MOST_PIECES])
{
    const uint8_t *distance = position->sides[side].distance;
    ScoredMove best = {.score = CHECKERS_ROWS - 1};
    for (int piece = 0; piece < position->sides[0].piece_count; piece++) {
        const Cell from = pieces[piece];
        Cell reach[GRID_MAX_REACH];
        const int reached = grid_reach(&position->grid, from, reach);
        for (int i = 0; i < reached; i++) {
            const int score =
                (distance[from] - distance[reach[i]]) * CHECKERS_ROWS + distance[from];
            if (score > best.score)
                best = (ScoredMove){(uint8_t)side, (uint8_t)piece, from, reach[i], score};
        }
    }
    if (best.from) {
        grid_move(&position->grid, best.from, best.to);
        pieces[best.piece] = best.to;
    }
}

static Node child_of(const BeamSearch *search, int parent, int piece, Cell to, int cost)
{
    Node child = search->beam[parent];
    child.hash ^= search->keys[child.pieces[piece]] ^ search->keys[to];
    child.cost = cost;
    child.parent = parent;
    child.pieces[piece] = to;
    if (!child.first_to) {
        child.first_piece = (uint8_t)piece;
        child.first_to = to;
    }
    return child;
}

static bool finishes(SearchPosition *position, Cell from, Cell to)
{
    const uint8_t *distance = position->sides[0].distance;
    if (distance[to] > position->sides[0].camp_depth ||
        distance[from] <= position->sides[0].camp_depth)
        return false;
    grid_move(&position->grid, from, to);
    const bool is_home = position_is_home(position, 0);
    grid_move(&position->grid, to, from);
    return is_home;
}

/* Offers a node's children to the next layer, unless one is home: that goes in `*home`. */
static bool offer_children(BeamSearch *search, int parent, Node *home)
{
    const Node *node = &search->beam[parent];
    for (int piece = 0; piece < search->position.sides[0].piece_count; piece++) {
        const Cell from = node->pieces[piece];
        const int before = evaluation_of_piece(&search->evaluation, node->pieces, from, from);
        Cell reach[GRID_MAX_REACH];
        const int reached = grid_reach(&search->position.grid, from, reach);
        for (int i = 0; i < reached; i++) {
            const int change =
                evaluation_of_piece(&search->evaluation, node->pieces, from, reach[i]) - before;
            const int cost = node->cost + change * search->trust / FULL_TRUST;
            if (finishes(&search->position, from, reach[i])) {
                *home = child_of(search, parent, piece, reach[i], cost);
                return true;
            }
            if (cost < search->cost_limit) {
                const Node child = child_of(search, parent, piece, reach[i], cost);
                offer(search, &child);
            }
        }
    }
    return false;
}

/* The opponents answer the move that led to the node, and then its children are offered. */
static bool expand(BeamSearch *search, int layer, int index, Node *home)
{
    SearchPosition *position = &search->position;
    const Node *node = &search->beam[index];
    Traffic *traffic = &search->traffic[layer % 2 * search->width + index];
    const int opponents = search->movers - 1;
    if (opponents > 0)
        *traffic = layer == 0 ? search->root_traffic
                              : search->traffic[(layer - 1) % 2 * search->width + node->parent];
    place_pieces(position, 0, node->pieces);
    for (int i = 0; i < opponents; i++)
        place_pieces(position, i + 1, traffic->pieces[i]);
    for (int i = 0; i < opponents && layer > 0; i++)
        predict_reply(position, i + 1, traffic->pieces[i]);
    const bool is_home = offer_children(search, index, home);
    remove_pieces(position, node->pieces);
    for (int i = 0; i < opponents; i++)
        remove_pieces(position, traffic->pieces[i]);
    return is_home;
}

/* False if time or moves run out. */
static bool run_beam(BeamSearch *search, int horizon, Plan *plan)
{
    search->beam[0] = search->root;
    search->beam_count = 1;
    for (int layer = 0; layer < horizon && search->beam_count > 0; layer++) {
        /* The forecast gets less sure with each move, so gains count for more the sooner they come.
         */
        search->trust =
            layer == 0 || search->movers == 1 ? FULL_TRUST : search->trust * TRUST_KEPT / 100;
        search->next_count = 0;
        search->cost_limit = INT_MAX;
        for (int i = 0; i < search->beam_count; i++) {
            if (i % POLL_INTERVAL == POLL_INTERVAL - 1 && budget_spent(search->budget))
                return false;
            if (expand(search, layer, i, &plan->last)) {
                plan->moves = layer + 1;
                return true;
            }
        }
        atomic_fetch_add(&search->budget->positions, (unsigned long long)search->beam_count);
        cut_to_width(search);
        memcpy(search->beam, search->next, (size_t)search->next_count * sizeof(Node));
        search->beam_count = search->next_count;
    }
    *plan = (Plan){.last = search->beam[0]};
    for (int i = 1; i < search->beam_count; i++) {
        if (search->beam[i].cost < plan->last.cost)
            plan->last = search->beam[i];
    }
    return search->beam_count > 0;
}

static bool try_width(BeamSearch *search, int width, int horizon, Plan *plan)
{
    const size_t count = (size_t)width;
    search->width = width;
    search->was_cut = false;
    search->seen_count = count * SEEN_A_NODE;
    search->beam = malloc(count * sizeof(Node));
    search->next = malloc(2 * count * sizeof(Node));
    search->traffic = malloc(2 * count * sizeof(Traffic));
    search->seen = calloc(search->seen_count, sizeof *search->seen);
    const bool found = search->beam && search->next && search->traffic && search->seen &&
                       run_beam(search, horizon, plan);
    free(search->beam);
    free(search->next);
    free(search->traffic);
    free(search->seen);
    return found;
}

/* As wide as memory allows, and the time left, judging by the beam that began at `started`. */
static int next_width(const BeamSearch *search, double started, int widest)
{
    const Budget *budget = search->budget;
    const double now = budget_elapsed(budget);
    const double affordable = 0.8 * (budget->seconds - now) / fmax(now - started, 1e-6);
    const double growth = affordable > 2 * WIDENING ? WIDENING : fmax(affordable, 0);
    const size_t node_size =
        3 * sizeof(Node) + 2 * sizeof(Traffic) + SEEN_A_NODE * sizeof *search->seen;
    const double room = fmin(widest, (double)budget->memory / (double)node_size);
    return (int)fmin(search->width * growth, room);
}

static void search_init(BeamSearch *search, const SearchPosition *position, int movers,
                        Budget *budget)
{
    *search =
        (BeamSearch){.position = *position, .movers = movers, .budget = budget, .root.hash = 1};
    evaluation_set(&search->evaluation, &position->sides[0], &weights_alone);
    Random random = random_from_seed(0);
    for (int cell = 0; cell < GRID_CELLS; cell++)
        search->keys[cell] = (uint32_t)random_next(&random);
    for (int side = 0; side < movers; side++) {
        Cell *pieces = side == 0 ? search->root.pieces : search->root_traffic.pieces[side - 1];
        memcpy(pieces, position->sides[side].pieces, CHECKERS_MOST_PIECES);
        remove_pieces(&search->position, pieces);
    }
}

static int gaps_in_target(const SearchPosition *position)
{
    int gaps = 0;
    for (int i = 0; i < position->sides[0].piece_count; i++)
        gaps += !grid_has_piece(&position->grid, position->sides[0].target[i]);
    return gaps;
}

/* Runs ever wider beams. Once one gets home, the later ones look only for shorter ways. */
static bool widen(const SearchPosition *position, int movers, int horizon, int widest,
                  Budget *budget, ScoredMove *move)
{
    BeamSearch search;
    search_init(&search, position, movers, budget);
    const int fewest = movers == 1 ? MAX(gaps_in_target(position), 1) : 1;
    Plan best = {0};
    for (int width = MIN(NARROWEST, widest); width > search.width && horizon >= fewest;) {
        const double started = budget_elapsed(budget);
        Plan plan = {0};
        if (try_width(&search, width, horizon, &plan) &&
            (plan.moves > 0 || (movers > 1 && best.moves == 0))) {
            best = plan;
            horizon = plan.moves > 0 ? plan.moves - 1 : horizon;
        }
        if (!search.was_cut || budget_spent(budget))
            break;
        width = next_width(&search, started, widest);
    }
    const Node *last = &best.last;
    *move = (ScoredMove){0, last->first_piece, search.root.pieces[last->first_piece],
                         last->first_to, 0};
    return last->first_to != 0;
}

bool beam_plan_race(const SearchPosition *position, int widest, Budget *budget, ScoredMove *move)
{
    return widen(position, 1, LONGEST_RACE, widest, budget, move);
}

bool beam_plan_in_traffic(const SearchPosition *position, Budget *budget, ScoredMove *move)
{
    return widen(position, position->side_count, TRAFFIC_HORIZON, INT_MAX, budget, move);
}
