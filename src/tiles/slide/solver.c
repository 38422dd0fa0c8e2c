/* Closes in from both sides: ever wider beam searches shorten the solution, and between them IDA*
 * raises the bound below which there is none. */
#include "puzzlegames/slide_solver.h"

#include "tiles/slide/beam.h"
#include "tiles/slide/proof.h"
#include "tiles/slide/reduction.h"
#include "tiles/slide/steps.h"

#include <glib.h>

enum {
    FIRST_WIDTH = 128,
    WIDENING = 3,
    MOVES_PER_STRETCH_TRIED = 25,
    SHORTEST_STRETCH = 20,
    LONGEST_STRETCH = 200,
    FEWEST_CELLS_FOR_TABLES = 10,
    /* Easy boards are proven by then, and others have an answer should the tables take too long. */
    WIDTH_BEFORE_LOADING = 1024,
    IDA_STAR_POSITIONS_PER_BEAM_BOARD = 96
};

typedef struct {
    const SlideBoard *board;
    SlideTables *tables; /* NULL if they cannot help */
    Budget *budget;
    SlideInstance instances[SLIDE_MAX_CELLS];
    bool exhausted[SLIDE_MAX_CELLS]; /* the instance has no solution shorter than the best */
    int instance_count;
    SlideProof *proof;
    int jobs;
    TilePath best;
    int at_least;
    Random random;
} Solver;

/* On the way to one winning arrangement, a path may pass another. */
static void stop_at_first_win(const SlideBoard *start, TilePath *path)
{
    SlideBoard board = *start;
    int length = 0;
    for (; length < path->length && !slide_board_is_won(&board); length++)
        tile_path_play(path, length, length + 1, board.tiles);
    path->length = length;
}

/* Solves a stretch of the path again. If that made the path shorter, returns how far along it the
 * beam search got; otherwise `first`.
 */
static int solve_again(const SlideInstance *instance, TilePath *path, int first, int end, int width,
                       Budget *budget)
{
    const SlideInstance part = slide_instance_between(instance, path, first, end);
    TilePath stretch = {0};
    slide_beam_search(&part, width, end - first, budget, &stretch);
    const int searched = stretch.length;
    slide_reduction_finish(&part, &stretch);

    TilePath whole = {0};
    tile_path_append(&whole, path, 0, first);
    tile_path_append(&whole, &stretch, 0, stretch.length);
    tile_path_append(&whole, path, end, path->length);
    const bool shorter = whole.length < path->length;
    tile_path_keep_shorter(path, &whole);
    tile_path_free(&stretch);
    return shorter ? first + searched : first;
}

/* For a path made line by line from `first` on. A beam search gets stuck when the last wrong tiles
 * are far from the blank. The moves made line by line go and fetch them, so a search that takes
 * over a little later gets further. */
static void shorten_tail(const SlideInstance *instance, TilePath *path, int first, int width,
                         Budget *budget)
{
    const int lead_in = instance->width + instance->height;
    while (first + lead_in < path->length && !budget_spent(budget))
        first = solve_again(instance, path, first + lead_in, path->length, width, budget);
}

static bool is_over(const Solver *solver)
{
    return solver->at_least >= solver->best.length || budget_spent(solver->budget);
}

static void raise_bound_to_open_instances(Solver *solver)
{
    int bound = solver->best.length;
    for (int i = 0; i < solver->instance_count; i++)
        if (!solver->exhausted[i])
            bound = MIN(bound, slide_instance_distance(&solver->instances[i]));
    solver->at_least = MAX(solver->at_least, bound);
}

/* Searches the nearest open instance, and if that closes it, the next. False if memory is too
 * short. */
static bool search_beams(Solver *solver, int width)
{
    for (int i = 0; i < solver->instance_count && !is_over(solver); i++) {
        if (solver->exhausted[i])
            continue;
        TilePath path = {0};
        const TileBeamResult result = slide_beam_search(&solver->instances[i], width,
                                                        solver->best.length, solver->budget, &path);
        if (result.end == TILE_BEAM_TOO_WIDE)
            return false;
        const int searched = path.length;
        slide_reduction_finish(&solver->instances[i], &path);
        if (result.end == TILE_BEAM_STUCK)
            shorten_tail(&solver->instances[i], &path, searched, width, solver->budget);
        stop_at_first_win(solver->board, &path);
        tile_path_keep_shorter(&solver->best, &path);
        if (!result.complete)
            break;
        solver->exhausted[i] = true;
        raise_bound_to_open_instances(solver);
    }
    return true;
}

