/* Shares the effort between vicinity search and the proof, and keeps the best line. */
#include "puzzlegames/sokoban_optimizer.h"

#include "base/memory.h"
#include "base/translate.h"
#include "sokoban/optimizer/cycles.h"
#include "sokoban/optimizer/proof.h"
#include "sokoban/optimizer/race.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_PROOF_TABLE = 1 << 20,
    LEAST_PROOF_EFFORT = 200000,
    HOPEFUL_LAYOUT_BITS =
        48 /* with more ways to place the boxes, a proof is a rare stroke of luck */
};

typedef struct {
    const Level *level;
    const ShortenRequest *request;
    const char *given;
    size_t from; /* the stretch of `given` that is worked on */
    size_t to;
    Aim aim;
    SearchLimits limits;
    Race race;

    Floor floor;
    Proof *proof; /* NULL if there can be none */
    double layout_bits;
    Cost bound;
} Optimizer;

/* Adds the steps up to the win, in standard spelling. */
static bool spell_win(const Level *level, const char *steps, Text *spelled, Error *error)
{
    SokobanReplay replay;
    if (!sokoban_replay(level, steps, &replay, spelled, error))
        return false;
    if (replay.moves_to_win == 0)
        return error_set(error, _("the moves do not solve the level"));
    text_cut(spelled, replay.moves_to_win);
    return true;
}

static void write_solution(const Optimizer *optimizer, Text *steps)
{
    text_add_bytes(steps, optimizer->given, optimizer->from);
    text_add(steps, text_string(&optimizer->race.leader.line.steps));
    text_add(steps, optimizer->given + optimizer->to);
}

static void report(const Optimizer *optimizer)
{
    if (!optimizer->request->improved)
        return;
    g_auto(Text) steps = {0};
    write_solution(optimizer, &steps);
    optimizer->request->improved(optimizer->request->owner, text_string(&steps));
}

static Cost best_cost(const Optimizer *optimizer)
{
    return measure_cost(optimizer->aim.by, optimizer->race.leader.line.counts);
}

static void offer(Optimizer *optimizer, const char *steps)
{
    const Counts counts = counts_of(steps);
    if (aim_allows(&optimizer->aim, counts) &&
        measure_cost(optimizer->aim.by, counts) < best_cost(optimizer)) {
        line_set(&optimizer->race.leader.line, steps);
        report(optimizer);
    }
}

static int list_squares(const Level *level, const Floor *floor, uint8_t bit, uint16_t *squares)
{
    int count = 0;
    for (int square = 0; square < floor->count; square++) {
        const uint16_t *next = floor->squares[square].next;
        const bool inside = next[LEFT] || next[UP] || next[RIGHT] || next[DOWN];
        if (inside && level->squares[square] & bit)
            squares[count++] = (uint16_t)square;
    }
    return count;
}

static void start_proof(Optimizer *optimizer)
{
    const Level *start = &optimizer->aim.start;
    const int boxes = level_count(start, SQUARE_BOX);
    if (boxes > PROBLEM_MOST_BOXES || boxes * start->width * start->height > MOST_PROOF_TABLE)
        return;
    Sokoban end = sokoban_start_on(level_copy(start));
    for (const char *step = text_string(&optimizer->race.leader.line.steps); *step; step++)
        sokoban_make_step(&end, *step);
    optimizer->floor = floor_of_board(start);
    Problem problem = {.floor = optimizer->floor,
                       .first_player = (uint16_t)level_player(start),
                       .last_player = optimizer->aim.wins ? ANYWHERE : (uint16_t)end.player};
    problem.box_count = list_squares(start, &problem.floor, SQUARE_BOX, problem.starts);
    list_squares(&end.board, &problem.floor, SQUARE_BOX, problem.targets);
    level_free(&end.board);

    uint16_t *distances = g_new(uint16_t, (size_t)problem.floor.count);
    problem_measure(&problem, problem.targets, problem.box_count, distances);
    int live = 0;
    for (int square = 0; square < problem.floor.count; square++)
        live += distances[square] != UNREACHED;
    g_free(distances);
    for (int box = 0; box < problem.box_count; box++)
        optimizer->layout_bits += log2((double)(live - box) / (box + 1));

    const size_t memory = optimizer->limits.memory_left / 4 * 3;
    optimizer->proof = proof_new(&problem, start->width, measure_costs(optimizer->aim.by), memory,
                                 &optimizer->limits);
    optimizer->limits.memory_left -= optimizer->proof ? memory : 0;
}

static void prove(Optimizer *optimizer, Effort effort)
{
    if (!optimizer->proof)
        return;
    g_auto(Text) way = {0};
    const bool goes_on = proof_run(optimizer->proof, best_cost(optimizer), effort, &way);
    optimizer->bound = proof_bound(optimizer->proof);
    if (way.length > 0)
        offer(optimizer, way.bytes);
    if (!goes_on || (way.length > 0 && !aim_allows(&optimizer->aim, counts_of(way.bytes))))
        g_clear_pointer(&optimizer->proof, proof_free);
}

