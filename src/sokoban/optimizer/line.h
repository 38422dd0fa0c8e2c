/* A line of play that is being shortened, and one pass of vicinity search along it. */
#ifndef SOKOBAN_OPTIMIZER_LINE_H
#define SOKOBAN_OPTIMIZER_LINE_H

#include "puzzlegames/sokoban_optimizer.h"
#include "sokoban/optimizer/vicinity.h"

typedef struct {
    size_t moves;
    size_t pushes;
} Counts;

typedef struct {
    Text steps; /* in standard spelling, with at least one push */
    Counts counts;
} Line;

/* What all lines of one request have in common. */
typedef struct {
    Level start;
    bool wins; /* then the player may end anywhere */
    SokobanMeasure by;
    Counts most; /* for MEASURE_BOTH */
} Aim;

Counts counts_of(const char *steps);
/* Costs that put any two lines in the order of the measure. */
StepCosts measure_costs(SokobanMeasure by);
Cost measure_cost(SokobanMeasure by, Counts counts);
bool aim_allows(const Aim *aim, Counts counts);

void line_set(Line *line, const char *steps);
/* Goes once along the line, in segments that overlap. It never leaves the line dearer. */
void line_shorten(Line *line, const Aim *aim, const Beam *beam, bool backward,
                  SearchLimits *limits);

#endif
