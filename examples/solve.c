/* Loads a Sokoban level and prints a solution. It is both C and C++:
 *
 *     cc solve.c $(pkg-config --cflags --libs puzzlegames) -o solve
 *     ./solve levels.sok 3
 */
#include <puzzlegames/sokoban_collection.h>
#include <puzzlegames/sokoban_solver.h>

#include <stdio.h>
#include <stdlib.h>

static int solve(const Level *level)
{
    const double seconds = 10;
    const size_t bytes = (size_t)512 << 20;
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, seconds, bytes);

    const SolverAnswer answer = sokoban_solve(level, &budget, 1);
    puts(answer.status == SOLVER_SOLVED ? answer.solution : solver_status_name(answer.status));
    free(answer.solution);
    return answer.status == SOLVER_SOLVED ? 0 : 1;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: solve FILE LEVEL\n", stderr);
        return 2;
    }
    Error error;
    Collection *collection = collection_read(argv[1], &error);
    const CollectionEntry *entry =
        collection ? collection_playable(collection, atoi(argv[2]), &error) : NULL;
    if (!entry)
        fprintf(stderr, "%s\n", error.message);
    const int status = entry ? solve(&entry->level) : 2;
    collection_free(collection);
    return status;
}
