/* Move generation: every macro move that a position allows, with what each does to the floor's
 * connectivity. A heuristic then scores them, and has its advisors vote. */
#ifndef SOKOBAN_SOLVER_SEARCH_MOVEGEN_H
#define SOKOBAN_SOLVER_SEARCH_MOVEGEN_H

#include "sokoban/solver/board/box_reach.h"
#include "sokoban/solver/search/tree.h"

/* Features packed into one number, the weightiest first. Lower is better. */
typedef uint64_t Score;
enum { SCORE_BITS = 52, VOTE_BITS = 12 };
#define NO_SCORE (((Score)1 << SCORE_BITS) - 1) /* the macro move is never to be played */

/* Adds a feature below those already in the score, cutting it to fit. */
static inline Score score_then(Score score, int bits, int feature)
{
    const int most = (1 << bits) - 1;
    return score << bits | (Score)(feature < 0 ? 0 : feature > most ? most : feature);
}

/* Each advisor recommends at most one move: of those with its highest vote, the best scored. */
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
    MacroMove move;
    uint16_t pushes;
    Connectivity connectivity;
    Score score;
    uint16_t votes[ADVISORS]; /* of at most VOTE_BITS bits */
} Candidate;

/* The macro moves of one box. */
typedef struct {
    int box;
    Connectivity connectivity; /* without it */
    bool hides_moves;          /* lifting it would let the player move another box in a new way */
    int first;
    int count;
} MoveGroup;

typedef struct {
    const SearchTree *tree;
    const Board *board;
    SearchLimits *limits;
    BoxReach *box_reach;
    Square *component; /* by square: a lone box can go both ways between those of one component */
    const Position *position;
    Connectivity connectivity;
    bool forced;   /* only the macro moves into one corral are listed */
    bool partial;  /* only those of the nearby boxes are */
    bool hops;     /* a macro move is cut short, and the same box may go on */
    bool explores; /* whether `hides_moves` is wanted */
    Movable movable;
    MoveGroup *groups;
    int group_count;
    BoundedArray candidates;
} MoveGenerator;

MoveGenerator *movegen_new(const SearchTree *tree, bool explores, Arena *arena);
void movegen_free(MoveGenerator *generator);

/* Leaves out the box that has just moved: it could have gone all the way at once. With `nearby`,
 * and if many boxes can move, lists only the few nearest to the last move. */
void movegen_generate(MoveGenerator *generator, const Position *position, bool nearby);

static inline Candidate *movegen_candidates(const MoveGenerator *generator)
{
    return generator->candidates.items;
}

static inline bool movegen_is_reversible(const MoveGenerator *generator, MacroMove move)
{
    return generator->component[move.from] == generator->component[move.to];
}

static inline bool movegen_keeps_connectivity(const MoveGenerator *generator,
                                              const Candidate *candidate)
{
    return candidate->connectivity.regions <= generator->connectivity.regions &&
           candidate->connectivity.loops_cut <= generator->connectivity.loops_cut;
}

/* Casts the votes of the advisors that care only for connectivity. */
static inline void movegen_vote_for_connectivity(const MoveGenerator *generator,
                                                 const MoveGroup *group, Candidate *candidate)
{
    candidate->votes[CONNECTOR] = candidate->connectivity.regions < generator->connectivity.regions;
    candidate->votes[LOOPER] =
        candidate->connectivity.loops_cut < generator->connectivity.loops_cut &&
        candidate->connectivity.regions <= generator->connectivity.regions;
    candidate->votes[EXPLORER] =
        group->hides_moves && movegen_is_reversible(generator, candidate->move);
}

/* The advisor's macro move, passing over those that plainly lose; or NULL. */
Candidate *movegen_advice(MoveGenerator *generator, Advisor advisor);

#endif
