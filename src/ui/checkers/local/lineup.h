/* Who plays in a local game: people and computers, in the usual seats. */
#ifndef UI_CHECKERS_LOCAL_LINEUP_H
#define UI_CHECKERS_LOCAL_LINEUP_H

#include "puzzlegames/checkers_player.h"

enum { LINEUP_PERSON = -1 };

typedef struct {
    int count;
    int players[CHECKERS_CAMPS]; /* in turn order: a CheckersLevel, or LINEUP_PERSON */
} Lineup;

/* "human,hard,...", or a number of people. */
bool lineup_read(Lineup *lineup, const char *text, Error *error);
void lineup_write(const Lineup *lineup, Text *text);
/* "against hard" or "3 people and 2 easy, hard", for titles and records. */
void lineup_describe(const Lineup *lineup, Text *text);
bool lineup_equal(const Lineup *a, const Lineup *b);
int lineup_people(const Lineup *lineup);
/* The player in a seat; LINEUP_PERSON if it is empty. */
int lineup_player_in(const Lineup *lineup, int seat);

#endif
