/* Where a player's solution wasted moves. */
#ifndef TILES_SLIDE_REVIEW_H
#define TILES_SLIDE_REVIEW_H

#include "puzzlegames/slide_solver.h"

typedef struct {
    int fewest;    /* moves found from the start */
    bool shortest; /* that is proven */
    char *better;  /* for each step, ' ', or a step that was found to lead to a shorter win */
} SlideReview;

/* The steps must be legal, but need not win. The caller frees `better`. */
SlideReview slide_review(const SlideBoard *start, const char *steps, SlideTables *tables,
                         const Budget *budget);

#endif
