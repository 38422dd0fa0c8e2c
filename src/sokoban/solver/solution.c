#include "sokoban/solver/solution.h"

#include "base/translate.h"
#include "puzzlegames/sokoban.h"
#include "sokoban/solver/tidy.h"

bool solution_write(const Board *board, const SolutionMove *solution, size_t count, int push_cost,
                    Text *steps, Arena *arena)
{
    Itinerary itinerary;
    if (!itinerary_init(&itinerary, board, solution, count, arena))
        return false;
    tidy(&itinerary, push_cost, arena);
    for (const Leg *leg = itinerary.legs; leg < itinerary.legs + itinerary.count; leg++)
        text_add_bytes(steps, text_string(&itinerary.steps) + leg->first_step, (size_t)leg->length);
    arena->limits->effort += itinerary.effort;
    itinerary_free(&itinerary);
    return true;
}

void solution_accept(const Level *level, Text *steps, SolverAnswer *answer)
{
    SokobanReplay replay;
    if (!sokoban_replay(level, text_string(steps), &replay, NULL, NULL) || !replay.solved) {
        answer->status = SOLVER_FAILED;
        error_set(&answer->reason, _("the solution that was found does not replay; this is a bug"));
        return;
    }
    if (replay.moves_to_win < replay.moves) {
        text_cut(steps, replay.moves_to_win);
        sokoban_replay(level, text_string(steps), &replay, NULL, NULL);
    }
    answer->solution = text_take(steps);
    answer->moves = replay.moves;
    answer->pushes = replay.pushes;
}
