/* The dialogs that import work from a file, and export that on the present collection. */
#ifndef UI_SOKOBAN_PLAY_TRANSFER_H
#define UI_SOKOBAN_PLAY_TRANSFER_H

#include "play/sokoban/import.h"
#include "ui/sokoban/play/navigation.h"

typedef struct {
    CurrentLevel *current;
    const Navigation *navigation;
    Import *import;    /* while the player is asked whose it is */
    char *export_path; /* while the player is asked about replacing it */
} Transfer;

void transfer_offer_import(Transfer *self);
/* The collection must have been read, if there is one. */
void transfer_offer_export(Transfer *self);
void transfer_free(Transfer *self);

#endif
