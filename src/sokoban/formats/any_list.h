/* A move list that may be of forward or of reverse play. */
#ifndef SOKOBAN_FORMATS_ANY_LIST_H
#define SOKOBAN_FORMATS_ANY_LIST_H

#include "puzzlegames/sokoban.h"
#include "sokoban/formats/move_list.h"

bool any_list_read(const char *text, MoveList *list, Error *error);
/* As sokoban_replay, for all of the list's steps. Pulls that reach the start count, and are
 * spelled, as the forward solution that they make; other pulls count as pushes. */
bool any_list_replay(const Level *level, const MoveList *list, SokobanReplay *replay, Text *spelled,
                     Error *error);

#endif
