/* Players name levels by seed, so nothing in this folder may change what a request gives.
 * That is why work is bounded by counts, and all arithmetic is in integers. */
#include "puzzlegames/sokoban_generator.h"

#include "sokoban/generator/candidate.h"

#include <glib.h>
#include <inttypes.h>

enum {
    MOST_SETBACK = 12,     /* in score, for one change: enough to get off a hilltop */
    WORK_PER_CHANGE = 100, /* beside the positions of its analysis */
    MOST_WORK = 6500000    /* after this, a level of a lower difficulty will do */
};

const char *const generator_difficulty_names[] = {"easy", "medium", "hard", "expert", NULL};

static const struct Grade {
    int least_returns;
    int most_returns;
    int least_boxes;
    int most_boxes;
    uint64_t work; /* of one climb */
} grades[] = {
    [GENERATOR_EASY] = {1, 3, 2, 3, 200000},
    [GENERATOR_MEDIUM] = {4, 7, 3, 4, 1000000},
    [GENERATOR_HARD] = {8, 11, 3, 4, 1500000},
    [GENERATOR_EXPERT] = {12, 24, 4, 5, 1700000},
};

typedef struct {
    Random random;
    Retrograde analysis;
    Budget *budget;
    const struct Grade *grade;
    int boxes;
    int most_macro_moves;
} Generator;

static int random_between(Random *random, int least, int most)
{
    return least + random_below(random, most - least + 1);
}

static bool is_cancelled(const Generator *generator)
{
    return generator->budget && budget_cancelled(generator->budget);
}

static bool is_better(const Candidate *one, const Candidate *other)
{
    return one->playable != other->playable ? one->playable : one->score > other->score;
}

/* Changes a random room bit by bit, keeping the changes that do little or no harm. Returns
 * the best candidate on the way. */
static Candidate hill_climb(Generator *generator)
{
    Retrograde *analysis = &generator->analysis;
    Random *random = &generator->random;
    const uint64_t end = analysis->work + generator->grade->work;
    Candidate now = candidate_best(analysis, room_random(generator->boxes, random),
                                   generator->most_macro_moves);
    Candidate best = now;
    while (analysis->work < end && !is_cancelled(generator)) {
        const Room changed = room_changed(now.room, random);
        const Candidate next = candidate_best(analysis, changed, generator->most_macro_moves);
        analysis->work += WORK_PER_CHANGE;
        if (next.score + random_below(random, MOST_SETBACK) >= now.score)
            now = next;
        if (is_better(&next, &best))
            best = next;
    }
    return best;
}

static bool is_sound(Retrograde *analysis, const Candidate *candidate)
{
    return candidate->playable && !candidate_may_have_idle_box(analysis, candidate) &&
           candidate_fewest_pushes(analysis, candidate) >= 0;
}

static bool will_do(const Generator *generator, const Candidate *candidate)
{
    const bool hard_enough =
        candidate->macro_moves - generator->boxes >= generator->grade->least_returns;
    const bool hopeless = generator->boxes == 1 || generator->analysis.work >= MOST_WORK;
    return candidate->playable && (hard_enough || hopeless);
}

static Candidate make_candidate(Generator *generator)
{
    Candidate best = {0};
    while (!will_do(generator, &best) && !is_cancelled(generator)) {
        const Candidate candidate = hill_climb(generator);
        if (candidate.macro_moves > best.macro_moves && is_sound(&generator->analysis, &candidate))
            best = candidate;
    }
    return best;
}

static GeneratedLevel finish(Generator *generator, Candidate candidate)
{
    candidate_trim(&generator->analysis, &candidate);
    const Bitboard off_goals = candidate.reach & ~candidate.room.goals;
    const Bitboard player =
        bitboard_pick(off_goals ? off_goals : candidate.reach, &generator->random);
    GeneratedLevel generated = {.level = room_to_level(candidate.room, candidate.boxes, player),
                                .returns = candidate.macro_moves - generator->boxes,
                                .pushes =
                                    candidate_fewest_pushes(&generator->analysis, &candidate)};
    generated.positions = generator->analysis.count;
    while (generated.returns > grades[generated.difficulty].most_returns)
        generated.difficulty++;
    if (generated.level.height > generated.level.width) { /* as screens are wide */
        Level upright = generated.level;
        generated.level = level_turned(&upright, 1, false);
        level_free(&upright);
    }
    return generated;
}

bool sokoban_generate(const GeneratorRequest *request, Budget *budget, GeneratedLevel *generated)
{
    const struct Grade *grade = &grades[request->difficulty];
    Random mixer = random_from_seed(request->seed);
    Generator generator = {.random = random_from_seed(random_next(&mixer) + request->difficulty),
                           .analysis = retrograde_new(),
                           .budget = budget,
                           .grade = grade};
    generator.boxes = request->boxes > 0 ? MIN(request->boxes, GENERATOR_MOST_BOXES)
                                         : random_between(&generator.random, grade->least_boxes,
                                                          grade->most_boxes);
    generator.most_macro_moves =
        generator.boxes +
        random_between(&generator.random, grade->least_returns + 1, grade->most_returns);

    const Candidate candidate = make_candidate(&generator);
    const bool finished = !is_cancelled(&generator);
    if (finished)
        *generated = finish(&generator, candidate);
    retrograde_free(&generator.analysis);
    return finished;
}

void generator_describe(const GeneratorRequest *request, const GeneratedLevel *generated,
                        Text *lines)
{
    text_addf(lines, "Rated %s: %d push%s and %d return%s to a box at the least.\n",
              generator_difficulty_names[generated->difficulty], generated->pushes,
              generated->pushes == 1 ? "" : "es", generated->returns,
              generated->returns == 1 ? "" : "s");
    text_addf(lines, "Made by: puzzlegames generate --difficulty %s --seed %" PRIu64,
              generator_difficulty_names[request->difficulty], request->seed);
    if (request->boxes > 0)
        text_addf(lines, " --boxes %d", request->boxes);
}

uint64_t generator_likeness(const Level *level)
{
    uint64_t least = UINT64_MAX;
    for (int view = 0; view < 8; view++) {
        Level turned = level_turned(level, view / 2, view % 2);
        for (int i = 0; i < turned.width * turned.height; i++)
            turned.squares[i] &= (uint8_t)~SQUARE_PLAYER;
        const uint64_t fingerprint = level_fingerprint(&turned);
        least = fingerprint < least ? fingerprint : least;
        level_free(&turned);
    }
    return least;
}
