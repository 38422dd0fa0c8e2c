#include "ui/checkers/online/request.h"

#include <stdio.h>

bool online_request_name(OnlineRequest *request, const char *room, const char *name, Error *error)
{
    if (!wire_check_room(room, error) || !wire_check_name(name, error))
        return false;
    snprintf(request->room, sizeof request->room, "%s", room);
    snprintf(request->name, sizeof request->name, "%s", name);
    return true;
}
