#include "sokoban/solver/features/packing_plan.h"

#include "sokoban/solver/board/box_reach.h"

enum { MOST_STAGES = 500 };

/* Sets each stage's doomed squares to those that are already cut off once it is reached. */
static void find_cut_off_squares(const Board *board, PackingPlan *plan, BoxReach *box_reach,
                                 SearchLimits *limits)
{
    const int words = board->words;
    Word live[MAX_WORDS];
    Word settled[MAX_WORDS];
    Word wanted[MAX_WORDS];
    Word range[MAX_WORDS];
    box_reach_range(box_reach, board->goals, true, live);
    set_copy(settled, board->goals, words);
    set_clear(wanted, words);
    for (int i = plan->count - 2; i >= 0; i--) {
        const Stage *stage = &plan->stages[i];
        FOR_EACH_WORD (w, words) {
            settled[w] &= stage->boxes[w];
            wanted[w] |= stage[1].boxes[w] & ~stage->boxes[w];
        }
        box_reach_arrange(box_reach, settled);
        box_reach_range(box_reach, wanted, true, range);
        FOR_EACH_WORD (w, words)
            stage->doomed[w] = live[w] & ~range[w] & ~stage->boxes[w];
        limits_spend(limits, 30 * board->squares);
    }
}

/* A box must be out before its square is cut off, so each stage looks ahead to the next cut. */
static void look_ahead(const Board *board, PackingPlan *plan)
{
    for (int i = 0; i + 1 < plan->count; i++) {
        const Stage *stage = &plan->stages[i];
        const Stage *cut = stage + 1;
        while (cut < plan->stages + plan->count - 1 &&
               set_within(cut->doomed, stage->doomed, board->words))
            cut++;
        FOR_EACH_WORD (w, board->words)
            stage->doomed[w] |= cut->doomed[w] & ~stage->boxes[w];
    }
}

static void measure_steps(const Board *board, PackingPlan *plan, Arena *arena)
{
    Word next[MAX_WORDS];
    for (int i = 0; i < plan->count; i++) {
        Stage *stage = &plan->stages[i];
        set_minus(next, stage[i + 1 < plan->count].boxes, stage->boxes, board->words);
        stage->steps_to_next = board_steps_to(board, next, arena);
        if (!set_is_empty(stage->doomed, board->words))
            stage->steps_to_doomed = board_steps_to(board, stage->doomed, arena);
    }
}

PackingPlan packing_plan_of(const Board *board, const TranspositionTable *table, NodeId end,
                            Arena *arena)
{
    PackingPlan plan = {0};
    for (NodeId node = end; node != NO_NODE; node = transposition_link(table, node)->parent)
        plan.count++;
    for (; plan.count > MOST_STAGES; plan.count--)
        end = transposition_link(table, end)->parent;
    plan.stages = ARENA_NEW(arena, Stage, plan.count);
    Word *sets = ARENA_NEW(arena, Word, 2 * plan.count * board->words);
    BoxReach *box_reach = box_reach_new(board, arena);
    if (!box_reach)
        return plan;
    for (int i = 0; i < plan.count; i++, end = transposition_link(table, end)->parent) {
        plan.stages[i].boxes = sets + 2 * i * board->words;
        plan.stages[i].doomed = plan.stages[i].boxes + board->words;
        set_copy(plan.stages[i].boxes, transposition_layout(table, end), board->words);
    }
    find_cut_off_squares(board, &plan, box_reach, arena->limits);
    look_ahead(board, &plan);
    measure_steps(board, &plan, arena);
    return plan;
}
