/* Reading what was pasted. A few bytes can stand for millions, which a kiosk cannot afford. */
#ifndef UI_SOKOBAN_COMMON_PASTE_H
#define UI_SOKOBAN_COMMON_PASTE_H

#include "puzzlegames/sokoban_collection.h"
#include "sokoban/formats/move_list.h"
#include "ui/app/app.h"

Collection *paste_read_levels(const App *app, const char *text, const char *name, Error *error);
/* Free the steps even after a failure. */
bool paste_read_moves(const App *app, const char *text, MoveList *list, Error *error);
bool paste_read_reverse_moves(const App *app, const char *text, MoveList *list, Error *error);

#endif
