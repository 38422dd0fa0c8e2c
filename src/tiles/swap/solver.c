/* Ever wider beam searches, each bounded by the best solution so far. One that leaves no board out
 * is a proof. */
#include "puzzlegames/swap.h"

#include "tiles/common/beam.h"
#include "tiles/common/grid.h"

#include <glib.h>
#include <string.h>

enum { PATIENCE = 12 };

/* How far an item is from the nearest cell that wants it. */
typedef struct {
    uint8_t distance;
    uint8_t score;
} Cost;

typedef struct {
    TileExchange edges[2 * SWAP_MAX_CELLS];
    int edge_count;
    Cost costs[SWAP_MAX_CELLS][SWAP_MAX_CELLS]; /* by item and cell */
} Rules;

typedef struct {
    const SwapBoard *board;
    Budget *budget;
    int cells;
    bool has_alike;
    TilePath best;
} Solver;

/* Squares favour the pieces with furthest to go, so that few are left to travel alone. */
static int squared_distance(int width, int a, int b)
{
    const int across = a % width - b % width;
    const int down = a / width - b / width;
    return across * across + down * down;
}

/* The same board with no pieces alike: those that were share out their homes to travel little. */
static SwapBoard with_fixed_homes(const SwapBoard *board)
{
    SwapBoard fixed = swap_board_ordered(board->width, board->height);
    memcpy(fixed.pieces, board->pieces, sizeof fixed.pieces);
    const uint8_t *homes = fixed.pieces;
    const int width = board->width;
    for (bool improved = true; improved;) {
        improved = false;
        for (int a = 0; a < swap_board_cells(board); a++) {
            for (int b = 0; b < a; b++) {
                if (board->looks[homes[a]] != board->looks[homes[b]] ||
                    squared_distance(width, a, homes[a]) + squared_distance(width, b, homes[b]) <=
                        squared_distance(width, a, homes[b]) + squared_distance(width, b, homes[a]))
                    continue;
                tile_grid_exchange(fixed.pieces, a, b);
                improved = true;
            }
        }
    }
    return fixed;
}

/* Completes any path: each piece in turn goes sideways and then up, clear of those before it. */
static void walk_pieces_home(const SwapBoard *start, TilePath *path)
{
    SwapBoard reached = *start;
    tile_path_play(path, 0, path->length, reached.pieces);
    SwapBoard board = with_fixed_homes(&reached);
    for (int home = 0; home < swap_board_cells(&board); home++) {
        int cell = home;
        while (board.pieces[cell] != home)
            cell++;
        while (cell != home) {
            const int across = home % board.width - cell % board.width;
            const int next = across == 0 ? cell - board.width : cell + (across > 0 ? 1 : -1);
            tile_grid_exchange(board.pieces, cell, next);
            tile_path_add(path, cell, next);
            cell = next;
        }
    }
}

/* Drops the swaps of pieces that look alike, and all after the first win. */
static void tidy(const SwapBoard *start, TilePath *path)
{
    SwapBoard board = *start;
    int kept = 0;
    for (int i = 0; i < path->length && !swap_board_is_won(&board); i++) {
        const TileExchange swap = path->exchanges[i];
        if (board.looks[board.pieces[swap.from]] != board.looks[board.pieces[swap.to]])
            path->exchanges[kept++] = swap;
        tile_grid_exchange(board.pieces, swap.from, swap.to);
    }
    path->length = kept;
}

static Rules *rules_new(const SwapBoard *board)
{
    Rules *rules = g_new0(Rules, 1);
    memset(rules->costs, UINT8_MAX, sizeof rules->costs);
    for (int cell = 0; cell < swap_board_cells(board); cell++) {
        for (int other = 0; other < swap_board_cells(board); other++) {
            const int distance = tile_grid_distance(board->width, cell, other);
            Cost *cost = &rules->costs[board->looks[other]][cell];
            if (distance < cost->distance)
                *cost = (Cost){(uint8_t)distance,
                               (uint8_t)(distance + squared_distance(board->width, cell, other))};
            if (distance == 1 && cell < other)
                rules->edges[rules->edge_count++] = (TileExchange){(uint8_t)cell, (uint8_t)other};
        }
    }
    return rules;
}

static int expand(const void *opaque, const uint8_t *items, TileStep last, TileStep *steps)
{
    const Rules *rules = opaque;
    int count = 0;
    for (int i = 0; i < rules->edge_count; i++) {
        const TileExchange edge = rules->edges[i];
        const Cost *one = rules->costs[items[edge.from]];
        const Cost *other = rules->costs[items[edge.to]];
        steps[count] = (TileStep){
            .score = last.score + one[edge.to].score - one[edge.from].score +
                     other[edge.from].score - other[edge.to].score,
            .distance = (uint16_t)(last.distance + one[edge.to].distance - one[edge.from].distance +
                                   other[edge.from].distance - other[edge.to].distance),
            .exchange = edge};
        count += one != other;
    }
    return count;
}

/* Searches `board`, which is the solver's own or has fixed homes, and keeps any gain. */
static TileBeamResult search(Solver *solver, const SwapBoard *board, int width)
{
    g_autofree Rules *rules = rules_new(board);
    uint8_t items[SWAP_MAX_CELLS];
    /* With no pieces alike, all solutions have the same parity. */
    TileBeam beam = {.items = items,
                     .cells = solver->cells,
                     .expand = expand,
                     .rules = rules,
                     .most_steps = rules->edge_count,
                     .distance_per_step = 2,
                     .width = width,
                     .longest = solver->best.length - (solver->has_alike ? 1 : 2),
                     .patience = PATIENCE};
    for (int cell = 0; cell < solver->cells; cell++) {
        items[cell] = board->looks[board->pieces[cell]];
        const Cost cost = rules->costs[items[cell]][cell];
        beam.start.score += cost.score;
        beam.start.distance += cost.distance;
    }
    TilePath path = {0};
    const TileBeamResult result = tile_beam_search(&beam, solver->budget, &path);
    walk_pieces_home(solver->board, &path);
    tidy(solver->board, &path);
    tile_path_keep_shorter(&solver->best, &path);
    return result;
}

static bool has_alike(const SwapBoard *board)
{
    for (int piece = 1; piece < swap_board_cells(board); piece++)
        if (memchr(board->looks, board->looks[piece], (size_t)piece))
            return true;
    return false;
}

SwapResult swap_solve(const SwapBoard *board, Budget *budget, Text *solution)
{
    Solver solver = {.board = board,
                     .budget = budget,
                     .cells = swap_board_cells(board),
                     .has_alike = has_alike(board)};
    walk_pieces_home(board, &solver.best);
    tidy(board, &solver.best);
    const SwapBoard fixed = with_fixed_homes(board);
    bool proven = solver.best.length <= 1;
    for (int width = 1; !proven && !budget_spent(budget); width *= 3) {
        /* Fixed homes guide a search better, but only free ones can prove anything. */
        if (solver.has_alike)
            search(&solver, &fixed, width);
        const TileBeamResult result = search(&solver, board, width);
        if (result.end == TILE_BEAM_TOO_WIDE)
            break;
        proven = result.complete;
    }
    for (int i = 0; i < solver.best.length; i++) {
        const SwapMove move = swap_move(solver.best.exchanges[i].from, solver.best.exchanges[i].to);
        text_addf(solution, "%s\n", move.text);
    }
    const SwapResult result = {.moves = solver.best.length, .shortest = proven};
    tile_path_free(&solver.best);
    return result;
}
