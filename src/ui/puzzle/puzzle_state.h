/* The inside of Puzzle, for the files of this folder alone. */
#ifndef UI_PUZZLE_PUZZLE_STATE_H
#define UI_PUZZLE_PUZZLE_STATE_H

#include "ui/puzzle/puzzle.h"

#define DETAIL_WON_IN "won-in" /* the fewest moves of a win in this session */

typedef enum { COACH_IDLE, COACH_HINTING, COACH_WATCHING } CoachMode;

typedef struct {
    CoachMode mode;
    Plan plan;
    int next; /* the plan's move for the present position, or -1 */
    Job *search;
    double search_began;
    double pace;
    Job *par_search;
} Coach;

struct Puzzle {
    App *app;
    const PuzzleType *type;
    void *owner;
    Session *session;
    Record record;
    PuzzleClock clock;
    Coach coach;
    LoopCallback *replace; /* waits for an answer to puzzle_replace_with_care */
    bool save_is_due;
    double changed_at;
    double saved_at;
    char *bookmarked; /* the slot and title last given to the bookmark */
};

/* coach.c */
void coach_begin(Puzzle *puzzle);
void coach_end(Puzzle *puzzle);
void coach_stop(void *data);
void coach_follow(Puzzle *puzzle);
bool coach_act(Puzzle *puzzle, int action);
void coach_draw_message(const Puzzle *puzzle, Frame *frame);

/* win.c */
void win_announce(Puzzle *puzzle);
void win_load_record(Puzzle *puzzle);

#endif
