/* What kind of sliding puzzle the player wants, and the sessions that come of it. */
#ifndef UI_SLIDE_SLIDE_DEAL_H
#define UI_SLIDE_SLIDE_DEAL_H

#include "play/session.h"
#include "puzzlegames/slide_solver.h"
#include "ui/picture/picture.h"

typedef struct {
    SlideBoard board;
    SlideDifficulty difficulty;
    bool given; /* the player wrote the board, so a win on it sets no general record */
} SlideDeal;

/* Indexed by SlideDifficulty and ended by NULL. */
extern const char *const slide_difficulty_names[];

/* 3x3, with letters. */
SlideDeal slide_deal_default(void);
void slide_deal_shuffle(SlideDeal *deal, uint64_t seed);
/* The deal that a session started from. */
SlideDeal slide_deal_of(const Session *session);
/* `picture` may be NULL. */
Session *slide_deal_session(const SlideDeal *deal, const Picture *picture);
Session *slide_deal_daily(const char *date);

#endif
