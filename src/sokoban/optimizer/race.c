#include "sokoban/optimizer/race.h"

#include "sokoban/solver/solver.h"

#include <glib.h>
#include <stdlib.h>

enum {
    FIRST_WIDTH = 8,
    CHALLENGED_WIDTH = 16, /* a narrower leader still gains quickly by itself */
    STALLED_WIDTH = 1024,
    MOST_WIDTH = 1 << 14,
    PASSES_A_WIDTH = 2, /* fruitless ones */
    DETOURS = 4,
    AUDITIONS = 3, /* the solver's tries for one challenger */
    MOST_PUSH_COST = 32,
    MOST_CHALLENGERS_SHARE = 3 /* of effort, to the leader's 1 */
};

static const Effort most_solver_effort = MILLISECONDS(100);
/* How far a challenger may lag, times the width that it has had. */
static const double tolerance = 1.2;

Race race_new(const Aim *aim, const char *steps, uint64_t seed, SearchLimits *limits)
{
    Race race = {
        .aim = aim, .limits = limits, .random = random_from_seed(seed), .most_width = MOST_WIDTH};
    line_set(&race.leader.line, steps);
    return race;
}

void race_free(Race *race)
{
    text_free(&race->leader.line.steps);
    text_free(&race->challenger.line.steps);
}

static int between(Random *random, int low, int high)
{
    return low + random_below(random, high - low + 1);
}

/* The beam's costs only guide it: the aim judges what it finds. */
static StepCosts random_costs(Random *random, const Aim *aim, Counts counts)
{
    static const StepCosts moves_first = {.move = 256, .push = 1};
    static const StepCosts pushes_first = {.move = 1, .push = 4096};
    const int choice = random_below(random, 4);
    if (aim->by == MEASURE_PUSHES)
        return choice < 3 ? pushes_first : (StepCosts){.move = 1, .push = 16};
    if (aim->by == MEASURE_MOVES)
        return moves_first;
    /* At one of its limits, the cheapest way would often pass that. */
    if (choice < 2 && counts.pushes >= aim->most.pushes)
        return pushes_first;
    return choice == 2 && counts.moves >= aim->most.moves ? moves_first : measure_costs(aim->by);
}

static Beam random_beam(Random *random, StepCosts costs, int width)
{
    static const int classes[] = {2, 2, 2, 2, 2, 3, 3, BEAM_MOST_CLASSES};
    Beam beam = {.costs = costs, .width = width};
    beam.classes = classes[random_below(random, G_N_ELEMENTS(classes))];
    beam.greed = between(random, 50, 130);
    beam.trust = MAX(between(random, -30, 80), 0);
    beam.noise = between(random, 0, 150);
    beam.off_route = between(random, 0, 400);
    beam.crowd = between(random, 4, 30);
    beam.seed = random_next(random);
    return beam;
}

static Cost cost_of(const Race *race, const Runner *runner)
{
    return measure_cost(race->aim->by, runner->line.counts);
}

static void run_pass(Race *race, Runner *runner)
{
    Aim aim = *race->aim;
    if (runner->detours > 0)
        aim.by = aim.by == MEASURE_PUSHES ? MEASURE_MOVES : MEASURE_PUSHES;
    const Cost before = cost_of(race, runner);
    const Beam beam =
        random_beam(&race->random, random_costs(&race->random, &aim, runner->line.counts),
                    MIN(runner->width, race->most_width));
    line_shorten(&runner->line, &aim, &beam, random_below(&race->random, 3) == 0, race->limits);
    if (race->limits->out_of_memory)
        race->most_width = beam.width > 0 ? beam.width / 2 : -1;
    race->limits->out_of_memory = false;

    runner->fruitless =
        cost_of(race, runner) < before || runner->detours ? 0 : runner->fruitless + 1;
    runner->detours -= runner->detours > 0;
    if (runner->width == 0)
        *runner = (Runner){.line = runner->line, .width = FIRST_WIDTH};
    else if (runner->fruitless > 0 && runner->fruitless % PASSES_A_WIDTH == 0)
        runner->width = MIN(2 * runner->width, MOST_WIDTH);
}

