/* The searches that a computer player picks from. Each moves the position's first side. */
#ifndef CHECKERS_AI_SEARCHES_H
#define CHECKERS_AI_SEARCHES_H

#include "checkers/ai/position.h"
#include "puzzlegames/budget.h"

/* Every move, best first: by distance gained, then the rearmost piece, then by the approach to the
 * nearest empty target hole, then by hole numbers. Greedy plays the first. */
int baseline_list_moves(SearchPosition *position, ScoredMove moves[CHECKERS_MOST_MOVES]);
/* Plain alpha-beta over move, reply and move, on the difference of distance sums. The side must
 * have a move. */
ScoredMove baseline_depth3(SearchPosition *position);

/* The best of `moves`, of which there is at least one; of equally good ones the earliest. */
ScoredMove alpha_beta_best_move(const SearchPosition *position, ScoredMove *moves, int count,
                                Budget *budget);

/* Is the side nearly home, or past every piece that could still get in its way? */
bool beam_is_race(const SearchPosition *position);

/* Each gives the first move of the best plan found, or false. */

/* The shortest way home while all other pieces stand still, with beams up to `widest`. */
bool beam_plan_race(const SearchPosition *position, int widest, Budget *budget, ScoredMove *move);
/* The best next few moves if each opponent always makes its longest move forwards. */
bool beam_plan_in_traffic(const SearchPosition *position, Budget *budget, ScoredMove *move);

#endif
