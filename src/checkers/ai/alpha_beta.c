/* Looking ahead while two sides are in each other's way: iterative deepening with alpha-beta and a
 * transposition table. Below the root only forward moves are looked at. */
#include "checkers/ai/searches.h"

#include "checkers/ai/evaluation.h"
#include "puzzlegames/random.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDES = 2,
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
} TableEntry;

/* Values are from the view of the side to move. */
typedef struct {
    int ply;
    int depth; /* still to go */
    int lead;  /* the cost saved since the root, less the opponent's */
    int alpha;
    int beta;
} Window;

typedef struct {
    SearchPosition position;
    Budget *budget;
    Evaluation evaluation[SIDES];
    uint64_t keys[SIDES][GRID_CELLS];
    uint64_t hash;
    TableEntry *table;
    size_t table_size;
    ScoredMove killers[DEEPEST]; /* the last move to refute at each ply */
    unsigned long long positions;
    bool stopped;
} AlphaBeta;

static int saving(const AlphaBeta *search, int side, Cell from, Cell to)
{
    return evaluation_saving(&search->evaluation[side], search->position.sides[side].pieces, from,
                             to);
}

static int list_forward_moves(AlphaBeta *search, int ply, const TableEntry *entry,
                              ScoredMove moves[CHECKERS_MOST_MOVES])
{
    const ScoredMove killer = search->killers[ply];
    const int listed = position_list_moves(&search->position, ply % SIDES, moves);
    int count = 0;
    for (int i = 0; i < listed; i++) {
        ScoredMove move = moves[i];
        if (position_gain(&search->position, move) <= 0)
            continue;
        if (move.from == entry->from && move.to == entry->to)
            move.score = 2 * WIN;
        else if (move.from == killer.from && move.to == killer.to)
            move.score = WIN;
        else
            move.score = saving(search, move.side, move.from, move.to);
        moves[count++] = move;
    }
    return count;
}

/* Cheaper than sorting, as the first move often gives a cutoff. */
static ScoredMove pick_next_move(ScoredMove *moves, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++) {
        if (moves[i].score > moves[best].score)
            best = i;
    }
    const ScoredMove move = moves[best];
    moves[best] = moves[count - 1];
    return move;
}

/* The last ply needs only the greatest saving, and can stop at one that is `enough`. */
static int best_saving(AlphaBeta *search, int side, int enough)
{
    const Side *own = &search->position.sides[side];
    int best = 0;
    for (int piece = 0; piece < own->piece_count && best < enough; piece++) {
        const Cell from = own->pieces[piece];
        Cell reach[GRID_MAX_REACH];
        const int reached = grid_reach(&search->position.grid, from, reach);
        for (int i = 0; i < reached; i++) {
            if (own->distance[reach[i]] < own->distance[from]) {
                const int saved = saving(search, side, from, reach[i]);
                best = MAX(best, saved);
            }
        }
    }
    return best;
}

static int value_of_position(AlphaBeta *search, Window window);

static int value_of_move(AlphaBeta *search, ScoredMove move, Window window)
{
    const int lead = window.lead + saving(search, move.side, move.from, move.to);
    /* The complement tells whose turn it is. */
    const uint64_t change =
        ~(search->keys[move.side][move.from] ^ search->keys[move.side][move.to]);
    int value = lead;
    position_make(&search->position, move);
    search->hash ^= change;
    if (position_is_home(&search->position, move.side))
        value = WIN - window.ply;
    else if (position_is_home(&search->position, 1 - move.side))
        value = window.ply - WIN;
    else if (window.depth > 1)
        value = -value_of_position(
            search, (Window){window.ply + 1, window.depth - 1, -lead, -window.beta, -window.alpha});
    search->hash ^= change;
    position_unmake(&search->position, move);
    return value;
}

/* After the first move, a null window shows cheaply that another is no better. */
static int principal_variation_search(AlphaBeta *search, ScoredMove move, bool is_first,
                                      Window window)
{
    if (!is_first && window.beta > window.alpha + 1) {
        Window narrow = window;
        narrow.beta = window.alpha + 1;
        const int value = value_of_move(search, move, narrow);
        if (value <= window.alpha || value >= window.beta)
            return value;
    }
    return value_of_move(search, move, window);
}

