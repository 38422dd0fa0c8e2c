/* Iterative deepening with alpha-beta and a transposition table. Below the root only forward moves
 * are looked at. */
#include "checkers/ai/duel.h"

#include "checkers/ai/costs.h"
#include "puzzlegames/random.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    ARMIES = 2,
    WIN = 1000000,
    DEEPEST = 20,
    DEEPEST_RETREAT = 3, /* a backward move that looks no good this far ahead is dropped */
    POLL_INTERVAL = 1024,
    ENTRIES_A_SECOND = 1 << 19
};

typedef enum { BOUND_UPPER, BOUND_EXACT, BOUND_LOWER } Bound;

typedef struct {
    uint32_t check;
    int32_t value;
    uint8_t depth;
    uint8_t bound;
    Cell from;
    Cell to;
} Entry;

/* Values are from the side of the army to move. */
typedef struct {
    int ply;
    int depth; /* still to go */
    int lead;  /* the costs saved since the root, less the opponent's */
    int alpha;
    int beta;
} Window;

typedef struct {
    Battle battle;
    Budget *budget;
    Costs costs[ARMIES];
    uint64_t keys[ARMIES][GRID_CELLS];
    uint64_t hash;
    Entry *table;
    size_t table_size;
    BattleMove killers[DEEPEST]; /* the last move to refute at each ply */
    unsigned long long positions;
    bool stopped;
} Duel;

static int saving(const Duel *duel, int army, Cell from, Cell to)
{
    return costs_saving(&duel->costs[army], duel->battle.armies[army].pieces, from, to);
}

static int list_forward_moves(Duel *duel, int ply, const Entry *entry,
                              BattleMove moves[CHECKERS_MAX_MOVES])
{
    const BattleMove killer = duel->killers[ply];
    const int listed = battle_list_moves(&duel->battle, ply % ARMIES, moves);
    int count = 0;
    for (int i = 0; i < listed; i++) {
        BattleMove move = moves[i];
        if (battle_gain(&duel->battle, move) <= 0)
            continue;
        if (move.from == entry->from && move.to == entry->to)
            move.merit = 2 * WIN;
        else if (move.from == killer.from && move.to == killer.to)
            move.merit = WIN;
        else
            move.merit = saving(duel, move.army, move.from, move.to);
        moves[count++] = move;
    }
    return count;
}

/* Cheaper than sorting, as the first move often settles the matter. */
static BattleMove take_likeliest(BattleMove *moves, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++) {
        if (moves[i].merit > moves[best].merit)
            best = i;
    }
    const BattleMove move = moves[best];
    moves[best] = moves[count - 1];
    return move;
}

/* The last ply needs only the greatest saving, and can stop at one that is `enough`. */
static int best_saving(Duel *duel, int army, int enough)
{
    const Army *own = &duel->battle.armies[army];
    int best = 0;
    for (int piece = 0; piece < CHECKERS_PIECES && best < enough; piece++) {
        const Cell from = own->pieces[piece];
        Cell reach[GRID_MAX_REACH];
        const int reached = grid_reach(&duel->battle.grid, from, reach);
        for (int i = 0; i < reached; i++) {
            if (own->distance[reach[i]] < own->distance[from]) {
                const int saved = saving(duel, army, from, reach[i]);
                best = MAX(best, saved);
            }
        }
    }
    return best;
}

static int value_of_position(Duel *duel, Window window);

static int value_of_move(Duel *duel, BattleMove move, Window window)
{
    const int lead = window.lead + saving(duel, move.army, move.from, move.to);
    /* The complement tells whose turn it is. */
    const uint64_t change = ~(duel->keys[move.army][move.from] ^ duel->keys[move.army][move.to]);
    int value = lead;
    battle_play(&duel->battle, move);
    duel->hash ^= change;
    if (battle_is_home(&duel->battle, move.army))
        value = WIN - window.ply;
    else if (battle_is_home(&duel->battle, 1 - move.army))
        value = window.ply - WIN;
    else if (window.depth > 1)
        value = -value_of_position(
            duel, (Window){window.ply + 1, window.depth - 1, -lead, -window.beta, -window.alpha});
    duel->hash ^= change;
    battle_take_back(&duel->battle, move);
    return value;
}

