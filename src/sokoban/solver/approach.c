#include "sokoban/solver/approach.h"

#include "sokoban/solver/pairing.h"

#include <glib.h>
#include <stdlib.h>

enum { COUNT_BITS = 10, REGION_BITS = 7, DISTANCE_BITS = 20, PUSHES_PER_REGION = 4 };
_Static_assert(COUNT_BITS + REGION_BITS + DISTANCE_BITS <= SCORE_BITS,
               "the features must fit in a score");

typedef enum { REGIONS_FIRST, BOXES_FIRST, DISTANCE_FIRST } Priority;

/* Each of these solves levels that the others miss. */
static const struct {
    Priority priority;
    bool has_advisors;
} styles[] = {{REGIONS_FIRST, false},
              {BOXES_FIRST, false},
              {REGIONS_FIRST, false},
              {DISTANCE_FIRST, false},
              {BOXES_FIRST, true}};

typedef struct {
    Guide guide;
    const Maze *maze;
    Priority priority;
    Word *layout;
    Pairing *pairing;
} Approach;

typedef struct {
    int astray; /* boxes not on the layout */
    int regions;
    int distance;
} Features;

static Score score_of(Priority priority, Features features)
{
    const Score astray = score_then(0, COUNT_BITS, features.astray);
    const Score regions = score_then(0, REGION_BITS, features.regions);
    if (priority == BOXES_FIRST)
        return score_then(astray << REGION_BITS | regions, DISTANCE_BITS, features.distance);
    const Score cell = regions << COUNT_BITS | astray;
    if (priority == REGIONS_FIRST)
        return score_then(cell, DISTANCE_BITS, features.distance);
    const int distance = features.distance + PUSHES_PER_REGION * (int)regions;
    return score_then(0, DISTANCE_BITS, distance) << (REGION_BITS + COUNT_BITS) | cell;
}

static Score cell_mask(Priority priority)
{
    const Score cell = ((Score)1 << (REGION_BITS + COUNT_BITS)) - 1;
    return priority == DISTANCE_FIRST ? cell : cell << DISTANCE_BITS;
}

static Score rate(Guide *guide, Outlook *outlook)
{
    const Approach *approach = (Approach *)guide;
    const Maze *maze = approach->maze;
    const Word *boxes = outlook->position->boxes;
    const Features now = {maze->box_count - set_count_common(boxes, approach->layout, maze->words),
                          outlook->freedom.regions, pairing_update(approach->pairing, boxes)};
    for (const Lift *lift = outlook->lifts; lift < outlook->lifts + outlook->lift_count; lift++) {
        const int astray = now.astray + set_has(approach->layout, lift->box);
        pairing_lift(approach->pairing, lift->box);
        for (int i = lift->first; i < lift->first + lift->count; i++) {
            Choice *choice = &outlook_choices(outlook)[i];
            const Features after = {astray - set_has(approach->layout, choice->haul.to),
                                    choice->freedom.regions,
                                    pairing_after_haul(approach->pairing, choice->haul.to)};
            choice->score = score_of(approach->priority, after);
            choice->votes[PACKER] = after.astray < now.astray;
            outlook_vote_for_freedom(outlook, lift, choice);
        }
    }
    return score_of(approach->priority, now);
}

static void destroy(Guide *guide)
{
    Approach *approach = (Approach *)guide;
    pairing_free(approach->pairing);
    free(approach->layout);
    free(approach);
}

Guide *approach_guide(Workshop *workshop, int direction, const Word *layout, unsigned variant)
{
    const size_t style = variant % G_N_ELEMENTS(styles);
    Approach *approach = g_new0(Approach, 1);
    approach->guide = (Guide){.rate = rate,
                              .destroy = destroy,
                              .direction = direction,
                              .has_advisors = styles[style].has_advisors,
                              .cell_mask = cell_mask(styles[style].priority)};
    approach->maze = workshop->maze;
    approach->priority = styles[style].priority;
    approach->layout = g_memdup2(layout, (size_t)workshop->maze->words * sizeof(Word));
    approach->pairing =
        pairing_new(workshop->deadlocks[direction].course, layout, &workshop->meter);
    return &approach->guide;
}
