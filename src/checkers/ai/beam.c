#include "checkers/ai/beam.h"

#include "checkers/ai/costs.h"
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
    TRUST_KEPT = 83, /* per cent, from one move to the next */
    NEARLY_HOME = 5,
    SEEN_A_NODE = 16,  /* slots in the table of positions met, for each place in the beam */
    COST_RANGE = 1024, /* costs further than this above the lowest count as equal */
    POLL_INTERVAL = 128
};

typedef struct {
    uint32_t hash;
    int32_t cost;
    int32_t parent; /* its place in the beam */
    Cell pieces[CHECKERS_PIECES];
    uint8_t first_piece;
    Cell first_to;
} Node;

/* Where the opponents are expected to be. */
typedef struct {
    Cell pieces[CHECKERS_CAMPS - 1][CHECKERS_PIECES];
} Traffic;

typedef struct {
    int moves; /* to get home; 0 if the horizon came first */
    Node last;
} Plan;

typedef struct {
    Battle battle; /* the armies that move are on its grid only while a node is expanded */
    int movers;
    int trust; /* in the layer being searched, out of FULL_TRUST */
    Budget *budget;
    Costs costs;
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
} Planner;

bool beam_is_race(const Battle *battle)
{
    const int rearmost = battle_rearmost(battle, 0);
    for (int army = 1; army < battle->army_count && rearmost > NEARLY_HOME; army++) {
        const Army *other = &battle->armies[army];
        for (int i = 0; i < CHECKERS_PIECES; i++) {
            const Cell cell = other->pieces[i];
            if (other->distance[cell] > BATTLE_CAMP_DEPTH &&
                battle->armies[0].distance[cell] <= rearmost)
                return false;
        }
    }
    return true;
}

/* Keeps the cheapest nodes of the next layer, by counting how many there are of each cost. */
static void cut_to_width(Planner *planner)
{
    if (planner->next_count <= planner->width)
        return;
    Node *next = planner->next;
    int lowest = INT_MAX;
    for (int i = 0; i < planner->next_count; i++)
        lowest = MIN(lowest, next[i].cost);
    int counts[COST_RANGE] = {0};
    for (int i = 0; i < planner->next_count; i++)
        counts[MIN(next[i].cost - lowest, COST_RANGE - 1)]++;
    int last = 0;
    int room = planner->width;
    while (counts[last] < room)
        room -= counts[last++];
    int kept = 0;
    for (int i = 0; i < planner->next_count; i++) {
        const int above = MIN(next[i].cost - lowest, COST_RANGE - 1);
        if (above < last || (above == last && room-- > 0))
            next[kept++] = next[i];
    }
    planner->next_count = kept;
    planner->cost_limit = lowest + last;
    planner->was_cut = true;
}

static void offer(Planner *planner, const Node *node)
{
    uint32_t *seen = &planner->seen[((uint64_t)node->hash * planner->seen_count) >> 32];
    if (*seen == node->hash)
        return;
    *seen = node->hash;
    planner->next[planner->next_count++] = *node;
    if (planner->next_count == 2 * planner->width)
        cut_to_width(planner);
}

static void set_down(Battle *battle, int army, const Cell pieces[CHECKERS_PIECES])
{
    for (int i = 0; i < CHECKERS_PIECES; i++)
        battle->grid.cells[pieces[i]] = (uint8_t)battle->armies[army].seat;
}

static void pick_up(Battle *battle, const Cell pieces[CHECKERS_PIECES])
{
    for (int i = 0; i < CHECKERS_PIECES; i++)
        battle->grid.cells[pieces[i]] = GRID_EMPTY;
}

/* Makes the army's longest move forwards, if it has one, with the rearmost piece that can. */
static void foresee(Battle *battle, int army, Cell pieces[CHECKERS_PIECES])
{
    const uint8_t *distance = battle->armies[army].distance;
    BattleMove best = {.merit = CHECKERS_ROWS - 1};
    for (int piece = 0; piece < CHECKERS_PIECES; piece++) {
        const Cell from = pieces[piece];
        Cell reach[GRID_MAX_REACH];
        const int reached = grid_reach(&battle->grid, from, reach);
        for (int i = 0; i < reached; i++) {
            const int merit =
                (distance[from] - distance[reach[i]]) * CHECKERS_ROWS + distance[from];
            if (merit > best.merit)
                best = (BattleMove){(uint8_t)army, (uint8_t)piece, from, reach[i], merit};
        }
    }
    if (best.from) {
        grid_move(&battle->grid, best.from, best.to);
        pieces[best.piece] = best.to;
    }
}

