/* What can be said against each level of a collection without a search. */
#ifndef SOKOBAN_EDITOR_SURVEY_H
#define SOKOBAN_EDITOR_SURVEY_H

#include "puzzlegames/budget.h"
#include "sokoban/editor/page.h"

typedef enum {
    FLAW_UNPLAYABLE,
    FLAW_DUPLICATE,
    FLAW_BROKEN_MOVES,
    FLAW_UNSOLVED, /* no stored solution wins; a search turns it into one of the rest */
    FLAW_UNSOLVABLE,
    FLAW_TOO_HARD,
    FLAW_ONLY_SOLVER
} FlawKind;

typedef struct {
    int number;
    FlawKind kind;
    int original; /* of a duplicate */
} Flaw;

/* Equal for playable levels that differ only by a turn or a mirror, by spare walls, or by where
 * the player starts among the squares that he can walk to. 0 if it is not playable. */
uint64_t survey_identity(const Level *level);
/* An array of Flaw, the unsolved last. `pages` are a manuscript's. */
GArray *survey_pages(const GPtrArray *pages, const Budget *budget);

#endif
