/* What all searches have in common: a tree of positions, kept in a transposition table. */
#ifndef SOKOBAN_SOLVER_SEARCH_TREE_H
#define SOKOBAN_SOLVER_SEARCH_TREE_H

#include "sokoban/solver/board/transposition.h"
#include "sokoban/solver/search/context.h"

struct SearchTree {
    ThreadContext *context;
    const SearchDirection *direction;
    Deadlocks *deadlocks;
    bool has_sinks;  /* a layout is then the boxes followed by the targets not yet used up */
    int proof_limit; /* for deadlock_by_search */
    TranspositionTable table;
    SearchTree *next;
};

typedef struct {
    NodeId node;
    int player;
    const Word *targets;
    Word reach[MAX_WORDS];
    Word boxes[2 * MAX_WORDS]; /* the whole layout */
} Position;

/* The tree must stay where it is until freed. It begins with the roots: the start, or the solved
 * board once for each region that the player could end in. */
void tree_init(SearchTree *tree, ThreadContext *context, int direction, bool has_sinks);
void tree_free(SearchTree *tree);

void tree_recall(const SearchTree *tree, NodeId node, Position *position);
/* Makes a move and enters the result in the transposition table. Returns false if it is lost or has
 * been seen before, or if it solves the level, as the thread context then shows. */
bool tree_play(SearchTree *tree, NodeId parent, MacroMove move, Position *position);
/* Whether the cheap tests show a move to lose. */
bool tree_move_loses(const SearchTree *tree, NodeId parent, MacroMove move);
/* Whether a pattern learned since the node was entered shows it to be lost. */
bool tree_node_is_lost(const SearchTree *tree, NodeId node);

#endif
