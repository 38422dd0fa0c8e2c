#include "play/sokoban/hints.h"

#include "base/memory.h"
#include "play/sokoban/import.h"
#include "play/sokoban/library.h"
#include "puzzlegames/sokoban.h"
#include "puzzlegames/sokoban_optimizer.h"
#include "puzzlegames/sokoban_solver.h"
#include "sokoban/formats/entries.h"
#include "sokoban/rules/deadlock.h"
#include "sokoban/rules/line.h"

#include <ctype.h>
#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* With more, a proof is too unlikely to spend a battery on. */
enum { MOST_BOXES_FOR_PAR = 12 };

/* Bisecting an attempt takes about this many searches. */
static const double probes_per_backtrack = 10;

static void add_pushes(const Level *level, const char *steps, Plan *plan)
{
    for (int player = level_player(level); *steps; steps++) {
        if (isupper(*steps)) {
            g_autofree char *move = g_strdup_printf("@%d%c", player, *steps);
            plan_add_move(plan, move);
        }
        player += sokoban_step_offset(level, *steps);
    }
}

static SolverAnswer solve(const Level *level, Budget *budget)
{
    if (board_deadlock(level, NULL) != BOARD_NO_DEADLOCK)
        return (SolverAnswer){.status = SOLVER_UNSOLVABLE};
    return sokoban_solve(level, budget, 1);
}

static PlanVerdict plan_status_of(SolverStatus status)
{
    if (status == SOLVER_SOLVED)
        return PLAN_FOUND;
    return status == SOLVER_UNSOLVABLE ? PLAN_LOST : PLAN_UNKNOWN;
}

/* Time to shorten a plan, but never so much that the wait is felt. */
static double polishing_seconds(double searched)
{
    const double prompt = 0.1;
    return searched < prompt ? (prompt - searched) / 2 : fmin(searched / 4, 0.5);
}

void sokoban_hints_search(const char *position, Budget *budget, Plan *plan)
{
    Level level;
    if (!level_read(position, &level, NULL))
        return;
    const SolverAnswer answer = solve(&level, budget);
    plan->verdict = plan_status_of(answer.status);
    if (answer.solution) {
        Budget polishing;
        OptimizedSolution shorter = {0};
        budget_start(&polishing, BUDGET_WALL_TIME, polishing_seconds(budget_elapsed(budget)),
                     budget->memory);
        sokoban_optimize(&level, answer.solution, &polishing, &shorter, NULL);
        add_pushes(&level, shorter.solution ? shorter.solution : answer.solution, plan);
        free(shorter.solution);
    }
    free(answer.solution);
    level_free(&level);
}

void sokoban_hints_prove_par(const char *position, Budget *budget, Plan *plan)
{
    Level level;
    if (!level_read(position, &level, NULL))
        return;
    SolverAnswer answer = {0};
    ShortenedSolution best = {0};
    if (level_count(&level, SQUARE_BOX) <= MOST_BOXES_FOR_PAR)
        answer = solve(&level, budget);
    if (answer.solution)
        sokoban_shorten(&level, answer.solution, &(ShortenRequest){.by = MEASURE_MOVES}, budget,
                        &best, NULL);
    if (best.shortest) {
        add_pushes(&level, best.solution, plan);
        plan->verdict = PLAN_FOUND;
        plan->shortest = true;
        plan->par = (int)best.moves;
    }
    free(best.solution);
    free(answer.solution);
    level_free(&level);
}

typedef struct {
    Level start;
    const Budget *budget;
    GPtrArray *solutions;
} Recall;

static void try_list(const Recall *self, const char *moves)
{
    char *solution = budget_spent(self->budget) ? NULL : import_solution(&self->start, moves);
    if (solution)
        g_ptr_array_add(self->solutions, solution);
}

static void try_collection(const Recall *self, const char *source)
{
    const uint64_t fingerprint = level_fingerprint(&self->start);
    g_autoptr(Collection) collection = library_reopen(source, &(Error){0});
    for (size_t i = 0; collection && i < collection->count; i++) {
        const CollectionEntry *entry = &collection->entries[i];
        if (entry->move_list_count > 0 && level_fingerprint(&entry->level) == fingerprint)
            for (size_t j = 0; j < entry->move_list_count; j++)
                try_list(self, entry->move_lists[j].moves);
    }
}

static int compare_lengths(const void *a, const void *b)
{
    const size_t first = strlen(*(char *const *)a);
    const size_t second = strlen(*(char *const *)b);
    return (first > second) - (first < second);
}

