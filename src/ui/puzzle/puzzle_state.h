/* The inside of Puzzle, for the files of this folder alone. */
#ifndef UI_PUZZLE_PUZZLE_STATE_H
#define UI_PUZZLE_PUZZLE_STATE_H

#include "base/clock.h"
#include "ui/puzzle/puzzle.h"

#define DETAIL_WON_IN "won-in" /* the fewest moves of a win in this session */

typedef enum { HINTS_IDLE, HINTS_SHOWING, HINTS_WATCHING } HintsMode;

typedef struct {
    HintsMode mode;
    Plan plan;
    int next; /* the plan's move for the present position, or -1 */
    Job *search;
    double search_began;
    double pace;
    Timer next_move;
    Timer progress;
    Job *par_search;
} Hints;

struct Puzzle {
    App *app;
    const PuzzleType *type;
    void *owner;
    Session *session;
    Record record;
    PuzzleClock clock;
    Hints hints;
    Callback *replace; /* waits for an answer to puzzle_replace_with_care */
    Timer due_save;
    Timer next_second;
    double changed_at;
    double saved_at;
    bool is_bookmarked;
};

/* hints.c */
void hints_begin(Puzzle *puzzle);
void hints_end(Puzzle *puzzle);
void hints_stop(void *data);
void hints_follow(Puzzle *puzzle);
bool hints_act(Puzzle *puzzle, int action);
void hints_draw_message(const Puzzle *puzzle, Frame *frame);

/* win.c */
void win_announce(Puzzle *puzzle);
void win_load_record(Puzzle *puzzle);
Duration win_time(const Puzzle *puzzle, double seconds);

#endif
