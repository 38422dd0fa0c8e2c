/* Who plays in a local game: people and computers, and under which house rules. */
#ifndef UI_CHECKERS_LOCAL_LINEUP_H
#define UI_CHECKERS_LOCAL_LINEUP_H

#include "checkers/review/transcript.h"
#include "store/document.h"

enum { LINEUP_PERSON = PLAYER_HUMAN };

typedef struct {
    int count;
    int players[CHECKERS_CAMPS]; /* in turn order: a CheckersLevel, or LINEUP_PERSON */
    char names[CHECKERS_CAMPS][PLAYER_NAME_SIZE]; /* in turn order; or empty */
    CheckersSeats seats; /* the usual ones, unless a game was begun elsewhere */
    CheckersHouseRules house;
} Lineup;

/* "human,hard,...", or a number of people. */
bool lineup_read(Lineup *lineup, const char *text, Error *error);
/* "Mia,José": the names of the people, in turn order. */
bool lineup_read_names(Lineup *lineup, const char *text, Error *error);
/* The names under keys that start with `prefix`. */
void lineup_load_names(Lineup *lineup, const Document *document, const char *prefix);
void lineup_write(const Lineup *lineup, Text *text);
/* "against hard" or "3 people and 2 easy, hard", for titles and records: in English. */
void lineup_describe(const Lineup *lineup, Text *text);
/* Names make no difference. */
bool lineup_equal(const Lineup *a, const Lineup *b);
int lineup_people(const Lineup *lineup);
/* The player in a seat; LINEUP_PERSON if it is empty. */
int lineup_player_in(const Lineup *lineup, int seat);
/* NULL if the player has none. */
const char *lineup_name_in(const Lineup *lineup, int seat);

#endif