static bool is_done(const Optimizer *optimizer)
{
    const Race *race = &optimizer->race;
    return optimizer->limits.stopped || optimizer->bound >= best_cost(optimizer) ||
           race->most_width < 0 || (optimizer->aim.by == MEASURE_BOTH && race_has_stalled(race));
}

/* The proof's effort for each unit of the race's. It grows while the race gains nothing. */
static double proof_share(const Optimizer *optimizer)
{
    const double most = optimizer->aim.by == MEASURE_BOTH ? 1 : 8;
    const double hope = optimizer->layout_bits < HOPEFUL_LAYOUT_BITS ? 1 : 1.0 / 256;
    return hope * fmin(exp2(optimizer->race.fruitless / 2.0 - 1), most);
}

static void improve(Optimizer *optimizer)
{
    Line *best = &optimizer->race.leader.line;
    optimizer_cut_cycles(&optimizer->aim.start, &best->steps, optimizer->limits.memory_left);
    best->counts = counts_of(text_string(&best->steps));
    report(optimizer);
    start_proof(optimizer);
    while (!is_done(optimizer)) {
        const Effort before = optimizer->limits.effort;
        race_take_turn(&optimizer->race);
        if (optimizer->race.fruitless == 0)
            report(optimizer);
        const double effort = (double)(optimizer->limits.effort - before) * proof_share(optimizer);
        prove(optimizer, (Effort)effort + LEAST_PROOF_EFFORT);
    }
    proof_free(optimizer->proof);
    g_free(optimizer->floor.squares);
}

/* The stretch grows to end with a push, and to have one. */
static void choose_stretch(Optimizer *optimizer, size_t length)
{
    const ShortenRequest *request = optimizer->request;
    optimizer->from = MIN(request->from, length - 1);
    optimizer->to = request->to > 0 ? CLAMP(request->to, optimizer->from + 1, length) : length;
    while (!step_is_push(optimizer->given[optimizer->to - 1]))
        optimizer->to++;
    Sokoban sokoban = sokoban_start_on(level_copy(optimizer->level));
    for (size_t i = 0; i < optimizer->from; i++)
        sokoban_make_step(&sokoban, optimizer->given[i]);
    g_autofree char *steps =
        g_strndup(optimizer->given + optimizer->from, optimizer->to - optimizer->from);
    optimizer->race = race_new(&optimizer->aim, steps, request->seed, &optimizer->limits);
    optimizer->aim = (Aim){.start = sokoban.board,
                           .wins = optimizer->to == length,
                           .by = request->by,
                           .most = counts_of(steps)};
}

/* The measure itself is proven before its tie-break is. A push takes a box to the other colour of
 * a chessboard, so no solution has just one push fewer. */
static bool is_proven(const Optimizer *optimizer)
{
    const Counts counts = optimizer->race.leader.line.counts;
    if (optimizer->aim.by == MEASURE_BOTH)
        return optimizer->bound >= best_cost(optimizer);
    const StepCosts costs = measure_costs(optimizer->aim.by);
    return optimizer->aim.by == MEASURE_MOVES
               ? optimizer->bound >= counts.moves * costs.move
               : optimizer->bound >= (counts.pushes - 1) * costs.push;
}

bool sokoban_shorten(const Level *level, const char *solution, const ShortenRequest *request,
                     Budget *budget, ShortenedSolution *shortened, Error *error)
{
    g_auto(Text) given = {0};
    if (!spell_win(level, solution, &given, error))
        return false;
    atomic_bool answered = false;
    Optimizer optimizer = {
        .level = level,
        .request = request,
        .given = text_string(&given),
        .limits = {.budget = budget, .answered = &answered, .memory_left = budget->memory}};
    choose_stretch(&optimizer, given.length);
    if (!budget_spent(budget))
        improve(&optimizer);

    /* The rules of the game have the last word. */
    g_auto(Text) found = {0};
    g_auto(Text) checked = {0};
    write_solution(&optimizer, &found);
    const bool wins = spell_win(level, text_string(&found), &checked, NULL);
    const bool proven = wins && is_proven(&optimizer);
    const bool whole = optimizer.from == 0 && optimizer.aim.wins;
    char *steps = text_take(wins ? &checked : &given);
    const Counts counts = counts_of(steps);
    *shortened = (ShortenedSolution){steps, counts.moves, counts.pushes, proven && whole, proven};
    race_free(&optimizer.race);
    level_free(&optimizer.aim.start);
    return true;
}

bool sokoban_optimize(const Level *level, const char *solution, Budget *budget,
                      OptimizedSolution *optimized, Error *error)
{
    ShortenedSolution shortened;
    if (!sokoban_shorten(level, solution, &(ShortenRequest){0}, budget, &shortened, error))
        return false;
    *optimized = (OptimizedSolution){shortened.solution, shortened.moves, shortened.pushes};
    return true;
}
