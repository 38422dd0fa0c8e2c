/* The solves so far, as screens see them: read in the background, and added to as they end. */
#ifndef UI_SLIDE_SOLVE_LOG_H
#define UI_SLIDE_SOLVE_LOG_H

#include "play/averages.h"
#include "play/move_times.h"
#include "play/solves.h"
#include "ui/app/app.h"

typedef struct {
    Solve solve;    /* without its texts */
    uint64_t board; /* a hash of the position */
} LoggedSolve;

typedef struct {
    App *app;
    Job *loading;
    GArray *solves; /* of LoggedSolve, oldest first */
} SolveLog;

SolveLog *solve_log_new(App *app);
void solve_log_free(SolveLog *log);

/* Keeps the session's present attempt, won or abandoned. */
void solve_log_add(SolveLog *log, const Session *session, const MoveTimes *times, bool practice);
bool solve_log_has_board(const SolveLog *log, const char *position);

/* The present and the best value of each of the average_lengths. */
typedef struct {
    int present[AVERAGE_COUNT];
    int best[AVERAGE_COUNT];
} Standing;

Standing solve_log_standing(const SolveLog *log, const char *kind);

static inline const Solve *solve_log_at(const SolveLog *log, guint index)
{
    return &g_array_index(log->solves, LoggedSolve, index).solve;
}

#endif
