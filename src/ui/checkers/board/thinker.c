#include "ui/checkers/board/thinker.h"

#include <glib.h>
#include <stdlib.h>

typedef struct {
    Checkers *game;
    CheckersLevel level;
    Random random;
    CheckersPath path;
} Thought;

static void think(void *task, Budget *budget)
{
    Thought *thought = task;
    CheckersMove move;
    if (checkers_choose_move(thought->game, thought->level, budget, &thought->random, &move))
        checkers_find_path(thought->game, move.from, move.to, &thought->path);
}

static void take_answer(void *owner, void *task)
{
    Thinker *thinker = owner;
    const Thought *thought = task;
    *thinker = (Thinker){.has_answer = true, .answer = thought->path};
}

static void destroy(void *task)
{
    Thought *thought = task;
    checkers_free(thought->game);
    free(thought);
}

void thinker_start(Thinker *thinker, Jobs *jobs, const Checkers *game, CheckersLevel level,
                   double seconds)
{
    static const JobType type = {think, take_answer, destroy};
    thinker_stop(thinker);
    Thought *thought = g_new0(Thought, 1);
    *thought = (Thought){.game = checkers_copy(game),
                         .level = level,
                         .random = random_from_seed(random_fresh_seed())};
    thinker->job = job_start(jobs, &type, thinker, thought, seconds, CHECKERS_THINKING_MEMORY);
}

void thinker_stop(Thinker *thinker)
{
    job_cancel(&thinker->job);
    thinker->has_answer = false;
}
