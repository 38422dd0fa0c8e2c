/* Draws the star, its marbles, and the marks of a move. */
#ifndef UI_CHECKERS_BOARD_STAR_VIEW_H
#define UI_CHECKERS_BOARD_STAR_VIEW_H

#include "puzzlegames/checkers.h"
#include "ui/app/frame.h"
#include "ui/checkers/board/star_layout.h"

typedef struct {
    int pieces[CHECKERS_HOLES];     /* the seat in each hole, or CHECKERS_NONE */
    bool is_seated[CHECKERS_CAMPS]; /* a seat's target is tinted in its colour */
    bool has_deep_camps;            /* the seats' camps take one row more */
    bool in_reach[CHECKERS_HOLES];
    int cursor; /* these two are holes, or CHECKERS_NONE */
    int held;
    CheckersPath trail;
    int trail_seat;
    bool trail_is_hint;
    /* If positive, a marble of `trail_seat` is this many hops short of the trail's end. */
    double hops_to_go;
} StarScene;

/* The game's pieces, and no marks. */
StarScene star_scene_of(const Checkers *game);
void star_draw(Frame *frame, const StarLayout *layout, const StarScene *scene);

#endif
