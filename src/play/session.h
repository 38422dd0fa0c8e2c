/* A game in progress, of any kind: the engine, its clock and what its screen wants kept. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "puzzlegames/game.h"
#include "store/store.h"

/* Details that mean the same in every game. A screen adds others under keys of its own. */
#define DETAIL_TITLE "title"   /* in the menu and the records: "4x4, numbers" */
#define DETAIL_RECORD "record" /* one word; wins that share it compete for the personal bests */
#define DETAIL_DAILY "daily"   /* the date, on a daily puzzle */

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
} Session;

/* Takes the game. */
Session *session_new(Game *game, const char *slot);
/* NULL if that slot is empty. A save that does not replay is set aside, with a warning. */
Session *session_load(Store *store, const GameRules *rules, const char *slot);
void session_save(Store *store, const Session *session);
/* Sets aside the save of a session whose details make no sense, and frees the session. */
void session_reject(Store *store, Session *session, const Error *why);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

double session_seconds(const Session *session);
void session_run_clock(Session *session, bool running);

void session_write(const Session *session, Document *save);
Session *session_read(const Document *save, const GameRules *rules, Error *error);

/* Where the player left off in each game, for the menu and for resuming. */
typedef struct {
    char slot[64];
    char title[256];
} Bookmark;

bool bookmark_get(Store *store, const char *game, Bookmark *bookmark);
/* An empty title means that the game in that slot is over, or has not begun. */
void bookmark_set(Store *store, const char *game, const char *slot, const char *title);

#endif
