/* The level that is being played: the one thing that all parts of the screen know. They share its
 * one background job and its one dialog. */
#ifndef UI_SOKOBAN_PLAY_CURRENT_LEVEL_H
#define UI_SOKOBAN_PLAY_CURRENT_LEVEL_H

#include "play/sokoban/branches.h"
#include "play/sokoban/level_session.h"
#include "play/title.h"
#include "puzzlegames/sokoban.h"
#include "ui/puzzle/puzzle.h"
#include "ui/sokoban/common/context.h"
#include "ui/widgets/dialog.h"

typedef struct {
    JobType job;         /* its `done` must clear the CurrentLevel's `job` */
    const char *message; /* marked with N_() */
    double seconds;
    bool needs_position; /* so any move cancels it */
} BackgroundType;

typedef struct {
    DialogButton button; /* left out if it has no label */
    Callback *run;       /* given the dialog's owner; may be NULL */
} Choice;

typedef struct CurrentLevel CurrentLevel;

struct CurrentLevel {
    SokobanContext *context;
    App *app;
    Puzzle *puzzle;
    void *screen;
    unsigned sessions; /* how many have begun */
    PlayMode mode;
    Level start;
    uint64_t fingerprint;
    bool *dead_squares;
    char *note; /* for the line under the board; may be NULL */
    Branches branches;
    /* Goes from forward play to reverse, or back, and opens a line there. */
    void (*open_opposite)(CurrentLevel *current, const Snapshot *line);

    Job *job; /* the line under the board names it, and Esc cancels it */
    const BackgroundType *job_type;
    Callback *choices[DIALOG_BUTTONS];
    void *chooser;
};

/* Takes the session. */
void current_begin(CurrentLevel *current, PlayMode mode, Session *session);
/* First thing after each change: the Puzzle may have begun another session. */
void current_follow(CurrentLevel *current);
/* Frees all but the Puzzle. */
void current_free(CurrentLevel *current);
/* Plays legal steps, with an undo for each push, and announces a win by the last. */
void current_finish(CurrentLevel *current, const char *steps);
/* Cancels the job that was running. */
void current_start_job(CurrentLevel *current, const BackgroundType *type, void *owner, void *task);
/* Opens the dialog with these buttons. */
void current_offer(CurrentLevel *current, Dialog dialog, const Choice *choices, size_t count);

Game *current_game(const CurrentLevel *current);
const Level *current_board(const CurrentLevel *current);
Title current_title(const CurrentLevel *current);
/* NULL if the session has no such detail. */
const char *current_detail(const CurrentLevel *current, const char *key);
/* NULL if the level is unsolved, and in a test. */
const LevelRecord *current_record(const CurrentLevel *current);

#endif
