/* A local game as a session: its lineup, its history as people see it, and its result. */
#ifndef UI_CHECKERS_LOCAL_LOCAL_GAME_H
#define UI_CHECKERS_LOCAL_LOCAL_GAME_H

#include "play/session.h"
#include "ui/checkers/local/lineup.h"
#include "ui/terminal/theme.h"

Session *local_game_new(const Lineup *lineup);
/* The game after so many turns of a transcript, with those to undo if our rules allow them all. */
Session *local_game_from(const Transcript *transcript, int played, Error *error);
/* Of the attempt on the board. */
Transcript *local_game_transcript(const Game *game, const Lineup *lineup);
void local_game_set_names(Session *session, const Lineup *lineup);
/* False, with the reason, if the session has no lineup that fits its seats. */
bool local_game_lineup(const Session *session, Lineup *lineup, Error *error);

bool local_game_must_pass(const Checkers *position);
/* Is it the turn of a person, who has a move? */
bool local_game_awaits_person(const Checkers *position, const Lineup *lineup);
/* Each goes to the nearest position that awaits a person, or for redo to the end of the history.
 * False if nothing changed. */
bool local_game_undo(Game *game, const Lineup *lineup);
bool local_game_redo(Game *game, const Lineup *lineup);

/* The player's own name, or else the colour's. */
const char *local_game_name(const Lineup *lineup, const Look *look, int seat);
/* A line for each player, best first. */
void local_game_write_ranking(const Checkers *position, const Lineup *lineup, const Look *look,
                              Text *text);

#endif
