/* What all searches have in common: a trail, the steps of entering a position into it, and the
 * workshop in which the searches of one thread share deadlocks and meet each other. */
#ifndef SOLVER_SEARCH_H
#define SOLVER_SEARCH_H

#include "sokoban/solver/deadlock.h"
#include "sokoban/solver/hotspots.h"
#include "sokoban/solver/trail.h"

typedef struct Search Search;

enum { FORWARD, BACKWARD, DIRECTIONS };

/* One box pushed any distance, after which the player can walk to `player`. */
typedef struct {
    Square from;
    Square to;
    Square player;
} Leg;

typedef struct {
    const Maze *maze;
    Meter meter;
    Deadlocks deadlocks[DIRECTIONS];
    Hotspots hotspots; /* found when first asked for */
    Search *searches;  /* a list of those that can be met */
    bool solved;
    Leg *legs; /* the solution */
    size_t leg_count;
} Workshop;

struct Search {
    Workshop *workshop;
    const Course *course;
    Deadlocks *deadlocks;
    bool has_sinks;  /* a layout is then the boxes followed by the targets not yet used up */
    int proof_limit; /* for deadlock_by_search */
    Trail trail;
    Search *next;
};

typedef struct {
    NodeId node;
    int player;
    const Word *targets;
    Word reach[MAX_WORDS];
    Word boxes[2 * MAX_WORDS]; /* the whole layout */
} Position;

void workshop_init(Workshop *workshop, const Course courses[DIRECTIONS], Meter meter);
void workshop_free(Workshop *workshop);
const Hotspots *workshop_hotspots(Workshop *workshop);

/* The search must stay where it is until freed. Its trail begins with the roots: the start, or the
 * solved board once for each region that the player could end in. */
void search_init(Search *search, Workshop *workshop, int direction, bool has_sinks);
void search_free(Search *search);

void search_recall(const Search *search, NodeId node, Position *position);
/* Makes a move and enters the result in the trail. Returns false if it is lost or has been seen
 * before, or if it solves the level, as the workshop then shows. */
bool search_play(Search *search, NodeId parent, Haul haul, Position *position);
/* Whether the cheap tests show a move to lose. */
bool search_move_loses(const Search *search, NodeId parent, Haul haul);
/* Whether a pattern learned since the node was entered shows it to be lost. */
bool search_node_is_lost(const Search *search, NodeId node);

#endif
