/* Finds the positions from which a warehouse can be won, nearest first, by pulling the boxes off
 * their goals in every way. */
#ifndef SOKOBAN_GENERATOR_SURVEY_H
#define SOKOBAN_GENERATOR_SURVEY_H

#include "sokoban/generator/warehouse.h"

enum { SURVEY_MOST_POSITIONS = 1 << 17 };

/* What distance is counted in. A haul is any number of pushes of one box. */
typedef enum { SURVEY_HAULS, SURVEY_PUSHES } SurveyUnit;

typedef struct {
    Squares boxes;
    Squares reach; /* where the player can walk */
    Squares idle;  /* boxes that stay put on the way found from here */
    Squares tried; /* boxes that have been pulled from here */
    uint32_t slot;
    uint16_t distance; /* the least */
    uint16_t pushes;   /* on some way, not always the least */
} Winnable;

typedef struct {
    Winnable *positions;
    int count;
    uint64_t work; /* positions found in all runs */

    Warehouse warehouse;
    SurveyUnit unit;
    uint32_t *slots; /* a hash table of position numbers plus one */
} Survey;

Survey survey_new(void);
void survey_free(Survey *survey);
/* Goes out to `most_distance`, or until it has about `most_positions`. */
void survey_run(Survey *survey, Warehouse warehouse, SurveyUnit unit, int most_distance,
                int most_positions);
/* NULL if the last run did not come to that position. */
const Winnable *survey_find(const Survey *survey, Squares boxes, Squares player);

#endif
