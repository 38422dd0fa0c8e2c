/* Solves and shortens many Sokoban levels on a pool of threads. Each thread takes the next level;
 * when there is none, it joins one that is under way, with other tie-breaks. */
#ifndef CLI_LEVEL_POOL_H
#define CLI_LEVEL_POOL_H

#include "puzzlegames/sokoban_collection.h"
#include "puzzlegames/sokoban_optimizer.h"
#include "puzzlegames/sokoban_solver.h"

typedef struct {
    double seconds; /* for each level */
    size_t memory;  /* for all threads together */
    int jobs;
    bool shortens;
    bool from_stored; /* a level is solved only if none of its move lists wins */
    SokobanMeasure by;
} PoolRequest;

typedef struct {
    SolverAnswer answer;
    bool shortest;
    double seconds;
} LevelResult;

typedef struct LevelPool LevelPool;

/* An entry's move lists may change once a solution of it has been given out, and nothing else. */
LevelPool *level_pool_start(const CollectionEntry *entries, size_t count, PoolRequest request);
void level_pool_free(LevelPool *pool);

/* Starts no more levels, and ends those under way with what they have. */
void level_pool_stop(LevelPool *pool);
/* Whether a result has yet to be taken. */
bool level_pool_has_more(LevelPool *pool);
/* The next result in the levels' order, if it comes within a moment. Otherwise false, with what
 * that level has so far. Either way the caller frees the solution. */
bool level_pool_take(LevelPool *pool, LevelResult *result);

#endif
