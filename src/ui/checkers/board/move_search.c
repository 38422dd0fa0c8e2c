#include "ui/checkers/board/move_search.h"

#include <glib.h>

typedef struct {
    Checkers *game;
    CheckersLevel level;
    Random random;
    CheckersPath path;
} SearchTask;

static void think(void *task, Budget *budget)
{
    SearchTask *work = task;
    CheckersMove move;
    if (checkers_choose_move(work->game, work->level, budget, &work->random, &move))
        checkers_find_path(work->game, move.from, move.to, &work->path);
}

static void take_answer(void *owner, void *task)
{
    MoveSearch *search = owner;
    const SearchTask *work = task;
    *search = (MoveSearch){.has_answer = true, .answer = work->path};
}

static void destroy(void *task)
{
    SearchTask *work = task;
    checkers_free(work->game);
    g_free(work);
}

void move_search_start(MoveSearch *search, Jobs *jobs, const Checkers *game, CheckersLevel level,
                       double seconds)
{
    static const JobType type = {think, take_answer, destroy};
    move_search_stop(search);
    SearchTask *work = g_new0(SearchTask, 1);
    *work = (SearchTask){.game = checkers_copy(game),
                         .level = level,
                         .random = random_from_seed(random_fresh_seed())};
    search->job = job_start(jobs, &type, search, work, seconds, CHECKERS_THINKING_MEMORY);
}

void move_search_stop(MoveSearch *search)
{
    job_cancel(&search->job);
    search->has_answer = false;
}