/* A box that goes astray costs pushes in twos. */
static SolverAnswer solve_thriftily(Race *race, const Level *level)
{
    Random *random = &race->random;
    const StepCosts costs = measure_costs(race->aim->by);
    Allowance allowance = {.detour = 2 * between(random, 0, 1)};
    allowance.waste = 2 * (race->failures + between(random, 1, 5));
    const SolverRequest request = {.jobs = 1,
                                   .turn = random_below(random, SOLVER_TURNS),
                                   .allowance = &allowance,
                                   .push_cost = (int)MIN(costs.push / costs.move, MOST_PUSH_COST),
                                   .most_effort = most_solver_effort};
    const SolverAnswer answer = solver_search(level, request, race->limits);
    race->failures += !answer.solution;
    return answer;
}

/* Keeps the leader's first `kept` moves and has the solver find the rest. That is the challenger,
 * unless there is a better one. */
static void audition(Race *race, size_t kept)
{
    const char *steps = race->leader.line.steps.bytes;
    Sokoban sokoban = sokoban_start_on(level_copy(&race->aim->start));
    for (size_t i = 0; i < kept; i++)
        sokoban_make_step(&sokoban, steps[i]);
    const SolverAnswer answer = solve_thriftily(race, &sokoban.board);
    if (answer.solution) {
        g_autofree char *joined = g_strdup_printf("%.*s%s", (int)kept, steps, answer.solution);
        const Cost cost = measure_cost(race->aim->by, counts_of(joined));
        if (cost != cost_of(race, &race->leader) &&
            (race->challenger.line.steps.length == 0 || cost < cost_of(race, &race->challenger)))
            line_set(&race->challenger.line, joined);
    }
    free(answer.solution);
    level_free(&sokoban.board);
}

static void find_challenger(Race *race)
{
    Runner *challenger = &race->challenger;
    *challenger = (Runner){.line = challenger->line};
    if (race->challengers++ % 3 == 2 || !race->aim->wins) {
        line_set(&challenger->line, race->leader.line.steps.bytes);
        challenger->width = CHALLENGED_WIDTH;
        challenger->detours = DETOURS;
    } else {
        const int half = (int)(race->leader.line.counts.moves / 2);
        const Effort until = race->limits->effort + most_solver_effort;
        for (int i = 0; i < AUDITIONS && limits_allows(race->limits, until); i++)
            audition(race, i == 0 ? 0 : (size_t)between(&race->random, 0, half));
    }
}

static void judge_challenger(Race *race)
{
    Runner *challenger = &race->challenger;
    const double lag = (double)cost_of(race, challenger) / (double)cost_of(race, &race->leader) - 1;
    if (lag < 0 && aim_allows(race->aim, challenger->line.counts)) {
        const Runner beaten = race->leader;
        race->leader = *challenger;
        race->leader.detours = 0;
        *challenger = beaten;
        text_cut(&challenger->line.steps, 0);
    } else if (challenger->fruitless > 0 && (lag * challenger->width > tolerance ||
                                             challenger->width > race->leader.width / 2)) {
        text_cut(&challenger->line.steps, 0);
    }
}

void race_take_turn(Race *race)
{
    const Cost before = cost_of(race, &race->leader);
    const Effort start = race->limits->effort;
    const bool leads = race->credit <= 0;
    const bool is_challenged = race->leader.width >= CHALLENGED_WIDTH || race->challengers > 0;
    if (leads || race->challenger.line.steps.length > 0)
        run_pass(race, leads ? &race->leader : &race->challenger);
    else
        find_challenger(race);
    if (!leads && race->challenger.line.steps.length > 0)
        judge_challenger(race);
    const int64_t effort = (int64_t)(race->limits->effort - start) + 1;
    const int share = MIN(1 + race->leader.fruitless / PASSES_A_WIDTH, MOST_CHALLENGERS_SHARE);
    race->credit += !leads ? -effort : is_challenged ? effort * share : 0;
    race->fruitless = cost_of(race, &race->leader) < before ? 0 : race->fruitless + 1;
    limits_poll(race->limits);
}

bool race_has_stalled(const Race *race)
{
    return race->leader.width >= MIN(STALLED_WIDTH, 2 * race->most_width) &&
           race->leader.fruitless >= 2 * PASSES_A_WIDTH;
}
