/* What the player has achieved on each Sokoban level, keyed by level_fingerprint. One document
 * lists the solved levels, and each of those has another with its best solutions. */
#ifndef PLAY_SOKOBAN_PROGRESS_H
#define PLAY_SOKOBAN_PROGRESS_H

#include "puzzlegames/budget.h"
#include "puzzlegames/sokoban_collection.h"
#include "store/store.h"

typedef struct {
    char *steps; /* plain LURD in standard spelling */
    size_t moves;
    size_t pushes;
    bool helped;    /* it came from a hint, the optimiser or an import */
    bool optimized; /* of those, from an optimiser */
} BestSolution;

typedef struct {
    BestSolution by_moves;  /* fewest moves, then fewest pushes */
    BestSolution by_pushes; /* fewest pushes, then fewest moves */
    /* The same among the player's own, which help never displaces. They may be without steps. */
    BestSolution own_by_moves;
    BestSolution own_by_pushes;
    bool unaided; /* the level has been won without help, however slowly */
} LevelRecord;

enum { RECORD_SOLUTIONS = 4 };

/* Lists the record's different solutions, in the order above, and returns how many there are. */
size_t sokoban_record_list(const LevelRecord *record, const BestSolution *list[RECORD_SOLUTIONS]);

typedef struct SokobanProgress SokobanProgress;

/* Reads the list of solved levels. */
SokobanProgress *sokoban_progress_open(Store *store);
/* Takes in what other copies of the program have won since. */
void sokoban_progress_refresh(SokobanProgress *progress);
void sokoban_progress_close(SokobanProgress *progress);

/* Never touches the disk, so it can be asked of any number of levels. */
bool sokoban_progress_is_solved(const SokobanProgress *progress, uint64_t fingerprint);
/* NULL for an unsolved level. The first call for a solved one reads a small file. The record is
 * valid until the progress changes or closes. */
const LevelRecord *sokoban_progress_record(SokobanProgress *progress, uint64_t fingerprint);

typedef enum { SOLUTION_REFUSED, SOLUTION_NO_BETTER, SOLUTION_BEST } SolutionResult;

/* Replays plain LURD on the level, and keeps it if it wins and is a best. */
SolutionResult sokoban_progress_add(SokobanProgress *progress, const Level *level,
                                    const char *steps, bool helped);
/* The same for what an optimiser made, which always counts as helped. */
SolutionResult sokoban_progress_add_optimized(SokobanProgress *progress, const Level *level,
                                              const char *steps);

/* Stores the list of solved levels: call it once after any number of additions. */
void sokoban_progress_save(SokobanProgress *progress);

/* The board of a solved level, as level_write gives it; NULL if its record does not hold that. */
char *sokoban_progress_rows(SokobanProgress *progress, uint64_t fingerprint);

#endif