static Node child_of(const Planner *planner, int parent, int piece, Cell to, int cost)
{
    Node child = planner->beam[parent];
    child.hash ^= planner->keys[child.pieces[piece]] ^ planner->keys[to];
    child.cost = cost;
    child.parent = parent;
    child.pieces[piece] = to;
    if (!child.first_to) {
        child.first_piece = (uint8_t)piece;
        child.first_to = to;
    }
    return child;
}

static bool finishes(Battle *battle, Cell from, Cell to)
{
    const uint8_t *distance = battle->armies[0].distance;
    if (distance[to] > BATTLE_CAMP_DEPTH || distance[from] <= BATTLE_CAMP_DEPTH)
        return false;
    grid_move(&battle->grid, from, to);
    const bool is_home = battle_is_home(battle, 0);
    grid_move(&battle->grid, to, from);
    return is_home;
}

/* Offers a node's children to the next layer, unless one is home: that goes in `*home`. */
static bool offer_children(Planner *planner, int parent, Node *home)
{
    const Node *node = &planner->beam[parent];
    for (int piece = 0; piece < CHECKERS_PIECES; piece++) {
        const Cell from = node->pieces[piece];
        const int before = costs_of_piece(&planner->costs, node->pieces, from, from);
        Cell reach[GRID_MAX_REACH];
        const int reached = grid_reach(&planner->battle.grid, from, reach);
        for (int i = 0; i < reached; i++) {
            const int change =
                costs_of_piece(&planner->costs, node->pieces, from, reach[i]) - before;
            const int cost = node->cost + change * planner->trust / FULL_TRUST;
            if (finishes(&planner->battle, from, reach[i])) {
                *home = child_of(planner, parent, piece, reach[i], cost);
                return true;
            }
            if (cost < planner->cost_limit) {
                const Node child = child_of(planner, parent, piece, reach[i], cost);
                offer(planner, &child);
            }
        }
    }
    return false;
}

/* The opponents answer the move that led to the node, and then its children are offered. */
static bool expand(Planner *planner, int layer, int index, Node *home)
{
    Battle *battle = &planner->battle;
    const Node *node = &planner->beam[index];
    Traffic *traffic = &planner->traffic[layer % 2 * planner->width + index];
    const int opponents = planner->movers - 1;
    if (opponents > 0)
        *traffic = layer == 0 ? planner->root_traffic
                              : planner->traffic[(layer - 1) % 2 * planner->width + node->parent];
    set_down(battle, 0, node->pieces);
    for (int i = 0; i < opponents; i++)
        set_down(battle, i + 1, traffic->pieces[i]);
    for (int i = 0; i < opponents && layer > 0; i++)
        foresee(battle, i + 1, traffic->pieces[i]);
    const bool is_home = offer_children(planner, index, home);
    pick_up(battle, node->pieces);
    for (int i = 0; i < opponents; i++)
        pick_up(battle, traffic->pieces[i]);
    return is_home;
}

/* False if time or moves run out. */
static bool run_beam(Planner *planner, int horizon, Plan *plan)
{
    planner->beam[0] = planner->root;
    planner->beam_count = 1;
    for (int layer = 0; layer < horizon && planner->beam_count > 0; layer++) {
        /* The forecast gets less sure with each move, so gains count for more the sooner they come.
         */
        planner->trust =
            layer == 0 || planner->movers == 1 ? FULL_TRUST : planner->trust * TRUST_KEPT / 100;
        planner->next_count = 0;
        planner->cost_limit = INT_MAX;
        for (int i = 0; i < planner->beam_count; i++) {
            if (i % POLL_INTERVAL == POLL_INTERVAL - 1 && budget_spent(planner->budget))
                return false;
            if (expand(planner, layer, i, &plan->last)) {
                plan->moves = layer + 1;
                return true;
            }
        }
        atomic_fetch_add(&planner->budget->positions, (unsigned long long)planner->beam_count);
        cut_to_width(planner);
        memcpy(planner->beam, planner->next, (size_t)planner->next_count * sizeof(Node));
        planner->beam_count = planner->next_count;
    }
    *plan = (Plan){.last = planner->beam[0]};
    for (int i = 1; i < planner->beam_count; i++) {
        if (planner->beam[i].cost < plan->last.cost)
            plan->last = planner->beam[i];
    }
    return planner->beam_count > 0;
}

