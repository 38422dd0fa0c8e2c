/* What kind of sliding puzzle the player wants, and the sessions that come of it. */
#ifndef UI_SLIDE_SCRAMBLE_H
#define UI_SLIDE_SCRAMBLE_H

#include "play/session.h"
#include "puzzlegames/slide_solver.h"
#include "ui/picture/picture.h"

typedef struct {
    SlideBoard board;
    SlideDifficulty difficulty;
    bool given;  /* the player wrote the board, so a win on it sets no general record */
    bool seeded; /* the player chose the shuffle, and so may have met it before */
} SlideScramble;

#define DETAIL_SEEDED "seeded"

/* Indexed by SlideDifficulty and ended by NULL. */
extern const char *const slide_difficulty_names[];

/* 3x3, with letters. */
SlideScramble slide_scramble_default(void);
void slide_scramble_shuffle(SlideScramble *scramble, uint64_t seed);
/* The scramble that a session started from. */
SlideScramble slide_scramble_of(const Session *session);
/* `picture` may be NULL. */
Session *slide_scramble_session(const SlideScramble *scramble, const Picture *picture);
Session *slide_scramble_daily(const char *date);

/* The kind of a session's solves, interned, and its name, which the caller frees. */
const char *slide_kind_of(const Session *session);
char *slide_kind_title(const char *kind);
/* Whether its records are those of its one board. */
bool slide_is_own_board(const Session *session);

#endif
