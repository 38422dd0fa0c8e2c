#include "tiles/slide/review.h"

#include "base/memory.h"
#include "tiles/slide/steps.h"

#include <string.h>

enum { MOST_PROVABLE_CELLS = 16 };
static const double seconds_without_proof = 0.01;
static const double seconds_with_proof = 1;

/* From the end backwards, since a way from one board is, with one more step, a way from the board
 * before. A step is wasted if the solver beats that. */
SlideReview slide_review(const SlideBoard *start, const char *steps, SlideTables *tables,
                         const Budget *budget)
{
    const size_t length = strlen(steps);
    const bool provable = slide_board_cells(start) <= MOST_PROVABLE_CELLS;
    SlideReview review = {.fewest = INT_MAX - 1, .better = g_strnfill(length, ' ')};
    SlideBoard board = *start;
    for (size_t i = 0; i < length; i++)
        slide_board_step(&board, steps[i]);
    for (size_t i = length + 1; i-- > 0 && !budget_cancelled(budget);) {
        if (i < length)
            slide_board_step(&board, slide_step_back(steps[i]));
        review.fewest++;
        if (i > 0 && i < length && budget_spent(budget))
            continue;
        Budget share;
        budget_start(&share, budget->clock, provable ? seconds_with_proof : seconds_without_proof,
                     budget->memory);
        g_auto(Text) way = {0};
        const SlideResult result = slide_solve(&board, tables, &share, &way);
        if (i < length && result.moves < review.fewest && result.moves > 0 &&
            way.bytes[0] != steps[i])
            review.better[i] = way.bytes[0];
        review.fewest = MIN(review.fewest, result.moves);
        review.shortest = review.fewest == result.at_least;
    }
    return review;
}
