/* Solving the sliding puzzle, and dealing it by difficulty. */
#ifndef PUZZLEGAMES_SLIDE_SOLVER_H
#define PUZZLEGAMES_SLIDE_SOLVER_H

#include "puzzlegames/api.h"
#include "puzzlegames/budget.h"
#include "puzzlegames/slide.h"

PUZZLEGAMES_BEGIN_API

/* The pattern tables that prove solutions shortest on boards of 10 to 16 cells. They are loaded or
 * built when a board first needs them. Threads may share the object, and any number of objects and
 * processes may share a folder. */
typedef struct SlideTables SlideTables;

/* The folder is made if need be. If it is NULL or unusable, the tables are built each time. */
SlideTables *slide_tables_new(const char *cache_folder);
void slide_tables_free(SlideTables *tables);

enum { SLIDE_LARGE_TABLES_MIB = 900 }; /* while they are built; after that, under a third of it */

/* With SLIDE_LARGE_TABLES_MIB or more, besides a budget's memory, a long search of a 4x4 board
 * whose blank ends in a corner changes to far stronger tables. Call it before any search. */
void slide_tables_allow(SlideTables *tables, size_t memory);

typedef struct {
    bool solvable;
    int moves;
    int at_least;  /* no solution has fewer moves */
    bool shortest; /* proven */
} SlideResult;

/* Adds the steps of a solution to `solution`. A solvable board always gets one, even if the budget
 * is spent, and it gets shorter until it is proven shortest or time runs out. The budget's memory
 * bounds the tables and the search separately.
 *
 * With NULL for `tables` the call touches no file and shares nothing, which suits a hint; boards of
 * up to 9 cells and nearly solved ones are still proven. Two calls may give different solutions, so
 * hints should follow one solution for as long as the player does. */
SlideResult slide_solve(const SlideBoard *board, SlideTables *tables, Budget *budget,
                        Text *solution);
/* The same, with up to `jobs` threads for the proof. */
SlideResult slide_solve_with_jobs(const SlideBoard *board, SlideTables *tables, Budget *budget,
                                  int jobs, Text *solution);

/* On N cells an easy deal is at most N - 2 moves from the goal and a medium one at most 2N - 5. A
 * hard one is the furthest of many uniform deals. */
typedef enum { SLIDE_UNIFORM, SLIDE_EASY, SLIDE_MEDIUM, SLIDE_HARD } SlideDifficulty;

/* Like slide_board_shuffle: quick, repeatable, solvable and never won. */
void slide_board_deal(SlideBoard *board, SlideDifficulty difficulty, Random *random);

PUZZLEGAMES_END_API

#endif
