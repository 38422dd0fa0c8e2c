#include "ui/slide/hints.h"

#include "base/paths.h"
#include "puzzlegames/slide_solver.h"

#include <glib.h>
#include <math.h>

enum { MOST_PROVABLE_CELLS = 16 };
static const double seconds_without_proof = 1;

static void solve(const char *position, SlideTables *tables, Budget *budget, Plan *plan)
{
    Game *game = game_new(&slide_rules, position, NULL);
    const SlideBoard *board = slide_game_board(game);
    /* With no proof to end it, the search would use all the time there is. */
    if (slide_board_cells(board) > MOST_PROVABLE_CELLS)
        budget->seconds = fmin(budget->seconds, seconds_without_proof);
    Text steps = {0};
    plan->shortest = slide_solve(board, tables, budget, &steps).shortest;
    plan->verdict = PLAN_FOUND;
    for (const char *step = text_string(&steps); *step; step++)
        plan_add_move(plan, (const char[]){*step, '\0'});
    text_free(&steps);
    game_free(game);
}

void slide_find_hint(const char *position, Budget *budget, Plan *plan)
{
    solve(position, NULL, budget, plan);
}

void slide_find_par(const char *position, Budget *budget, Plan *plan)
{
    g_autofree char *folder = path_of_user(PATH_CACHE, "tables");
    SlideTables *tables = slide_tables_new(folder);
    solve(position, tables, budget, plan);
    slide_tables_free(tables);
}
