/* A game in progress, of any kind: the engine, its clock and what its screen wants kept. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "play/bookmark.h"
#include "puzzlegames/game.h"
#include "store/store.h"

/* Details that mean the same in every game. A screen adds others under keys of its own. */
#define DETAIL_TITLE "title"   /* in the menu and the records: "4x4, numbers" */
#define DETAIL_RECORD "record" /* one word; wins that share it compete for the personal bests */
#define DETAIL_DAILY "daily"   /* the date, on a daily puzzle */

/* What the store has of a session. */
typedef struct SaveMark SaveMark;

typedef struct {
    Game *game;
    Document details;
    char *slot;      /* it is saved as saves/SLOT; NULL if it is not kept */
    bool helped;     /* a hint was shown in this attempt */
    size_t attempt;  /* these two are for play/attempts.h */
    Text help_marks; /* 'y' or 'n' for each attempt */
    double banked_seconds;
    double running_since;
    bool running;
    SaveMark *mark;
} Session;

/* Takes the game. */
Session *session_new(Game *game, const char *slot);
/* NULL if that slot is empty. A save that does not replay is set aside, with a warning. */
Session *session_load(Store *store, const GameRules *rules, const char *slot);
/* The latest game that `is_wanted`, in that slot or among those that other games pushed out. */
typedef bool SessionTest(const Session *session, const void *data);
Session *session_find(Store *store, const GameRules *rules, const char *slot,
                      SessionTest *is_wanted, const void *data);
/* Another line of play of the same game, such as a second copy of the program left; or NULL. */
Session *session_other_line(Store *store, const Session *session);
/* The same, or any other game of its slot that is under way. */
Session *session_other_game(Store *store, const Session *session);

/* Stores only what has changed, and never drops play that this session does not continue. Returns
 * whether the moves were stored. */
bool session_save(Store *store, const Session *session);
/* Quick, however long the history. */
void session_save_clock(Store *store, const Session *session);
/* The player has given up `old`, so a new session in its slot may replace its save. */
void session_succeed(Session *session, const Session *old);
/* The two may still differ in their start. */
bool session_has_same_options(const Session *a, const Session *b);
/* Whether it is new, and has neither moves nor a save to replace. */
bool session_is_blank(const Session *session);
/* Sets aside the save of a session whose details make no sense, and frees the session. */
void session_reject(Store *store, Session *session, const Error *why);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

double session_seconds(const Session *session);
void session_run_clock(Session *session, bool running);

void session_write(const Session *session, Document *save);
Session *session_read(const Document *save, const GameRules *rules, Error *error);

#endif
