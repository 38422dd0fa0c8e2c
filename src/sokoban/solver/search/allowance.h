/* The pushes that one macro move of a thrifty search may squander. */
#ifndef SOKOBAN_SOLVER_SEARCH_ALLOWANCE_H
#define SOKOBAN_SOLVER_SEARCH_ALLOWANCE_H

typedef struct {
    int detour; /* beyond those that it would take on the empty floor */
    int waste;  /* beyond those by which it brings the boxes nearer their targets */
} Allowance;

#endif
