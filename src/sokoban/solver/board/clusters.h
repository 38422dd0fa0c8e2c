/* Clusters of obstacles: which of them touch, directly or through others, with any one left out.
 *
 * One depth-first search finds the cut vertices (Hopcroft and Tarjan). Each part that hangs on one
 * is a run of places in the search's order, so leaving it out only relabels those runs. */
#ifndef SOKOBAN_SOLVER_BOARD_CLUSTERS_H
#define SOKOBAN_SOLVER_BOARD_CLUSTERS_H

#include "search/arena.h"

typedef struct Obstacle Obstacle;
typedef struct Contact Contact;

/* Obstacles are numbered from 1: first each island of wall, then each box. */
typedef struct {
    int islands;
    int count;
    int contact_count;
    int with_wall; /* clusters that include an island */
    int without_wall;
    int left_out; /* or 0 */
    Obstacle *obstacles;
    Contact *contacts;
    int *place;    /* by obstacle */
    int *at_place; /* the reverse */
    int *walls;    /* by place: the islands before it */
    int *label;    /* by place: the same throughout a cluster, and odd if that has a wall */
} Clusters;

bool clusters_init(Clusters *clusters, int islands, int most_boxes, Arena *arena);

/* To take up a position: clear, add each box and its contacts, and find. */
void clusters_clear(Clusters *clusters);
int clusters_add_box(Clusters *clusters);
void clusters_add_contact(Clusters *clusters, int a, int b);
void clusters_find(Clusters *clusters);

/* Puts back any box that was left out before. 0 leaves out none. */
void clusters_leave_out(Clusters *clusters, int box);

static inline int clusters_label(const Clusters *clusters, int obstacle)
{
    return clusters->label[clusters->place[obstacle]];
}

#endif
