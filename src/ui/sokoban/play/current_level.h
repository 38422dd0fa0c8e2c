/* The level that is being played: the one thing that all parts of the screen know. */
#ifndef UI_SOKOBAN_PLAY_CURRENT_LEVEL_H
#define UI_SOKOBAN_PLAY_CURRENT_LEVEL_H

#include "play/sokoban/level_session.h"
#include "puzzlegames/sokoban.h"
#include "ui/puzzle/puzzle.h"
#include "ui/sokoban/common/context.h"

typedef struct {
    SokobanContext *context;
    App *app;
    Puzzle *puzzle;
    void *screen;
    /* Tells the screen of a new session, before the Puzzle reports its first position. */
    void (*beginning)(void *screen, const Game *game);
    PlayMode mode;
    Level start;
    uint64_t fingerprint;
} CurrentLevel;

/* Takes the session. */
void current_begin(CurrentLevel *current, PlayMode mode, Session *session);
void current_free(CurrentLevel *current);

Game *current_game(const CurrentLevel *current);
const Level *current_board(const CurrentLevel *current);
/* NULL if the session has no such detail. */
const char *current_detail(const CurrentLevel *current, const char *key);
/* NULL if the level is unsolved, and in a test. */
const LevelRecord *current_record(const CurrentLevel *current);
/* Whether nothing covers the screen. */
bool current_is_on_top(const CurrentLevel *current);

#endif