/* After the first move, a null window shows cheaply that another is no better. */
static int scout(Duel *duel, BattleMove move, bool is_first, Window window)
{
    if (!is_first && window.beta > window.alpha + 1) {
        Window narrow = window;
        narrow.beta = window.alpha + 1;
        const int value = value_of_move(duel, move, narrow);
        if (value <= window.alpha || value >= window.beta)
            return value;
    }
    return value_of_move(duel, move, window);
}

static bool settles(const Entry *entry, Window window)
{
    if (entry->depth < window.depth)
        return false;
    if (entry->bound == BOUND_LOWER)
        return entry->value >= window.beta;
    return entry->bound == BOUND_EXACT || entry->value <= window.alpha;
}

/* Leaves the best move and its value in the entry. */
static void try_moves(Duel *duel, Window window, Entry *entry)
{
    BattleMove moves[CHECKERS_MAX_MOVES];
    const int count = list_forward_moves(duel, window.ply, entry, moves);
    entry->value = count > 0 ? -2 * WIN : window.lead;
    for (int i = 0; i < count && entry->value < window.beta && !duel->stopped; i++) {
        const BattleMove move = take_likeliest(moves, count - i);
        const int value = scout(duel, move, i == 0, window);
        if (value > entry->value) {
            entry->value = value;
            entry->from = move.from;
            entry->to = move.to;
        }
        if (value >= window.beta)
            duel->killers[window.ply] = move;
        window.alpha = MAX(window.alpha, value);
    }
}

static int value_of_position(Duel *duel, Window window)
{
    if (++duel->positions % POLL_INTERVAL == 0 && budget_spent(duel->budget))
        duel->stopped = true;
    if (window.depth == 1)
        return window.lead + best_saving(duel, window.ply % ARMIES, window.beta - window.lead);
    Entry *slot = &duel->table[duel->hash % duel->table_size];
    const uint32_t check = (uint32_t)(duel->hash >> 32);
    Entry entry = slot->check == check ? *slot : (Entry){.check = check};
    if (settles(&entry, window))
        return entry.value;
    try_moves(duel, window, &entry);
    entry.depth = (uint8_t)window.depth;
    if (entry.value >= window.beta)
        entry.bound = BOUND_LOWER;
    else
        entry.bound = entry.value > window.alpha ? BOUND_EXACT : BOUND_UPPER;
    *slot = entry;
    return entry.value;
}

/* Brings the best move to the front, even if time runs out midway, and returns its value. */
static int search_root(Duel *duel, BattleMove *moves, int count, int depth)
{
    Window window = {.depth = depth, .alpha = -2 * WIN, .beta = 2 * WIN};
    for (int i = 0; i < count; i++) {
        const BattleMove move = moves[i];
        if (i > 0 && depth > DEEPEST_RETREAT && battle_gain(&duel->battle, move) < 0)
            continue;
        const int value = scout(duel, move, i == 0, window);
        if (duel->stopped)
            break;
        if (value > window.alpha) {
            window.alpha = value;
            memmove(moves + 1, moves, (size_t)i * sizeof *moves);
            moves[0] = move;
        }
    }
    return window.alpha;
}

static void duel_set(Duel *duel, const Battle *battle, Budget *budget)
{
    *duel = (Duel){.battle = *battle, .budget = budget};
    Random random = random_from_seed(0);
    for (int army = 0; army < ARMIES; army++) {
        costs_set(&duel->costs[army], &battle->armies[army], &costs_opposed);
        for (int cell = 0; cell < GRID_CELLS; cell++)
            duel->keys[army][cell] = random_next(&random);
    }
    duel->table_size = 1 + (size_t)fmin(budget->seconds * ENTRIES_A_SECOND,
                                        (double)budget->memory / sizeof(Entry));
    duel->table = calloc(duel->table_size, sizeof(Entry));
}

BattleMove duel_best_move(const Battle *battle, BattleMove *moves, int count, Budget *budget)
{
    Duel duel;
    duel_set(&duel, battle, budget);
    /* Odd depths end on an own move, and play better than even ones. */
    for (int depth = 1; depth <= DEEPEST && duel.table; depth += 2) {
        const bool is_decided = abs(search_root(&duel, moves, count, depth)) > WIN / 2;
        if (is_decided || budget_cancelled(budget) || budget_elapsed(budget) > budget->seconds / 2)
            break;
    }
    atomic_fetch_add(&budget->positions, duel.positions);
    free(duel.table);
    return moves[0];
}
