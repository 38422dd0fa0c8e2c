/* Puts a player's online game among the past games. */
#ifndef UI_CHECKERS_ONLINE_KEEPING_H
#define UI_CHECKERS_ONLINE_KEEPING_H

#include "net/client/client.h"
#include "play/checkers_archive.h"

/* As far as it has come. `forfeits` adds the forfeit of a player who will not stay to hear of it.
 */
void online_keep(Store *store, ArchiveSlip *slip, const Client *client, bool forfeits);

#endif
