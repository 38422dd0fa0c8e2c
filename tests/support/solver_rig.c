#include "support/solver_rig.h"
#include "base/memory.h"
#include "puzzlegames/sokoban.h"
#include "support/test.h"

#include <glib.h>

enum { PROOF_LIMIT = 4 };

Rig *rig_new(const Level *level)
{
    Rig *rig = g_new0(Rig, 1);
    if (!board_init(&rig->board, level)) {
        board_free(&rig->board);
        g_free(rig);
        return NULL;
    }
    budget_start(&rig->budget, BUDGET_CPU_TIME, 600, MEBIBYTES(256));
    const SearchLimits limits = {
        .budget = &rig->budget, .answered = &rig->answered, .memory_left = rig->budget.memory};
    rig->limits = limits;
    rig->arena.limits = &rig->limits;
    ck_assert(search_direction_init(&rig->directions[FORWARD], &rig->board, false, &rig->arena) &&
              search_direction_init(&rig->directions[BACKWARD], &rig->board, true, &rig->arena) &&
              context_init(&rig->context, rig->directions, limits));
    return rig;
}

void rig_free(Rig *rig)
{
    if (!rig)
        return;
    context_free(&rig->context);
    ck_assert_uint_eq(rig->context.limits.memory_left, rig->budget.memory);
    arena_clear(&rig->arena);
    board_free(&rig->board);
    g_free(rig);
}

bool rig_finds_deadlock(Rig *rig, int direction, const Word *boxes, int player, int moved)
{
    Deadlocks *deadlocks = &rig->context.deadlocks[direction];
    const Word *targets = deadlocks->direction->targets;
    Word reach[MAX_WORDS];
    board_reach(&rig->board, boxes, player, reach);
    return deadlock_after_move(deadlocks, boxes, targets, player, moved) ||
           !set_within(boxes, deadlock_free_squares(deadlocks, boxes), rig->board.words) ||
           deadlock_known(deadlocks, boxes, targets, player) ||
           deadlock_by_search(deadlocks, boxes, targets, reach, PROOF_LIMIT);
}

void rig_check_solution(const Level *level, const char *steps, const char *name)
{
    SokobanReplay replay;
    Text spelled = {0};
    ck_assert(sokoban_replay(level, steps, &replay, &spelled, NULL) && replay.solved);
    Rig *rig = rig_new(level);
    ck_assert_msg(rig, "%s is taken for lost", name);
    Word boxes[MAX_WORDS];
    set_copy(boxes, rig->board.boxes, rig->board.words);
    int player = rig->board.player;
    for (size_t i = 0; i < spelled.length; i++) {
        static const char letters[] = "lurdLURD";
        const int letter = (int)(strchr(letters, spelled.bytes[i]) - letters);
        const int step = rig->board.step[letter % SIDES];
        player += step;
        if (letter < SIDES)
            continue;
        set_remove(boxes, player);
        set_add(boxes, player + step);
        for (int direction = 0; direction < SEARCH_DIRECTIONS; direction++)
            if (rig_finds_deadlock(rig, direction, boxes, player, player + step))
                ck_abort_msg("%s: a false deadlock at move %zu", name, i + 1);
    }
    rig_free(rig);
    text_free(&spelled);
}
