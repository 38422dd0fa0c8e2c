#include "ui/sokoban/common/paste.h"

#include "base/translate.h"
#include "sokoban/formats/read.h"
#include "sokoban/formats/reverse_list.h"

#include <string.h>

enum { KIOSK_MOST_MIB = 1, KIOSK_MOST_MOVES = 100000 };

Collection *paste_read_levels(const App *app, const char *text, const char *name, Error *error)
{
    return collection_parse_within(span_of(text), name,
                                   app_is_kiosk(app) ? KIOSK_MOST_MIB : COLLECTION_MAX_MIB, error);
}

static bool is_affordable(const App *app, const MoveList *list, Error *error)
{
    return !app_is_kiosk(app) || strlen(list->steps) <= KIOSK_MOST_MOVES ||
           error_set(error, _("the list is longer than the limit of %d moves"), KIOSK_MOST_MOVES);
}

bool paste_read_moves(const App *app, const char *text, MoveList *list, Error *error)
{
    return move_list_read_loosely(text, NULL, list, error) && is_affordable(app, list, error);
}

bool paste_read_reverse_moves(const App *app, const char *text, MoveList *list, Error *error)
{
    return reverse_list_read(text, list, error) && is_affordable(app, list, error);
}
