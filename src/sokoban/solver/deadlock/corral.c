#include "sokoban/solver/deadlock/corral.h"

#include <limits.h>

/* The work can grow with the square of the number of regions, and pruning is optional. */
enum { MOST_REGIONS = 48 };

typedef struct {
    const SearchDirection *direction;
    const Word *boxes;
    const Word *reach;
    Word closed[MAX_WORDS];    /* all the free squares that the player cannot get to */
    Word held[MAX_WORDS];      /* the area and its fence */
    Word unchecked[MAX_WORDS]; /* boxes of the fence */
    int regions_taken;
} Corral;

/* Takes in the closed region round a square, and the boxes beside it. */
static void take_in_region(Corral *corral, int words, int square)
{
    Word region[MAX_WORDS];
    Word beside[MAX_WORDS];
    corral->regions_taken++;
    set_clear(region, words);
    set_add(region, square);
    board_flood(corral->direction->board, corral->closed, region);
    board_beside(corral->direction->board, region, beside);
    FOR_EACH_WORD (i, words) {
        corral->unchecked[i] |= beside[i] & corral->boxes[i] & ~corral->held[i];
        corral->held[i] |= corral->unchecked[i] | region[i];
    }
}

static void take_in(Corral *corral, int words, int square)
{
    if (set_has(corral->boxes, square)) {
        set_add(corral->held, square);
        set_add(corral->unchecked, square);
    } else {
        take_in_region(corral, words, square);
    }
}

/* Grows the corral until whatever stops a push of its fence is itself held. Returns how many
 * pushes go into it, or INT_MAX if one goes elsewhere or it takes too long to tell. */
static int close_fence(Corral *corral, int words)
{
    const Board *board = corral->direction->board;
    int pushes = 0;
    for (int box; (box = set_first(corral->unchecked, words)) >= 0;) {
        if (corral->regions_taken > MOST_REGIONS)
            return INT_MAX;
        set_remove(corral->unchecked, box);
        for (int side = 0; side < SIDES; side++) {
            const int stand = box + board->step[side];
            const int to = box - board->step[side];
            if (!set_has(board->floor, stand) || !set_has(corral->direction->live, to) ||
                set_has(corral->held, stand) ||
                (set_has(corral->held, to) && set_has(corral->boxes, to)))
                continue;
            if (!set_has(corral->reach, stand))
                take_in(corral, words, stand);
            else if (set_has(corral->reach, to))
                return INT_MAX;
            else if (!set_has(corral->held, to))
                take_in(corral, words, to);
            pushes += set_has(corral->reach, stand) && !set_has(corral->boxes, to);
        }
    }
    return pushes;
}

static bool needs_work(const Corral *corral, int words)
{
    Word wrong = 0;
    FOR_EACH_WORD (i, words)
        wrong |= corral->held[i] & (corral->boxes[i] ^ corral->direction->targets[i]);
    return wrong != 0;
}

bool corral_narrow(const SearchDirection *direction, const Word *boxes, const Word *reach,
                   Word *movable)
{
    if (direction->pulls)
        return false;
    const int words = direction->board->words;
    Corral corral;
    Word untried[MAX_WORDS];
    Word best[MAX_WORDS];
    corral.direction = direction;
    corral.boxes = boxes;
    corral.reach = reach;
    corral.regions_taken = 0;
    FOR_EACH_WORD (i, words)
        untried[i] = corral.closed[i] = direction->board->floor[i] & ~boxes[i] & ~reach[i];

    int fewest = INT_MAX;
    for (int square; fewest > 1 && corral.regions_taken <= MOST_REGIONS &&
                     (square = set_first(untried, words)) >= 0;) {
        set_clear(corral.held, words);
        set_clear(corral.unchecked, words);
        take_in_region(&corral, words, square);
        set_minus(untried, untried, corral.held, words);
        const int pushes = close_fence(&corral, words);
        if (pushes < fewest && needs_work(&corral, words)) {
            fewest = pushes;
            set_copy(best, corral.held, words);
        }
    }
    if (fewest == INT_MAX)
        return false;
    set_common(movable, movable, best, words);
    return true;
}
