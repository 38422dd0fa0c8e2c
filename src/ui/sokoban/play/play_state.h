/* The inside of the Sokoban screen, for the files of this folder alone. */
#ifndef UI_SOKOBAN_PLAY_PLAY_STATE_H
#define UI_SOKOBAN_PLAY_PLAY_STATE_H

#include "play/sokoban/progress.h"
#include "puzzlegames/sokoban.h"
#include "sokoban/rules/box_routes.h"
#include "ui/puzzle/puzzle.h"
#include "ui/sokoban/board/board_view.h"
#include "ui/sokoban/play/sokoban_screen.h"
#include "ui/widgets/dialog.h"

#include <sys/stat.h>

/* What a session says of its level. */
#define DETAIL_SOURCE "source"         /* the collection, as library_open takes it */
#define DETAIL_NUMBER "number"         /* in that collection */
#define DETAIL_NOTE "note"             /* a line to show under the board */
#define DETAIL_DIFFICULTY "difficulty" /* in endless mode */

/* The name of a collection that came from the clipboard. */
#define PASTED_NAME "Pasted"

typedef struct SokobanPlay SokobanPlay;
typedef void PlayTask(SokobanPlay *play);

/* Pointing at squares, by keyboard or mouse. */
typedef struct {
    int cursor; /* NO_SQUARE while the arrows move the player */
    int box;    /* the chosen one, or NO_SQUARE */
    BoxRoutes *routes;
    int dragged_over; /* NO_SQUARE unless the button is down */
    Text dragged;     /* the steps of this drag, which make one move */
} Pointer;

/* The game is always up to date, but the picture of a long move lags behind and catches up. */
typedef struct {
    size_t steps_behind;
    size_t stride;
    Timer timer;
} Stroll;

/* One piece of work in the background at a time. */
typedef struct {
    Job *job;
    const char *message;
    bool needs_position; /* so any move cancels it */
    PlayTask *when_read; /* if the job reads the collection */
} Errand;

typedef struct {
    DialogButton button;
    PlayTask *run;
} Offer;

struct SokobanPlay {
    App *app;
    Puzzle *puzzle;
    bool is_test;
    Collection *collection; /* NULL until it is needed, and for a level that has none */
    struct stat file;       /* the collection's, when the editor or the browser was opened */
    bool expects_edits;
    SokobanProgress *progress;
    Level start;
    uint64_t fingerprint;
    size_t played; /* history entries, when the position last changed */
    bool is_stuck;
    bool *stuck_boxes;
    BoardView view;
    Pointer pointer;
    Stroll stroll;
    Errand errand;
    Offer offers[DIALOG_BUTTONS]; /* of the dialog that is open */
    char replay_labels[RECORD_SOLUTIONS][64];
    char *export_path; /* while the player is asked about replacing it */
};

/* sokoban_screen.c */
/* The screen that is open, or a new one that must be given a session at once. */
SokobanPlay *play_find_or_open(App *app);
/* Takes the session, and the collection or NULL. */
void play_begin(SokobanPlay *play, Session *session, Collection *collection);
const Level *play_board(const SokobanPlay *play);
const char *play_detail(const SokobanPlay *play, const char *key);
const LevelRecord *play_record(SokobanPlay *play);

/* play_errands.c */
/* A dialog of these choices. Those without a label are left out, and NULL does nothing. */
void play_offer(SokobanPlay *play, Dialog dialog, const Offer *offers, size_t count);
/* The job's `done` must call play_end_errand. */
void play_start_errand(SokobanPlay *play, const char *message, const JobType *type, void *task,
                       double seconds);
void play_end_errand(SokobanPlay *play);

/* play_draw.c */
void play_draw(void *data, Frame *frame);
/* Lets the picture catch up with the last move step by step, or at once. */
void play_stroll(SokobanPlay *play, bool step_by_step);

/* play_source.c */
/* Runs `then` when the present level's collection has been read. It may still be NULL then. */
void play_with_collection(SokobanPlay *play, PlayTask *then);

/* play_levels.c */
/* A new collection of that level alone. */
Collection *play_collection_of(const Level *level);
void play_take_up_edits(void *data);
/* These are for play_with_collection. */
void play_browse(SokobanPlay *play);
void play_edit(SokobanPlay *play);
void play_next_level(SokobanPlay *play);
void play_previous_level(SokobanPlay *play);

/* play_endless.c */
void play_deal_next(SokobanPlay *play);

/* play_pointer.c */
void pointer_reset(Pointer *pointer);
void pointer_move(SokobanPlay *play, int dx, int dy);
void pointer_select(SokobanPlay *play);
void pointer_cycle(SokobanPlay *play, int direction);
/* False if nothing was pointed at. */
bool pointer_cancel(SokobanPlay *play);
void pointer_mouse(void *data, const Mouse *mouse);

/* play_rescue.c */
void play_offer_rescue(void *owner);

/* play_solutions.c */
void play_offer_solutions(void *owner);

/* play_exchange.c */
void play_offer_import(SokobanPlay *play);
void play_offer_export(SokobanPlay *play);

/* play_clipboard.c */
void play_offer_copy(SokobanPlay *play);
void play_paste(void *data, const char *text);

#endif