static void run_ida_star(Solver *solver, int64_t positions)
{
    if (!solver->tables || is_over(solver))
        return;
    if (!solver->proof)
        solver->proof = slide_proof_new(solver->instances, solver->instance_count, solver->tables,
                                        solver->jobs, solver->budget);
    if (!solver->proof) {
        solver->tables = NULL;
        return;
    }
    const int bound = slide_proof_advance(solver->proof, positions, solver->budget, &solver->best);
    solver->at_least = MAX(solver->at_least, bound);
}

static void polish(Solver *solver, int width)
{
    TilePath *best = &solver->best;
    for (int i = best->length / MOVES_PER_STRETCH_TRIED; i >= 0 && !is_over(solver); i--) {
        const int length =
            SHORTEST_STRETCH + random_below(&solver->random, LONGEST_STRETCH - SHORTEST_STRETCH);
        const int first = random_below(&solver->random, best->length + length / 2) - length / 2;
        /* Stretches are measured along the path, so any instance will do. */
        solve_again(&solver->instances[0], best, MAX(first, 0), MIN(first + length, best->length),
                    width, solver->budget);
        stop_at_first_win(solver->board, best);
    }
}

static void improve(Solver *solver)
{
    const bool loaded = solver->tables && slide_tables_ready(solver->tables, &solver->instances[0]);
    int width = FIRST_WIDTH;
    for (; !is_over(solver) && search_beams(solver, width); width *= WIDENING) {
        polish(solver, width / 4);
        if (loaded || width >= WIDTH_BEFORE_LOADING)
            run_ida_star(solver,
                         (int64_t)width * solver->best.length * IDA_STAR_POSITIONS_PER_BEAM_BOARD);
    }
    /* Memory allows no wider beam. */
    run_ida_star(solver, INT64_MAX);
    while (!is_over(solver) && width > FIRST_WIDTH)
        polish(solver, width / WIDENING);
}

static void write_steps(const SlideBoard *board, const TilePath *path, Text *steps)
{
    for (int i = 0; i < path->length; i++) {
        const TileExchange move = path->exchanges[i];
        for (int direction = 0; direction < TILE_DIRECTIONS; direction++)
            if (tile_grid_neighbour(board->width, board->height, move.from, direction) == move.to)
                text_add_char(steps, SLIDE_STEPS[direction]);
    }
}

SlideResult slide_solve(const SlideBoard *board, SlideTables *tables, Budget *budget,
                        Text *solution)
{
    return slide_solve_with_jobs(board, tables, budget, 1, solution);
}

SlideResult slide_solve_with_jobs(const SlideBoard *board, SlideTables *tables, Budget *budget,
                                  int jobs, Text *solution)
{
    if (!slide_board_is_solvable(board, NULL))
        return (SlideResult){.solvable = false};
    const int cells = slide_board_cells(board);
    Solver solver = {.board = board, .budget = budget, .jobs = MAX(jobs, 1)};
    if (cells >= FEWEST_CELLS_FOR_TABLES && cells <= SLIDE_PATTERN_MAX_CELLS)
        solver.tables = tables;
    solver.instance_count = slide_instances_of(board, solver.instances);
    slide_reduction_finish(&solver.instances[0], &solver.best);
    stop_at_first_win(board, &solver.best);
    raise_bound_to_open_instances(&solver);
    improve(&solver);

    write_steps(board, &solver.best, solution);
    const SlideResult result = {.solvable = true,
                                .moves = solver.best.length,
                                .at_least = solver.at_least,
                                .shortest = solver.at_least == solver.best.length};
    slide_proof_free(solver.proof);
    tile_path_free(&solver.best);
    return result;
}
