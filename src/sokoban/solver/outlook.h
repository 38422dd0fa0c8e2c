/* Every haul that a position allows, with what each does to the player's freedom. A guide then
 * scores the hauls, and has its advisors vote. */
#ifndef SOLVER_OUTLOOK_H
#define SOLVER_OUTLOOK_H

#include "sokoban/solver/search.h"
#include "sokoban/solver/yard.h"

/* Features packed into one number, the weightiest first. Lower is better. */
typedef uint64_t Score;
enum { SCORE_BITS = 52, VOTE_BITS = 12 };
#define NO_SCORE (((Score)1 << SCORE_BITS) - 1) /* the haul is never to be played */

/* Adds a feature below those already in the score, cutting it to fit. */
static inline Score score_then(Score score, int bits, int feature)
{
    const int most = (1 << bits) - 1;
    return score << bits | (Score)(feature < 0 ? 0 : feature > most ? most : feature);
}

/* Each advisor recommends at most one haul: of those with its highest vote, the best scored. */
typedef enum {
    PACKER,    /* brings the end nearer */
    CONNECTOR, /* joins regions */
    LOOPER,    /* opens a way round a wall */
    EXPLORER,  /* lets the player get at another box */
    UNBLOCKER, /* clears a hotspot */
    OPENER,    /* clears the way to the plan's next square */
    RESCUER,   /* takes a box away from doomed squares */
    ADVISORS
} Advisor;

typedef struct {
    int regions;   /* into which the boxes divide the floor */
    int loops_cut; /* ways round a wall that they close */
} Freedom;

typedef struct {
    Haul haul;
    uint16_t pushes;
    Freedom freedom;
    Score score;
    uint16_t votes[ADVISORS]; /* of at most VOTE_BITS bits */
} Choice;

/* The hauls of one box. */
typedef struct {
    int box;
    Freedom freedom;  /* without it */
    bool hides_moves; /* lifting it would let the player move another box in a new way */
    int first;
    int count;
} Lift;

typedef struct {
    const Search *search;
    Yard *yard;
    Square *district; /* by square: a lone box can go both ways between those of one district */
    const Position *position;
    Freedom freedom;
    bool forced; /* only the hauls into one corral are listed */
    Movable movable;
    Lift *lifts;
    int lift_count;
    Pile choices;
} Outlook;

Outlook *outlook_new(const Search *search);
void outlook_free(Outlook *outlook);

/* Leaves out the box that has just moved: it could have gone all the way at once. */
void outlook_take(Outlook *outlook, const Position *position);

static inline Choice *outlook_choices(const Outlook *outlook)
{
    return outlook->choices.items;
}

static inline bool outlook_is_reversible(const Outlook *outlook, Haul haul)
{
    return outlook->district[haul.from] == outlook->district[haul.to];
}

static inline bool outlook_keeps_freedom(const Outlook *outlook, const Choice *choice)
{
    return choice->freedom.regions <= outlook->freedom.regions &&
           choice->freedom.loops_cut <= outlook->freedom.loops_cut;
}

/* Casts the votes of the advisors that care only for the player's freedom. */
static inline void outlook_vote_for_freedom(const Outlook *outlook, const Lift *lift,
                                            Choice *choice)
{
    choice->votes[CONNECTOR] = choice->freedom.regions < outlook->freedom.regions;
    choice->votes[LOOPER] = choice->freedom.loops_cut < outlook->freedom.loops_cut &&
                            choice->freedom.regions <= outlook->freedom.regions;
    choice->votes[EXPLORER] = lift->hides_moves && outlook_is_reversible(outlook, choice->haul);
}

/* The advisor's haul, passing over those that plainly lose; or NULL. */
Choice *outlook_advice(Outlook *outlook, Advisor advisor);

#endif
