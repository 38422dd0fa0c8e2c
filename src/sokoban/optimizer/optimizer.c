#include "puzzlegames/sokoban_optimizer.h"

#include "base/memory.h"
#include "puzzlegames/sokoban.h"
#include "sokoban/optimizer/cycles.h"
#include "sokoban/optimizer/vicinity.h"

#include <string.h>

enum {
    WIDTH_GROWTH = 4,
    LEAST_LAST_WIDTH = 256, /* narrower searches miss too much to give up after */
    FRUITLESS_WIDTHS = 2    /* how many in a row may gain nothing */
};

/* Progress is measured by the first. The others are tried when its cheapest way would need more
 * pushes or more moves than the given solution. */
static const StepCosts balanced = {.move = 1, .push = 1};
static const StepCosts pushes_first = {.move = 1, .push = 1024};
static const StepCosts moves_first = {.move = 128, .push = 1};

typedef struct {
    size_t moves;
    size_t pushes;
} Counts;

typedef struct {
    const Level *level;
    Budget *budget;
    Text steps;
    Counts now;
    Counts given;
    bool exhausted; /* a wider pass would find no more than the last one */
    bool stopped;
} Optimizer;

static Counts counts_of(const Text *steps)
{
    Counts counts = {steps->length, 0};
    for (size_t i = 0; i < steps->length; i++)
        counts.pushes += step_is_push(steps->bytes[i]);
    return counts;
}

static size_t cost_of(Counts counts)
{
    return counts.moves * balanced.move + counts.pushes * balanced.push;
}

static void replace_steps(Text *steps, size_t start, size_t count, const Text *replacement)
{
    const size_t rest = steps->length - start - count;
    if (replacement->length > count)
        text_add_bytes(steps, replacement->bytes, replacement->length - count);
    memmove(steps->bytes + start + replacement->length, steps->bytes + start + count, rest);
    memcpy(steps->bytes + start, replacement->bytes, replacement->length);
    text_cut(steps, start + replacement->length + rest);
}

/* Searches for a way through the segment; returns the solution's counts if it took that way. */
static Counts find_way(Optimizer *optimizer, const Segment *segment, StepCosts costs, int width,
                       Text *way)
{
    text_cut(way, 0);
    const VicinityEnd end = vicinity_search(segment, costs, width, optimizer->budget, way);
    optimizer->exhausted &= end == VICINITY_EXHAUSTED;
    optimizer->stopped |= end == VICINITY_OUT_OF_TIME || end == VICINITY_OUT_OF_MEMORY;
    if (way->length == 0)
        return optimizer->now;
    const Counts counts = counts_of(way);
    return (Counts){optimizer->now.moves - segment->moves + counts.moves,
                    optimizer->now.pushes - segment->pushes + counts.pushes};
}

/* Returns how many pushes the segment has afterwards. */
static size_t shorten_segment(Optimizer *optimizer, const Segment *segment, size_t start, int width)
{
    const Counts before = optimizer->now;
    g_auto(Text) way = {0};
    Counts after = find_way(optimizer, segment, balanced, width, &way);
    if (after.pushes > optimizer->given.pushes)
        after = find_way(optimizer, segment, pushes_first, width, &way);
    else if (after.moves > optimizer->given.moves)
        after = find_way(optimizer, segment, moves_first, width, &way);
    if (cost_of(after) < cost_of(before) && after.moves <= optimizer->given.moves &&
        after.pushes <= optimizer->given.pushes) {
        replace_steps(&optimizer->steps, start, segment->moves, &way);
        optimizer->now = after;
    }
    return segment->pushes + optimizer->now.pushes - before.pushes;
}

/* Goes once along the solution, in segments that overlap by half. Returns whether it gained. */
static bool shorten_once(Optimizer *optimizer, int width)
{
    const size_t cost_before = cost_of(optimizer->now);
    Sokoban sokoban = sokoban_start_on(level_copy(optimizer->level));
    optimizer->exhausted = true;
    bool at_end = false;
    for (size_t start = 0; !at_end && !optimizer->stopped;) {
        Segment segment = segment_new(&sokoban, optimizer->steps.bytes + start);
        size_t pushes_to_pass = (shorten_segment(optimizer, &segment, start, width) + 1) / 2;
        at_end = segment.ends_solution;
        segment_free(&segment);
        while (pushes_to_pass > 0)
            pushes_to_pass -= sokoban_make_step(&sokoban, optimizer->steps.bytes[start++]) >= 0;
        optimizer->stopped |= budget_spent(optimizer->budget);
    }
    level_free(&sokoban.board);
    return cost_of(optimizer->now) < cost_before;
}

static void shorten(Optimizer *optimizer)
{
    int fruitless = 0;
    for (int width = 0; !optimizer->stopped; width = width ? width * WIDTH_GROWTH : 1) {
        fruitless++;
        while (!optimizer->stopped && shorten_once(optimizer, width))
            fruitless = 0;
        if (optimizer->exhausted || (fruitless >= FRUITLESS_WIDTHS && width >= LEAST_LAST_WIDTH))
            return;
    }
}

/* Adds the steps up to the win, in standard spelling. */
static bool spell_win(const Level *level, const char *steps, Text *spelled, Error *error)
{
    SokobanReplay replay;
    if (!sokoban_replay(level, steps, &replay, spelled, error))
        return false;
    if (replay.moves_to_win == 0)
        return error_set(error, "the moves do not solve the level");
    text_cut(spelled, replay.moves_to_win);
    return true;
}

/* Replaces the steps by shorter ones, if the rules of the game agree that those win. */
static void improve(const Level *level, Text *steps, Budget *budget)
{
    Optimizer optimizer = {.level = level, .budget = budget, .given = counts_of(steps)};
    text_add(&optimizer.steps, text_string(steps));
    optimizer_cut_cycles(level, &optimizer.steps, budget->memory);
    optimizer.now = counts_of(&optimizer.steps);
    shorten(&optimizer);

    g_auto(Text) checked = {0};
    if (spell_win(level, text_string(&optimizer.steps), &checked, NULL))
        replace_steps(steps, 0, steps->length, &checked);
    text_free(&optimizer.steps);
}

bool sokoban_optimize(const Level *level, const char *solution, Budget *budget,
                      OptimizedSolution *optimized, Error *error)
{
    g_auto(Text) steps = {0};
    if (!spell_win(level, solution, &steps, error))
        return false;
    if (!budget_spent(budget))
        improve(level, &steps, budget);
    const Counts counts = counts_of(&steps);
    *optimized = (OptimizedSolution){text_take(&steps), counts.moves, counts.pushes};
    return true;
}
