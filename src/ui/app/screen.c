#include "ui/app/screen.h"

#include "base/translate.h"

#include <glib.h>

const Binding common_bindings[] = {
    {ACTION_MUSIC, {'m'}, NULL, N_("Music"), "music"},
    {ACTION_HELP, {'?', K_F1}, N_("Help"), N_("This page"), "help"},
    {ACTION_BACK, {K_ESCAPE}, N_("Back"), N_("Go back"), "back"},
    {ACTION_QUIT, {'q', K_CTRL('c')}, NULL, N_("Save and quit"), "quit"},
    {0},
};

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

static KeyMatch find(const Screen *screen, const Binding *table, Key key, bool first)
{
    for (const Binding *binding = table; binding && binding->action; binding++) {
        const KeySlots slots = binding_slots(binding);
        for (int i = 0; i < slots.count; i++) {
            const Key standard = slots.at[i].standard;
            const bool is_on = keymap_get(screen->keymap, slots.at[i]) == key ||
                               (key == standard && key_is_fixed(key));
            const bool comes_first = key != standard || !binding->name;
            if (is_on && comes_first == first && offers(screen, binding->action))
                return (KeyMatch){binding, standard};
        }
    }
    return (KeyMatch){NULL, 0};
}

KeyMatch screen_match_key(const Screen *screen, Key key)
{
    const Binding *const tables[] = {screen->type->bindings, common_bindings};
    KeyMatch match = {NULL, 0};
    for (int i = 0; i < 4 && key != 0 && !match.binding; i++)
        match = find(screen, tables[i % 2], key_lower_case(key), i < 2);
    return match;
}