GPtrArray *sokoban_hints_solutions(char *const *clues, const Budget *budget)
{
    Recall self = {.budget = budget, .solutions = g_ptr_array_new_with_free_func(g_free)};
    if (level_read(clues[CLUE_START], &self.start, NULL)) {
        if (*clues[CLUE_SOURCE])
            try_collection(&self, clues[CLUE_SOURCE]);
        for (char *const *list = clues + CLUE_LISTS; *list; list++)
            try_list(&self, *list);
    }
    level_free(&self.start);
    g_ptr_array_sort(self.solutions, compare_lengths);
    return self.solutions;
}

void sokoban_hints_recall(const char *position, char *const *clues, const Budget *budget,
                          Plan *plan)
{
    g_autoptr(GPtrArray) solutions = sokoban_hints_solutions(clues, budget);
    g_auto(Text) shortest = {0};
    Level start = {0};
    Level board = {0};
    const bool readable =
        level_read(clues[CLUE_START], &start, NULL) && level_read(position, &board, NULL);
    for (guint i = 0; readable && i < solutions->len && !budget_cancelled(budget); i++) {
        g_auto(Text) rest = {0};
        if (line_rejoin(&start, solutions->pdata[i], &board, &rest) &&
            (shortest.length == 0 || rest.length < shortest.length)) {
            text_cut(&shortest, 0);
            text_add(&shortest, text_string(&rest));
        }
    }
    if (shortest.length > 0) {
        add_pushes(&board, text_string(&shortest), plan);
        plan->verdict = PLAN_FOUND;
    }
    level_free(&board);
    level_free(&start);
}

void sokoban_hints_identify(const Game *game, Text *key)
{
    Level board = level_copy(sokoban_board(sokoban_of(game)));
    const int area = board.width * board.height;
    for (int i = 0; i < area; i++)
        if (board.squares[i] & SQUARE_BOX)
            board.squares[i] |= SQUARE_WALL;
    g_autofree bool *walkable = g_new0(bool, (size_t)area);
    level_mark_inside(&board, walkable);
    for (int i = 0; i < area; i++)
        text_add_char(key, (char)(walkable[i] ? '@' : board.squares[i] & SQUARE_BOX ? '$' : '-'));
    level_free(&board);
}

HintedPush sokoban_hints_push(const Level *board, const char *move)
{
    char *step = NULL;
    const int player = (int)strtol(move + 1, &step, 10);
    return (HintedPush){player + sokoban_step_offset(board, *step), *step};
}

int sokoban_hints_route(const Level *board, const Plan *plan, int first)
{
    int box = sokoban_hints_push(board, plan_move(plan, first)).box;
    int end = first;
    for (; end < plan_length(plan); end++) {
        const HintedPush push = sokoban_hints_push(board, plan_move(plan, end));
        if (push.box != box)
            break;
        box += sokoban_step_offset(board, push.step);
    }
    return end - first;
}

static PlanVerdict probe(const Game *game, const Budget *budget)
{
    Budget share;
    budget_start(&share, budget->clock, budget->seconds / probes_per_backtrack, budget->memory);
    const SolverAnswer answer = solve(sokoban_board(sokoban_of(game)), &share);
    free(answer.solution);
    return plan_status_of(answer.status);
}

/* Whatever came before a winnable position was winnable too, so the attempt can be bisected. Only
 * the positions just before a push need be tried. */
PlanVerdict sokoban_hints_backtrack(Game *game, Budget *budget)
{
    const size_t start = game_attempt_start(game);
    size_t *before_pushes = g_new0(size_t, game_history_played(game) - start + 1);
    size_t count = 0;
    for (size_t i = start; i < game_history_played(game); i++)
        if (strpbrk(game_history_entry(game, i), "LURD"))
            before_pushes[count++] = i;

    size_t winnable = 0;
    PlanVerdict status = PLAN_LOST;
    for (size_t doubtful = count; winnable < doubtful;) {
        const size_t middle = winnable + (doubtful - winnable) / 2;
        game_seek(game, before_pushes[middle]);
        status = budget_spent(budget) ? PLAN_UNKNOWN : probe(game, budget);
        if (status == PLAN_FOUND)
            winnable = middle + 1;
        else
            doubtful = middle;
    }
    game_seek(game, winnable > 0 ? before_pushes[winnable - 1] : start);
    g_free(before_pushes);
    return winnable > 0 ? PLAN_FOUND : status;
}
