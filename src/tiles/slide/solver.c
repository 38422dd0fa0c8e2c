/* Closes in from both sides: ever wider beam searches shorten the solution, and between them IDA*
 * raises the bound below which there is none. */
#include "puzzlegames/slide_solver.h"

#include "tiles/slide/beam.h"
#include "tiles/slide/lines.h"
#include "tiles/slide/proof.h"
#include "tiles/slide/shorten.h"
#include "tiles/slide/steps.h"

#include <glib.h>

enum {
    FIRST_WIDTH = 128,
    WIDENING = 3,
    MOVES_PER_STRETCH_TRIED = 25,
    FEWEST_CELLS_FOR_TABLES = 10,
    /* Easy boards are proven by then, and others have an answer should the tables take too long. */
    WIDTH_BEFORE_LOADING = 1024,
    PROOF_POSITIONS_PER_BEAM_BOARD = 64
};

typedef struct {
    const SlideBoard *board;
    SlideTables *tables; /* NULL if they cannot help */
    Budget *budget;
    SlideTask tasks[SLIDE_MAX_CELLS];
    bool exhausted[SLIDE_MAX_CELLS]; /* the task has no solution shorter than the best */
    int task_count;
    SlideProof *proof;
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

static bool is_over(const Solver *solver)
{
    return solver->at_least >= solver->best.length || budget_spent(solver->budget);
}

static void raise_bound_to_open_tasks(Solver *solver)
{
    int bound = solver->best.length;
    for (int i = 0; i < solver->task_count; i++)
        if (!solver->exhausted[i])
            bound = MIN(bound, slide_task_distance(&solver->tasks[i]));
    solver->at_least = MAX(solver->at_least, bound);
}

/* Searches the nearest open task, and if that closes it, the next. False if memory is too short. */
static bool search_beams(Solver *solver, int width)
{
    for (int i = 0; i < solver->task_count && !is_over(solver); i++) {
        if (solver->exhausted[i])
            continue;
        TilePath path = {0};
        const TileBeamResult result =
            slide_beam_search(&solver->tasks[i], width, solver->best.length, solver->budget, &path);
        if (result.end == TILE_BEAM_TOO_WIDE)
            return false;
        const int searched = path.length;
        slide_lines_finish(&solver->tasks[i], &path);
        if (result.end == TILE_BEAM_STUCK)
            slide_shorten_tail(&solver->tasks[i], &path, searched, width, solver->budget);
        stop_at_first_win(solver->board, &path);
        tile_path_keep_shorter(&solver->best, &path);
        if (!result.complete)
            break;
        solver->exhausted[i] = true;
        raise_bound_to_open_tasks(solver);
    }
    return true;
}

static void prove(Solver *solver, int64_t positions)
{
    if (!solver->tables || is_over(solver))
        return;
    if (!solver->proof)
        solver->proof =
            slide_proof_new(solver->tasks, solver->task_count, solver->tables, solver->budget);
    if (!solver->proof) {
        solver->tables = NULL;
        return;
    }
    const int bound = slide_proof_advance(solver->proof, positions, solver->budget, &solver->best);
    solver->at_least = MAX(solver->at_least, bound);
}

static void polish(Solver *solver, int width)
{
    /* Stretches are measured along the path, so any task will do. */
    for (int i = solver->best.length / MOVES_PER_STRETCH_TRIED; i >= 0 && !is_over(solver); i--) {
        slide_shorten_somewhere(&solver->tasks[0], &solver->best, width, &solver->random,
                                solver->budget);
        stop_at_first_win(solver->board, &solver->best);
    }
}

static void improve(Solver *solver)
{
    const bool loaded = solver->tables && slide_tables_ready(solver->tables, &solver->tasks[0]);
    int width = FIRST_WIDTH;
    for (; !is_over(solver) && search_beams(solver, width); width *= WIDENING) {
        polish(solver, width / 4);
        if (loaded || width >= WIDTH_BEFORE_LOADING)
            prove(solver, (int64_t)width * solver->best.length * PROOF_POSITIONS_PER_BEAM_BOARD);
    }
    /* Memory allows no wider beam. */
    prove(solver, INT64_MAX);
    while (!is_over(solver) && width > FIRST_WIDTH)
        polish(solver, width / WIDENING);
}

static void write_steps(const SlideBoard *board, const TilePath *path, Text *steps)
{
    for (int i = 0; i < path->length; i++) {
        const TileExchange move = path->exchanges[i];
        for (int way = 0; way < TILE_GRID_WAYS; way++)
            if (tile_grid_neighbour(board->width, board->height, move.from, way) == move.to)
                text_add_char(steps, SLIDE_STEPS[way]);
    }
}

SlideResult slide_solve(const SlideBoard *board, SlideTables *tables, Budget *budget,
                        Text *solution)
{
    if (!slide_board_is_solvable(board, NULL))
        return (SlideResult){.solvable = false};
    const int cells = slide_board_cells(board);
    Solver solver = {.board = board, .budget = budget};
    if (cells >= FEWEST_CELLS_FOR_TABLES && cells <= SLIDE_PATTERN_MAX_CELLS)
        solver.tables = tables;
    solver.task_count = slide_tasks_of(board, solver.tasks);
    slide_lines_finish(&solver.tasks[0], &solver.best);
    stop_at_first_win(board, &solver.best);
    raise_bound_to_open_tasks(&solver);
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
