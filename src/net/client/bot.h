/* A computer player in an online game. */
#ifndef NET_CLIENT_BOT_H
#define NET_CLIENT_BOT_H

#include "net/client/link.h"
#include "puzzlegames/checkers_player.h"

#include <stdbool.h>

/* The levels that are offered, the weakest first, and their names followed by NULL. */
enum { BOT_LEVELS = 4 };
extern const CheckersLevel bot_levels[BOT_LEVELS];
extern const char *const bot_level_names[];

typedef struct {
    CheckersLevel level;
    double think_seconds;
    int players;  /* it readies once so many are in the room */
    bool patient; /* it lets other clients finish showing a move, for servers that do not */
    bool stays;   /* for every rematch */
} BotSettings;

/* Plays until the client is done. */
void bot_play(Link *link, const BotSettings *settings);

/* The move to send in place of the best one: it has a path that every peer can take. After a
 * refusal it is any legal move, since the server would refuse the best one again. */
CheckersMove bot_vet_move(const Client *client, CheckersMove best);
/* The time, by the client's clock, before which the move should not be sent. */
double bot_earliest_move(const Client *client, bool patient);

#endif
