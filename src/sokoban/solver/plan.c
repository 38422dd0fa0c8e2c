#include "sokoban/solver/plan.h"

#include "sokoban/solver/yard.h"

#include <glib.h>
#include <stdlib.h>

enum { MOST_STAGES = 500 };

/* Sets each stage's doomed squares to those that are already cut off once it is reached. */
static void find_cut_off_squares(const Maze *maze, PackingPlan *plan, Meter *meter)
{
    const int words = maze->words;
    Yard *yard = yard_new(maze);
    Word live[MAX_WORDS];
    Word settled[MAX_WORDS];
    Word wanted[MAX_WORDS];
    Word range[MAX_WORDS];
    yard_range(yard, maze->goals, true, live);
    set_copy(settled, maze->goals, words);
    set_clear(wanted, words);
    for (int i = plan->count - 2; i >= 0; i--) {
        const Stage *stage = &plan->stages[i];
        FOR_EACH_WORD (w, words) {
            settled[w] &= stage->boxes[w];
            wanted[w] |= stage[1].boxes[w] & ~stage->boxes[w];
        }
        yard_arrange(yard, settled);
        yard_range(yard, wanted, true, range);
        FOR_EACH_WORD (w, words)
            stage->doomed[w] = live[w] & ~range[w] & ~stage->boxes[w];
        meter_spend(meter, 30 * maze->squares);
    }
    yard_free(yard);
}

/* A box must be out before its square is cut off, so each stage looks ahead to the next cut. */
static void look_ahead(const Maze *maze, PackingPlan *plan)
{
    for (int i = 0; i + 1 < plan->count; i++) {
        const Stage *stage = &plan->stages[i];
        const Stage *cut = stage + 1;
        while (cut < plan->stages + plan->count - 1 &&
               set_within(cut->doomed, stage->doomed, maze->words))
            cut++;
        FOR_EACH_WORD (w, maze->words)
            stage->doomed[w] |= cut->doomed[w] & ~stage->boxes[w];
    }
}

static void measure_steps(const Maze *maze, PackingPlan *plan)
{
    Word next[MAX_WORDS];
    for (int i = 0; i < plan->count; i++) {
        Stage *stage = &plan->stages[i];
        set_minus(next, stage[i + 1 < plan->count].boxes, stage->boxes, maze->words);
        stage->steps_to_next = maze_steps_to(maze, next);
        if (!set_is_empty(stage->doomed, maze->words))
            stage->steps_to_doomed = maze_steps_to(maze, stage->doomed);
    }
}

PackingPlan packing_plan_of(const Maze *maze, const Trail *trail, NodeId end)
{
    PackingPlan plan = {0};
    for (NodeId node = end; node != NO_NODE; node = trail_link(trail, node)->parent)
        plan.count++;
    for (; plan.count > MOST_STAGES; plan.count--)
        end = trail_link(trail, end)->parent;
    plan.stages = g_malloc0_n((size_t)plan.count, sizeof *plan.stages);
    for (int i = 0; i < plan.count; i++, end = trail_link(trail, end)->parent) {
        plan.stages[i].boxes =
            g_memdup2(trail_layout(trail, end), (size_t)maze->words * sizeof(Word));
        plan.stages[i].doomed = g_new0(Word, (size_t)maze->words);
    }
    find_cut_off_squares(maze, &plan, trail->meter);
    look_ahead(maze, &plan);
    measure_steps(maze, &plan);
    return plan;
}

void packing_plan_free(PackingPlan *plan)
{
    for (int i = 0; i < plan->count; i++) {
        free(plan->stages[i].boxes);
        free(plan->stages[i].doomed);
        free(plan->stages[i].steps_to_next);
        free(plan->stages[i].steps_to_doomed);
    }
    free(plan->stages);
}
