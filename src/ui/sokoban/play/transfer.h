/* The dialogs that import work from a file, and export that on the present collection. */
#ifndef UI_SOKOBAN_PLAY_TRANSFER_H
#define UI_SOKOBAN_PLAY_TRANSFER_H

#include "play/sokoban/import.h"
#include "ui/sokoban/play/navigation.h"

typedef struct {
    CurrentLevel *current;
    const Navigation *navigation;
    Import *import;   /* while the player is asked whose it is */
    Import *arriving; /* while it is being applied */
    bool is_mine;
    Timer next_slice;
    Collection *work;  /* while the player is asked where to export it */
    char *export_path; /* while the player is asked about replacing it */
} Transfer;

void transfer_offer_import(Transfer *self);
/* The collection must have been read, if there is one. */
void transfer_offer_export(Transfer *self);
/* Completes an import that is under way, for which it needs the CurrentLevel. */
void transfer_free(Transfer *self);

#endif
