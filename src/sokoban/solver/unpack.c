#include "sokoban/solver/unpack.h"

#include "puzzlegames/random.h"

#include <glib.h>
#include <stdlib.h>

enum { COUNT_BITS = 10, REGION_BITS = 7, LOOP_BITS = 7, SPREAD_BITS = 18 };
_Static_assert(2 * COUNT_BITS + REGION_BITS + LOOP_BITS + SPREAD_BITS == SCORE_BITS,
               "the features must fill a score");

typedef struct {
    Guide guide;
    const Maze *maze;
    Square *steps_to_goal;
    bool any_sink; /* not only those of the largest group */
    int far;       /* a sink nearer than this to the goals is left until the others are used */
    bool shuffles; /* ties between boxes to sink go by chance, not to the longest pull */
    Random random;
    Word sinks[MAX_WORDS]; /* those open in the position in hand */
} Unpack;

typedef struct {
    int boxes;
    Freedom freedom;
    int on_goals;
    int spread; /* the boxes' steps from the goals */
} Features;

static Score score_of(Features features)
{
    Score score = score_then(0, COUNT_BITS, features.boxes);
    score = score_then(score, REGION_BITS, features.freedom.regions);
    score = score_then(score, COUNT_BITS, features.on_goals);
    score = score_then(score, LOOP_BITS, features.freedom.loops_cut);
    return score_then(score, SPREAD_BITS, (1 << SPREAD_BITS) - 1 - features.spread);
}

static Features features_of(const Unpack *unpack, const Outlook *outlook)
{
    Features features = {.freedom = outlook->freedom};
    FOR_EACH_SQUARE (box, outlook->position->boxes, unpack->maze->words) {
        features.boxes++;
        features.on_goals += unpack->steps_to_goal[box] == 0;
        features.spread += unpack->steps_to_goal[box];
    }
    return features;
}

/* The largest group of unused sinks between which a box can go both ways. Most boxes will come
 * from there, so a plan that is fed from it can most likely be carried out. */
static void find_largest_group(Unpack *unpack, Outlook *outlook)
{
    const int words = unpack->maze->words;
    const Position *position = outlook->position;
    Word rest[MAX_WORDS];
    Word seed[MAX_WORDS];
    Word group[MAX_WORDS];
    Word pulled[MAX_WORDS];
    yard_arrange(outlook->yard, position->boxes);
    set_minus(rest, position->targets, position->boxes, words);
    set_clear(unpack->sinks, words);
    for (int largest = 0; set_count(rest, words) > largest;) {
        set_clear(seed, words);
        set_add(seed, set_first(rest, words));
        yard_range(outlook->yard, seed, false, group);
        yard_range(outlook->yard, seed, true, pulled);
        meter_spend(outlook->search->trail.meter, 8 * unpack->maze->squares);
        FOR_EACH_WORD (i, words) {
            group[i] &= pulled[i] & rest[i];
            rest[i] &= ~group[i];
        }
        if (set_count(group, words) > largest) {
            largest = set_count(group, words);
            set_copy(unpack->sinks, group, words);
        }
    }
}

static void find_open_sinks(Unpack *unpack, Outlook *outlook)
{
    const int words = unpack->maze->words;
    const Position *position = outlook->position;
    if (unpack->any_sink) {
        set_minus(unpack->sinks, position->targets, position->boxes, words);
    } else {
        find_largest_group(unpack, outlook);
        if (!set_within(unpack->sinks, position->reach, words))
            set_clear(unpack->sinks, words);
    }
    int farthest = 0;
    FOR_EACH_SQUARE (sink, unpack->sinks, words)
        farthest = MAX(farthest, unpack->steps_to_goal[sink]);
    FOR_EACH_SQUARE (sink, unpack->sinks, words)
        if (unpack->steps_to_goal[sink] < MIN(unpack->far, farthest))
            set_remove(unpack->sinks, sink);
}

/* The haul of this box to the farthest sink that leaves one for each other box, or NULL. */
static Choice *find_sinking(const Unpack *unpack, const Outlook *outlook, const Lift *lift)
{
    Choice *choices = outlook_choices(outlook) + lift->first;
    for (int i = lift->count - 1; i >= 0; i--) {
        Haul haul = choices[i].haul;
        haul.sinks = true;
        if (set_has(unpack->sinks, haul.to) &&
            !search_move_loses(outlook->search, outlook->position->node, haul))
            return &choices[i];
    }
    return NULL;
}

