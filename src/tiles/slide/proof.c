#include "tiles/slide/proof.h"

#include "tiles/slide/ida_star.h"

#include <glib.h>

enum { POSITIONS_PER_ROUND = 20000000 };
static const double positions_a_second = 1e8; /* of one thread, roughly */

typedef struct {
    SlideIdaStar *search;
    GThread *thread;
    int64_t positions;
    Budget *budget;
    TilePath best;
    int bound;
} Worker;

struct SlideProof {
    const SlideInstance *instances;
    int count;
    SlideTables *tables;
    SlideHeuristic *heuristics;
    bool may_grow;
    int bound;
    int jobs;
    Worker workers[];
};

static void start_workers(SlideProof *proof)
{
    for (int i = 0; i < proof->jobs; i++) {
        slide_ida_star_free(proof->workers[i].search);
        proof->workers[i].search = slide_ida_star_new(proof->instances, proof->heuristics,
                                                      proof->count, proof->bound, i, proof->jobs);
    }
}

SlideProof *slide_proof_new(const SlideInstance *instances, int count, SlideTables *tables,
                            int jobs, const Budget *budget)
{
    SlideHeuristic *heuristics = g_malloc0_n((size_t)count, sizeof *heuristics);
    if (!slide_tables_acquire(tables, instances, count, SLIDE_TABLES_SMALL, budget, heuristics)) {
        g_free(heuristics);
        return NULL;
    }
    SlideProof *proof = g_malloc0(sizeof *proof + (size_t)jobs * sizeof(Worker));
    *proof = (SlideProof){instances,  count,      tables,
                          heuristics, count == 1, slide_instance_distance(&instances[0]),
                          jobs};
    start_workers(proof);
    return proof;
}

void slide_proof_free(SlideProof *proof)
{
    if (!proof)
        return;
    for (int i = 0; i < proof->jobs; i++)
        slide_ida_star_free(proof->workers[i].search);
    slide_tables_release(proof->tables);
    g_free(proof->heuristics);
    g_free(proof);
}

static void *work(void *data)
{
    Worker *worker = data;
    worker->bound =
        slide_ida_star_advance(worker->search, worker->positions, worker->budget, &worker->best);
    return NULL;
}

/* The threads share nothing within a round, and the best solution between rounds. */
static void run_round(SlideProof *proof, int64_t positions, Budget *budget, TilePath *best)
{
    for (int i = 0; i < proof->jobs; i++) {
        Worker *worker = &proof->workers[i];
        worker->positions = positions;
        worker->budget = budget;
        tile_path_append(&worker->best, best, 0, best->length);
        worker->thread = i > 0 ? g_thread_try_new("proof", work, worker, NULL) : NULL;
    }
    proof->bound = best->length;
    for (int i = 0; i < proof->jobs; i++) {
        Worker *worker = &proof->workers[i];
        if (worker->thread)
            g_thread_join(worker->thread);
        else
            work(worker);
        proof->bound = MIN(proof->bound, worker->bound);
        tile_path_keep_shorter(best, &worker->best);
    }
}

static void consider_growing(SlideProof *proof, int length, const Budget *budget)
{
    const double seconds =
        slide_ida_star_estimate(proof->workers[0].search, length) / positions_a_second;
    if (!proof->may_grow ||
        !slide_tables_worth_growing(proof->tables, proof->instances, seconds, budget))
        return;
    proof->may_grow = false;
    SlideHeuristic large;
    if (slide_tables_acquire(proof->tables, proof->instances, 1, SLIDE_TABLES_LARGE, budget,
                             &large)) {
        slide_tables_release(proof->tables); /* one hold is enough */
        proof->heuristics[0] = large;
        start_workers(proof);
    }
}

int slide_proof_advance(SlideProof *proof, int64_t positions, Budget *budget, TilePath *best)
{
    for (; positions > 0 && proof->bound < best->length && !budget_spent(budget);
         positions -= POSITIONS_PER_ROUND) {
        if (positions >= POSITIONS_PER_ROUND)
            consider_growing(proof, best->length, budget);
        run_round(proof, MIN(positions, POSITIONS_PER_ROUND), budget, best);
    }
    return MIN(proof->bound, best->length);
}
