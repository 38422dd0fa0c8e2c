#include "ui/app/screen.h"

bool screen_shuts_off(const Screen *screen, int action)
{
    const bool reaches_host = action == ACTION_OPEN_FILE || action == ACTION_SAVE ||
                              action == ACTION_SAVE_AS || action == ACTION_SUSPEND ||
                              action == ACTION_MUSIC;
    return screen->in_kiosk && reaches_host;
}

static bool offers(const Screen *screen, int action)
{
    if (action == ACTION_HELP && !screen->type->rules)
        return false;
    return !screen->type->offers || screen->type->offers(screen->self, action);
}

static const Binding *find(const Screen *screen, const Binding *table, Key key)
{
    for (const Binding *binding = table; binding && binding->action; binding++)
        if (binding_matches(binding, key) && offers(screen, binding->action))
            return binding;
    return NULL;
}

const Binding *screen_binding_for(const Screen *screen, Key key)
{
    const Binding *own = find(screen, screen->type->bindings, key);
    return own ? own : find(screen, common_bindings, key);
}