static Features without(const Unpack *unpack, Features features, const Lift *lift)
{
    return (Features){features.boxes - 1, lift->freedom,
                      features.on_goals - (unpack->steps_to_goal[lift->box] == 0),
                      features.spread - unpack->steps_to_goal[lift->box]};
}

/* A parked box goes first, and then the one that is most in the player's way. */
static uint16_t vote_to_sink(Unpack *unpack, const Outlook *outlook, const Lift *lift, int pulls)
{
    enum { PULL_BITS = 6 };
    Score vote = score_then(0, 1, unpack->steps_to_goal[lift->box] > 0);
    vote = score_then(vote, 2, outlook->freedom.regions - lift->freedom.regions);
    vote = score_then(vote, 2, outlook->freedom.loops_cut - lift->freedom.loops_cut);
    vote = score_then(vote, PULL_BITS,
                      unpack->shuffles ? random_below(&unpack->random, 1 << PULL_BITS) : pulls);
    return (uint16_t)(vote + 1);
}

/* If any box can be sunk, cuts the choices down to one such haul for each. */
static bool keep_only_sinkings(Unpack *unpack, Outlook *outlook, Features now)
{
    size_t kept = 0;
    find_open_sinks(unpack, outlook);
    for (const Lift *lift = outlook->lifts; lift < outlook->lifts + outlook->lift_count; lift++) {
        const Choice *sinking = find_sinking(unpack, outlook, lift);
        if (!sinking)
            continue;
        Choice choice = *sinking;
        choice.haul.sinks = true;
        choice.score = score_of(without(unpack, now, lift));
        choice.votes[PACKER] = vote_to_sink(unpack, outlook, lift, choice.pushes);
        outlook_choices(outlook)[kept++] = choice;
    }
    if (kept > 0)
        outlook->choices.count = kept;
    return kept > 0;
}

static void rate_hauls(const Unpack *unpack, const Outlook *outlook, const Lift *lift, Features now)
{
    const Features lifted = without(unpack, now, lift);
    Choice *choices = outlook_choices(outlook) + lift->first;
    for (Choice *choice = choices; choice < choices + lift->count; choice++) {
        const int steps = unpack->steps_to_goal[choice->haul.to];
        const Features after = {now.boxes, choice->freedom, lifted.on_goals + (steps == 0),
                                lifted.spread + steps};
        choice->score = score_of(after);
        choice->votes[PACKER] =
            after.on_goals < now.on_goals && outlook_keeps_freedom(outlook, choice);
        outlook_vote_for_freedom(outlook, lift, choice);
    }
}

static Score rate(Guide *guide, Outlook *outlook)
{
    Unpack *unpack = (Unpack *)guide;
    const Features now = features_of(unpack, outlook);
    if (!guide->has_sinks || !keep_only_sinkings(unpack, outlook, now))
        for (int i = 0; i < outlook->lift_count; i++)
            rate_hauls(unpack, outlook, &outlook->lifts[i], now);
    return score_of(now);
}

static void destroy(Guide *guide)
{
    free(((Unpack *)guide)->steps_to_goal);
    free(guide);
}

Guide *unpack_guide(const Workshop *workshop, bool has_sinks, unsigned variant)
{
    Unpack *unpack = g_new0(Unpack, 1);
    unpack->guide = (Guide){.rate = rate,
                            .destroy = destroy,
                            .direction = BACKWARD,
                            .has_sinks = has_sinks,
                            .has_advisors = has_sinks || variant % 2 == 0,
                            .cell_mask = NO_SCORE >> SPREAD_BITS << SPREAD_BITS,
                            .enough = (Score)1 << (SCORE_BITS - COUNT_BITS)};
    unpack->maze = workshop->maze;
    unpack->steps_to_goal = maze_steps_to(workshop->maze, workshop->maze->goals);
    unpack->any_sink = variant % 2 == 1;
    unpack->far = (const int[]){6, 3, 10}[variant % 3];
    unpack->shuffles = variant % 5 >= 3;
    unpack->random = random_from_seed(variant);
    return &unpack->guide;
}
