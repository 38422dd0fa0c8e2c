/* Puts a player's online game among the past games. */
#ifndef UI_CHECKERS_ONLINE_KEEPING_H
#define UI_CHECKERS_ONLINE_KEEPING_H

#include "net/client/client.h"
#include "play/checkers_archive.h"

/* Of a game that has begun, as far as it has come. NULL if it has only one seat. */
Transcript *online_transcript(const Client *client);
/* `forfeits` adds the forfeit of a player who will not stay to hear of it. */
void online_keep(Store *store, ArchiveSlip *slip, const Client *client, bool forfeits);

#endif