static bool try_width(Planner *planner, int width, int horizon, Plan *plan)
{
    const size_t count = (size_t)width;
    planner->width = width;
    planner->was_cut = false;
    planner->seen_count = count * SEEN_A_NODE;
    planner->beam = malloc(count * sizeof(Node));
    planner->next = malloc(2 * count * sizeof(Node));
    planner->traffic = malloc(2 * count * sizeof(Traffic));
    planner->seen = calloc(planner->seen_count, sizeof *planner->seen);
    const bool found = planner->beam && planner->next && planner->traffic && planner->seen &&
                       run_beam(planner, horizon, plan);
    free(planner->beam);
    free(planner->next);
    free(planner->traffic);
    free(planner->seen);
    return found;
}

/* As wide as memory allows, and the time left, judging by the beam that began at `started`. */
static int next_width(const Planner *planner, double started, int widest)
{
    const Budget *budget = planner->budget;
    const double now = budget_elapsed(budget);
    const double affordable = 0.8 * (budget->seconds - now) / fmax(now - started, 1e-6);
    const double growth = affordable > 2 * WIDENING ? WIDENING : fmax(affordable, 0);
    const size_t node_size =
        3 * sizeof(Node) + 2 * sizeof(Traffic) + SEEN_A_NODE * sizeof *planner->seen;
    const double room = fmin(widest, (double)budget->memory / (double)node_size);
    return (int)fmin(planner->width * growth, room);
}

static void planner_set(Planner *planner, const Battle *battle, int movers, Budget *budget)
{
    *planner = (Planner){.battle = *battle, .movers = movers, .budget = budget, .root.hash = 1};
    costs_set(&planner->costs, &battle->armies[0], &costs_alone);
    Random random = random_from_seed(0);
    for (int cell = 0; cell < GRID_CELLS; cell++)
        planner->keys[cell] = (uint32_t)random_next(&random);
    for (int army = 0; army < movers; army++) {
        Cell *pieces = army == 0 ? planner->root.pieces : planner->root_traffic.pieces[army - 1];
        memcpy(pieces, battle->armies[army].pieces, CHECKERS_PIECES);
        pick_up(&planner->battle, pieces);
    }
}

static int gaps_in_target(const Battle *battle)
{
    int gaps = 0;
    for (int i = 0; i < CHECKERS_PIECES; i++)
        gaps += !grid_has_piece(&battle->grid, battle->armies[0].target[i]);
    return gaps;
}

/* Runs ever wider beams. Once one gets home, the later ones look only for shorter ways. */
static bool widen(const Battle *battle, int movers, int horizon, int widest, Budget *budget,
                  BattleMove *move)
{
    Planner planner;
    planner_set(&planner, battle, movers, budget);
    const int fewest = movers == 1 ? MAX(gaps_in_target(battle), 1) : 1;
    Plan best = {0};
    for (int width = MIN(NARROWEST, widest); width > planner.width && horizon >= fewest;) {
        const double started = budget_elapsed(budget);
        Plan plan = {0};
        if (try_width(&planner, width, horizon, &plan) &&
            (plan.moves > 0 || (movers > 1 && best.moves == 0))) {
            best = plan;
            horizon = plan.moves > 0 ? plan.moves - 1 : horizon;
        }
        if (!planner.was_cut || budget_spent(budget))
            break;
        width = next_width(&planner, started, widest);
    }
    const Node *last = &best.last;
    *move = (BattleMove){0, last->first_piece, planner.root.pieces[last->first_piece],
                         last->first_to, 0};
    return last->first_to != 0;
}

bool beam_plan_race(const Battle *battle, int widest, Budget *budget, BattleMove *move)
{
    return widen(battle, 1, LONGEST_RACE, widest, budget, move);
}

bool beam_plan_in_traffic(const Battle *battle, Budget *budget, BattleMove *move)
{
    return widen(battle, battle->army_count, TRAFFIC_HORIZON, INT_MAX, budget, move);
}