static bool gives_cutoff(const TableEntry *entry, Window window)
{
    if (entry->depth < window.depth)
        return false;
    if (entry->bound == BOUND_LOWER)
        return entry->value >= window.beta;
    return entry->bound == BOUND_EXACT || entry->value <= window.alpha;
}

/* Leaves the best move and its value in the entry. */
static void try_moves(AlphaBeta *search, Window window, TableEntry *entry)
{
    ScoredMove moves[CHECKERS_MOST_MOVES];
    const int count = list_forward_moves(search, window.ply, entry, moves);
    entry->value = count > 0 ? -2 * WIN : window.lead;
    for (int i = 0; i < count && entry->value < window.beta && !search->stopped; i++) {
        const ScoredMove move = pick_next_move(moves, count - i);
        const int value = principal_variation_search(search, move, i == 0, window);
        if (value > entry->value) {
            entry->value = value;
            entry->from = move.from;
            entry->to = move.to;
        }
        if (value >= window.beta)
            search->killers[window.ply] = move;
        window.alpha = MAX(window.alpha, value);
    }
}

static int value_of_position(AlphaBeta *search, Window window)
{
    if (++search->positions % POLL_INTERVAL == 0 && budget_spent(search->budget))
        search->stopped = true;
    if (window.depth == 1)
        return window.lead + best_saving(search, window.ply % SIDES, window.beta - window.lead);
    TableEntry *slot = &search->table[search->hash % search->table_size];
    const uint32_t check = (uint32_t)(search->hash >> 32);
    TableEntry entry = slot->check == check ? *slot : (TableEntry){.check = check};
    if (gives_cutoff(&entry, window))
        return entry.value;
    try_moves(search, window, &entry);
    entry.depth = (uint8_t)window.depth;
    if (entry.value >= window.beta)
        entry.bound = BOUND_LOWER;
    else
        entry.bound = entry.value > window.alpha ? BOUND_EXACT : BOUND_UPPER;
    *slot = entry;
    return entry.value;
}

/* Brings the best move to the front, even if time runs out midway, and returns its value. */
static int search_root(AlphaBeta *search, ScoredMove *moves, int count, int depth)
{
    Window window = {.depth = depth, .alpha = -2 * WIN, .beta = 2 * WIN};
    for (int i = 0; i < count; i++) {
        const ScoredMove move = moves[i];
        if (i > 0 && depth > DEEPEST_RETREAT && position_gain(&search->position, move) < 0)
            continue;
        const int value = principal_variation_search(search, move, i == 0, window);
        if (search->stopped)
            break;
        if (value > window.alpha) {
            window.alpha = value;
            memmove(moves + 1, moves, (size_t)i * sizeof *moves);
            moves[0] = move;
        }
    }
    return window.alpha;
}

ScoredMove alpha_beta_best_move(const SearchPosition *position, ScoredMove *moves, int count,
                                Budget *budget)
{
    AlphaBeta search = {.position = *position, .budget = budget};
    Random random = random_from_seed(0);
    for (int side = 0; side < SIDES; side++) {
        evaluation_set(&search.evaluation[side], &position->sides[side], &weights_opposed);
        for (int cell = 0; cell < GRID_CELLS; cell++)
            search.keys[side][cell] = random_next(&random);
    }
    search.table_size = 1 + (size_t)fmin(budget->seconds * ENTRIES_A_SECOND,
                                         (double)budget->memory / sizeof(TableEntry));
    search.table = calloc(search.table_size, sizeof(TableEntry));
    /* Odd depths end on an own move, and play better than even ones. */
    for (int depth = 1; depth <= DEEPEST && search.table; depth += 2) {
        const bool is_decided = abs(search_root(&search, moves, count, depth)) > WIN / 2;
        if (is_decided || budget_cancelled(budget) || budget_elapsed(budget) > budget->seconds / 2)
            break;
    }
    atomic_fetch_add(&budget->positions, search.positions);
    free(search.table);
    return moves[0];
}
